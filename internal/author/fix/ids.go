package fix

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// stampIDs writes each key that is a hash into its row as an id. Being the key that the row has now,
// it is already in players' saves and in translations; and its # keeps a spreadsheet from reading it as a number.
func (f *fixer) stampIDs(project *compile.Project) {
	rows := project.UnkeyedRows()
	if len(rows) == 0 {
		return
	}
	undo, kept := f.draft.Mark(), len(f.Changes)
	var tables []edit.Cells
	for len(rows) > 0 {
		count := slices.IndexFunc(rows, func(r compile.UnkeyedRow) bool { return r.Table != rows[0].Table })
		if count < 0 {
			count = len(rows)
		}
		rows, tables = rows[count:], append(tables, f.stampTable(rows[:count]))
	}
	err := keysAreKnown(project)
	if err == nil {
		err = f.draft.SetCells(tables...)
	}
	if err == nil {
		err = sameGame(project, f.read())
	}
	if err != nil {
		undo()
		f.Changes, f.Notes = f.Changes[:kept], append(f.Notes, "no row was given an id: "+err.Error())
	}
}

// keysAreKnown refuses a deck with a row or a cell that could not be read: a key depends on the rows around it.
func keysAreKnown(project *compile.Project) error {
	unread := []diag.Code{diag.Unreadable, diag.TooLarge, diag.NewerFormat, diag.MoreFindings, diag.MissingColumn, diag.UnknownColumn, diag.StrayCell, diag.SpreadsheetValue}
	for _, finding := range project.Findings() {
		if project.Broken() && slices.Contains(unread, finding.Code) {
			return fmt.Errorf("first mend the %s at %s", finding.Code, finding.Place)
		}
	}
	return nil
}

func (f *fixer) stampTable(rows []compile.UnkeyedRow) edit.Cells {
	table, header, column := rows[0].Table, rows[0].Header, rows[0].IDColumn
	var cells []edit.Cell
	put := func(kind Kind, row source.Row, text string) {
		cells = append(cells, edit.Cell{Row: row[0].Row, Column: int32(column), Text: text, Heading: kind == AddedColumn})
		f.Changes = append(f.Changes, Change{Kind: kind, Place: table.Place(row.At(column)), To: text})
	}
	// It goes last, so that no formula or script has to find its columns again.
	if column < 0 {
		column = int(header[len(header)-1].Column) + 1
		put(AddedColumn, header, "id")
	}
	for _, r := range rows {
		put(StampedID, r.Row, r.Key)
	}
	return edit.Cells{Table: table, Cells: cells}
}

// sameGame compares all that a card table can change, and the faults.
func sameGame(before, after *compile.Project) error {
	type fault struct {
		code        diag.Code
		file, sheet string
		line        int
	}
	old, now, counts := before.Findings(), after.Findings(), map[fault]int{}
	of := func(f diag.Finding) fault { return fault{f.Code, f.File, f.Sheet, f.Line} }
	for _, finding := range old {
		counts[of(finding)]++
	}
	for _, finding := range now {
		counts[of(finding)]--
	}
	for _, finding := range slices.Concat(old, now) {
		if counts[of(finding)] != 0 {
			return fmt.Errorf("that would change how %s is read; add a column headed id yourself, or mend that row", finding.Place)
		}
	}
	if !reflect.DeepEqual(before.Content.Deck, after.Content.Deck) || !reflect.DeepEqual(before.Content.Schema, after.Content.Schema) || len(after.UnkeyedRows()) > 0 {
		return errors.New("the tables would be read otherwise with them; save the tables again from a spreadsheet, with no merged cells in the id column")
	}
	return nil
}
