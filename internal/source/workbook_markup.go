package source

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/cardloom/cardloom/internal/diag"
)

// markup is what only a sheet's own XML tells: the library reads a formula
// with no result as it reads one whose result is empty.
type markup struct {
	uncalculated map[position]string // the formulas
	merges       []merge
}

// merge is a cell that reaches down to a later row.
type merge struct {
	position
	lastRow int32
}

type sheetXML struct {
	Rows []struct {
		Number int32 `xml:"r,attr"`
		Cells  []struct {
			Name    string    `xml:"r,attr"`
			Type    string    `xml:"t,attr"`
			Formula *string   `xml:"f"`
			Value   *string   `xml:"v"`
			Inline  *struct{} `xml:"is"`
		} `xml:"c"`
	} `xml:"sheetData>row"`
	Merges []struct {
		Range string `xml:"ref,attr"`
	} `xml:"mergeCells>mergeCell"`
}

func readMarkup(book *excelize.File, sheet string) (markup, error) {
	marks, data := markup{uncalculated: map[position]string{}}, sheetPart(book, sheet)
	if !slices.ContainsFunc([]string{"<f>", "<f ", ":f>", ":f ", "mergeCell"}, func(tag string) bool { return bytes.Contains(data, []byte(tag)) }) {
		return marks, nil
	}
	var parsed sheetXML
	if err := xml.Unmarshal(data, &parsed); err != nil {
		return marks, err
	}
	at := position{row: -1}
	for _, row := range parsed.Rows {
		// A row or a cell that does not say where it is follows the one before.
		at = position{cmp.Or(row.Number, at.row+2) - 1, -1}
		for _, c := range row.Cells {
			if named, ok := positionOf(c.Name); ok {
				at.column = named.column
			} else {
				at.column++
			}
			if c.Formula != nil && c.Inline == nil && (c.Value == nil || *c.Value == "" && c.Type != "str") {
				marks.uncalculated[at] = *c.Formula
			}
		}
	}
	for _, m := range parsed.Merges {
		from, to, _ := strings.Cut(m.Range, ":")
		first, ok := positionOf(from)
		if last, _ := positionOf(to); ok && last.row > first.row {
			marks.merges = append(marks.merges, merge{first, last.row})
		}
	}
	return marks, nil
}

func positionOf(name string) (position, bool) {
	column, row, err := excelize.CellNameToCoordinates(name)
	return position{int32(row - 1), int32(column - 1)}, err == nil
}

// sheetPart returns a sheet's XML, or nil if the workbook does not say where that is.
func sheetPart(book *excelize.File, sheet string) []byte {
	part := func(name string) []byte {
		stored, _ := book.Pkg.Load(name)
		data, _ := stored.([]byte)
		return data
	}
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	if xml.Unmarshal(part("xl/_rels/workbook.xml.rels"), &links) != nil {
		return nil
	}
	targets := map[string]string{}
	for _, link := range links.All {
		target, absolute := strings.CutPrefix(link.Target, "/")
		if !absolute {
			target = path.Join("xl", target)
		}
		targets[link.ID] = target
	}
	for _, tab := range book.WorkBook.Sheets.Sheet {
		if tab.Name == sheet {
			return part(targets[tab.ID])
		}
	}
	return nil
}

// SpreadMerged gives each merged cell below the header, which is one of Rows, to the other rows
// that it covers. A row with nothing of its own stays empty: it only makes the one above taller.
func (t *Table) SpreadMerged(header int, findings *diag.List) {
	for _, m := range t.merges {
		first, found := slices.BinarySearchFunc(t.Rows, m.row, func(r Row, row int32) int { return cmp.Compare(r[0].Row, row) })
		if !found || first <= header {
			continue
		}
		cell := t.Rows[first].At(int(m.column))
		shown := t.Shown(cell)
		for i := first + 1; cell.Text != "" && i < len(t.Rows) && t.Rows[i][0].Row <= m.lastRow; i++ {
			if t.cells++; t.cells > MaxCells {
				tooLarge(findings, t.Place(cell), "filled cells", MaxCells)
				return
			}
			cell.Row = t.Rows[i][0].Row
			t.Rows[i] = t.Rows[i].with(cell)
			t.shown[position{cell.Row, cell.Column}] = shown
		}
	}
}

// with returns the row with a cell in its place, instead of any that was there.
func (r Row) with(cell Cell) Row {
	at, taken := slices.BinarySearchFunc(r, cell.Column, func(c Cell, column int32) int { return cmp.Compare(c.Column, column) })
	if taken {
		r[at] = cell
		return r
	}
	return slices.Insert(r, at, cell)
}
