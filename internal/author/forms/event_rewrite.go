package forms

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// rewrite returns the edits that make the event's rows the wanted ones.
func (e *eventRows) rewrite(wanted []Object) (ops []edit.Op, err error) {
	written, sheet := lists.Map(e.rows, writtenIn), e.rows[0].Sheet
	stays, above := make([]bool, len(e.rows)), e.rows[0]
	for i, old := range pairRows(written, wanted) {
		// A draft choice takes along the results under it, so a row that starts no choice must come before one.
		if old == none || wanted[i]["choice"] == nil && e.hasDraftBetween(above, e.rows[old]) {
			ops = append(ops, newRow(e.below(above).at, sheet.Kind, sheet, wanted[i]))
			continue
		}
		stays[old], above = true, e.rows[old]
		if err := checkNotMerged(above, wanted[i]); err != nil {
			return nil, err
		}
		ops = append(ops, e.cellOps(above, written[old], wanted[i])...)
	}
	onlyDeletes := len(ops) == 0
	for i, r := range e.rows {
		if stays[i] {
			continue
		}
		if err := checkNoFormula(r); err != nil && !onlyDeletes {
			return nil, err
		}
		ops = append(ops, remove(e.rowAt(sheet, rowNumber(r))))
	}
	return ops, nil
}

// checkNoFormula refuses to move a row by writing it again elsewhere, which would leave its formula behind.
func checkNoFormula(r input.Record) error {
	for _, cell := range r.Row {
		if cell.Formula {
			return fmt.Errorf("this would lose the formula in %s of %s; move that row in the spreadsheet",
				source.CellName(cell.Column, cell.Row), r.Name)
		}
	}
	return nil
}

// writtenIn returns the cells of a row that an event's value can say.
func writtenIn(r input.Record) Object {
	cells := cellsOf(r)
	maps.DeleteFunc(cells, func(heading string, _ any) bool {
		return isRemark(heading) || heading == "draft" && !isDraft(r)
	})
	maps.Copy(cells, remarksOf(r))
	return cells
}

// pairRows returns for each wanted row the written one that becomes it, or none. The first row stays the first.
func pairRows(written, wanted []Object) []int {
	pairs, isRemoved := make([]int, len(wanted)), make([]bool, len(written))
	for _, s := range align(written[1:], wanted[1:]) {
		if s.old == none {
			pairs[1+s.new] = none
		} else if s.new == none {
			isRemoved[1+s.old] = true
		}
	}
	old := 0
	for i := range pairs {
		if pairs[i] != none {
			old += slices.Index(isRemoved[old:], false)
			pairs[i], old = old, old+1
		}
	}
	return pairs
}

func (e *eventRows) hasDraftBetween(above, below input.Record) bool {
	return slices.ContainsFunc(e.Project.Input.Drafts, func(r input.Record) bool {
		return r.Sheet == above.Sheet && compareRows(above, r) < 0 && compareRows(r, below) < 0 && !e.has(r)
	})
}

// checkNotMerged refuses to fill a cell that is merged from above, since that would change the row above too.
func checkNotMerged(r input.Record, cells Object) error {
	for _, heading := range keysOf(cells) {
		if column, has := columnOf(r.Sheet, heading); has && firstRowOf(r, column) != r.Row[0].Row {
			return fmt.Errorf("this moves text into %s of %s, which is merged with the cell above; "+
				"unmerge it in the spreadsheet first", source.CellName(column, r.Row[0].Row), r.Name)
		}
	}
	return nil
}

// firstRowOf returns the row where a cell starts, which is another if it is merged from above.
func firstRowOf(r input.Record, column int32) int32 {
	_, first := r.MergedInto(column, r.Row[0].Row)
	return first
}
