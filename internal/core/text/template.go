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

// Span is a stretch of a text, in bytes.
type Span struct{ Start, End int }

// Of returns that stretch of a text.
func (s Span) Of(source string) string { return source[s.Start:s.End] }

// Node is one piece of markup.
type Node struct {
	Kind  Kind
	Span         // in the template's Source, with its brackets
	Head  Span   // a placeholder's name or amount, what a plural or a select looks at, or a branch's condition or case
	Body  Span   // a branch's text, or a plural's offset
	Name  string // of a placeholder, folded
	Error string // why it is shown as written, if the parser knows; after a semicolon, what to write
	Inner []Node // the markup that stands inside it; in a form, its branches
}

// InBody returns the markup in a branch's text. Inner has more only in the last branch of a conditional,
// whose head may turn out to be prose, as in {war: Run!|<cook> says: stay}.
func (n Node) InBody() []Node {
	inner := n.Inner
	for len(inner) > 0 && inner[0].Start < n.Body.Start {
		inner = inner[1:]
	}
	return inner
}

// Kind is a kind of markup.
type Kind uint8

const (
	Placeholder Kind = iota + 1 // <name>, {name} or {gold*2}, whether or not the game has those names
	Braces                      // around anything else, or one with no partner; with a Head, perhaps an amount
	Escape                      // a backslash, and the sign that it makes plain

	// The forms, which choose one of their branches.
	Conditional // {war: a|b}
	Variation   // {~a|b}
	Plural      // {coins, plural, one {a} other {b}}
	Select      // {job, select, smith {a} other {b}}
	Broken      // one that cannot be read

	Branch
	Count // the # of a plural

	// The marks of emphasis. They need not pair up, and filling leaves them for a client to draw.
	Italic
	EndItalic
	Bold
	EndBold
)

// IsEmphasis reports whether k is one of the marks of emphasis.
func (k Kind) IsEmphasis() bool { return k >= Italic }

// IsForm reports whether k is, or was meant as, markup that chooses between texts.
func (k Kind) IsForm() bool { return Conditional <= k && k <= Broken }

// Templates holds the markup of texts that are filled often, by their source.
type Templates map[string][]Node

// Add parses a text and keeps its markup.
func (all Templates) Add(source string) { all[source] = Parse(source).Nodes }

// Of returns the template of any text. One that was not kept is parsed now.
func (all Templates) Of(source string) Template {
	if nodes, kept := all[source]; kept {
		return Template{source, nodes}
	}
	return Parse(source)
}

// HasForm reports whether the text chooses between wordings.
func (t Template) HasForm() bool {
	return slices.ContainsFunc(t.Nodes, func(n Node) bool { return n.Kind.IsForm() })
}

// Written returns a node as its author wrote it.
func (t Template) Written(n Node) string { return n.Of(t.Source) }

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

// FillPairs fills one of the engine's own texts from pairs of name and value.
func FillPairs(s string, pairs ...string) string {
	if filled, isSimple := fillSimple(s, pairs); isSimple {
		return filled
	}
	return fillParsed(s, pairs)
}

// fillSimple fills a text whose only markup is emphasis and {name} for names in the pairs, as nearly all are. A
// battle's log would otherwise spend most of its time in the parser.
func fillSimple(s string, pairs []string) (filled string, isSimple bool) {
	out, copied := make([]byte, 0, 128), 0
	for i := 0; i < len(s); i++ {
		switch s[i] {
		case '<':
			if _, size := markAt(s[i:]); size == 0 {
				return "", false
			}
		case '}', '\\':
			return "", false
		case '{':
			name, _, closed := strings.Cut(s[i+1:], "}")
			value, known := valueOf(name, pairs)
			if !closed || !known {
				return "", false
			}
			out = append(append(out, s[copied:i]...), value...)
			i += len(name) + 1
			copied = i + 1
		}
	}
	if copied == 0 {
		return s, true
	}
	return string(append(out, s[copied:]...)), true
}

func valueOf(name string, pairs []string) (value string, known bool) {
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i] == name {
			return pairs[i+1], true
		}
	}
	return "", false
}

func fillParsed(s string, pairs []string) string {
	return Parse(s).Fill(func(n Node) (string, bool) { return valueOf(n.Name, pairs) })
}
