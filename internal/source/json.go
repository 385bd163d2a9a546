package source

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/cardloom/cardloom/internal/diag"
)

// MaxNesting is how deep lists, objects and elements may go.
const MaxNesting = 100

// JSON is a value of a JSON file, and where it stands.
type JSON struct {
	value  *hujson.Value
	file   *File
	offset int // of the parsed text in the file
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
	if at := pastNestingLimit(source); at >= 0 {
		tooLarge(findings, file.Place(start+at, start+at), "levels of nesting", MaxNesting)
		return JSON{}, false
	}
	// The line break ends a comment on the last line.
	value, err := hujson.Parse([]byte(source + "\n"))
	if err != nil {
		at, message := start, err.Error()
		if parts := jsonFault.FindStringSubmatch(message); parts != nil {
			line, _ := strconv.Atoi(parts[1])
			column, _ := strconv.Atoi(parts[2])
			at, message = start+offsetOf(source, line, column), parts[3]
		}
		findings.Add(diag.Syntax, file.Place(min(at, end), min(at, end)), "this is not JSON: "+message, "")
		return JSON{}, false
	}
	value.Standardize()
	top := JSON{&value, file, start}
	return top, top.checkKeys(findings)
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

// pastNestingLimit finds the bracket that goes too deep, before a recursive parser meets it.
func pastNestingLimit(s string) int {
	skipTo := func(at int, end string) int {
		if length := strings.Index(s[at+2:], end); length >= 0 {
			return at + 1 + length + len(end)
		}
		return len(s)
	}
	for at, depth := 0, 0; at < len(s); at++ {
		switch {
		case s[at] == '[' || s[at] == '{':
			if depth++; depth > MaxNesting {
				return at
			}
		case s[at] == ']' || s[at] == '}':
			depth--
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
	return -1
}

func (j JSON) checkKeys(findings *diag.List) (ok bool) {
	ok = true
	items, _ := j.Items()
	members, _ := j.Members()
	seen := make(map[string]bool, len(members))
	for _, m := range members {
		if seen[m.Name] {
			findings.Add(diag.Repeated, m.Key.Place(), "this object already has the key "+diag.Quote(m.Name), "")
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
	object, is := j.value.Value.(*hujson.Object)
	if !is {
		return nil, false
	}
	members := make([]Member, len(object.Members))
	for i := range object.Members {
		m := &object.Members[i]
		members[i] = Member{m.Name.Value.(hujson.Literal).String(), JSON{&m.Name, j.file, j.offset}, JSON{&m.Value, j.file, j.offset}}
	}
	return members, true
}

// Items returns a list's values, and whether it is a list.
func (j JSON) Items() ([]JSON, bool) {
	array, is := j.value.Value.(*hujson.Array)
	if !is {
		return nil, false
	}
	items := make([]JSON, len(array.Elements))
	for i := range items {
		items[i] = JSON{&array.Elements[i], j.file, j.offset}
	}
	return items, true
}

// Raw returns the value as standard JSON.
func (j JSON) Raw() json.RawMessage { return hujson.Value{Value: j.value.Value}.Pack() }

// Place returns where the value stands.
func (j JSON) Place() diag.Place {
	return j.file.Place(j.offset+j.value.StartOffset, j.offset+j.value.EndOffset)
}

// Literal returns a string, a number, true, false or null as it is written, and nothing for a list or an object.
func (j JSON) Literal() []byte {
	literal, _ := j.value.Value.(hujson.Literal)
	return literal
}

// PlaceWithin returns where the bytes from start to end of a string stand, given its text.
func (j JSON) PlaceWithin(text string, start, end int) diag.Place {
	at := strings.Index(string(j.Literal()), text)
	if at < 0 {
		return j.Place() // it has escapes
	}
	at += j.offset + j.value.StartOffset
	return j.file.Place(at+start, at+end)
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
