package source

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/text"
)

// These read a setting as one type of value, and report it if it is another.

// Report adds a finding at the setting's key.
func (s Setting) Report(code diag.Code, message, hint string, names ...string) {
	s.keys.findings.Report(code, s, message, hint, names...)
}

// ReportUnknown reports a name that is none of those known.
func (s Setting) ReportUnknown(what, name string, known []string) {
	const few = 12
	hint := s.keys.speller.Suggest(name, slices.Values(known), len(known))
	if hint == "" && len(known) > 0 {
		if hint = "there are: " + strings.Join(known[:min(len(known), few)], ", "); len(known) > few {
			hint += ", …"
		}
	}
	s.Report(diag.BadValue, "no "+what+" is named "+diag.Quote(name), hint)
}

// Readers holds what reads each key that a section may have.
type Readers map[string]func(Setting)

// Read gives each setting of a section to its reader.
func (s Setting) Read(readers Readers) {
	s.ReadOr(readers,
		"a setting belongs to the section above it; title, monarchs and the like go before the first section")
}

// ReadOr is Read with its own advice for a key that is like none of the section's.
func (s Setting) ReadOr(readers Readers, advice string) {
	given := map[string]bool{}
	for _, field := range s.Section() {
		switch key := text.Fold(field.Key); {
		case given[key]:
			field.Report(diag.Repeated, diag.Quote(key)+" is already given",
				"settings ignore letter case; keep one of the two")
		case readers[key] != nil:
			given[key] = true
			readers[key](field)
		default:
			hint := diag.DidYouMean(key, maps.Keys(readers))
			if hint == "" && s.Key != "" {
				hint = advice
			}
			field.Report(diag.UnknownKey, "no setting here is named "+diag.Quote(field.Key), hint)
		}
	}
}

// Text returns a string, without the blanks around it.
func (s Setting) Text() string {
	value, is := s.Value.(string)
	if !is {
		s.Report(diag.BadValue, s.Key+" takes text", "put it in quotation marks")
	}
	return text.Trim(value)
}

// Name is Text for one name, folded.
func (s Setting) Name() string { return Name(s.Text()) }

// OneOf returns one of names, or "".
func (s Setting) OneOf(names []string) string {
	name := text.Fold(fmt.Sprint(s.Value))
	if !slices.Contains(names, name) {
		hint := diag.DidYouMean(name, slices.Values(names))
		s.Report(diag.BadValue, s.Key+" takes one of: "+strings.Join(names, ", "), hint)
		return ""
	}
	return name
}

// Flag returns true or false.
func (s Setting) Flag() bool {
	flag, is := s.Value.(bool)
	if !is {
		s.Report(diag.BadValue, s.Key+" takes true or false", "write it without quotation marks")
	}
	return flag
}

// Number returns a whole number from low to high.
func (s Setting) Number(low, high int32) int32 { return s.NumberOr(low, low, high) }

// NumberOr is Number with its own result for a faulty one.
func (s Setting) NumberOr(ifFaulty, low, high int32) int32 {
	written := fmt.Sprint(s.Value)
	if flag, is := s.Value.(bool); is {
		written = map[bool]string{true: "1", false: "0"}[flag]
	}
	value, err := strconv.ParseFloat(written, 64)
	if err != nil || !(float64(low) <= value && value <= float64(high)) || value != float64(int32(value)) {
		s.Report(diag.BadValue, fmt.Sprintf("%s takes a whole number from %d to %d", s.Key, low, high), "")
		return ifFaulty
	}
	return int32(value)
}

// Decimal returns the number that a setting holds, if it holds one, and reports nothing. True is 1.
func (s Setting) Decimal() (exact.Decimal, bool) {
	written := fmt.Sprint(s.Value)
	if flag, is := s.Value.(bool); is {
		written = map[bool]string{true: "1", false: "0"}[flag]
	}
	value, err := strconv.ParseFloat(written, 64)
	number, notFinite := ParseDecimal(strconv.FormatFloat(value, 'e', -1, 64), false)
	return number, err == nil && notFinite == nil
}

// Range returns a range as text. It may be written as a list of its two ends.
func (s Setting) Range() string {
	if ends, is := s.Value.([]any); is && len(ends) == 2 {
		return fmt.Sprint(ends[0], " to ", ends[1])
	}
	return fmt.Sprint(s.Value)
}

// List returns the items of a list; expected says what the key takes.
func (s Setting) List(expected string) []Setting {
	items, is := s.Items()
	if !is {
		s.Report(diag.BadValue, s.Key+" takes "+expected, "")
	}
	return items
}

// EachItem returns the reader of a list, given that of one item.
func EachItem(expected string, read func(item Setting)) func(Setting) {
	return func(s Setting) {
		for _, item := range s.List(expected) {
			read(item)
		}
	}
}

// OneOrMore returns the items of a list, or else the setting itself.
func (s Setting) OneOrMore() []Setting {
	if items, is := s.Items(); is {
		return items
	}
	return []Setting{s}
}

// Section returns the settings of a table.
func (s Setting) Section() []Setting {
	fields, is := s.Fields()
	if !is {
		s.Report(diag.BadValue, s.Key+" takes a section of settings, one name = value to a line", "")
	}
	return fields
}
