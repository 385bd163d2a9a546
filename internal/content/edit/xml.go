package edit

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

type xmlSyntax struct{}

func (xmlSyntax) outline(file *source.File, findings *diag.List) *node {
	top, err := source.OutlineXML(file.Text)
	if err != nil {
		findings.Add(diag.Syntax, diag.Place{File: file.Name}, err.Error(), "")
		return nil
	}
	return xmlNode("", top)
}

var lineIndent = regexp.MustCompile(`\n[ \t]+`)

// unindented returns a text without the blanks that only lay it out in its file.
func unindented(text string) string { return lineIndent.ReplaceAllString(text, "\n") }

func xmlNode(step string, e *source.Outline) *node {
	n := &node{step: step, kind: Element, start: e.Start, value: e.Inner, end: e.End, element: e}
	n.text = unindented(strings.TrimSpace(e.Text))
	for _, a := range e.Attributes {
		n.nodes = append(n.nodes, &node{
			step: "@" + a.Name, kind: Text, text: unindented(a.Value), start: a.Start, value: a.Quote, end: a.End,
		})
	}
	counts := map[string]int{}
	for _, child := range e.Children {
		if !source.IsEmphasis(child.Name) {
			n.nodes = append(n.nodes, xmlNode(itemStep(child.Name, counts[child.Name]), child))
			counts[child.Name]++
		}
	}
	return n
}

var (
	xmlEscapes  = strings.NewReplacer("&", "&amp;", "<", "&lt;", "]]>", "]]&gt;")
	xmlEmphasis = strings.NewReplacer("&lt;i>", "<i>", "&lt;/i>", "</i>", "&lt;b>", "<b>", "&lt;/b>", "</b>")
	xmlName     = regexp.MustCompile(`^@?[\pL_][\pL\d_.-]*$`)
)

// indentedAs lays a text out as the one that it replaces.
func indentedAs(text, old string) string {
	return indented(text, strings.TrimPrefix(lineIndent.FindString(old), "\n"))
}

func attributeValue(text, mark string) string {
	entity := map[string]string{`"`: "&quot;", "'": "&apos;"}[mark]
	return mark + strings.ReplaceAll(xmlEscapes.Replace(text), mark, entity) + mark
}

// elementText writes emphasis as elements, if each that opens is closed.
func elementText(text string) string {
	plain := xmlEscapes.Replace(text)
	if _, err := source.OutlineXML(xmlEmphasis.Replace(plain)); err != nil {
		return plain
	}
	return xmlEmphasis.Replace(plain)
}

// rawElement returns an operation's own element, if it is one and has the name that a step asks for.
func rawElement(step string, op Op) (string, error) {
	name, _, _ := splitStep(step)
	if top, err := source.OutlineXML(op.Raw); err != nil || len(top.Children) != 1 || top.Children[0].Name != name {
		return "", errors.New(diag.Quote(op.Raw) + " is not one element <" + name + ">")
	}
	return strings.TrimSpace(op.Raw), nil
}

func (xmlSyntax) set(text string, n *node, op Op) ([]Rewrite, error) {
	e := n.element
	switch {
	case e == nil:
		value := attributeValue(indentedAs(op.Text, text[n.value:n.end]), text[n.value:n.value+1])
		return []Rewrite{Replace(nil, n.value, n.end, value)}, nil
	case op.Raw != "":
		indent, _ := indentAt(text, n.start)
		written, err := rawElement(n.step, op)
		return []Rewrite{Replace(nil, n.start, n.end, indented(written, indent))}, err
	case e.Name == "" || slices.ContainsFunc(n.nodes, func(inner *node) bool { return inner.element != nil }):
		return nil, errors.New("it holds elements, and no text")
	case e.Inner == e.End:
		return []Rewrite{opened(text, e, elementText(op.Text))}, nil
	}
	old := text[e.Inner:e.Close]
	start := e.Close - len(strings.TrimLeft(old, " \t\n"))
	end := max(start, e.Inner+len(strings.TrimRight(old, " \t\n")))
	return []Rewrite{Replace(nil, start, end, strings.Join(e.Comments, "")+indentedAs(elementText(op.Text), old))}, nil
}

// opened gives an element that closes itself something to hold.
func opened(text string, e *source.Outline, content string) Rewrite {
	name := text[e.Start+1 : e.Start+strings.IndexAny(text[e.Start:], " \t\n/")]
	return Replace(nil, e.TagEnd, e.End, ">"+content+"</"+name+">")
}

// newElement writes the elements of a path, one within another.
func newElement(path []string, op Op, indent string) (string, error) {
	name, _, isItem := splitStep(path[0])
	switch {
	case !isItem || !xmlName.MatchString(name):
		return "", errors.New(diag.Quote(path[0]) + " names no element")
	case len(path) == 1 && op.Raw != "":
		return rawElement(path[0], op)
	case len(path) == 1:
		return "<" + name + ">" + elementText(op.Text) + "</" + name + ">", nil
	case strings.HasPrefix(path[1], "@"):
		attribute, err := newAttribute(path[1:], op)
		return "<" + name + attribute + "/>", err
	}
	inner, err := newElement(path[1:], op, indent)
	return "<" + name + ">" + indented("\n"+inner, indent) + "\n</" + name + ">", err
}

func newAttribute(path []string, op Op) (string, error) {
	if len(path) > 1 || !xmlName.MatchString(path[0]) {
		return "", errors.New(diag.Quote(path[0]) + " names no attribute")
	}
	return " " + path[0][1:] + "=" + attributeValue(op.Text, `"`), nil
}

func (xmlSyntax) insert(text string, parent *node, before int, path []string, op Op) ([]Rewrite, error) {
	e := parent.element
	if strings.HasPrefix(path[0], "@") && e.Name != "" {
		attribute, err := newAttribute(path, op)
		return []Rewrite{insertion(e.TagEnd, attribute)}, err
	}
	written, err := newElement(path, op, indentStep(text))
	children, before := parent.nodes[len(e.Attributes):], max(0, before-len(e.Attributes))
	if len(children) > 0 {
		neighbour := children[max(0, before-1)]
		indent, _ := indentAt(text, neighbour.start)
		return []Rewrite{beside(text, neighbour, before > 0, indented(written, indent))}, err
	}
	indent, _ := indentAt(text, e.Start)
	written = indented("\n"+written, indent+indentStep(text))
	switch inner := text[e.Inner:e.Close]; {
	case e.Name == "":
		return []Rewrite{atEnd(text, strings.ReplaceAll(written, "\n"+indentStep(text), "\n")[1:]+"\n")}, err
	case e.Inner == e.End:
		return []Rewrite{opened(text, e, written+"\n"+indent)}, err
	case strings.Contains(inner, "\n"):
		return []Rewrite{insertion(e.Inner+len(strings.TrimRight(inner, " \t\n")), written)}, err
	}
	return []Rewrite{insertion(e.Close, written+"\n"+indent)}, err
}

var xmlRemark = regexp.MustCompile(`^[ \t]*<!--.*?-->`)

// beside puts an element before or after another, set apart as that is from what comes before it.
func beside(text string, neighbour *node, isAfter bool, written string) Rewrite {
	indent, startsLine := indentAt(text, neighbour.start)
	space := ""
	if startsLine {
		space = "\n" + indent
	}
	if strings.HasSuffix(text[:neighbour.start], "\n"+space) && startsLine {
		space = "\n" + space
	}
	if !isAfter {
		return insertion(neighbour.start, written+space)
	}
	return insertion(neighbour.end+len(xmlRemark.FindString(text[neighbour.end:])), space+written)
}

func (xmlSyntax) verbatim(text string, n *node) string { return outdented(text, n) }

func (xmlSyntax) remove(text string, parent *node, index int) []Rewrite {
	n := parent.nodes[index]
	if n.element == nil {
		return []Rewrite{Replace(nil, len(strings.TrimRight(text[:n.start], " \t\n")), n.end, "")}
	}
	gone := erasure(text, n.start, n.end)
	if gone.End > n.end && strings.HasSuffix(text[:gone.Start], "\n\n") {
		gone.Start-- // the empty line that set it apart
	}
	return []Rewrite{gone}
}
