package edit

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/content/source"
)

// Cell is a text to put in a table, at a row and a column from 0.
type Cell struct {
	Row, Column int32
	Text        string
	// Heading says that it heads a new column, right after the last.
	Heading bool
	// Number says that a workbook should hold it as a number, if it is one.
	Number bool

	was string // the text that it replaces, if that is known
}

// SetCells edits tables, which must have been read from the draft as that now is.
func (d *Draft) SetCells(cells map[*source.Table][]Cell) error {
	byPlace := func(a, b *source.Table) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Part, b.Part)) }
	for _, table := range slices.SortedFunc(maps.Keys(cells), byPlace) {
		own := cells[table]
		slices.SortFunc(own, func(a, b Cell) int { return int(cmp.Or(a.Row-b.Row, a.Column-b.Column)) })
		var err error
		if table.File() != nil {
			err = d.setInDelimited(table, own)
		} else {
			err = d.changeBook(table, func(b book) error { return b.setCells(table, own) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// cutRow splits off those of the sorted cells that are in a row.
func cutRow(cells []Cell, row int32) (inRow, rest []Cell) {
	count := 0
	for count < len(cells) && cells[count].Row == row {
		count++
	}
	return cells[:count], cells[count:]
}
