package input

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

func (s *Sheet) isUnread(cell source.Cell) bool {
	return int(cell.Column) < len(s.unread) && s.unread[cell.Column]
}

// lacksRequired reports whether a row's required cell is empty, or is a formula that shows an empty one as 0.
func (r Record) lacksRequired() bool {
	f := r.Required()
	return f.Text == "" || f.Formula && f.Text == "0"
}

// endOfRecords returns the last row that has its required cell.
func (s *Sheet) endOfRecords() int32 {
	for _, row := range slices.Backward(s.Rows) {
		if !(Record{s, row}).lacksRequired() {
			return row[0].Row
		}
	}
	return 0
}

// isFilledAhead reports whether a row holds only what was dragged down for rows to come: formulas and empty checkboxes.
// Between records, a formula that gives text is more likely part of a record whose required cell is missing.
func (r Record) isFilledAhead(belowRecords bool) bool {
	return r.lacksRequired() && !slices.ContainsFunc(r.Row, func(cell source.Cell) bool {
		dragged := cell.Formula && (belowRecords || cell.IsErrorValue() || Field{cell, r.Sheet, ""}.IsNumber())
		ticked, isBox := YesOrNo[cell.Name()]
		return !dragged && !r.isUnread(cell) && (ticked || !isBox)
	})
}

// checkCells reports cells that cannot be meant, and whether the row holds more than remarks.
func (g *Game) checkCells(r Record) (filled bool) {
	stray := false
	for i, cell := range r.Row {
		heading := r.Header.At(int(cell.Column)).Text
		if (cell.Date || cell.Formatted()) && r.Kind.holdsText(source.Heading(heading)) {
			r.Row[i].Text = r.Shown(cell)
			if cell.Date {
				// How a date is shown depends on the reader's country, so the file does not say what was typed.
				Field{r.Row[i], r.Sheet, ""}.Report(diag.SpreadsheetValue, "the spreadsheet has turned this text into a date or a time",
					"format the column as text and type it again")
			}
		}
		switch f := (Field{cell, r.Sheet, ""}); {
		case r.isUnread(cell), cell.Text == "":
		case heading == "" && !stray:
			stray = true
			f.Report(diag.StrayCell, "this cell is under no heading",
				`if it belongs to the cell before, put that one in quotation marks; `+
					`if it is a remark, head its column "notes"`)
		case cell.Uncalculated:
			filled = true
			f.Report(diag.SpreadsheetValue, "the workbook holds this formula but not its result",
				"open it in a spreadsheet, recalculate and save it again, or type the value")
		case cell.IsErrorValue():
			filled = true
			f.Report(diag.SpreadsheetValue, "the spreadsheet left its error "+cell.Text+" here",
				"text that starts with =, + or - is taken for a formula: format the column as text and type it again")
		case !strings.EqualFold(heading, "thematic"):
			filled = true
		}
	}
	return filled
}
