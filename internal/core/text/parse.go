package text

import (
	"strconv"
	"strings"
)

// MaxNesting is how deep brackets may stand inside each other, in a text or in a rule.
const MaxNesting = 32

// Parse finds the markup in a text. It cannot fail: what is not markup is shown as written. It reads each byte a few
// times at most, since it never goes back to try another form.
func Parse(source string) Template {
	if !MayHaveMarkup(source) {
		return Template{Source: source}
	}
	p := parser{source: source}
	return Template{source, p.nodes(within{})}
}

// MayHaveMarkup is false of most texts, which need no parsing.
func MayHaveMarkup(s string) bool {
	return strings.IndexByte(s, '{') >= 0 || strings.IndexByte(s, '<') >= 0 || strings.IndexByte(s, '}') >= 0
}

type parser struct {
	source  string
	at      int
	escaped int  // how many \{ outside all markup still lack their }
	tooDeep bool // a brace in the present outermost node stands past MaxNesting
}

// within says what surrounds a stretch of text, and so which signs mean something in it.
type within struct {
	depth  int
	form   bool // of any kind
	bars   bool // a | ends the stretch
	plural bool // a # is the number
}

// nodes reads to the end of the text, or up to the } or | that ends the stretch.
func (p *parser) nodes(in within) (nodes []Node) {
	signs, skipped := `<{}\`, 0
	if in.form {
		signs = `<{}\|#`
	}
	for p.at = p.next(signs, p.at); p.at < len(p.source); p.at = p.next(signs, p.at) {
		n := Node{Span: Span{p.at, p.at + 1}}
		switch sign := p.source[p.at]; {
		case sign == '\\':
			n = p.escape(in)
		case sign == '<':
			n = p.angled(in)
		case sign == '#' && in.plural:
			n.Kind = Count
		case sign == '{' && in.depth == MaxNesting:
			p.tooDeep, skipped = true, skipped+1
		case sign == '{':
			n = p.braced(in)
		case sign == '}' && skipped > 0:
			skipped--
		case sign == '}' && in.depth > 0, sign == '|' && in.bars:
			return nodes
		case sign == '}' && p.escaped > 0:
			p.escaped--
		case sign == '}':
			n.Kind, n.Error = Braces, `a } closes nothing; for a brace, write \}`
		}
		if p.at = n.End; n.Kind != 0 {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func (p *parser) next(signs string, from int) int {
	if at := strings.IndexAny(p.source[from:], signs); at >= 0 {
		return from + at
	}
	return len(p.source)
}

func (p *parser) accept(sign byte) bool {
	found := p.at < len(p.source) && p.source[p.at] == sign
	if found {
		p.at++
	}
	return found
}

// escape reads a backslash. It is plain text unless it stands before a sign that would mean something.
func (p *parser) escape(in within) Node {
	signs, rest := "{}", p.source[p.at+1:]
	if in.form {
		signs = "{}|#:"
	}
	if sign := strings.TrimPrefix(rest, `\`); sign == "" || strings.IndexByte(signs, sign[0]) < 0 {
		return Node{Span: Span{p.at, p.at + 1}}
	}
	if in.depth == 0 && rest[0] == '{' {
		p.escaped++
	} else if in.depth == 0 && rest[0] == '}' {
		p.escaped = max(p.escaped-1, 0)
	}
	return Node{Kind: Escape, Span: Span{p.at, p.at + 2}}
}

// angled reads <name> or a mark of emphasis. Any other < is plain text.
func (p *parser) angled(in within) Node {
	stops := "<>{}"
	if in.form {
		stops = `<>{}\|#:`
	}
	end := p.next(stops, p.at+1)
	if end == len(p.source) || p.source[end] != '>' {
		return Node{Span: Span{p.at, p.at + 1}}
	}
	if mark, size := markAt(p.source[p.at:]); size > 0 {
		return Node{Kind: mark, Span: Span{p.at, p.at + size}}
	}
	return p.placeholder(p.at, end)
}

func (p *parser) placeholder(open, closing int) Node {
	head := Span{open + 1, closing}
	return Node{Kind: Placeholder, Span: Span{open, closing + 1}, Head: head, Name: Fold(head.Of(p.source))}
}

// braced reads from a { to its partner. What stands before the next brace tells which form it is.
func (p *parser) braced(in within) (n Node) {
	start := p.at
	p.at++
	in.depth++
	head := Span{p.at, p.next("{}", p.at)}
	written := head.Of(p.source)
	isLeaf := head.End < len(p.source) && p.source[head.End] == '}'
	comma, isICU := findICU(written)
	switch lead := strings.TrimLeftFunc(written, IsBlank); {
	case strings.HasPrefix(lead, "~"):
		p.at = head.End - len(lead) + 1
		n = p.variation(in)
	case isICU:
		n = p.icu(Span{head.Start, head.Start + comma}, in)
	case p.condition().End > 0:
		n = p.conditional(in)
	case isLeaf && !strings.ContainsAny(written, `<>\`):
		return p.placeholder(start, head.End)
	default:
		in.bars = false
		n = Node{Kind: Braces, Inner: p.nodes(in)}
		if isLeaf {
			n.Head = head
		}
	}
	if !p.accept('}') {
		n = unclosed(n)
	}
	if n.Span = (Span{start, p.at}); in.depth == 1 && p.tooDeep {
		p.tooDeep, n.Error = false, "markup may stand at most "+strconv.Itoa(MaxNesting)+" deep; part it into several"
		if n.Kind != Braces {
			n.Kind, n.Inner = Broken, nil
		}
	}
	return n
}

// unclosed keeps the placeholders that follow a stray {, as in "Smile {: <monarch>".
func unclosed(n Node) Node {
	open := Node{Kind: Braces, Error: `a { is never closed; for a brace, write \{`}
	switch n.Kind {
	case Braces:
		open.Inner = n.Inner
	case Variation, Conditional:
		for _, branch := range n.Inner {
			open.Inner = append(open.Inner, branch.Inner...)
		}
	default:
		open.Kind = Broken
	}
	return open
}

// variation reads what follows the ~ of {~a|b}.
func (p *parser) variation(in within) Node {
	in.form, in.bars = true, true
	n := Node{Kind: Variation}
	for more := true; more; more = p.accept('|') {
		n.Inner = append(n.Inner, p.branch(in))
	}
	return n
}

func (p *parser) branch(in within) Node {
	start := p.at
	inner := p.nodes(in)
	return Node{Kind: Branch, Span: Span{start, p.at}, Body: Span{start, p.at}, Inner: inner}
}

// conditional reads {a: x|b: y|z}. Only the last branch may lack a condition.
func (p *parser) conditional(in within) Node {
	in.form, in.bars = true, true
	n := Node{Kind: Conditional}
	for more := true; more; {
		head := p.condition()
		b := p.branch(in)
		if more = p.accept('|'); head.End > 0 {
			b.Head, b.Body.Start = head, p.afterColon(head.End)
		} else if more {
			n.Error = `only the last text may lack a condition; for a bar, write \|`
		}
		if more || n.Inner == nil {
			b.Inner = b.InBody()
		}
		n.Inner = append(n.Inner, b)
	}
	if n.Error != "" && p.at < len(p.source) {
		return Node{Kind: Broken, Error: n.Error}
	}
	return n
}

// condition returns what stands between here and a colon, if one comes before any other markup.
func (p *parser) condition() Span {
	end := p.next(`{}|\:：`, p.at)
	if end == len(p.source) || strings.IndexByte(`{}|\`, p.source[end]) >= 0 {
		return Span{}
	}
	return Span{p.at, end}
}

// afterColon drops one ordinary space. A no-break space stays, since French needs one before ! and ?.
func (p *parser) afterColon(colon int) int {
	rest := strings.TrimPrefix(p.source[colon:], "：")
	if p.source[colon] == ':' {
		rest = rest[1:]
	}
	return len(p.source) - len(strings.TrimPrefix(rest, " "))
}
