package source

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// Merge is a cell that covers others, up to last.
type Merge struct{ first, last cellIndex }

// SpreadMerged gives each merged cell below the header, which is one of Rows, to the other rows
// that it covers. A row with nothing of its own stays empty: it only makes the one above taller.
func (t *Table) SpreadMerged(header int, findings *diag.List) {
	for _, m := range t.merges {
		first, _ := t.findRow(m.first.row)
		if first <= header || first == len(t.Rows) {
			continue
		}
		var cell Cell
		if t.Rows[first][0].Row == m.first.row {
			cell = t.Rows[first].At(int(m.first.column))
		}
		headings := t.Rows[header]
		if next, _ := headings.find(m.first.column + 1); cell.Text != "" && next < len(headings) && headings[next].Column <= m.last.column {
			findings.Add(diag.Ambiguous, t.Place(cell), "this merged cell also covers the column "+diag.Quote(headings[next].Text)+", which is read as empty",
				"unmerge it, and write it in each column that it is meant for")
		}
		for i := first; i < len(t.Rows) && t.Rows[i][0].Row <= m.last.row && !t.tally.pastLimit; i++ {
			cell.Row, cell.below = t.Rows[i][0].Row, t.Rows[i][0].Row-m.first.row
			t.count(Row{cell}, findings)
			t.Rows[i] = t.Rows[i].covered(m, cell)
		}
	}
}

// covered returns the row with a merged cell in place of what it covers, which LibreOffice can keep unseen.
func (r Row) covered(m Merge, cell Cell) Row {
	from, _ := r.find(m.first.column)
	to, _ := r.find(m.last.column + 1)
	if to = max(from, to); cell.Text != "" {
		return slices.Replace(r, from, to, cell)
	}
	if to-from == len(r) {
		return Row{{Row: cell.Row}} // a row always has a cell to say where it is
	}
	return slices.Delete(r, from, to)
}
