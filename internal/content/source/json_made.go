package source

import (
	"bytes"
	"encoding/json"
)

// A row of a table, or an object with fields from several places, can be given as the JSON that would say the same.

// made is a value that no file holds as JSON. It is a literal, a list or an object.
type made struct {
	at      Span
	literal []byte
	items   []JSON
	members []Member
}

// LiteralAt returns a string, a number or a flag that was written at a span.
func LiteralAt[T string | int32 | bool](at Span, value T) JSON {
	literal, _ := json.Marshal(value) // these types always can be
	return JSON{made: &made{at: at, literal: literal}}
}

// At returns a string, a number, a flag or null as if it stood at a span.
func (j JSON) At(at Span) JSON { return JSON{made: &made{at: at, literal: j.Literal()}} }

// ListAt returns a list that stands at a span.
func ListAt(at Span, items []JSON) JSON {
	return JSON{made: &made{at: at, items: append([]JSON{}, items...)}}
}

// ObjectAt returns an object that stands at a span.
func ObjectAt(at Span, members []Member) JSON {
	return JSON{made: &made{at: at, members: append([]Member{}, members...)}}
}

// IsMade reports whether no file holds the value as JSON.
func (j JSON) IsMade() bool { return j.made != nil }

func (m *made) raw() json.RawMessage {
	var parts [][]byte
	for _, item := range m.items {
		parts = append(parts, item.Raw())
	}
	for _, member := range m.members {
		key, _ := json.Marshal(member.Name) // a string always can be
		parts = append(parts, append(append(key, ':'), member.Value.Raw()...))
	}
	switch joined := string(bytes.Join(parts, []byte(","))); {
	case m.items != nil:
		return []byte("[" + joined + "]")
	case m.members != nil:
		return []byte("{" + joined + "}")
	}
	return m.literal
}
