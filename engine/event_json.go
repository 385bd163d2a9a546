package engine

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/save"
)

// MarshalJSON writes the numbers that the event's type has, even those that are 0.
func (e Event) MarshalJSON() ([]byte, error) { return e.appendJSON(nil), nil }

// appendJSON is written out, since reflection over so many empty fields took a tenth of a request's time.
// A test holds it to the tags.
func (e *Event) appendJSON(out []byte) []byte {
	o := object(appendString(append(out, `{"type":`...), string(e.Type))).text("name", e.Name)
	switch e.Type {
	case EventPillarChanged, EventResourceChanged, EventVariableChanged, EventDeckChanged:
		o = o.number("from", e.From).number("to", e.To)
	default:
		if e.Type.InBattle() {
			o = o.number("subject", e.Subject).number("other", e.Other)
			o = o.number("amount", e.Amount).number("player", e.Player)
		}
	}
	o = o.text("hero", e.Hero).value("before", e.Before).value("after", e.After)
	o = o.text("card", e.Card).text("other_card", e.OtherCard).text("detail", e.Detail).optional("index", e.Index)
	o = o.list("keywords", e.Keywords).list("cards", e.Cards)
	o = o.text("text", e.Text).text("role", string(e.Role)).text("heading", e.Heading).optional("winner", e.Winner)
	if e.Ruler != nil {
		o = o.value("ruler", e.Ruler)
	}
	if len(e.Spoils) > 0 {
		o = o.value("spoils", e.Spoils)
	}
	return append(o, '}')
}

// object is a JSON object that has a field, and is not closed yet. Its methods leave out what is empty.
type object []byte

func (o object) key(name string) object { return append(append(append(o, `,"`...), name...), `":`...) }

func (o object) number(name string, n int) object {
	return strconv.AppendInt(o.key(name), int64(n), 10)
}

func (o object) value(name string, v any) object {
	if v == nil {
		return o
	}
	return save.AppendEncoded(o.key(name), v)
}

func (o object) optional(name string, n *int) object {
	if n == nil {
		return o
	}
	return o.number(name, *n)
}

func (o object) text(name, s string) object {
	if s == "" {
		return o
	}
	return appendString(o.key(name), s)
}

func (o object) list(name string, items []string) object {
	if len(items) == 0 {
		return o
	}
	return o.value(name, items)
}

// appendString leaves to encoding/json any text that needs an escape.
func appendString(out []byte, s string) []byte {
	if strings.ContainsFunc(s, func(r rune) bool {
		return r < ' ' || r == '"' || r == '\\' || r == utf8.RuneError || r == '\u2028' || r == '\u2029'
	}) {
		return append(out, save.Encode(s)...)
	}
	return append(append(append(out, '"'), s...), '"')
}
