package text

import "strings"

// maxNesting bounds the parser's stack. A brace that stands deeper is plain text.
const maxNesting = 32

// Parse finds the markup in a text. It cannot fail: what is not markup is shown as written.
func Parse(source string) Template {
	p := parser{source: source}
	return Template{source, p.nodes(0)}
}

type parser struct {
	source string
	at     int
}

// nodes reads to the end of the text or, inside braces, past the one that closes them.
func (p *parser) nodes(depth int) (nodes []Node) {
	for p.at = p.nextBracket(p.at); p.at < len(p.source); p.at = p.nextBracket(p.at) {
		start, bracket := p.at, p.source[p.at]
		if n, found := p.name(); found {
			nodes = append(nodes, n)
			continue
		}
		switch p.at++; {
		case bracket == '{' && depth < maxNesting:
			inner := p.nodes(depth + 1)
			nodes = append(nodes, Node{Kind: Braces, Start: start, End: p.at, Inner: inner})
		case bracket == '}' && depth > 0:
			return nodes
		case bracket == '}':
			nodes = append(nodes, Node{Kind: Braces, Start: start, End: p.at})
		}
	}
	return nodes
}

// name reads a pair of brackets with no other between them: a placeholder, or a mark of emphasis.
func (p *parser) name() (n Node, found bool) {
	start, end := p.at, p.nextBracket(p.at+1)
	if end == len(p.source) || p.source[end] != closing(p.source[start]) {
		return n, false
	}
	p.at = end + 1
	n = Node{Kind: kindOf(p.source[start:p.at]), Start: start, End: p.at}
	if n.Kind == Placeholder {
		n.Name = Fold(p.source[start+1 : end])
	}
	return n, true
}

func (p *parser) nextBracket(from int) int {
	if at := strings.IndexAny(p.source[from:], "<>{}"); at >= 0 {
		return from + at
	}
	return len(p.source)
}

func closing(bracket byte) byte {
	switch bracket {
	case '<':
		return '>'
	case '{':
		return '}'
	}
	return 0
}

func kindOf(bracketed string) Kind {
	switch bracketed {
	case "<i>":
		return Italic
	case "</i>":
		return EndItalic
	case "<b>":
		return Bold
	case "</b>":
		return EndBold
	}
	return Placeholder
}
