package po

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/text"
)

// Flaw is why a translation is not shown.
type Flaw struct {
	Form          int
	Message, Hint string
}

// Flaw finds a missing plural form, or a placeholder that was dropped or invented. Of a name
// in brackets, filled says whether play replaces it; if it is nil, play replaces them all.
func (e *Entry) Flaw(rule Rule, filled func(name string) bool) *Flaw {
	if e.Plural != "" && len(e.Forms) != rule.Forms {
		return &Flaw{0, fmt.Sprintf("this translation has %d plural forms, and Plural-Forms says %d", len(e.Forms), rule.Forms), ""}
	}
	isFilled := func(name string) bool { return filled == nil || filled(name) }
	one, many := e.placeholders(e.Source), e.placeholders(cmp.Or(e.Plural, e.Source))
	// A stage direction such as <laughs> is translated with the rest.
	hasAsides := slices.ContainsFunc(one, func(name string) bool { return !isFilled(name) })
	for form, translation := range e.Forms {
		if strings.HasPrefix(e.Context, text.Engine+"/"+text.RulesPrefix) && text.StrayBracket(translation) {
			return &Flaw{form, "this translation has a square bracket that is neither a gender nor a choice by gender", "write créature[f], or [un|f:une]"}
		}
		used := e.placeholders(translation)
		for _, name := range used {
			if !has(one, name) && !has(many, name) && (isFilled(name) || !hasAsides) {
				return &Flaw{form, "this translation has " + Written(name, translation) + ", which the source text does not", e.keepHint(many)}
			}
		}
		for _, name := range many {
			needed := has(one, name)
			if name == "n" && e.Plural != "" {
				needed = rule.needsNumber(form)
			}
			if needed && isFilled(name) && !has(used, name) {
				return &Flaw{form, "this translation leaves out " + Written(name, e.Source+e.Plural), e.keepHint(many)}
			}
		}
	}
	return nil
}

func has(sorted []string, name string) bool {
	_, found := slices.BinarySearch(sorted, name)
	return found
}

// placeholders lists those of a text, sorted. In the engine's words, {^name} and {_name} are {name} with a change of case.
func (o Original) placeholders(s string) []string {
	names := text.Placeholders(s)
	for i, name := range names {
		if o.owner() == text.Engine {
			names[i] = strings.TrimLeft(name, "^_")
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Written puts a placeholder in the brackets that it has in a text.
func Written(name, in string) string {
	if strings.Contains(text.Fold(in), "<"+name+">") {
		return "<" + text.Printable(name) + ">"
	}
	return "{" + text.Printable(name) + "}"
}

func (o Original) keepHint(names []string) string {
	const most = 8
	var written []string
	for _, name := range names[:min(len(names), most)] {
		written = append(written, Written(name, o.Source+o.Plural))
	}
	if len(written) == 0 {
		return "remove it; until then players see the source text"
	}
	return "keep " + strings.Join(written, ", ") + " untranslated; until then players see the source text"
}

// needsNumber reports whether a form serves more than one count above 0, so that it cannot say "one" or "two" instead.
func (r Rule) needsNumber(form int) bool {
	counts := r.Plurals[1:]
	first := slices.Index(counts, uint8(form))
	return first >= 0 && slices.Contains(counts[first+1:], uint8(form))
}
