package source

import (
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"
)

// StoredRow is a row as a sheet's XML holds it. Its offsets, and those of its cells, are in that XML.
type StoredRow struct {
	Number int32 // from 0
	// Start to Inner is its start tag, and Close is where its end tag begins.
	Start, Inner, Close int
	Cells               []StoredCell
}

// StoredCell is a cell of a StoredRow. It may be there only for its style.
type StoredCell struct {
	Column     int32
	Start, End int
	Style      int
	HasFormula bool

	kind           string
	value, formula []byte
	hasValue       bool
}

// IsNumber reports whether the cell holds a number, and not a text that may look like one.
func (c StoredCell) IsNumber() bool { return c.hasValue && (c.kind == "" || c.kind == "n") }

// ScanSheet gives each row of a sheet to visit, which must not keep it, until that returns false.
func ScanSheet(data []byte, visit func(StoredRow) bool) (merges []Merge, err error) {
	t, row, cell := newTokens(data), StoredRow{Number: -1}, StoredCell{}
	for err == nil && t.next() {
		switch token := t.token.(type) {
		case xml.StartElement:
			switch name := t.inside(); {
			case name == "row" && t.parent() == "sheetData":
				err = row.begin(token, t)
				cell.Column = -1
			case name == "c" && t.parent() == "row":
				err = cell.begin(token, t)
			case name == "f":
				cell.HasFormula = true
			case name == "v" || name == "is":
				cell.hasValue = true
			case name == "mergeCell":
				from, to, _ := strings.Cut(attr(token, "ref"), ":")
				if m := (Merge{cellNamed(from), cellNamed(to)}); m.first.row >= 0 && m.last.row >= 0 {
					merges = append(merges, m)
				}
			}
		case xml.CharData:
			if t.inside() == "v" && cell.kind != "inlineStr" || t.inText() {
				cell.value = append(cell.value, token...)
			} else if t.inside() == "f" {
				cell.formula = append(cell.formula, token...)
			}
		case xml.EndElement:
			if token.Name.Local == "c" && t.inside() == "row" {
				cell.End = t.end
				row.Cells = append(row.Cells, cell)
			} else if token.Name.Local == "row" && t.inside() == "sheetData" {
				if row.Close = t.start; !visit(row) {
					return nil, nil
				}
			}
		}
	}
	if err == nil {
		err = t.err
	}
	return merges, err
}

// begin starts the next row. One that does not say where it is follows the one before, and so does a cell.
func (r *StoredRow) begin(tag xml.StartElement, t *tokens) error {
	number := int(r.Number) + 2
	if written := attr(tag, "r"); written != "" {
		number, _ = strconv.Atoi(written)
	}
	if number < int(r.Number)+2 || number > sheetRows {
		return fmt.Errorf("the row after row %d is out of order", r.Number+1)
	}
	*r = StoredRow{Number: int32(number - 1), Start: t.start, Inner: t.end, Cells: r.Cells[:0]}
	return nil
}

func (c *StoredCell) begin(tag xml.StartElement, t *tokens) error {
	column := c.Column + 1
	if name := attr(tag, "r"); name != "" {
		column = cellNamed(name).column
	}
	if column <= c.Column || column >= sheetColumns {
		return fmt.Errorf("its cell %q is out of order", attr(tag, "r"))
	}
	*c = StoredCell{Column: column, Start: t.start, kind: attr(tag, "t")}
	if style := attr(tag, "s"); style != "" {
		c.Style, _ = strconv.Atoi(style)
	}
	return nil
}
