package forms

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
)

// Remarks are the cells of a table of events that the game does not read. They are keys of the part that stands in
// their row, so they go wherever a form moves it.

const notesColumn = "notes"

func isRemark(heading string) bool { return heading == notesColumn || !input.EventRows.Knows(heading) }

func hasRemarks(cells Object) bool { return slices.ContainsFunc(keysOf(cells), isRemark) }

// remarkColumns returns their keys. A table may have several columns of notes: a further one in F is "notes F".
func remarkColumns(s *input.Sheet) map[string]int32 {
	columns := map[string]int32{}
	for _, cell := range s.Header {
		heading := s.Kind.HeadingOf(cell.Text)
		if s.Columns[heading] != int(cell.Column) {
			heading += " " + source.ColumnName(cell.Column)
		}
		if isRemark(heading) {
			columns[heading] = cell.Column
		}
	}
	return columns
}

// remarksOf leaves out formulas, which a form cannot write.
func remarksOf(r input.Record) Object {
	remarks := Object{}
	for key, column := range remarkColumns(r.Sheet) {
		if c := r.Row.At(int(column)); c.Text != "" && !c.Formula && firstRowOf(r, column) == c.Row {
			remarks[key] = c.Text
		}
	}
	return remarks
}

// ownedPart is a part of an event's value, and the way to it.
type ownedPart struct {
	path  Path
	value Object
}

// readRemarks gives those of each row to its owner. One that is merged over all the rows is the event's.
func (e *eventRows) readRemarks(owners map[int]ownedPart) {
	first, last := e.rows[0], e.rows[len(e.rows)-1]
	columns := remarkColumns(first.Sheet)
	for i, r := range e.rows {
		remarks := remarksOf(r)
		for key, column := range columns {
			owner, isOwned := owners[i]
			if len(e.rows) > 1 && firstRowOf(last, column) == first.Row[0].Row {
				owner = ownedPart{nil, e.value}
			}
			if firstRowOf(r, column) != r.Row[0].Row || !isOwned {
				continue
			}
			if text, has := remarks[key]; has {
				owner.value[key] = text
			}
			e.cells[append(slices.Clip(owner.path), key).String()] = []cell{{r, key}}
		}
	}
}

// keepingFirstRemarks returns a changed event with the remarks of its first row, if the choice or the result that had
// them is deleted. They may well be about the whole event.
func (e *eventRows) keepingFirstRemarks(event Object, wanted []Object) Object {
	first, marks := e.rows[0], []string{"choice"}
	if isResult(first) {
		marks = input.ColumnsOf("result")
	}
	isOwner := func(cells Object) bool {
		return !slices.ContainsFunc(marks, func(h string) bool { return textOf(cells, h) != first.Field(h).Text })
	}
	if slices.ContainsFunc(wanted, isOwner) {
		return event
	}
	event = maps.Clone(event)
	for key, text := range remarksOf(first) {
		isKept := slices.ContainsFunc(wanted, func(cells Object) bool { return cells[key] == text })
		if !isKept && e.value[key] == nil && event[key] == nil {
			event[key] = text
		}
	}
	return event
}
