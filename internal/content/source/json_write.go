package source

import (
	"encoding/json"
	"slices"
	"strings"
)

// Raw returns the value as standard JSON, with no spacing or comments.
func (j JSON) Raw() json.RawMessage { return j.appendTo(nil, false) }

// Canonical is Raw with the keys in order, and one spelling for each string and number: that of json.Marshal.
func (j JSON) Canonical() string { return string(j.AppendCanonical(nil)) }

// AppendCanonical is Canonical into a buffer.
func (j JSON) AppendCanonical(out []byte) []byte { return j.appendTo(out, true) }

func (j JSON) appendTo(out []byte, canonical bool) []byte {
	switch {
	case j.IsList():
		out = append(out, '[')
		for item := range j.EachItem {
			out = append(item.appendTo(out, canonical), ',')
		}
		return closed(out, ']')
	case j.IsObject():
		members := make([]Member, 0, 8)
		for m := range j.EachMember {
			members = append(members, m)
		}
		if canonical {
			slices.SortFunc(members, func(a, b Member) int { return strings.Compare(a.Name, b.Name) })
		}
		out = append(out, '{')
		for _, m := range members {
			out = append(m.Key.appendTo(out, canonical), ':')
			out = append(m.Value.appendTo(out, canonical), ',')
		}
		return closed(out, '}')
	case canonical && !hasOneSpelling(j.Literal()):
		return append(out, respelt(j.Literal())...)
	}
	return append(out, j.Literal()...)
}

// closed puts a closing bracket in place of any last comma.
func closed(out []byte, bracket byte) []byte {
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, bracket)
}

// hasOneSpelling is true of the literals that respelt would surely leave as they are, as nearly all are.
func hasOneSpelling(literal string) bool {
	const exactDigits = 15
	if literal[0] == '"' {
		return !strings.ContainsAny(literal, "\\<>&\u2028\u2029")
	}
	return len(literal) <= exactDigits && !strings.ContainsAny(literal, ".eE") || literal == "true" || literal == "false"
}

func respelt(literal string) []byte {
	var value any
	if json.Unmarshal([]byte(literal), &value) != nil {
		return []byte(literal) // a number past all range
	}
	spelt, _ := json.Marshal(value) // what was just decoded can be encoded
	return spelt
}
