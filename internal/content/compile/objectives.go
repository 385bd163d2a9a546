package compile

import (
	"cmp"
	"maps"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (c *compiler) declareObjectives() {
	for _, s := range sheetsOf(c.records[objectiveTable]) {
		for _, col := range s.others {
			c.unknownColumn(s, col, nil)
		}
	}
	declared := map[string]bool{}
	for _, r := range c.records[objectiveTable] {
		f := r.field("name")
		name := f.Name()
		if c.required(f) && declared[name] {
			c.report(diag.Repeated, f, "there is already an objective named "+diag.Quote(name), "")
		}
		declared[name] = true
		owner := "objective:" + name
		c.content.Deck.Objectives = append(c.content.Deck.Objectives, deck.Objective{
			Name: name, Done: c.schema.DoneMark(name), Art: r.field("art").Text,
			Title:       message(owner, "title", cmp.Or(r.field("title").Text, labelFor(name))),
			Description: message(owner, "description", r.field("description").Text),
		})
	}
}

func (c *compiler) linkObjectives() {
	records, objectives := c.records[objectiveTable], c.content.Deck.Objectives
	rows := map[string]int{}
	for i, o := range objectives {
		rows[o.Name] = i
	}
	parents := make([]int, len(records))
	for i, r := range records {
		c.owner = Owner{OfObjective, i}
		objectives[i].Condition = c.condition(r.field("conditions"), c.scope(world.Nobody))
		f := r.field("parent")
		switch parent, known := rows[f.Name()]; {
		case f.Text == "":
			parents[i] = -1
		case known:
			parents[i], objectives[i].Parent = parent, objectives[parent].Done
		default:
			parents[i] = -1
			c.report(diag.UnknownObjective, f, "no objective is named "+diag.Quote(f.Name()), c.linker.Suggest(f.Name(), maps.Keys(rows)))
		}
	}
	for _, i := range cycles(parents) {
		c.report(diag.BadValue, records[i].field("parent"), "this objective is among its own parents, so it can never be achieved", "")
	}
}

// cycles returns one row of each loop in a list of parents, where -1 is none.
func cycles(parents []int) (rows []int) {
	reachedFrom := make([]int, len(parents))
	for start := range parents {
		at := start
		for at >= 0 && reachedFrom[at] == 0 {
			reachedFrom[at], at = start+1, parents[at]
		}
		if at >= 0 && reachedFrom[at] == start+1 {
			rows = append(rows, at)
		}
	}
	return rows
}
