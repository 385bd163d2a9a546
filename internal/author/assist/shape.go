package assist

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"sync"

	"github.com/cardloom/cardloom/internal/content/schema"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// Shape is what the schemas allow at one place in a JSON or a TOML file. Where they say nothing, it is empty.
type Shape struct {
	written     []schema.Node // each applies, or is one of several that may
	definitions schema.Node
	members     map[string]string // what the object there has so far
}

var battleDefinitions = sync.OnceValue(schema.Definitions)

// BattleShape returns that of a file in a folder under battle/: one thing, or a list of them.
func BattleShape(folder string) Shape {
	thing, known := battleDefinitions()[schema.Folders[folder]].(schema.Node)
	if !known {
		return Shape{}
	}
	return Shape{written: []schema.Node{thing, {"type": "array", "items": thing}}, definitions: battleDefinitions()}
}

// SettingsShape returns that of cardloom.toml.
var SettingsShape = sync.OnceValue(func() Shape {
	top := schema.Settings()
	return Shape{written: []schema.Node{top}, definitions: top["definitions"].(schema.Node)}
})

// With narrows an object's shape by its members: an effect's keys depend on its type. A list or an object is "".
func (s Shape) With(members map[string]string) Shape {
	s.members = members
	return s
}

// nodes follows references and alternatives.
func (s Shape) nodes() (all []schema.Node) {
	var add func(written any)
	add = func(written any) {
		n, is := written.(schema.Node)
		if !is {
			return
		}
		all = append(all, n)
		if name, refers := n["$ref"].(string); refers {
			add(s.definitions[path.Base(name)])
		}
		for _, part := range slices.Concat(listIn(n["allOf"]), s.begun(listIn(n["anyOf"]))) {
			add(part)
		}
		if test, has := n["if"].(schema.Node); has && s.meets(test) {
			add(n["then"])
		} else {
			add(n["else"])
		}
	}
	for _, n := range s.written {
		add(n)
	}
	return all
}

func listIn(value any) []schema.Node {
	list, _ := value.([]schema.Node)
	return list
}

func wordsIn(value any) []string {
	words, _ := value.([]string)
	return words
}

func properties(n schema.Node) schema.Node {
	keys, _ := n["properties"].(schema.Node)
	return keys
}

// begun returns the alternatives whose required keys the object has, or all of them if that is true of none.
func (s Shape) begun(alternatives []schema.Node) []schema.Node {
	if some := lists.Filter(alternatives, s.hasRequired); len(some) > 0 {
		return some
	}
	return alternatives
}

func (s Shape) hasRequired(n schema.Node) bool {
	required := wordsIn(n["required"])
	return len(required) > 0 && lists.Every(required, s.has)
}

func (s Shape) has(key string) bool {
	_, has := s.members[key]
	return has
}

// meets works out the one sort of "if" that the schemas have: that some keys are there, perhaps with certain values.
func (s Shape) meets(test schema.Node) bool {
	for key, wanted := range properties(test) {
		n, _ := wanted.(schema.Node)
		if words := wordsOf(n); len(words) > 0 && !slices.Contains(words, s.members[key]) {
			return false
		}
	}
	return s.hasRequired(test)
}

func wordsOf(n schema.Node) []string {
	if only, has := n["const"]; has {
		return []string{fmt.Sprint(only)}
	}
	return wordsIn(n["enum"])
}

func (s Shape) below(find func(schema.Node) any) Shape {
	inner := Shape{definitions: s.definitions}
	for _, n := range s.nodes() {
		if found, is := find(n).(schema.Node); is {
			inner.written = append(inner.written, found)
		}
	}
	return inner
}

// Key returns the shape of an object's member.
func (s Shape) Key(name string) Shape {
	return s.below(func(n schema.Node) any {
		if listed, has := properties(n)[name]; has {
			return listed
		}
		return n["additionalProperties"]
	})
}

// Item returns the shape of a list's items.
func (s Shape) Item() Shape { return s.below(func(n schema.Node) any { return n["items"] }) }

// Keys lists those that an object may have, the required ones first.
func (s Shape) Keys() []string {
	var required, others, barred []string
	for _, n := range s.nodes() {
		required = append(required, wordsIn(n["required"])...)
		for _, key := range sortedKeys(properties(n)) {
			// What may only be 0 or empty is as good as barred.
			if limit, is := properties(n)[key].(schema.Node); !is || limit["const"] == 0 || limit["maxItems"] == 0 {
				barred = append(barred, key)
			}
			others = append(others, key)
		}
	}
	var keys []string
	for _, key := range slices.Concat(required, others) {
		if !slices.Contains(barred, key) {
			keys = lists.AddOnce(keys, key)
		}
	}
	return keys
}

// Types lists the types of JSON that the value may have, such as "string" and "array".
func (s Shape) Types() (types []string) {
	for _, n := range s.nodes() {
		if name, has := n["type"].(string); has {
			types = lists.AddOnce(types, name)
		}
	}
	return types
}

// Field returns what a string there holds.
func (s Shape) Field() Field { return FieldOf(s.nodes()...) }

// FieldOf returns what a string holds that some parts of a schema describe.
func FieldOf(nodes ...schema.Node) (f Field) {
	for _, n := range nodes {
		about, _ := n["description"].(string)
		kind, _ := n[schema.HoldsKey].(string)
		f.About, f.Kind = cmp.Or(f.About, about), cmp.Or(f.Kind, Kind(kind))
		for _, name := range wordsIn(n[schema.NamesKey]) {
			f.Names = lists.AddOnce(f.Names, name)
		}
		if n["type"] == "string" {
			for _, word := range wordsOf(n) {
				f.Words = lists.AddOnce(f.Words, word)
			}
		}
	}
	switch {
	case f.Kind != "":
	case len(f.Names) > 0:
		f.Kind = Name
	case len(f.Words) > 0:
		f.Kind = Choice
	default:
		f.Kind = Plain
	}
	return f
}

// battleColumn returns what a column of battle cards holds, which is what the key of that name does.
func battleColumn(heading string) Field {
	value := BattleShape("cards").Key(heading)
	f := value.Field()
	switch types := value.Types(); {
	case len(types) == 0:
		f.About = "One of the card's values."
	case slices.Contains(types, "boolean"):
		return flag(f.About)
	case slices.Contains(types, "array"):
		item := value.Item().Field()
		item.List, item.About = true, f.About
		return item
	}
	return f
}
