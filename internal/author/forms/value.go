package forms

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/wire"
)

// Object is a thing, or a part of one, as encoding/json reads it. What a table or XML holds is all text.
type Object = map[string]any

// Path leads to a part of an Object, by keys and by indexes from 0.
type Path []string

func (p Path) String() string { return strings.Join(p, "/") }

func (p Path) and(key string, index int) Path {
	return append(slices.Clip(p), key, strconv.Itoa(index))
}

func same(a, b any) bool { return reflect.DeepEqual(a, b) }

func textOf(o Object, key string) string {
	text, _ := o[key].(string)
	return text
}

// TextAt returns the text that a path leads to, or "".
func TextAt(value any, path Path) string {
	for _, step := range path {
		object, _ := value.(Object)
		items, _ := value.([]any)
		if index, err := strconv.Atoi(step); err == nil && index >= 0 && index < len(items) {
			value = items[index]
		} else {
			value = object[step]
		}
	}
	text, _ := value.(string)
	return text
}

// partsOf returns the objects in the list under a key.
func partsOf(o Object, key string) (parts []Object) {
	items, _ := o[key].([]any)
	for _, item := range items {
		part, _ := item.(Object)
		parts = append(parts, part)
	}
	return parts
}

func addPart(o Object, key string, part Object) {
	items, _ := o[key].([]any)
	o[key] = append(items, part)
}

// objectOf returns an empty one for JSON that is anything else.
func objectOf(raw []byte) Object {
	var o Object
	if json.Unmarshal(raw, &o) != nil || o == nil {
		return Object{}
	}
	return o
}

// The keys that people write first, in this order, and those that they write last.
var (
	leadingKeys = []string{
		"id", "name", "like", "type", "on", "timing", "what", "handler", "left", "stat", "op", "right", "value", "is",
		"side", "kinds", "cost", "attack", "health", "card", "status", "amount", "count", "to", "label", "title",
		"start", "min", "max",
	}
	trailingKeys = []string{
		"if", "target", "effects", "else", "options", "triggers", "abilities", "responses", "auras", "moves", "notes",
	}
)

func compareKeys(a, b string) int {
	rank := func(key string) int {
		if at := slices.Index(leadingKeys, key); at >= 0 {
			return at - len(leadingKeys)
		}
		return 1 + slices.Index(trailingKeys, key)
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), strings.Compare(a, b))
}

// inOrder compares keys by their places in a list. Any other comes last.
func inOrder(known []string) func(a, b string) int {
	return func(a, b string) int { return cmp.Compare(uint(slices.Index(known, a)), uint(slices.Index(known, b))) }
}

// keysOf returns those that any of some objects has, in the order in which they are written.
func keysOf(objects ...Object) (keys []string) {
	for _, o := range objects {
		keys = slices.AppendSeq(keys, maps.Keys(o))
	}
	slices.SortFunc(keys, compareKeys)
	return slices.Compact(keys)
}

// jsonOf writes a value on one line, as a person would.
func jsonOf(value any) string {
	var parts []string
	switch value := value.(type) {
	case Object:
		for _, key := range keysOf(value) {
			parts = append(parts, jsonOf(key)+": "+jsonOf(value[key]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case []any:
		for _, item := range value {
			parts = append(parts, jsonOf(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	return string(wire.Reflect(nil, value))
}

// merge returns what a file has now, with the changes that a form made from before to after. Where both have changed a
// key in different ways, it keeps the form's and lists the key.
func merge(before, after, now Object) (merged Object, conflicts []Path) {
	merged = Object{}
	for _, key := range keysOf(before, after, now) {
		old, _ := before[key].(Object)
		mine, isMine := after[key].(Object)
		theirs, isTheirs := now[key].(Object)
		value, has := after[key]
		switch {
		case same(before[key], after[key]):
			value, has = now[key]
		case same(before[key], now[key]), same(after[key], now[key]):
		case isMine && isTheirs:
			var within []Path
			value, within = merge(old, mine, theirs)
			for _, path := range within {
				conflicts = append(conflicts, append(Path{key}, path...))
			}
		default:
			conflicts = append(conflicts, Path{key})
		}
		if has {
			merged[key] = value
		}
	}
	return merged, conflicts
}
