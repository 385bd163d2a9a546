package edit

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// section is a table that is written as lines, or a list of such. Its node stands at its header, if it has one.
type section struct {
	header []string // the keys that name it in a header
	dotted []string // for one that only dotted keys make, those that lead to it from the header above them
	headed bool
	// next is the end of the line after which a new key goes. It is 0 if it has neither a header nor a key.
	next int
}

type tomlSyntax struct{}

func (tomlSyntax) outline(file *source.File, findings *diag.List) *node {
	if _, ok := source.ReadTOML(file, findings); !ok {
		return nil
	}
	var parser unstable.Parser
	parser.Reset([]byte(file.Text))
	text, top := file.Text, &node{kind: Object, section: &section{headed: true}}
	for table := top; parser.NextExpression(); {
		line := parser.Expression()
		keys, start, end := keysOf(line)
		if line.Kind == unstable.KeyValue {
			value, around := tomlKeyValue(text, line), table
			for i, key := range keys[:len(keys)-1] {
				around = around.table(key)
				around.section.dotted, around.section.next = keys[:i+1], lineEnd(text, value.end)
			}
			value.step, table.section.next = keys[len(keys)-1], lineEnd(text, value.end)
			around.nodes = append(around.nodes, value)
			continue
		}
		table = top
		for i, key := range keys {
			if table = table.table(key); table.kind == List && i < len(keys)-1 {
				table = table.nodes[len(table.nodes)-1]
			}
		}
		if line.Kind == unstable.ArrayTable {
			table.kind, table = List, table.table(strconv.Itoa(len(table.nodes)))
		}
		table.start, table.end = lineStart(text, start), lineEnd(text, end)
		table.section = &section{header: keys, headed: true, next: table.end}
	}
	return top
}

// table returns the one of a name within another, which it makes if need be.
func (n *node) table(key string) *node {
	if n.index(key) < 0 {
		header := append(slices.Clone(n.section.header), key)
		n.nodes = append(n.nodes, &node{step: key, kind: Object, section: &section{header: header}})
	}
	return n.nodes[n.index(key)]
}

func keysOf(line *unstable.Node) (keys []string, start, end int) {
	for each := line.Key(); each.Next(); {
		key := each.Node()
		if keys = append(keys, string(key.Data)); len(keys) == 1 {
			start = int(key.Raw.Offset)
		}
		end = int(key.Raw.Offset + key.Raw.Length)
	}
	return keys, start, end
}

// tomlKeyValue returns a key with its value. Within braces, a dotted key is one step.
func tomlKeyValue(text string, line *unstable.Node) *node {
	keys, start, end := keysOf(line)
	n := tomlValue(text, skipGap(text, skipGap(text, end)+len("=")), line.Value())
	n.step, n.start = strings.Join(keys, "."), start
	return n
}

var bareValue = regexp.MustCompile(`^[^,\]}#\n]*[^,\]}#\s]`)

func tomlValue(text string, at int, value *unstable.Node) *node {
	n := &node{kind: Number, start: at, value: at}
	switch value.Kind {
	case unstable.String:
		n.kind, n.text, n.end = Text, string(value.Data), at+int(value.Raw.Length)
	case unstable.Array, unstable.InlineTable:
		n.kind = map[byte]Kind{'[': List, '{': Object}[text[at]]
		at = skipGap(text, at+1)
		for each := value.Children(); each.Next(); {
			var inner *node
			if n.kind == Object {
				inner = tomlKeyValue(text, each.Node())
			} else {
				inner = tomlValue(text, at, each.Node())
				inner.step = strconv.Itoa(len(n.nodes))
			}
			n.nodes = append(n.nodes, inner)
			if at = skipGap(text, inner.end); text[at] == ',' {
				at = skipGap(text, at+1)
			}
		}
		n.end = at + 1
	default:
		n.text = bareValue.FindString(text[at:])
		if n.end = at + len(n.text); isFlag(n.text) {
			n.kind = Flag
		}
	}
	return n
}

// lines returns the headers and the keys that a part of a section is written in, in no order.
func (n *node) lines() (all []*node) {
	if n.end > n.start {
		all = append(all, n)
	}
	if n.section != nil {
		for _, inner := range n.nodes {
			all = append(all, inner.lines()...)
		}
	}
	return all
}

// lastLineEnd returns where the last of those lines ends.
func (n *node) lastLineEnd(text string) (end int) {
	for _, line := range n.lines() {
		end = max(end, lineEnd(text, line.end))
	}
	return end
}

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

func tomlKeys(keys ...string) string {
	return strings.Join(lists.Map(keys, func(key string) string {
		if bareKey.MatchString(key) {
			return key
		}
		return quoted(key)
	}), ".")
}

func tomlKey(key string) string { return tomlKeys(key) + " = " }

// underHeader writes an object as a table, or as one of a list of tables.
func underHeader(header []string, inList bool, table Part) string {
	written := "[" + tomlKeys(header...) + "]"
	if inList {
		written = "[" + written + "]"
	}
	return strings.Join(append([]string{written}, eachOnOneLine(table, tomlKey)...), "\n")
}

func (tomlSyntax) set(text string, n *node, op Op) ([]Rewrite, error) {
	if n.section != nil {
		return nil, errors.New("it is a section, whose settings are set one by one")
	}
	value, err := valueOf(op, n.kind, nil)
	written := onOneLine(value, tomlKey)
	if value.Kind == Text && text[n.value] == '\'' && !strings.ContainsAny(value.Text, "'\n") {
		written = "'" + value.Text + "'"
	}
	return []Rewrite{Replace(nil, n.value, n.end, written)}, err
}

// insertInList puts an item, which is written already, before that at an index, or last.
func insertInList(text string, list *node, before int, written string) []Rewrite {
	switch {
	case list.section == nil:
		return insertItem(text, list, before, written)
	case before == 0:
		return []Rewrite{insertion(list.nodes[0].start, written+"\n\n")}
	}
	return []Rewrite{insertion(list.nodes[before-1].lastLineEnd(text), "\n\n"+written)}
}

func (tomlSyntax) insert(text string, parent *node, before int, path []string, op Op) ([]Rewrite, error) {
	if op.Verbatim && parent.kind == List {
		return insertInList(text, parent, before, op.Raw), nil
	}
	value, err := valueOf(op, Absent, path[1:])
	s, item := parent.section, onOneLine(value, tomlKey)
	after := func(at int, lines string) ([]Rewrite, error) {
		if at == 0 {
			return []Rewrite{atEnd(text, lines+"\n")}, err
		}
		return []Rewrite{insertion(at, "\n\n"+lines)}, err
	}
	isObject := func(p Part) bool { return p.Kind == Object }
	switch {
	case s == nil && parent.kind == List:
		return insertInList(text, parent, before, item), err
	case s == nil:
		return insertItem(text, parent, before, tomlKey(path[0])+item), err
	case parent.kind == List && value.Kind != Object:
		return nil, errors.New("each of this list is a section of settings")
	case parent.kind == List:
		return insertInList(text, parent, before, underHeader(s.header, true, value)), err
	case len(s.header) == 0 && value.Kind == Object:
		return after(0, underHeader(path[:1], false, value))
	case len(s.header) == 0 && value.Kind == List && len(value.Parts) > 0 && lists.Every(value.Parts, isObject):
		tables := lists.Map(value.Parts, func(table Part) string { return underHeader(path[:1], true, table) })
		return after(0, strings.Join(tables, "\n\n"))
	case s.next > 0:
		return []Rewrite{insertion(s.next, "\n"+tomlKeys(append(slices.Clone(s.dotted), path[0])...)+" = "+item)}, err
	case s.headed:
		return []Rewrite{insertion(0, tomlKey(path[0])+item+"\n")}, err
	}
	value.Step = path[0]
	return after(parent.lastLineEnd(text), underHeader(s.header, false, Part{Kind: Object, Parts: []Part{value}}))
}

// verbatim keeps the indents, which may be part of a string.
func (tomlSyntax) verbatim(text string, n *node) string {
	if n.section == nil {
		return text[n.start:n.end]
	}
	return text[n.start:n.lastLineEnd(text)]
}

// remove takes a key's remark with it. Comments on lines of their own stay.
func (tomlSyntax) remove(text string, parent *node, index int) []Rewrite {
	if parent.section == nil {
		return removeItem(text, parent, index)
	}
	return lists.Map(parent.nodes[index].lines(), func(line *node) Rewrite {
		gone := erasure(text, line.start, lineEnd(text, line.end))
		if line.section != nil && strings.HasSuffix(text[:gone.Start], "\n\n") {
			gone.Start-- // the empty line that set a header apart
		}
		return gone
	})
}
