package input

import (
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Node is something as its author wrote it, or a part of its text. Making one is cheap; only Place does any work.
type Node struct {
	Of any // one of the types that NodeOf takes, or nil

	// The part of Code, if past is not 0. That is one more than its end, since a part may be empty.
	start, past int32
}

// NodeOf returns the node of a row, a cell, an element, an attribute, a JSON value, a setting or a span.
func NodeOf[T Record | Field | *source.Element | source.Attribute | source.JSON | source.Setting | source.Span](
	of T,
) Node {
	return Node{Of: of}
}

// Within returns a part of the node's Code.
func (n Node) Within(part rule.Span) Node { return Node{n.Of, int32(part.Start), int32(part.End) + 1} }

func (n Node) isPart() bool { return n.past != 0 }

// Code returns the names or rules in a cell, an attribute or a string, and nothing for a row, an element or an object.
func (n Node) Code() string {
	switch of := n.Of.(type) {
	case Field:
		return of.Rules()
	case source.Attribute:
		return of.Code()
	case source.JSON:
		written, _ := of.Text()
		return source.Code(written)
	case source.Setting:
		written, _ := of.Value.(string)
		return source.Code(text.Trim(written))
	}
	return ""
}

// Spans returns the bytes that the node holds: one value, the runs of an element's text, or nothing.
func (n Node) Spans() []source.Span {
	switch of := n.Of.(type) {
	case Field:
		if of.Text != "" {
			return []source.Span{of.Span(of.Cell)}
		}
	case source.Attribute:
		if of.Given {
			return []source.Span{of.Span()}
		}
	case source.JSON:
		if literal := of.Literal(); literal != "" && literal != "null" {
			return []source.Span{of.Span()}
		}
	case *source.Element:
		return of.Runs()
	case source.Setting:
		return []source.Span{of.Span()}
	case source.Span:
		return []source.Span{of}
	}
	return nil
}

// Place returns where the node stands. A row, an event and an object stand at their names, and a setting at its key.
func (n Node) Place() diag.Place {
	switch of := n.Of.(type) {
	case Record:
		for _, f := range []Field{of.Field("card"), of.Required()} {
			if f.Text != "" {
				return f.Place()
			}
		}
		return of.Place(of.Row[0])
	case Field:
		if !n.isPart() || of.Text == "" {
			return of.Place()
		}
		span := of.Span(of.Cell)
		span.Cell.Row = of.Row // each row under a merged cell has its own findings
		return n.placeIn(span)
	case source.Attribute:
		if of.Given {
			return n.placeIn(of.Span())
		}
	case *source.Element:
		if name := of.Attribute("name"); name.Given {
			return name.Span().Place()
		}
	case source.JSON:
		if n.isPart() {
			return n.placeIn(of.Span())
		}
		id, _ := of.Member("id")
		return id.Place()
	case nil:
		return diag.Place{File: "."}
	}
	return n.Of.(interface{ Place() diag.Place }).Place()
}

func (n Node) placeIn(whole source.Span) diag.Place {
	if !n.isPart() {
		return whole.Place()
	}
	blanks := max(0, strings.Index(source.Code(whole.Text()), n.Code()))
	return whole.WithinCode(blanks+int(n.start), blanks+int(n.past)-1).Place()
}

// Field returns a row's cell, an element's attribute or first child, or the value of an object's or a section's key.
// If there is none it returns n, so that a finding still stands near its cause.
func (n Node) Field(name string) Node {
	switch of := n.Of.(type) {
	case Record:
		if _, has := of.Columns[name]; has {
			return NodeOf(of.Field(name))
		}
	case *source.Element:
		if a := of.Attribute(name); a.Given {
			return NodeOf(a)
		}
		return n.Item(name, 0)
	case source.JSON:
		if value, has := of.Member(name); has {
			return NodeOf(value)
		}
	case source.Setting:
		settings, _ := of.Fields()
		for _, setting := range settings {
			if source.Name(setting.Key) == name {
				return NodeOf(setting)
			}
		}
	}
	return n
}

// Item returns the child element of a name, or the item of the list under a key, at an index from 0; or else n.
func (n Node) Item(name string, index int) Node {
	switch of := n.Of.(type) {
	case *source.Element:
		if children := of.Elements(name); index < len(children) {
			return NodeOf(children[index])
		}
	case source.JSON:
		list, has := of.Member(name)
		for item := range list.EachItem {
			if index--; has && index < 0 {
				return NodeOf(item)
			}
		}
	case source.Setting:
		if items, _ := n.Field(name).Of.(source.Setting).Items(); index < len(items) {
			return NodeOf(items[index])
		}
	}
	return n
}

// Find returns the first part of a value or of an element's text, or item of a list, that spells a word; or else n.
func (n Node) Find(word string) Node {
	switch of := n.Of.(type) {
	case source.JSON:
		for item := range of.EachItem {
			if written, _ := item.Text(); source.Name(written) == word {
				return NodeOf(item)
			}
		}
	case *source.Element:
		for _, run := range of.Runs() {
			if at := strings.Index(run.Text(), word); at >= 0 {
				return NodeOf(run.Within(at, at+len(word)))
			}
		}
	}
	code := n.Code()
	if lower := strings.ToLower(code); len(lower) == len(code) {
		code, word = lower, strings.ToLower(word)
	}
	from := min(int(n.start), len(code))
	if at := strings.Index(code[from:], word); at >= 0 && word != "" {
		return n.Within(rule.Span{Start: from + at, End: from + at + len(word)})
	}
	return n
}
