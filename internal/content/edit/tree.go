package edit

import (
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// node is a part of an XML, JSON or TOML file, and where it is written.
type node struct {
	step  string
	kind  Kind
	text  string
	nodes []*node
	// It stands from start to end. Its value begins at value, after any key.
	start, value, end int

	element *source.Outline // in XML
	section *section        // in TOML, for a table or a list that is not written in brackets
}

// syntax is how one format is written. Its set, insert and remove return the rewrites of one change.
type syntax interface {
	outline(file *source.File, findings *diag.List) *node
	// verbatim returns an item as it is written, in the form that insert takes for an operation that is Verbatim.
	verbatim(text string, n *node) string
	set(text string, n *node, op Op) ([]Rewrite, error)
	// insert makes a part at a path from parent, which goes before the node at an index, or else last.
	insert(text string, parent *node, before int, path []string, op Op) ([]Rewrite, error)
	remove(text string, parent *node, index int) []Rewrite
}

func syntaxOf(name string) syntax {
	switch input.Extension(name) {
	case ".xml":
		return xmlSyntax{}
	case ".json", ".jsonc":
		return jsonSyntax{}
	case ".toml":
		return tomlSyntax{}
	}
	return nil
}

// tree is the document of such a file.
type tree struct {
	syntax
	file *source.File
	top  *node
}

func readTree(format syntax, page source.CodePage, name, data string, findings *diag.List) *tree {
	decode := page.Decode
	if format == (xmlSyntax{}) {
		decode = page.DecodeXML
	}
	if file := decode(name, data, findings); file != nil {
		if top := format.outline(file, findings); top != nil {
			return &tree{format, file, top}
		}
	}
	return nil
}

func (n *node) index(step string) int {
	return slices.IndexFunc(n.nodes, func(inner *node) bool { return inner.step == step })
}

// find goes as far along a path as there are nodes, and returns the steps that are left.
func (t *tree) find(path []string) (n *node, rest []string) {
	for n, rest = t.top, path; len(rest) > 0; rest = rest[1:] {
		at := n.index(rest[0])
		if at < 0 {
			break
		}
		n = n.nodes[at]
	}
	return n, rest
}

func (t *tree) locate(place diag.Place) []string {
	path, _ := t.top.pathTo(t.file.Offset(place.Line, place.Column))
	return path
}

// pathTo looks within every node that is not written in one piece, since a TOML table need not be.
func (n *node) pathTo(offset int) (path []string, holds bool) {
	if holds = n.start <= offset && offset < n.end; holds || n.section != nil {
		for _, inner := range n.nodes {
			if path, holds := inner.pathTo(offset); holds {
				return append([]string{inner.step}, path...), true
			}
		}
	}
	return nil, holds
}

func (t *tree) read(path []string) Part {
	n, rest := t.find(path)
	if len(rest) > 0 {
		return Part{Step: path[len(path)-1], Kind: Absent}
	}
	return n.part()
}

func (n *node) part() Part {
	return Part{Step: n.step, Kind: n.kind, Text: n.text, Parts: lists.Map(n.nodes, (*node).part)}
}

// itemsLike returns the nodes of the list that a step leads into, if it does lead into one.
func (n *node) itemsLike(step string) (items []*node, isList bool) {
	name, _, isItem := splitStep(step)
	if !isItem || n.kind != List && n.kind != Element {
		return nil, false
	}
	return lists.Filter(n.nodes, func(inner *node) bool {
		other, _, isItem := splitStep(inner.step)
		return isItem && other == name
	}), true
}

func (t *tree) items(list []string, name string) [][]string {
	n, rest := t.find(list)
	if len(rest) > 0 {
		return nil
	}
	items, _ := n.itemsLike(itemStep(name, 0))
	return lists.Map(items, func(item *node) []string { return item.part().eachSaid() })
}
