package fix

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// stampIDs writes each key that is a hash into its row as an id. Being the key that the row has now, it is
// already in players' saves and in translations; and its # keeps a spreadsheet from reading it as a number.
func (f *fixer) stampIDs(project *compile.Project) {
	if cells, changes := missingIDs(project); len(changes) > 0 {
		f.try("no row was given an id",
			func() error { return keysAreKnown(project) },
			func() error {
				f.Changes = append(f.Changes, changes...)
				return f.draft.SetCells(cells)
			},
			func() error { return sameGame(project, f.read()) })
	}
}

// keysAreKnown refuses a deck with a row or a cell that could not be read: a key depends on the rows around it.
func keysAreKnown(project *compile.Project) error {
	unread := []diag.Code{diag.Unreadable, diag.TooLarge, diag.NewerFormat, diag.MoreFindings, diag.MissingColumn, diag.UnknownColumn, diag.StrayCell, diag.SpreadsheetValue}
	for _, finding := range project.Findings() {
		if project.Broken() && slices.Contains(unread, finding.Code) {
			return fmt.Errorf("first fix the %s at %s", finding.Code, finding.Place)
		}
	}
	return nil
}

// missingIDs returns the cells to write for the cards that have neither an id nor a name of their own.
func missingIDs(project *compile.Project) (cells map[*source.Table][]edit.Cell, changes []Change) {
	cells = map[*source.Table][]edit.Cell{}
	for i, r := range project.Input.Records[input.Cards] {
		key := project.Content.Deck.Cards[i].Key
		if r.Field("id").Text != "" || key == r.Field("card").Name() {
			continue
		}
		column, has := r.Columns["id"]
		put := func(kind Kind, row source.Row, text string) {
			cell := edit.Cell{Row: row[0].Row, Column: int32(column), Text: text, Heading: kind == AddedColumn}
			cells[r.Table] = append(cells[r.Table], cell)
			changes = append(changes, Change{kind, edit.Change{Place: r.Place(row.At(column)), To: text}})
		}
		if !has {
			// It goes last, so that no formula or script has to find its columns again.
			if column = int(r.Header[len(r.Header)-1].Column) + 1; cells[r.Table] == nil {
				put(AddedColumn, r.Header, "id")
			}
		}
		put(StampedID, r.Row, key)
	}
	return cells, changes
}

// sameGame compares all that a card table can change, and the faults.
func sameGame(before, after *compile.Project) error {
	type onLine struct {
		diag.Code
		diag.Place
	}
	old, now, counts := before.Findings(), after.Findings(), map[onLine]int{}
	of := func(f diag.Finding) onLine {
		return onLine{f.Code, diag.Place{File: f.File, Sheet: f.Sheet, Line: f.Line}}
	}
	for _, finding := range old {
		counts[of(finding)]++
	}
	for _, finding := range now {
		counts[of(finding)]--
	}
	for _, finding := range slices.Concat(old, now) {
		if counts[of(finding)] != 0 {
			return fmt.Errorf("that would change how %s is read; add a column headed id yourself, or fix that row",
				finding.Place)
		}
	}
	_, missing := missingIDs(after)
	if len(missing) > 0 || !reflect.DeepEqual(before.Content.Deck, after.Content.Deck) ||
		!reflect.DeepEqual(before.Content.Schema, after.Content.Schema) {
		return errors.New("the tables would be read otherwise with them; save the tables again from a spreadsheet, with no merged cells in the id column")
	}
	return nil
}
