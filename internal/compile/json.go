package compile

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/source"
	"github.com/cardloom/cardloom/internal/text"
)

// object reads one JSON object. It remembers which keys were asked for, so that done can report the rest.
type object struct {
	c       *compiler
	at      source.JSON
	what    string // "a card", for messages
	members []source.Member
	known   []string
	missing []string
}

// value is the value of one key, which may be absent.
type value struct {
	source.JSON
	c     *compiler
	key   string
	given bool
}

func (c *compiler) object(at source.JSON, what string) *object {
	members, is := at.Members()
	o := &object{c: c, at: at, what: what, members: members}
	if !is {
		c.findings.Add(diag.BadValue, c.placeOf(at), what+" is an object, in { and }", "")
		o.what = "" // it has been reported, so what it lacks is not
	}
	return o
}

func (o *object) get(key string) value {
	if !slices.Contains(o.known, key) {
		o.known = append(o.known, key)
	}
	for _, m := range o.members {
		if m.Name == key {
			return value{m.Value, o.c, key, string(m.Value.Literal()) != "null"}
		}
	}
	return value{o.at, o.c, key, false}
}

// need is get for a key that must be there.
func (o *object) need(key string) value {
	v := o.get(key)
	if !v.given {
		o.missing = append(o.missing, key)
	}
	return v
}

// done reports the keys that nothing asked for, and those that were needed and are not there even misspelt.
func (o *object) done() {
	for _, m := range o.members {
		if slices.Contains(o.known, m.Name) || m.Name == "$schema" {
			continue
		}
		hint := "it takes " + strings.Join(o.known, ", ")
		if meant := nearestInAnyCase(m.Name, o.known); meant != "" {
			hint, o.missing = "did you mean "+diag.Quote(meant)+"?", slices.DeleteFunc(o.missing, func(key string) bool { return key == meant })
		}
		o.c.findings.Add(diag.UnknownKey, o.c.placeOf(m.Key), o.what+" has no key "+diag.Quote(m.Name), hint)
	}
	for _, key := range o.missing {
		if o.what != "" {
			o.c.findings.Add(diag.MissingValue, o.c.placeOf(o.at), o.what+" needs "+diag.Quote(key), "")
		}
	}
}

func (v value) report(code diag.Code, message, hint string) {
	v.c.findings.Add(code, v.c.placeOf(v.JSON), message, hint)
}

func (v value) isObject() bool {
	_, is := v.Members()
	return v.given && is
}

func (v value) object(what string) *object { return v.c.object(v.JSON, what) }

// list returns the items of a list, each as a value of the same key.
func (v value) list() (items []value) {
	if !v.given {
		return nil
	}
	all, is := v.Items()
	if !is {
		v.report(diag.BadValue, v.key+" takes a list, in [ and ]", "")
	}
	for _, item := range all {
		items = append(items, value{item, v.c, v.key, true})
	}
	return items
}

func (v value) text() (s string) {
	if v.given && json.Unmarshal(v.Literal(), &s) != nil {
		v.report(diag.BadValue, v.key+" takes text, in quotation marks", "")
	}
	return text.Trim(s)
}

func (v value) name() string { return foldName(v.text()) }

func (v value) flag(ifAbsent bool) bool {
	if v.given && json.Unmarshal(v.Literal(), &ifAbsent) != nil {
		v.report(diag.BadValue, v.key+" takes true or false", "")
	}
	return ifAbsent
}

func (v value) whole(ifAbsent, low, high int32) int32 {
	if !v.given {
		return ifAbsent
	}
	var n float64
	if json.Unmarshal(v.Literal(), &n) != nil || n < float64(low) || n > float64(high) || n != float64(int32(n)) {
		v.report(diag.BadValue, fmt.Sprintf("%s takes a whole number from %d to %d", v.key, low, high), "")
		return low
	}
	return int32(n)
}

// oneOf returns which of names the value is, in any letter case, or -1 after reporting that it is none.
func (v value) oneOf(ifAbsent int, names []string) int {
	if !v.given {
		return ifAbsent
	}
	var word string
	_ = json.Unmarshal(v.Literal(), &word) // what is not text is no name either
	at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, text.Trim(word)) })
	if at < 0 {
		hint := "write one of " + strings.Join(names, ", ")
		if meant := nearestInAnyCase(word, names); meant != "" {
			hint = "did you mean " + diag.Quote(meant) + "?"
		}
		v.report(diag.BadValue, v.key+" cannot be "+diag.Quote(strings.Trim(string(v.Raw()), `"`)), hint)
	}
	return at
}

// pick is oneOf for a value that is used whether or not it was right.
func (v value) pick(ifAbsent int, names []string) int { return max(0, v.oneOf(ifAbsent, names)) }

// bits reads a list of names as a set.
func (v value) bits(names []string) (set uint8) {
	for _, item := range v.list() {
		set |= 1 << item.pick(0, names)
	}
	return set
}

// A value that holds conditions or outcomes is a ruleText.
func (v value) code() string { return source.Cell{Text: v.text()}.Code() }

func (v value) placeWithin(start, end int) diag.Place { return v.PlaceWithin(v.code(), start, end) }
