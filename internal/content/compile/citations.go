package compile

import (
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Context is the sort of writing in which a name stands.
type Context string

const (
	Alone       Context = "name" // a cell, an attribute or a value that is just the name
	InCondition Context = "condition"
	InOutcome   Context = "outcome"
	InText      Context = "text"
)

// Citation is a use as a reader wants it: in what, and to what end.
type Citation struct {
	Use
	Context Context
}

// Citations is Uses, with the context of each.
func (p *Project) Citations() []Citation {
	type value struct {
		Offset
		column int32
	}
	contexts := map[value]Context{}
	note := func(rule Spot, context Context) {
		for _, s := range rule.stretches() {
			contexts[value{offsetOf(s), s.Cell.Column}] = context
		}
	}
	for _, written := range p.Conditions {
		note(written.Spot(), InCondition)
	}
	for _, written := range p.Outcomes {
		note(written.Spot(), InOutcome)
	}
	var cited []Citation
	for _, use := range p.Uses() {
		context, isRule := contexts[value{use.Offset(), use.in.Cell.Column}]
		if use.inText {
			context = InText
		} else if !isRule {
			context = Alone
		}
		cited = append(cited, Citation{use, context})
	}
	return cited
}

// Place returns where the name stands. Its excerpt is the cell, attribute or value, and not the whole line.
func (c Citation) Place() diag.Place {
	place, whole := c.Stretch().Place(), c.in.Text()
	if !c.inText {
		whole = source.Code(whole)
	}
	place.Before, place.Marked, place.After = whole[:c.span.Start], whole[c.span.Start:c.span.End], whole[c.span.End:]
	return place
}

// Offset is how far into a table or a file something begins, in rows or in bytes. Only those with the same In can be compared.
type Offset struct {
	In any
	At int
}

func offsetOf(s source.Stretch) Offset {
	if s.Table != nil {
		return Offset{s.Table, int(s.Cell.Row)}
	}
	return Offset{s.File, s.Start}
}

// Offset returns that of the value which holds the name.
func (u Use) Offset() Offset { return offsetOf(u.in) }

// Offset returns that of a row, an element or an object, and reports whether the spot is one.
func (s Spot) Offset() (Offset, bool) {
	switch at := s.at.(type) {
	case record:
		return Offset{at.Table, int(at.row[0].Row)}, true
	case interface{ Start() (*source.File, int) }:
		file, start := at.Start()
		return Offset{file, start}, true
	}
	return Offset{}, false
}
