package forms

import (
	"maps"
	"slices"
	"sort"
	"strings"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// eventRows is an event in a table.
type eventRows struct {
	Game
	rows  []input.Record
	value Object
	// cells has where each text of the value stands, or would stand. One that was filled down has several cells.
	// A choice that shares its row with a result has none for its own if, do and reply.
	cells map[string][]cell // by path
}

type cell struct {
	input.Record
	heading string
}

// openEventRows goes by the elements that the loader has made of the rows, so the two cannot read them differently.
func (g Game) openEventRows(event *source.Element, rows []input.Record) *eventRows {
	e := &eventRows{Game: g, rows: rows, cells: map[string][]cell{}}
	at := func(part *source.Element) int {
		_, number := source.ParseCellName(part.Place().Cell)
		return sort.Search(len(rows)-1, func(i int) bool { return rows[i].Row[0].Row >= number })
	}
	noted := map[int]bool{} // a row's notes go with the first part that stands in it
	read := func(path Path, name string, from, to int) Object {
		headings := input.ColumnsOf(name)
		if name == "choice" && rows[from].Field("result").Text != "" {
			headings = slices.DeleteFunc(headings, isOutcomeColumn)
		}
		if !noted[from] {
			noted[from], headings = true, append(headings, "notes")
		}
		return e.readPart(path, headings, rows[from:max(to, from+1)])
	}

	e.value = read(nil, "event", 0, len(rows))
	if do := event.Attribute("do"); do.Heading() == "do" && do.Given {
		e.value["on_show"], e.cells["on_show"] = do.Value, []cell{{rows[0], "do"}}
	}
	for i, choice := range event.Elements("choice") {
		path, results, first := Path{}.and("choice", i), choice.Elements("result"), at(choice)
		last := first
		if len(results) > 0 {
			last = at(results[len(results)-1])
		}
		part := read(path, "choice", first, last+1)
		for j, result := range results {
			addPart(part, "result", read(path.and("result", j), "result", at(result), 0))
		}
		addPart(e.value, "choice", part)
	}
	for i, role := range event.Elements("role") {
		addPart(e.value, "role", read(Path{}.and("role", i), "role", at(role), 0))
	}
	return e
}

// isOutcomeColumn is true of those that are a result's in a row that has one.
func isOutcomeColumn(heading string) bool { return slices.Contains(input.ColumnsOf("result"), heading) }

// readPart reads the first of some rows, and notes where the others repeat it.
func (e *eventRows) readPart(path Path, headings []string, rows []input.Record) Object {
	part := Object{}
	for _, heading := range headings {
		text, cells := rows[0].Field(heading).Text, []cell{{rows[0], heading}}
		if text != "" {
			part[heading] = text
		}
		for _, r := range rows[1:] {
			fillsDown := heading != "notes" && !isOutcomeColumn(heading)
			if fillsDown && text != "" && cellsOf(r)[heading] == text {
				cells = append(cells, cell{r, heading})
			}
		}
		e.cells[append(slices.Clip(path), heading).String()] = cells
	}
	return part
}

func (e *eventRows) read() Object { return e.value }

func (e *eventRows) write(before, after Object) ([]edit.Op, error) {
	if same(before, after) {
		return nil, nil
	}
	wanted, err := layOut(after)
	if err != nil {
		return nil, err
	}
	if ops, fits := e.inPlace(nil, before, after); fits {
		return ops, nil
	}
	return e.rewrite(wanted), nil
}

// inPlace returns the edits for a change that adds no row and removes none, and whether it is one.
func (e *eventRows) inPlace(path Path, before, after Object) (ops []edit.Op, fits bool) {
	for _, key := range keysOf(before, after) {
		if same(before[key], after[key]) {
			continue
		}
		old, parts := partsOf(before, key), partsOf(after, key)
		if len(old) != len(parts) {
			return nil, false
		}
		for i := range parts {
			within, fits := e.inPlace(path.and(key, i), old[i], parts[i])
			if ops = append(ops, within...); !fits {
				return nil, false
			}
		}
		if len(parts) > 0 {
			if key == "choice" && !slices.Equal(startsOwnRows(old), startsOwnRows(parts)) {
				return nil, false
			}
			continue
		}
		cells, text := e.cells[append(slices.Clip(path), key).String()], textOf(after, key)
		if cells == nil || key == "result" && text == "" {
			return nil, false
		}
		for _, c := range cells {
			ops = append(ops, e.cellOps(c.Record, Object{c.heading: before[key]}, Object{c.heading: text})...)
		}
	}
	return ops, true
}

// rewrite returns the edits that make the event's rows the wanted ones. An unread cell stays with its row.
func (e *eventRows) rewrite(wanted []Object) []edit.Op {
	written := make([]Object, len(e.rows))
	for i, r := range e.rows {
		written[i] = cellsOf(r)
		maps.DeleteFunc(written[i], func(h string, _ any) bool { return h == "draft" || !r.Kind.Knows(h) })
	}
	ops, sheet := e.cellOps(e.rows[0], written[0], wanted[0]), e.rows[0].Sheet
	for _, s := range align(written[1:], wanted[1:]) {
		switch {
		case s.new == none:
			ops = append(ops, remove(e.rowAt(sheet, rowNumber(e.rows[1+s.old]))))
		case s.old == none: // right under the row above, since a draft further down would take it along
			cells := Object{}
			if s.from != none {
				cells = cellsOf(e.rows[1+s.from])
				maps.DeleteFunc(cells, func(heading string, _ any) bool { return sheet.Kind.Knows(heading) })
			}
			maps.Copy(cells, wanted[1+s.new])
			ops = append(ops, newRow(e.below(e.rows[s.next]).at, sheet.Kind, sheet, cells))
		default:
			ops = append(ops, e.cellOps(e.rows[1+s.old], written[1+s.old], wanted[1+s.new])...)
		}
	}
	return ops
}

func (e *eventRows) remove() (ops []edit.Op) {
	for _, r := range e.withDrafts() {
		ops = append(ops, remove(e.rowAt(r.Sheet, rowNumber(r))))
	}
	return ops
}

func (e *eventRows) next() spot { return e.below(slices.MaxFunc(e.withDrafts(), compareRows)) }

func compareRows(a, b input.Record) int { return rowNumber(a) - rowNumber(b) }

// withDrafts returns the event's rows, and those of its choices that are drafts.
func (e *eventRows) withDrafts() []input.Record {
	first, rows := e.rows[0], slices.Clone(e.rows)
	all := slices.Concat(e.Project.Input.Records[input.EventRows], e.Project.Input.Drafts)
	all = lists.Filter(all, func(r input.Record) bool { return r.Sheet == first.Sheet && compareRows(r, first) > 0 })
	slices.SortFunc(all, compareRows)
	for _, r := range all {
		isOwn := slices.ContainsFunc(e.rows, func(own input.Record) bool { return compareRows(own, r) == 0 })
		if !isOwn && r.Field("event").Text != "" {
			break
		} else if !isOwn {
			rows = append(rows, r)
		}
	}
	return rows
}

func (e *eventRows) pathTo(place diag.Place) (Path, bool) {
	for _, r := range e.rows {
		heading, is := headingAt(r, place)
		if !is {
			continue
		}
		for path, cells := range e.cells {
			if cells[0].heading == heading && compareRows(cells[0].Record, r) == 0 {
				return strings.Split(path, "/"), true
			}
		}
		return Path{}, true
	}
	return nil, false
}
