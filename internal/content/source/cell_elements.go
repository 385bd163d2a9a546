package source

import (
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/text"
)

// What a table says can be given as the elements that would say it in XML, so that one compiler reads both.

// takenAttribute is one of such an element.
type takenAttribute struct {
	name, value string
	heading     string // empty if no cell holds it
	from        cellIndex
}

// attributesInBlock is how many one tree of a table holds, so that no long list need grow.
const attributesInBlock = 4096

// Element returns one that stands at a cell that is not empty. With no name it is the cell's text.
func (t *Table) Element(name string, at Cell, children ...*Element) *Element {
	if t.elements == nil || len(t.elements.taken) > attributesInBlock-MaxAttributes {
		t.elements = &tree{table: t, taken: make([]takenAttribute, 0, min(attributesInBlock, 2*t.tally.cells))}
	}
	e := t.elements.add(name, stretch{at.Row, at.Column})
	e.Append(children...)
	return e
}

// Take gives an element of a table the attribute that a cell holds, unless that is empty.
func (e *Element) Take(name string, cell Cell, heading string) {
	if cell.Text != "" {
		e.addAttribute(takenAttribute{name, cell.Text, heading, cellIndex{row: cell.Row, column: cell.Column}})
	}
}

// Imply gives an element of a table an attribute that no cell holds. It returns the element.
func (e *Element) Imply(name, value string) *Element {
	e.addAttribute(takenAttribute{name: name, value: value})
	return e
}

func (e *Element) addAttribute(a takenAttribute) {
	t := e.in
	if start := len(t.taken); int(e.attributes.end) != start { // an element's attributes stand together
		t.taken = append(t.taken, t.taken[e.attributes.start:e.attributes.end]...)
		e.attributes = stretchOf(start, len(t.taken))
	}
	t.taken = append(t.taken, a)
	e.attributes.end++
}

// InTable reports whether the element was made from cells.
func (e *Element) InTable() bool { return e.in != nil && e.in.table != nil }

// InTable reports whether the attribute's element was made from cells.
func (a Attribute) InTable() bool { return a.of.InTable() }

func (e *Element) cell() Cell {
	return *e.in.table.cellAt(cellIndex{row: e.at.start, column: e.at.end})
}

func (a Attribute) isInCell() bool {
	return a.Given && a.InTable() && a.of.in.taken[a.index].heading != ""
}

// Heading returns what its author knows an attribute as: its column, or else its name.
func (a Attribute) Heading() string {
	if a.isInCell() {
		return a.of.in.taken[a.index].heading
	}
	return a.Name
}

// Decimal reads the attribute as a number.
func (a Attribute) Decimal() (exact.Decimal, error) {
	cell, table := a.Cell()
	return ParseDecimal(text.Trim(a.Value), table.DecimalComma(cell))
}

// Cell returns the one that holds the attribute, and its table. That is nil if none does.
func (a Attribute) Cell() (Cell, *Table) {
	if !a.isInCell() {
		return Cell{}, nil
	}
	t := a.of.in
	return *t.table.cellAt(t.taken[a.index].from), t.table
}

func (a Attribute) cellSpan() Span {
	if cell, table := a.Cell(); table != nil {
		return table.Span(cell)
	}
	return a.of.in.table.Span(a.of.cell()).Within(0, 0)
}
