package forms

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/author/assist"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/schema"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// definitions are the parts of the JSON Schemas, by name.
type definitions schema.Node

// schemaShapes returns the shapes of all that is written in JSON or TOML.
func schemaShapes(p *compile.Project) map[string]Shape {
	settings := schema.Settings()
	all := definitions(schema.Definitions())
	maps.Copy(all, child(settings, "definitions"))
	all[string(Settings)] = settings
	shapes := map[string]Shape{}
	for name := range all {
		shapes[sharedName(name)] = all.shape(child(all, name))
	}
	for kind, folder := range battleFolders {
		shapes[string(kind)] = shapes[sharedName(schema.Folders[folder])]
	}
	for _, kind := range []Kind{Settings, Pillar} {
		shapes[string(kind)] = shapes[sharedName(string(kind))]
	}
	for _, name := range append(slices.Collect(maps.Values(schema.Folders)), string(Settings)) {
		delete(shapes, sharedName(name))
	}
	shapes[sharedName("effect")] = withHandlers(shapes[sharedName("effect")], p.Handlers())
	return shapes
}

// sharedName keeps a battle's card and effect apart from a deck's.
func sharedName(definition string) string { return "#" + definition }

func child(n schema.Node, key string) schema.Node {
	node, _ := n[key].(schema.Node)
	return node
}

func wordsOf(n schema.Node, key string) []string {
	words, _ := n[key].([]string)
	return words
}

func (all definitions) shape(n schema.Node) Shape {
	if ref, is := n["$ref"].(string); is {
		name := strings.TrimPrefix(ref, "#/definitions/")
		if named := child(all, name); named["type"] == "string" {
			return all.shape(named) // so that it can share a box with other words
		}
		return Shape{Is: Shared, Name: sharedName(name), Label: nounFor(name)}
	}
	if ways, is := n["anyOf"].([]schema.Node); is {
		return either(lists.Map(ways, all.shape))
	}
	switch n["type"] {
	case "string":
		holds := assist.FieldOf(n)
		holds.About = "" // its key says that
		return Shape{Is: Text, Holds: &holds, Label: "word"}
	case "integer", "number":
		return Shape{Is: Text, Number: true, Label: "number"}
	case "boolean":
		return Shape{Is: Flag, Label: "yes or no"}
	case "array":
		return Shape{Is: List, Item: new(all.shape(child(n, "items"))), Label: "list"}
	case "object":
		return all.group(n)
	}
	return Shape{Is: Any}
}

func (all definitions) group(n schema.Node) Shape {
	shape := Shape{Is: Group, Keys: all.keys(n), Label: "details"}
	if needed := wordsOf(n, "required"); len(needed) > 0 {
		shape.Label = nounFor(needed[0])
	}
	if shape.Keys == nil {
		shape.Item, shape.Label = new(all.shape(child(n, "additionalProperties"))), "one for each name"
	}
	// Only a case that closes the object lists its keys. Any other narrows them, which the loader explains.
	cases, _ := n["allOf"].([]schema.Node)
	for _, c := range cases {
		if then := child(c, "then"); then["additionalProperties"] == false {
			keys := slices.DeleteFunc(all.keys(then), func(key Key) bool { return key.Name == "type" })
			for _, name := range wordsOf(child(child(child(c, "if"), "properties"), "type"), "enum") {
				shape.Cases = append(shape.Cases, Case{"type", name, keys})
			}
		}
	}
	return shape
}

func (all definitions) keys(n schema.Node) (keys []Key) {
	properties := child(n, "properties")
	for _, name := range keysOf(properties) {
		about, _ := child(properties, name)["description"].(string)
		key := Key{Name: name, Label: labelFor(name), About: about, Shape: all.shape(child(properties, name))}
		key.Needed = slices.Contains(wordsOf(n, "required"), name)
		if name == "notes" {
			key.Shape = Shape{Is: Text, Holds: &assist.Field{Kind: assist.Plain}}
		}
		if name != "$schema" && child(properties, name)["const"] != false {
			keys = append(keys, key)
		}
	}
	return keys
}

// either gives the ways that are typed one box between them.
func either(ways []Shape) Shape {
	var kept []Shape
	for _, way := range ways {
		at := slices.IndexFunc(kept, func(s Shape) bool { return s.Is == Text })
		switch {
		case at >= 0 && way.Is == Flag:
			kept[at].Boolean = true
		case at >= 0 && way.Is == Text:
			kept[at] = joined(kept[at], way)
		default:
			kept = append(kept, way)
		}
	}
	if len(kept) == 1 {
		return kept[0]
	}
	return Shape{Is: Either, Ways: kept}
}

func joined(a, b Shape) Shape {
	a.Number = a.Number || b.Number
	first, second := cmp.Or(a.Holds, &assist.Field{}), cmp.Or(b.Holds, &assist.Field{})
	if a.Holds != nil || b.Holds != nil {
		a.Holds = &assist.Field{
			Kind: assist.Name, Words: slices.Concat(first.Words, second.Words),
			Names: slices.Concat(first.Names, second.Names),
		}
	}
	return a
}

// handlerArg is how the JSON in a team's Go code names one of its args.
var handlerArg = regexp.MustCompile(`"\$([^"]+)"`)

// withHandlers offers a team's own effects, each with the args that it is known to take.
func withHandlers(effect Shape, handlers map[string]battle.Handler) Shape {
	names := slices.Sorted(maps.Keys(handlers))
	for _, c := range effect.Cases {
		at := slices.IndexFunc(c.Keys, func(key Key) bool { return key.Name == "handler" })
		if at < 0 || len(names) == 0 {
			continue
		}
		c.Keys[at].Shape.Holds = &assist.Field{Kind: assist.Choice, Words: names}
		for _, name := range names {
			args, h := Shape{Is: Group, Item: &Shape{Is: Any}}, handlers[name]
			var taken []string
			parts := strings.Join(slices.Concat(h.Effects, h.Filters, h.Amounts), "")
			for _, match := range handlerArg.FindAllStringSubmatch(parts, -1) {
				taken = lists.AddOnce(taken, match[1])
			}
			for _, arg := range taken {
				args.Keys = append(args.Keys, Key{Name: arg, Label: labelFor(arg), Shape: Shape{Is: Any}, Usual: true})
			}
			key := Key{Name: "args", Label: labelFor("args"), Shape: args, Usual: true, Open: true}
			effect.Cases = append(effect.Cases, Case{"handler", name, []Key{key}})
		}
	}
	return effect
}
