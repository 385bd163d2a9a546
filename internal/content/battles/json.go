package battles

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// object reads one JSON object. It remembers which keys were asked for, so that done can report the rest.
type object struct {
	l       *Loader
	at      source.JSON
	what    string // "a card", for messages
	known   *askedKeys
	missing []string
	invalid bool // it is no object, so what it lacks is not reported too
}

// askedKeys lists keys in the order in which they were first asked for. Objects that are read alike share their lists.
type askedKeys struct {
	keys []string
	then map[string]*askedKeys
}

// and returns the list that also has a key.
func (a *askedKeys) and(key string) *askedKeys {
	next := a.then[key]
	if next == nil {
		if next = a; !slices.Contains(a.keys, key) {
			next = &askedKeys{append(slices.Clip(a.keys), key), map[string]*askedKeys{}}
		}
		a.then[key] = next
	}
	return next
}

// value is the value of one key, which may be absent.
type value struct {
	source.JSON
	l     *Loader
	key   string
	given bool
}

func (l *Loader) object(at source.JSON, what string) *object { return new(l.open(at, what)) }

func (l *Loader) open(at source.JSON, what string) object {
	if !at.IsObject() {
		l.reportAt(at, diag.BadValue, what+" is an object, in { and }", "")
	}
	return object{l: l, at: at, what: what, known: l.noKeys, invalid: !at.IsObject()}
}

// reportAt reports the first fault of a value. Any later one follows from it.
func (l *Loader) reportAt(at source.JSON, code diag.Code, message, hint string) {
	if !l.faulty[at] {
		l.faulty[at] = true
		l.findings.Report(code, at, l.blame(at, message), hint)
	}
}

func (o *object) get(key string) value {
	o.known = o.known.and(key)
	at, has := o.at.Member(key)
	return value{at, o.l, key, has && at.Literal() != "null"}
}

func (o *object) has(key string) bool {
	_, has := o.at.Member(key)
	return has
}

func (o *object) members() []source.Member {
	members, _ := o.at.Members()
	return members
}

// need is get for a key that must be there.
func (o *object) need(key string) value {
	v := o.get(key)
	if !v.given {
		o.missing = append(o.missing, key)
		v.JSON = o.at // so that a null is reported as missing, and not also as null
	}
	return v
}

// strays returns the members that nothing has asked for.
func (o *object) strays() (strays []source.Member) {
	for m := range o.at.EachMember {
		if !slices.Contains(o.known.keys, m.Name) {
			strays = append(strays, m)
		}
	}
	return strays
}

// done reports the keys that nothing asked for, and those that were needed and are not there even misspelt.
func (o *object) done() { o.report(o.strays()) }

// abandon is done for an object of which there is no telling which other keys belong.
func (o *object) abandon() {
	isOther := func(m source.Member) bool { return diag.NearestInAnyCase(m.Name, o.known.keys) == "" }
	o.report(slices.DeleteFunc(o.strays(), isOther))
}

func (o *object) report(strays []source.Member) {
	for _, m := range strays {
		if o.l.findings.OnlyCounts(diag.UnknownKey) {
			continue
		}
		hint := "it takes " + strings.Join(o.known.keys, ", ")
		meant := diag.NearestInAnyCase(text.Trim(m.Name), o.known.keys)
		if meant != "" {
			hint = diag.Meant(meant)
		} else if len(strays) == 1 && len(o.missing) == 1 {
			meant, hint = o.missing[0], "it needs "+diag.Quote(o.missing[0])
		}
		o.missing = slices.DeleteFunc(o.missing, func(key string) bool { return key == meant })
		o.l.reportAt(m.Key, diag.UnknownKey, o.what+" has no key "+diag.Quote(m.Name), hint)
	}
	if len(o.missing) > 0 && !o.invalid {
		o.l.reportAt(o.at, diag.MissingValue, o.what+` needs "`+strings.Join(o.missing, `" and "`)+`"`, "")
	}
}

func (v value) report(code diag.Code, message, hint string) {
	v.l.reportAt(v.JSON, code, message, hint)
}

// written returns the value as its author wrote it, for a message.
func (v value) written() string { return diag.Quote(strings.Trim(string(v.Raw()), `"`)) }

// word returns the value's text, and whether it is text. It reports nothing.
func (v value) word() (string, bool) {
	if !v.given {
		return "", false
	}
	return v.Text()
}

// unquoteHint is for a number or a flag that was written as text.
func (v value) unquoteHint() string {
	if word, _ := v.word(); json.Valid([]byte(strings.ToLower(word))) {
		return "write " + strings.ToLower(word) + ", without quotation marks"
	}
	return ""
}

func (v value) isObject() bool { return v.given && v.IsObject() }

func (v value) object(what string) *object { return new(v.l.open(v.JSON, what)) }

// each yields the items of a list, each as a value of the same key.
func (v value) each(yield func(value) bool) {
	if !v.given {
		return
	}
	if !v.IsList() {
		v.report(diag.BadValue, v.key+" takes a list", "put it in [ and ], even if there is only one")
	}
	for item := range v.EachItem {
		if !yield(value{item, v.l, v.key, true}) {
			return
		}
	}
}

func (v value) list() []value {
	if !v.given {
		return nil
	}
	return slices.AppendSeq(make([]value, 0, v.Len()), v.each)
}

// oneOrMore is list for a key that may also have a single value.
func (v value) oneOrMore() []value {
	if v.given && !v.IsList() {
		return []value{v}
	}
	return v.list()
}

func (v value) text() string {
	s, is := v.word()
	if v.given && !is {
		v.report(diag.BadValue, v.key+" takes text, in quotation marks", "")
	}
	return s
}

func (v value) name() string { return source.Name(v.text()) }

// refuseNull reports null for a number, a flag or a choice. It is what a script writes for a value that it
// has lost, and the default would hide that. For a text, a list or an object it plainly means none.
func (v value) refuseNull(instead string) {
	if !v.given && v.Literal() == "null" {
		v.report(diag.BadValue, v.key+" cannot be null", "write "+instead+", or leave the key out")
	}
}

func (v value) flag(ifAbsent bool) bool {
	v.refuseNull("true or false")
	switch {
	case !v.given, v.Literal() == "null":
	case v.Literal() == "true", v.Literal() == "false":
		return v.Literal() == "true"
	default:
		v.report(diag.BadValue, v.key+" takes true or false", v.unquoteHint())
	}
	return ifAbsent
}

func (v value) whole(ifAbsent, low, high int32) int32 {
	if !v.given {
		v.refuseNull("a number")
		return ifAbsent
	}
	n, err := strconv.ParseFloat(v.Literal(), 64)
	if err != nil || n < float64(low) || n > float64(high) || n != float64(int32(n)) {
		v.report(diag.BadValue, fmt.Sprintf("%s takes a whole number from %d to %d", v.key, low, high), v.unquoteHint())
		return low
	}
	return int32(n)
}

// oneOf returns which of names the value is, in any letter case, or -1 after reporting that it is none.
func (v value) oneOf(ifAbsent int, names []string) int {
	if !v.given {
		if v.Literal() == "null" {
			v.refuseNull("one of " + strings.Join(names, ", "))
		}
		return ifAbsent
	}
	word, _ := v.word()
	at := indexInAnyCase(names, word)
	if at < 0 {
		hint := diag.SuggestInAnyCase(word, names, "write one of "+strings.Join(names, ", "))
		v.report(diag.BadValue, v.key+" cannot be "+v.written(), hint)
	}
	return at
}

func indexInAnyCase(names []string, word string) int {
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, word) })
}

// pick is oneOf for a value that is used whether or not it was right.
func (v value) pick(ifAbsent int, names []string) int { return max(0, v.oneOf(ifAbsent, names)) }

// bits reads a list of names as a set.
func (v value) bits(names []string) (set uint32) {
	for _, item := range v.list() {
		set |= 1 << item.pick(0, names)
	}
	return set
}

// rules returns a value that holds conditions or outcomes.
func (v value) rules() input.Node {
	if v.text() == "" {
		return input.Node{}
	}
	return input.NodeOf(v.JSON)
}
