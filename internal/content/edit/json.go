package edit

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/wire"
)

type jsonSyntax struct{}

func (jsonSyntax) outline(file *source.File, findings *diag.List) *node {
	if end := len(file.Text); skipGap(file.Text, 0) == end {
		return &node{kind: Absent, start: end, value: end, end: end}
	}
	top, ok := source.ReadJSON(file, 0, len(file.Text), findings)
	if !ok {
		return nil
	}
	return jsonNode("", top)
}

func jsonNode(step string, value source.JSON) *node {
	n := &node{step: step, kind: Number, text: value.Literal()}
	n.value, n.end = value.Bounds()
	switch n.start = n.value; {
	case value.IsList():
		n.kind = List
		for item := range value.EachItem {
			n.nodes = append(n.nodes, jsonNode(strconv.Itoa(len(n.nodes)), item))
		}
	case value.IsObject():
		n.kind = Object
		for m := range value.EachMember {
			member := jsonNode(m.Name, m.Value)
			member.start, _ = m.Key.Bounds()
			n.nodes = append(n.nodes, member)
		}
	case n.text[0] == '"':
		n.kind, n.text = Text, value.Span().Text()
	case n.text == "null":
		n.kind, n.text = Null, ""
	case isFlag(n.text):
		n.kind = Flag
	}
	return n
}

var plainNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?$`)

func isFlag(text string) bool { return text == "true" || text == "false" }

// valueOf returns what an operation writes at the end of some new steps, in place of a value of some kind.
func valueOf(op Op, old Kind, steps []string) (value Part, err error) {
	switch typed := strings.TrimSpace(op.Text); {
	case op.Raw != "":
		findings := &diag.List{}
		n := jsonSyntax{}.outline(&source.File{Text: op.Raw}, findings)
		if n == nil || n.kind == Absent {
			return value, errors.New(diag.Quote(op.Raw) + " is not JSON")
		}
		value = n.part()
	case old == Number && plainNumber.MatchString(strings.TrimPrefix(typed, "+")):
		value = Part{Kind: Number, Text: strings.TrimPrefix(typed, "+")}
	case old == Flag && isFlag(typed):
		value = Part{Kind: Flag, Text: typed}
	default:
		value = Part{Kind: Text, Text: op.Text}
	}
	for _, step := range slices.Backward(steps) {
		value.Step = step
		if value = (Part{Kind: Object, Parts: []Part{value}}); step == endStep || step == "0" {
			value.Kind = List
		}
	}
	return value, nil
}

func quoted(text string) string { return string(wire.Quote(nil, text)) }

// onOneLine writes a value as JSON or TOML, given how that writes a key.
func onOneLine(p Part, key func(string) string) string {
	switch p.Kind {
	case List:
		return "[" + strings.Join(eachOnOneLine(p, key), ", ") + "]"
	case Object:
		return "{" + strings.Join(eachOnOneLine(p, key), ", ") + "}"
	case Text:
		return quoted(p.Text)
	case Null:
		return "null"
	}
	return p.Text
}

func eachOnOneLine(p Part, key func(string) string) []string {
	return lists.Map(p.Parts, func(inner Part) string {
		if p.Kind == Object {
			return key(inner.Step) + onOneLine(inner, key)
		}
		return onOneLine(inner, key)
	})
}

func jsonKey(name string) string { return quoted(name) + ": " }

// writtenLike writes an object with a member to a line if another is, and any other value on one line.
func writtenLike(text string, other *node, value Part) string {
	if value.Kind == Object && len(value.Parts) > 0 && other.kind == Object && len(other.nodes) > 0 {
		outer, _ := indentAt(text, other.start)
		if inner, startsLine := indentAt(text, other.nodes[0].start); startsLine {
			return "{\n" + inner + strings.Join(eachOnOneLine(value, jsonKey), ",\n"+inner) + "\n" + outer + "}"
		}
	}
	return onOneLine(value, jsonKey)
}

func (jsonSyntax) set(text string, n *node, op Op) ([]Rewrite, error) {
	value, err := valueOf(op, n.kind, nil)
	return []Rewrite{Replace(nil, n.value, n.end, writtenLike(text, n, value))}, err
}

func (jsonSyntax) insert(text string, parent *node, before int, path []string, op Op) ([]Rewrite, error) {
	if parent.kind == Absent {
		top, err := valueOf(op, Absent, path)
		if err != nil {
			return nil, err
		}
		brackets, item := onOneLine(Part{Kind: top.Kind}, nil), eachOnOneLine(top, jsonKey)[0]
		if op.Verbatim {
			item = indented(op.Raw, "  ")
		}
		return []Rewrite{insertion(parent.end, brackets[:1]+"\n  "+item+"\n"+brackets[1:]+"\n")}, nil
	}
	value, err := valueOf(op, Absent, path[1:])
	item, neighbour := onOneLine(value, jsonKey), parent
	if len(parent.nodes) > 0 {
		neighbour = parent.nodes[max(0, before-1)]
	}
	switch indent, _ := indentAt(text, neighbour.start); {
	case parent.kind == Object:
		item = jsonKey(path[0]) + item
	case op.Verbatim:
		item = indented(op.Raw, indent)
	default:
		item = writtenLike(text, neighbour, value)
	}
	return insertItem(text, parent, before, item), err
}

func (jsonSyntax) verbatim(text string, n *node) string { return outdented(text, n) }

func (jsonSyntax) remove(text string, parent *node, index int) []Rewrite {
	return removeItem(text, parent, index)
}
