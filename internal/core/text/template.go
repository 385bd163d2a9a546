package text

import (
	"iter"
	"slices"
	"strings"
)

// Template is a text and the markup in it. All that no node covers is plain text, so most texts have no nodes.
type Template struct {
	Source string
	Nodes  []Node // in order
}

// Node is one piece of markup.
type Node struct {
	Kind       Kind
	Start, End int    // in the template's Source, with its brackets
	Name       string // of a placeholder, folded
	Inner      []Node // the markup that stands inside it
}

// Kind is a kind of markup.
type Kind uint8

const (
	Placeholder Kind = iota + 1 // <name> or {name}, whether or not the game has that name
	Braces                      // braces around more than a name, or one with no partner; shown as written

	// The marks of emphasis. They need not pair up, and filling leaves them for a client to draw.
	Italic
	EndItalic
	Bold
	EndBold
)

// IsEmphasis reports whether k is one of the marks of emphasis.
func (k Kind) IsEmphasis() bool { return k >= Italic }

// Templates holds the markup of texts that were parsed at load, by their source.
type Templates map[string][]Node

// Add parses a text and keeps its markup, if it has any.
func (all Templates) Add(source string) Template {
	t := Parse(source)
	if t.Nodes != nil {
		all[source] = t.Nodes
	}
	return t
}

// Of returns the template of any text. One that was not kept, such as a word of the engine's own, is parsed now.
func (all Templates) Of(source string) Template {
	if nodes, kept := all[source]; kept {
		return Template{source, nodes}
	}
	return Parse(source)
}

// Written returns a node as its author wrote it.
func (t Template) Written(n Node) string { return t.Source[n.Start:n.End] }

// All yields every node, each before those inside it.
func (t Template) All() iter.Seq[Node] {
	return func(yield func(Node) bool) { visit(t.Nodes, yield) }
}

func visit(nodes []Node, yield func(Node) bool) bool {
	for _, n := range nodes {
		if !yield(n) || !visit(n.Inner, yield) {
			return false
		}
	}
	return true
}

// Placeholders yields every placeholder, however deep it stands.
func (t Template) Placeholders() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		visit(t.Nodes, func(n Node) bool { return n.Kind != Placeholder || yield(n) })
	}
}

// Names lists the names of the placeholders, once each.
func (t Template) Names() (names []string) {
	seen := map[string]bool{}
	for n := range t.Placeholders() {
		if !seen[n.Name] {
			seen[n.Name], names = true, append(names, n.Name)
		}
	}
	return names
}

// Fill replaces each placeholder that value knows. All else stays as written, and a filled value is not read again.
func (t Template) Fill(value func(Node) (string, bool)) string {
	var out strings.Builder
	copied := 0
	for n := range t.Placeholders() {
		if filled, known := value(n); known {
			out.Grow(len(t.Source) - copied + len(filled)) // most often, room for all the rest
			out.WriteString(t.Source[copied:n.Start])
			out.WriteString(filled)
			copied = n.End
		}
	}
	if copied == 0 {
		return t.Source
	}
	out.WriteString(t.Source[copied:])
	return out.String()
}

// Runs cuts the text at its marks of emphasis. It yields each run with the mark that ends it, or 0 for the last.
func (t Template) Runs() iter.Seq2[string, Kind] {
	return func(yield func(string, Kind) bool) {
		from := 0
		for n := range t.All() {
			if !n.Kind.IsEmphasis() {
				continue
			}
			if !yield(t.Source[from:n.Start], n.Kind) {
				return
			}
			from = n.End
		}
		yield(t.Source[from:], 0)
	}
}

// Unmarked returns a text without its marks of emphasis.
func Unmarked(s string) string {
	var out strings.Builder
	for run := range Parse(s).Runs() {
		out.WriteString(run)
	}
	return out.String()
}

// FillPairs fills one of the engine's own texts from pairs of name and value.
func FillPairs(s string, pairs ...string) string {
	return Parse(s).Fill(func(n Node) (string, bool) {
		for pair := range slices.Chunk(pairs, 2) {
			if pair[0] == n.Name {
				return pair[1], true
			}
		}
		return "", false
	})
}
