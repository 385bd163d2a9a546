package source

import (
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/text"
)

// What a table says can be given as the elements that would say it in XML, so that one compiler reads both.

// cells says where such an element, and each of its attributes, stands.
type cells struct {
	table      *Table
	at         Cell
	attributes []headedCell // in the order of Element.Attributes
}

type headedCell struct {
	Cell
	heading string
}

// Element returns one that stands at a cell. With no name it is the cell's text.
func (t *Table) Element(name string, at Cell, children ...*Element) *Element {
	e := &Element{Name: name, Children: children, cells: &cells{table: t, at: at}}
	if name == "" {
		e.Text = at.Text
	}
	return e
}

// Take gives an element of a table the attribute that a cell holds, unless that is empty.
func (e *Element) Take(name string, cell Cell, heading string) {
	if cell.Text != "" {
		e.addAttribute(name, cell.Text, headedCell{cell, heading})
	}
}

// Imply gives an element of a table an attribute that no cell holds. It returns the element.
func (e *Element) Imply(name, value string) *Element {
	e.addAttribute(name, value, headedCell{heading: name})
	return e
}

func (e *Element) addAttribute(name, value string, from headedCell) {
	e.Attributes = append(e.Attributes, Attribute{name, value, true, e})
	e.cells.attributes = append(e.cells.attributes, from)
}

// InTable reports whether the element was made from cells.
func (e *Element) InTable() bool { return e.cells != nil }

// InTable reports whether the attribute's element was made from cells.
func (a Attribute) InTable() bool { return a.of.InTable() }

// cell returns the one that holds an attribute, which is empty if none does.
func (a Attribute) cell() headedCell {
	for i, other := range a.of.Attributes {
		if other.Name == a.Name && a.InTable() {
			return a.of.cells.attributes[i]
		}
	}
	return headedCell{heading: a.Name}
}

// Heading returns what its author knows an attribute as: its column, or else its name.
func (a Attribute) Heading() string { return a.cell().heading }

// Decimal reads the attribute as a number.
func (a Attribute) Decimal() (exact.Decimal, error) {
	return ParseDecimal(text.Trim(a.Value), a.InTable() && a.of.cells.table.DecimalComma(a.cell().Cell))
}

// Cell returns the one that holds the attribute, and its table. That is nil if none does.
func (a Attribute) Cell() (Cell, *Table) {
	if cell := a.cell(); cell.Text != "" {
		return cell.Cell, a.of.cells.table
	}
	return Cell{}, nil
}

func (a Attribute) cellSpan() Span {
	if cell := a.cell(); cell.Text != "" {
		return a.of.cells.table.Span(cell.Cell)
	}
	return a.of.cells.table.Span(a.of.cells.at).Within(0, 0)
}
