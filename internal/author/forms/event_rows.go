package forms

import (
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
	choices := event.Elements("choice")
	if len(choices) > 0 {
		e.addDraftResults(rows[e.rowOf(choices[0])])
	}
	rows = e.rows
	owners := map[int]ownedPart{} // of each row's remarks: the innermost part that stands in it
	read := func(path Path, name string, from, to int) Object {
		headings := input.ColumnsOf(name)
		if name == "choice" && isResult(rows[from]) {
			headings = slices.DeleteFunc(headings, isOutcomeColumn)
		} else if name == "result" && isDraft(rows[from]) {
			headings = append(headings, "draft")
		}
		part := e.readPart(path, headings, rows[from:max(to, from+1)])
		if _, isOwned := owners[from]; !isOwned || name != "role" {
			owners[from] = ownedPart{path, part}
		}
		return part
	}

	e.value = read(nil, "event", 0, len(rows))
	if do := event.Attribute("do"); do.Heading() == "do" && do.Given {
		e.value["on_show"], e.cells["on_show"] = do.Value, []cell{{rows[0], "do"}}
	}
	for i, choice := range choices {
		path, first, end := Path{}.and("choice", i), e.rowOf(choice), len(rows)
		if i+1 < len(choices) {
			end = e.rowOf(choices[i+1])
		}
		part := read(path, "choice", first, end)
		for at := first; at < end; at++ {
			if isResult(rows[at]) {
				addPart(part, "result", read(path.and("result", len(partsOf(part, "result"))), "result", at, 0))
			}
		}
		addPart(e.value, "choice", part)
	}
	for i, role := range event.Elements("role") {
		addPart(e.value, "role", read(Path{}.and("role", i), "role", e.rowOf(role), 0))
	}
	e.readRemarks(owners)
	return e
}

// rowOf returns the index of the row that an element was made of.
func (e *eventRows) rowOf(part *source.Element) int {
	_, number := source.ParseCellName(part.Place().Cell)
	return sort.Search(len(e.rows)-1, func(i int) bool { return e.rows[i].Row[0].Row >= number })
}

func isResult(r input.Record) bool { return r.Field("result").Text != "" }

func isDraft(r input.Record) bool { return input.YesOrNo[r.Field("draft").Name()] }

// addDraftResults counts among the rows those results that are drafts, so that they go where their choice goes.
func (e *eventRows) addDraftResults(firstChoice input.Record) {
	all, isUnderOwn := e.withDrafts(), false
	slices.SortFunc(all, compareRows)
	e.rows = lists.Filter(all, func(r input.Record) bool {
		isOnlyResult := isResult(r) && r.Field("choice").Text == "" && r.Field("role").Text == ""
		isUnderOwn = e.has(r) || isUnderOwn && isOnlyResult && compareRows(r, firstChoice) > 0
		return isUnderOwn
	})
}

func (e *eventRows) has(r input.Record) bool {
	_, found := slices.BinarySearchFunc(e.rows, r, compareRows)
	return found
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
			if !isOutcomeColumn(heading) && text != "" && cellsOf(r)[heading] == text {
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
	if kept := e.keepingFirstRemarks(after, wanted); !same(kept, after) {
		wanted, _ = layOut(kept) // remarks make no error
	}
	return e.rewrite(wanted)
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

func (e *eventRows) remove() (ops []edit.Op) {
	for _, r := range e.withDrafts() {
		ops = append(ops, remove(e.rowAt(r.Sheet, rowNumber(r))))
	}
	return ops
}

func (e *eventRows) next() spot { return e.below(slices.MaxFunc(e.withDrafts(), compareRows)) }

func compareRows(a, b input.Record) int { return rowNumber(a) - rowNumber(b) }

// withDrafts returns the event's rows, and its drafts.
func (e *eventRows) withDrafts() []input.Record {
	first, rows := e.rows[0], slices.Clone(e.rows)
	all := slices.Concat(e.Project.Input.Records[input.EventRows], e.Project.Input.Drafts)
	all = lists.Filter(all, func(r input.Record) bool { return r.Sheet == first.Sheet && compareRows(r, first) > 0 })
	slices.SortFunc(all, compareRows)
	for _, r := range all {
		isOwn := e.has(r)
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
