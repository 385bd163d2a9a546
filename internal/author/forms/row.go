package forms

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// row is a thing that is one row of a table: a card, a character, a lasting effect or an objective.
type row struct {
	Game
	input.Record
}

func rowNumber(r input.Record) int { return int(r.Row[0].Row) + 1 }

func (g Game) rowAt(s *input.Sheet, number int) edit.Address {
	return g.Files.Address(s.Name, s.Sheet, strconv.Itoa(number))
}

// cellsOf returns a row's own cells. One that is merged from above belongs to the row where it starts.
func cellsOf(r input.Record) Object {
	cells := Object{}
	for heading := range r.Columns {
		if f := r.Field(heading); f.Text != "" && r.Span(f.Cell).Cell.Row == f.Row {
			cells[heading] = f.Text
		}
	}
	return cells
}

// stepOf returns how an address names a column, which a sheet may lack and may head in its own way.
func stepOf(s *input.Sheet, heading string) string {
	if column, has := columnOf(s, heading); has {
		return "@" + source.ColumnName(column)
	}
	return strings.TrimPrefix(heading, "override_")
}

func columnOf(s *input.Sheet, heading string) (int32, bool) {
	if s == nil {
		return 0, false
	} else if column, has := s.Columns[heading]; has {
		return int32(column), true
	}
	column, has := remarkColumns(s)[heading]
	return column, has
}

// cellOps returns the edits that take a row's cells from before to after.
func (g Game) cellOps(r input.Record, before, after Object) (ops []edit.Op) {
	for _, heading := range inTableOrder(r.Kind, keysOf(before, after)) {
		if text := textOf(after, heading); text != textOf(before, heading) {
			number := rowNumber(r)
			if f := r.Field(heading); f.Text != "" {
				number = int(r.Span(f.Cell).Cell.Row) + 1
			}
			ops = append(ops, set(g.rowAt(r.Sheet, number).Within(stepOf(r.Sheet, heading)), text))
		}
	}
	return ops
}

// inTableOrder sorts headings as the columns of a new table stand.
func inTableOrder(kind input.Kind, headings []string) []string {
	slices.SortStableFunc(headings, inOrder(slices.Concat(leadingColumns[kind], kind.Columns())))
	return headings
}

var leadingColumns = [input.Kinds][]string{input.Cards: {"card", "bearer", "conditions", "weight", "lockturn"}}

// newRow returns the edit that adds a row at an address, in a sheet that is nil if it is new too.
func newRow(at edit.Address, kind input.Kind, s *input.Sheet, cells Object) edit.Op {
	headings := slices.DeleteFunc(keysOf(cells), func(heading string) bool { return textOf(cells, heading) == "" })
	if required := kind.Columns()[0]; !slices.Contains(headings, required) {
		headings = append(headings, required) // without it, a table is not read
	}
	var members []string
	for _, heading := range inTableOrder(kind, headings) {
		members = append(members, jsonOf(stepOf(s, heading))+": "+jsonOf(textOf(cells, heading)))
	}
	return add(at, "{"+strings.Join(members, ", ")+"}")
}

func (r row) read() Object {
	cells := Object{}
	for heading := range r.Columns {
		if text := r.Field(heading).Text; text != "" && heading != "draft" {
			cells[heading] = text
		}
	}
	return cells
}

func (r row) write(before, after Object) ([]edit.Op, error) {
	return r.cellOps(r.Record, before, after), nil
}

func (r row) remove() []edit.Op { return []edit.Op{remove(r.rowAt(r.Sheet, rowNumber(r.Record)))} }

func (r row) next() spot {
	if leadsToNextRow(r.Record) {
		return r.endOf(r.Sheet) // or it would lead to its copy
	}
	return r.below(r.Record)
}

// leadsToNextRow reports whether a card has a > with no name.
func leadsToNextRow(r input.Record) bool {
	for heading := range r.Columns {
		if r.Kind.Syntax(heading) != input.Outcome {
			continue
		}
		outcomes, _ := rule.ParseOutcome(r.Field(heading).Rules())
		for step := range outcomes.Steps {
			if step.Verb == rule.Chain && step.Name.Text == "" {
				return true
			}
		}
	}
	return false
}

// IsNextRow reports whether the row above a card leads to it without naming it, which no list of its uses shows.
func (g Game) IsNextRow(name Name) bool {
	if name.Kind != Card {
		return false
	}
	rows, at := g.Project.Input.Records[input.Cards], find(g.things(Card), name.Key)
	return at > 0 && rows[at-1].Sheet == rows[at].Sheet && leadsToNextRow(rows[at-1])
}

func (r row) pathTo(place diag.Place) (Path, bool) {
	heading, is := headingAt(r.Record, place)
	if heading == "" {
		return Path{}, is
	}
	return Path{heading}, is
}

// headingAt returns the heading over a place, and whether that is in a row.
func headingAt(r input.Record, place diag.Place) (string, bool) {
	column, number := source.ParseCellName(place.Cell)
	if place.File != r.Name || place.Sheet != r.Table.Sheet || int(number)+1 != rowNumber(r) {
		return "", false
	}
	for heading, at := range r.Columns {
		if at == int(column) {
			return heading, true
		}
	}
	return "", true
}
