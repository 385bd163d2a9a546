package source

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tailscale/hujson"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

const (
	// MaxNesting is how deep lists, objects and elements may go.
	MaxNesting = 100
	// MaxValues is how many values a JSON file may list.
	MaxValues = 5_000_000
)

// JSON is a value of a JSON file, and where it stands.
type JSON struct {
	value  *hujson.Value
	file   *File
	offset int   // of the parsed text in the file
	made   *made // instead of those
}

// Member is one key of an object, with its value.
type Member struct {
	Name       string
	Key, Value JSON
}

var jsonFault = regexp.MustCompile(`(?s)^hujson: line (\d+), column (\d+): (.*)$`)

// ReadJSON reads the bytes from start to end of a file as one value. Comments
// and trailing commas are accepted; a repeated key is a fault.
func ReadJSON(file *File, start, end int, findings *diag.List) (JSON, bool) {
	source := file.Text[start:end]
	open, commas := openBrackets(source)
	if commas >= MaxValues {
		tooLarge(findings, file.Place(start, start), "values", MaxValues)
		return JSON{}, false
	}
	if len(open) > MaxNesting {
		at := open[MaxNesting]
		tooLarge(findings, file.Place(start+at, start+at), "levels of nesting", MaxNesting)
		return JSON{}, false
	}
	// The line break ends a comment on the last line.
	value, err := hujson.Parse([]byte(source + "\n"))
	if err != nil {
		at, cause := 0, err.Error()
		if parts := jsonFault.FindStringSubmatch(cause); parts != nil {
			line, _ := strconv.Atoi(parts[1])
			column, _ := strconv.Atoi(parts[2])
			at, cause = min(offsetOf(source, line, column), len(source)), parts[3]
		}
		message, hint := explainJSON(cause, source[at:])
		if strings.HasPrefix(cause, "parsing string") {
			at = max(0, strings.LastIndexByte(source, '"'))
		} else if at == len(source) && len(open) > 0 {
			at = open[len(open)-1]
			message, hint = "this "+source[at:at+1]+" is never closed", ""
		}
		findings.Add(diag.Syntax, file.Place(start+at, start+at), message, hint)
		return JSON{}, false
	}
	value.Standardize()
	top := JSON{value: &value, file: file, offset: start}
	return top, top.checkKeys(findings)
}

// explainJSON puts the parser's complaint in an author's words. rest is the text from the fault on.
func explainJSON(cause, rest string) (message, hint string) {
	next, _ := utf8.DecodeRuneInString(rest)
	isOneOf := func(letters string) bool { return strings.ContainsRune(letters, next) }
	switch {
	case strings.HasPrefix(cause, "parsing comment"):
		return "this comment is never closed", "end it with */"
	case strings.HasPrefix(cause, "parsing string"):
		return "this text is never closed", `end it with "`
	case rest == "":
		return "a value is missing", ""
	case isOneOf("'“”„‘’«»"):
		return "JSON does not allow this quotation mark", `write straight double ones, like "this"`
	case next > unicode.MaxASCII && !unicode.IsLetter(next):
		return fmt.Sprintf("JSON does not allow %#U outside text", next), "type it again as a plain space or sign"
	case next == '`':
		return "JSON does not allow ` outside text", "remove the lines of ``` that Markdown puts around code"
	case next == '#':
		return "JSON does not allow # outside text", "a comment starts with //"
	case strings.HasPrefix(cause, `invalid literal: "`) && strings.Contains(cause, "\n"):
		return "this text is not closed on its line", `end it with ", and write a line break as \n`
	case strings.HasPrefix(cause, `invalid literal: "`):
		return "this text has a tab or a stray backslash", `write a tab as \t, and a backslash as \\`
	case strings.HasPrefix(cause, "invalid literal") && isOneOf("+-.0123456789"), cause == "invalid literal: NaN", cause == "invalid literal: Infinity":
		return "JSON does not allow this number", "write it like 3 or -3, in digits, with no + or 0 in front"
	case strings.HasPrefix(cause, "invalid literal"), strings.HasSuffix(cause, "at start of object name") && !isOneOf("{["):
		return "this word needs quotation marks", "only numbers, true, false and null go without"
	case strings.HasSuffix(cause, "at start of object name"):
		return "a key is missing before this", "or the object before it lacks its }"
	case strings.HasSuffix(cause, "after object name"):
		return "a colon is missing before this", ""
	case strings.HasSuffix(cause, "after top-level value"):
		return "the value has ended before this", "put several objects in one list, in [ and ], with commas between them"
	case strings.Contains(cause, "after object value") && next == ']':
		return "a } is missing before this", ""
	case strings.Contains(cause, "after array value") && isOneOf("}:"):
		return "a ] or a { is missing before this", ""
	case strings.Contains(cause, "(expecting ','") && unicode.IsLetter(next):
		return "a comma or a quotation mark is missing before this", `within text, write a quotation mark as \"`
	case strings.Contains(cause, "(expecting ','"):
		return "a comma is missing before this", ""
	case isOneOf(",]}"):
		return "a value is missing before this", ""
	}
	return "this is not JSON: " + cause, ""
}

// offsetOf returns where a line and a column in bytes, both from 1, stand in text.
func offsetOf(text string, line, column int) int {
	at := column - 1
	for before := range strings.Lines(text) {
		if line--; line < 1 {
			break
		}
		at += len(before)
	}
	return at
}

// openBrackets returns where the brackets that are never closed stand, and counts commas. It stops
// at one that goes too deep, so that a recursive parser need not meet it.
func openBrackets(s string) (open []int, commas int) {
	skipTo := func(at int, end string) int {
		if length := strings.Index(s[at+2:], end); length >= 0 {
			return at + 1 + length + len(end)
		}
		return len(s)
	}
	for at := 0; at < len(s) && len(open) <= MaxNesting; at++ {
		switch {
		case s[at] == '[' || s[at] == '{':
			open = append(open, at)
		case s[at] == ']' || s[at] == '}':
			open = open[:max(0, len(open)-1)]
		case s[at] == ',':
			commas++
		case s[at] == '"':
			for at++; at < len(s) && s[at] != '"'; at++ {
				if s[at] == '\\' {
					at++
				}
			}
		case strings.HasPrefix(s[at:], "//"):
			at = skipTo(at, "\n")
		case strings.HasPrefix(s[at:], "/*"):
			at = skipTo(at, "*/")
		}
	}
	return open, commas
}

func (j JSON) checkKeys(findings *diag.List) (ok bool) {
	ok = true
	items, _ := j.Items()
	members, _ := j.Members()
	seen := make(map[string]bool, len(members))
	for _, m := range members {
		if seen[m.Name] {
			findings.Report(diag.Repeated, m.Key, "this object already has the key "+diag.Quote(m.Name),
				"keep one of the two")
			ok = false
		}
		seen[m.Name] = true
		items = append(items, m.Value)
	}
	for _, item := range items {
		ok = item.checkKeys(findings) && ok
	}
	return ok
}

// Members returns an object's members in the order written, and whether it is an object.
func (j JSON) Members() ([]Member, bool) {
	if j.made != nil {
		return slices.Clone(j.made.members), j.made.members != nil
	}
	object, is := j.value.Value.(*hujson.Object)
	if !is {
		return nil, false
	}
	members := make([]Member, len(object.Members))
	for i := range object.Members {
		m := &object.Members[i]
		members[i] = Member{m.Name.Value.(hujson.Literal).String(), j.within(&m.Name), j.within(&m.Value)}
	}
	return members, true
}

// Items returns a list's values, and whether it is a list.
func (j JSON) Items() ([]JSON, bool) {
	if j.made != nil {
		return slices.Clone(j.made.items), j.made.items != nil
	}
	array, is := j.value.Value.(*hujson.Array)
	if !is {
		return nil, false
	}
	items := make([]JSON, len(array.Elements))
	for i := range items {
		items[i] = j.within(&array.Elements[i])
	}
	return items, true
}

func (j JSON) within(part *hujson.Value) JSON {
	return JSON{value: part, file: j.file, offset: j.offset}
}

// Raw returns the value as standard JSON.
func (j JSON) Raw() json.RawMessage {
	if j.made != nil {
		return j.made.raw()
	}
	return hujson.Value{Value: j.value.Value}.Pack()
}

// Place returns where the value stands.
func (j JSON) Place() diag.Place {
	if j.made != nil {
		return j.made.at.Place()
	}
	return j.file.Place(j.offset+j.value.StartOffset, j.offset+j.value.EndOffset)
}

// Start returns the file of a value that is not made, and its offset there.
func (j JSON) Start() (*File, int) { return j.file, j.offset + j.value.StartOffset }

// Literal returns a string, a number, true, false or null as it is written, and nothing for a list or an object.
func (j JSON) Literal() []byte {
	if j.made != nil {
		return j.made.literal
	}
	literal, _ := j.value.Value.(hujson.Literal)
	return literal
}

// Text returns a string without the blanks around it, and whether the value is a string.
func (j JSON) Text() (s string, is bool) {
	literal := j.Literal()
	is = len(literal) > 0 && literal[0] == '"' && json.Unmarshal(literal, &s) == nil
	return text.Trim(s), is
}

// Member returns the value of an object's key, and whether it has that key.
func (j JSON) Member(name string) (JSON, bool) {
	members, _ := j.Members()
	for _, m := range members {
		if m.Name == name {
			return m.Value, true
		}
	}
	return j, false
}

// Canonical returns the value without its spacing, its comments and the order of its keys.
func (j JSON) Canonical() string {
	var value any
	if json.Unmarshal(j.Raw(), &value) != nil {
		return string(j.Raw())
	}
	sorted, _ := json.Marshal(value) // what was just decoded can be encoded
	return string(sorted)
}
