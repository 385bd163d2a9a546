package importer

import (
	"encoding/json"
	"math"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// value is a part of a JSON file that remembers which of its fields were read,
// so that the rest can be listed. One that is missing or null reads as empty.
type value struct {
	json     source.JSON // of the parent, if this is missing
	key      string
	path     string // the keys that lead here
	present  bool
	read     bool
	children []*value
	opened   bool
	findings *diag.List
}

func newValue(j source.JSON, key, path string, findings *diag.List) *value {
	return &value{json: j, key: key, path: path, present: j.Literal() != "null", findings: findings}
}

func (v *value) isObject() bool { return v.json.IsObject() }
func (v *value) isList() bool   { return v.json.IsList() }

func (v *value) fail(code diag.Code, message, hint string) {
	v.findings.Report(code, v.json, message, hint)
}

func (v *value) mustBe(what string) {
	name := "this"
	if v.path != "" {
		name = diag.Quote(v.path)
	}
	v.fail(diag.BadValue, name+" must be "+what, "")
}

// members opens an object without counting any field as read.
func (v *value) members() []*value {
	if v.present && !v.opened {
		v.opened = true
		members, is := v.json.Members()
		if !is {
			v.mustBe("an object, in { }")
		}
		for _, m := range members {
			v.children = append(v.children, newValue(m.Value, m.Name, joinFilled(".", v.path, m.Name), v.findings))
		}
	}
	return v.children
}

func (v *value) field(key string) *value {
	members := v.members()
	at := slices.IndexFunc(members, func(m *value) bool { return m.key == key })
	if at < 0 {
		return &value{json: v.json, key: key, path: joinFilled(".", v.path, key), findings: v.findings}
	}
	members[at].read = true
	return members[at]
}

// required reports a missing field, unless its parent has been reported for being no object.
func (v *value) required(key string) *value {
	f := v.field(key)
	if !f.present && (!v.present || v.isObject()) {
		v.fail(diag.MissingValue, diag.Quote(f.path)+" is missing here", "")
	}
	return f
}

// fields returns all of an object whose keys are the author's own, in the order of those keys.
func (v *value) fields() []*value {
	for _, m := range v.members() {
		m.read = true
	}
	return slices.SortedFunc(slices.Values(v.children), func(a, b *value) int { return strings.Compare(a.key, b.key) })
}

func (v *value) items() []*value {
	if v.present && !v.opened {
		v.opened = true
		items, is := v.json.Items()
		if !is {
			v.mustBe("a list, in [ ]")
		}
		for _, item := range items {
			child := newValue(item, "", v.path, v.findings)
			child.read, v.children = true, append(v.children, child)
		}
	}
	return v.children
}

func decode[T any](v *value, what string) (decoded T) {
	if v.present && json.Unmarshal(v.json.Raw(), &decoded) != nil {
		v.mustBe(what)
	}
	return decoded
}

func (v *value) text() string  { return decode[string](v, "text, in quotation marks") }
func (v *value) anything() any { return decode[any](v, "a value whose numbers are in range") }

// number also reads one in quotation marks, as converters from spreadsheets write it.
func (v *value) number() float64 {
	n, _ := decode[json.Number](v, "a number").Float64() // infinite when out of range, which callers clamp
	return n
}

func (v *value) integer() int {
	n := v.number()
	if n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
		v.mustBe("a whole number")
		return 0
	}
	return int(n)
}

// id reads a name that may also be written as a number.
func (v *value) id() string {
	if _, isNumber := v.anything().(float64); isNumber {
		return string(v.json.Raw())
	}
	return v.text()
}

func (v *value) isEmpty() bool {
	return !v.present || slices.Contains([]string{"{}", "[]", `""`}, strings.Join(strings.Fields(string(v.json.Raw())), ""))
}

// noteUnread lists the filled fields within v that were not read, and forgets them so that they are listed once.
func (g *game) noteUnread(v *value, where string) {
	for _, child := range v.children {
		switch {
		case child.read:
			g.noteUnread(child, where)
		case child.isEmpty():
		case where == "":
			g.notes.add(Dropped, "Fields that Cardloom has no place for.", child.path)
		default:
			g.notes.add(Dropped, "The field "+child.path+".", where)
		}
	}
	v.children = nil
}
