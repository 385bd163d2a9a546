package importer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// record is a row of a sheet, under its header.
type record struct {
	table    *source.Table
	row      source.Row
	columns  map[string]int // from 1, so that 0 is none
	findings *diag.List
}

// records returns the rows of a sheet, and lists the cells that stand outside the known columns.
func (g *game) records(t *source.Table, known []string, required string, findings *diag.List) (records []record) {
	top := max(0, t.FindHeader(func(heading string) bool { return slices.Contains(known, heading) }))
	header, columns, used := t.Rows[top], map[string]int{}, map[int32]bool{}
	for _, cell := range header {
		heading := source.Heading(cell.Text)
		if _, repeated := columns[heading]; !repeated && slices.Contains(known, heading) {
			columns[heading], used[cell.Column] = int(cell.Column)+1, true
		}
	}
	if _, present := columns[required]; !present {
		findings.Add(diag.MissingColumn, t.Place(header[0]), "this sheet has no column "+diag.Quote(strings.ReplaceAll(required, "_", " ")), "")
		return nil
	}
	if top > 0 {
		g.notes.add(Dropped, "Rows above a sheet's header.", t.Sheet)
	}
	for _, row := range t.Rows[top+1:] {
		filled := false
		for _, cell := range row {
			switch heading := header.At(int(cell.Column)).Text; {
			case used[cell.Column]:
				filled = true
			case heading == "":
				g.notes.add(Dropped, "Cells under no heading.", t.Sheet+"!"+t.Place(cell).Cell)
			default:
				g.notes.add(Dropped, "Columns that the format does not have.", t.Sheet+": "+heading)
			}
		}
		if filled {
			records = append(records, record{t, row, columns, findings})
		}
	}
	return records
}

func (r record) cell(heading string) source.Cell { return r.row.At(r.columns[heading] - 1) }

func (r record) text(heading string) string { return r.cell(heading).Text }

func (r record) where() string { return r.table.Sheet + " row " + strconv.Itoa(int(r.row[0].Row)+1) }

func (r record) fail(heading, expected string) {
	cell := r.cell(heading)
	hint := "write " + expected
	if cell.LooksLikeDate() {
		hint = "the spreadsheet seems to have made a date of it; " + hint
	}
	r.findings.Add(diag.BadValue, r.table.Place(cell), heading+" cannot be "+diag.Quote(cell.Text), hint)
}

// number is 0 for an empty cell.
func (r record) number(heading string) float64 {
	cell := r.cell(heading)
	if cell.Text == "" {
		return 0
	}
	n, err := source.ParseDecimal(cell.Text, false)
	if err != nil || cell.Date {
		r.fail(heading, "a number")
	}
	return n.Float()
}
