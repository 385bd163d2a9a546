package source

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/lists"
)

// A row of a table, or an object with fields from several places, can be given as the JSON that would say the same.

// made is a value that no file holds as JSON.
type made struct {
	at      Span
	literal string   // or the bracket that opens a list or an object
	members []Member // a list's have only a Value
}

// TextAt returns a string that was written at a span.
func TextAt(at Span, value string) JSON {
	literal, _ := json.Marshal(value) // a string always can be
	return JSON{made: &made{at: at, literal: string(literal)}}
}

// NumberAt returns a number that was written at a span.
func NumberAt(at Span, value int32) JSON {
	return JSON{made: &made{at: at, literal: strconv.Itoa(int(value))}}
}

// FlagAt returns a true or a false that was written at a span.
func FlagAt(at Span, value bool) JSON {
	return JSON{made: &made{at: at, literal: strconv.FormatBool(value)}}
}

// At returns a string, a number, a flag or null as if it stood at a span.
func (j JSON) At(at Span) JSON { return JSON{made: &made{at: at, literal: j.Literal()}} }

// ListAt returns a list that stands at a span.
func ListAt(at Span, items []JSON) JSON {
	return JSON{made: &made{at, "[", lists.Map(items, func(item JSON) Member { return Member{Value: item} })}}
}

// ObjectAt returns an object that stands at a span.
func ObjectAt(at Span, members []Member) JSON {
	return JSON{made: &made{at, "{", slices.Clone(members)}}
}

// IsMade reports whether no file holds the value as JSON.
func (j JSON) IsMade() bool { return j.made != nil }
