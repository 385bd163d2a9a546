package forms

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// In an event's value, an attribute is a text and so is <text>. An element that may be repeated is a list, and any
// other an object. A wrapper, which holds only a list, is that list.
const textElement = "text"

var (
	repeated = []string{"condition", "role", "choice", "result"}
	wrappers = map[string]string{"conditions": "condition"}
)

// eventXML is an event in an XML file.
type eventXML struct {
	Game
	element *source.Element
}

func (e eventXML) address() edit.Address { return e.addressOf(e.element.Place()) }

func (e eventXML) read() Object { return readElement(e.element) }

func readElement(e *source.Element) Object {
	value := Object{}
	for a := range e.Attributes {
		value[a.Name] = compile.Prose(e, a.Value)
	}
	for _, name := range compile.Children(e.Name) {
		children := e.Elements(name)
		switch {
		case len(children) == 0:
		case name == textElement:
			value[name] = compile.Prose(e, markedText(children[0]))
		case wrappers[name] != "":
			for _, item := range children[0].Elements(wrappers[name]) {
				addPart(value, name, readElement(item))
			}
		case slices.Contains(repeated, name):
			for _, item := range children {
				addPart(value, name, readElement(item))
			}
		default:
			value[name] = readElement(children[0])
		}
	}
	return value
}

func markedText(e *source.Element) string {
	var out strings.Builder
	for part := range e.Children {
		if part.Name == "" {
			out.WriteString(part.Text())
		} else {
			out.WriteString("<" + part.Name + ">" + markedText(part) + "</" + part.Name + ">")
		}
	}
	return out.String()
}

func (e eventXML) write(before, after Object) ([]edit.Op, error) {
	return e.elementOps(e.address(), e.element, before, after), nil
}

func nth(name, index string) string { return name + "[" + index + "]" }

func (g Game) elementOps(at edit.Address, e *source.Element, before, after Object) (ops []edit.Op) {
	children := compile.Children(e.Name)
	for _, key := range attributesOf(e.Name, before, after) {
		if _, has := after[key]; !has {
			ops = append(ops, remove(at.Within("@"+key)))
		} else if !same(before[key], after[key]) {
			ops = append(ops, set(at.Within("@"+key), textOf(after, key)))
		}
	}
	for i, name := range children {
		written, first := e.Elements(name), at.Within(nth(name, "0"))
		end, isWritten := at.Within(nth(name, atEnd)), func(name string) bool { return len(e.Elements(name)) > 0 }
		if len(written) == 0 && slices.ContainsFunc(children[i+1:], isWritten) {
			end = first // which is before those that usually follow it
		}
		old, _ := before[name].(Object)
		part, isObject := after[name].(Object)
		switch _, has := after[name]; {
		case same(before[name], after[name]):
		case slices.Contains(repeated, name):
			ops = append(ops, g.listOps(at, end, written, name, partsOf(before, name), partsOf(after, name))...)
		case !has:
			ops = append(ops, remove(first))
		case len(written) == 0:
			ops = append(ops, add(end, childXML(name, after)))
		case isObject:
			ops = append(ops, g.elementOps(first, written[0], old, part)...)
		case name == textElement:
			ops = append(ops, set(first, textOf(after, name)))
		default:
			item := wrappers[name]
			last, items := first.Within(nth(item, atEnd)), written[0].Elements(item)
			ops = append(ops, g.listOps(first, last, items, item, partsOf(before, name), partsOf(after, name))...)
		}
	}
	return ops
}

func (g Game) listOps(
	parent, end edit.Address, written []*source.Element, name string, before, after []Object,
) (ops []edit.Op) {
	item := func(index int) edit.Address { return parent.Within(nth(name, strconv.Itoa(index))) }
	for _, s := range align(before, after) {
		switch {
		case s.new == none:
			ops = append(ops, remove(item(s.old)))
		case s.old != none:
			ops = append(ops, g.elementOps(item(s.old), written[s.old], before[s.old], after[s.new])...)
		default:
			added := add(end, xmlOf(name, after[s.new]))
			if s.next < len(before) {
				added.At = item(s.next)
			}
			if from := item(s.from); s.from != none {
				added = g.madeFrom(from, g.elementOps(from, written[s.from], before[s.from], after[s.new]), added)
			}
			ops = append(ops, added)
		}
	}
	return ops
}

// attributesOf returns the keys of some values of an element that are no children, in the order of the format.
func attributesOf(element string, values ...Object) []string {
	children, known := compile.Children(element), compile.Attributes(element)
	keys := slices.DeleteFunc(keysOf(values...), func(key string) bool { return slices.Contains(children, key) })
	slices.SortStableFunc(keys, inOrder(known))
	return keys
}

var (
	textEscapes      = strings.NewReplacer("&", "&amp;", "<", "&lt;", "]]>", "]]&gt;")
	attributeEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", `"`, "&quot;", "\n", "&#10;")
	escapedEmphasis  = regexp.MustCompile(`&lt;(i)>([^&<]*)&lt;/i>|&lt;(b)>([^&<]*)&lt;/b>`)
)

func xmlOf(name string, value Object) string {
	tag := "<" + name
	for _, key := range attributesOf(name, value) {
		tag += " " + key + `="` + attributeEscapes.Replace(textOf(value, key)) + `"`
	}
	var lines []string
	for _, child := range compile.Children(name) {
		if _, has := value[child]; has {
			lines = append(lines, childXML(child, value))
		}
	}
	return enclosed(tag, name, lines)
}

func enclosed(tag, name string, children []string) string {
	if len(children) == 0 {
		return tag + "/>"
	}
	return tag + ">\n  " + strings.ReplaceAll(strings.Join(children, "\n"), "\n", "\n  ") + "\n</" + name + ">"
}

// childXML writes what a value has under the name of an element.
func childXML(name string, parent Object) string {
	if name == textElement { // emphasis that is left escaped reads the same
		escaped := textEscapes.Replace(textOf(parent, name))
		return "<text>" + escapedEmphasis.ReplaceAllString(escaped, "<$1$3>$2$4</$1$3>") + "</text>"
	}
	if part, is := parent[name].(Object); is {
		return xmlOf(name, part)
	}
	var items []string
	for _, part := range partsOf(parent, name) {
		items = append(items, xmlOf(cmp.Or(wrappers[name], name), part))
	}
	if wrappers[name] != "" {
		return enclosed("<"+name, name, items)
	}
	return strings.Join(items, "\n")
}

func (e eventXML) remove() []edit.Op {
	at := e.address()
	others := func(root *source.Element) bool { return root != e.element && sameFile(root, at.File) }
	if !slices.ContainsFunc(e.Project.Input.Roots, others) {
		at.Path = nil // the file would be empty
	}
	return []edit.Op{remove(at)}
}

func (e eventXML) next() spot {
	at := e.address()
	if len(at.Path) == 1 {
		return spot{} // a file holds one list, or one event
	}
	_, index := splitStep(at.Path[1])
	events := e.Project.Input.Events
	if i := slices.Index(events, e.element); i+1 < len(events) && sameFile(events[i+1], at.File) {
		number, _ := strconv.Atoi(index)
		return spot{at: at.Parent().Within(nth("event", strconv.Itoa(number+1)))}
	}
	return spot{at: at.Parent().Within(nth("event", atEnd))}
}

func sameFile(e *source.Element, name string) bool {
	file, _ := e.Origin()
	return file == name
}

// splitStep reads a step such as choice[2].
func splitStep(step string) (name, index string) {
	name, index, _ = strings.Cut(strings.TrimSuffix(step, "]"), "[")
	return name, index
}

func (e eventXML) pathTo(place diag.Place) (Path, bool) {
	steps, is := e.stepsTo(e.address(), place)
	path, parent := Path{}, ""
	for _, step := range steps {
		name, index := splitStep(strings.TrimPrefix(step, "@"))
		if wrappers[parent] != name {
			path = append(path, name)
		}
		if parent = name; index != "" && slices.Contains(repeated, name) {
			path = append(path, index)
		}
	}
	return path, is
}
