package text

import (
	"strings"
	"unicode"
)

// findICU returns the place of the first comma in what starts like "coins, plural,". Commas in brackets, as in
// min(a, b), do not count. A misspelt "plural" does, so that its branches are not taken for placeholders.
func findICU(head string) (comma int, found bool) {
	depth := 0
	for i, r := range head {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case r == ':' || r == '：' || r == '|' || r == '\\':
			return 0, false
		case r == ',' && depth <= 0:
			rest := strings.TrimLeftFunc(head[i+1:], IsBlank)
			after := strings.TrimLeftFunc(rest, unicode.IsLetter)
			word := Fold(rest[:len(rest)-len(after)])
			return i, word == "plural" || word == "select" || word != "" && strings.HasPrefix(Trim(after), ",")
		}
	}
	return 0, false
}

// icu reads {subject, plural, one {…} other {…}} or the same with select, up to its last brace.
// An apostrophe is plain text here, unlike in ICU, where l'{name} would hide the name.
func (p *parser) icu(subject Span, in within) Node {
	n := Node{Head: subject}
	p.at = subject.End + 1
	in.form, in.bars = true, false
	switch word := Fold(p.label().Of(p.source)); word {
	case "plural":
		n.Kind, in.plural = Plural, true
	case "select":
		n.Kind = Select
	default:
		return p.broken(in, `Cardloom has no such form; after the first comma, write "plural" or "select"`)
	}
	if p.skipBlanks(); !p.accept(',') {
		return p.broken(in, `a comma is missing; write one after "plural" or "select"`)
	}
	if p.skipBlanks(); n.Kind == Plural && strings.HasPrefix(p.source[p.at:], "offset:") {
		p.at += len("offset:")
		n.Body = p.label()
	}
	for p.skipBlanks(); p.at < len(p.source) && p.source[p.at] != '}'; p.skipBlanks() {
		label := p.label()
		if p.skipBlanks(); label.Start == label.End || !p.accept('{') {
			return p.broken(in, "a case cannot be read; each is a word and its text in braces, as in: other {# coins}")
		}
		b := p.branch(in)
		p.accept('}')
		b.Head, b.Span = label, Span{label.Start, p.at}
		n.Inner = append(n.Inner, b)
	}
	return n
}

// broken skips the rest of a form that cannot be read.
func (p *parser) broken(in within, why string) Node {
	p.nodes(in)
	return Node{Kind: Broken, Error: why}
}

func (p *parser) skipBlanks() {
	p.at = len(p.source) - len(strings.TrimLeftFunc(p.source[p.at:], IsBlank))
}

// label reads a word such as "other", or a number such as "=0".
func (p *parser) label() Span {
	p.skipBlanks()
	start := p.at
	isPart := func(r rune) bool { return !IsBlank(r) && !strings.ContainsRune(`{},\`, r) }
	p.at = len(p.source) - len(strings.TrimLeftFunc(p.source[p.at:], isPart))
	return Span{start, p.at}
}

// IsICU reports whether ICU MessageFormat accepts a text, and shows it as Cardloom does.
func (t Template) IsICU() bool {
	for _, quoting := range []string{"''", "'{", "'}", "'#"} {
		if strings.Contains(t.Source, quoting) {
			return false
		}
	}
	return t.allICU(t.Nodes, 0)
}

func (t Template) allICU(nodes []Node, parent Kind) bool {
	for _, n := range nodes {
		if !t.isICU(n, parent) {
			return false
		}
	}
	return true
}

func (t Template) isICU(n Node, parent Kind) bool {
	head := strings.Trim(n.Head.Of(t.Source), " ")
	switch n.Kind {
	case Placeholder:
		return t.Source[n.Start] == '<' || isICUName(head)
	case Count:
		return parent == Plural
	case Plural, Select:
		hasOther := false
		for _, b := range n.Inner {
			hasOther = hasOther || b.Head.Of(t.Source) == "other"
		}
		return hasOther && isICUName(head) && t.isPlainBetween(n) && t.allICU(n.Inner, n.Kind)
	case Branch:
		number, isExact := strings.CutPrefix(head, "=")
		isExact = isExact && parent == Plural && number != "" && strings.Trim(number, "0123456789") == ""
		return (isExact || isICUName(head)) && t.allICU(n.Inner, parent)
	}
	return n.Kind.IsEmphasis()
}

// isPlainBetween reports whether the words and blanks around a form's cases are as ICU's parsers want them.
func (t Template) isPlainBetween(n Node) bool {
	const plain = letters + "0123456789,:} \t\r\n"
	from := n.Head.End
	for _, b := range n.Inner {
		if strings.Trim(t.Source[from:b.Start], plain) != "" ||
			strings.Trim(t.Source[b.Head.End:b.Body.Start], " {") != "" {
			return false
		}
		from = b.End
	}
	return strings.Trim(t.Source[from:n.End], plain) == ""
}

// isICUName refuses a dot too, so ICU has no {cook.gender}.
func isICUName(name string) bool {
	isOther := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return name != "" && !strings.ContainsFunc(name, isOther) && (name[0] < '0' || name[0] > '9')
}
