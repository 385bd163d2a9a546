package battles

import (
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// declareVariable adds the story's variable for which a status stands, since no story need name it.
func (l *Loader) declareVariable(status *object) {
	if v := status.get("variable"); v.given {
		if why := rule.CheckName(v.name()); why != "" {
			v.report(diag.BadName, v.written()+" cannot be a variable's name", why)
		} else {
			l.content.Schema.Variable(v.name())
		}
	}
}

// tie reads the variable of the status that is being read.
func (l *Loader) tie(v value) world.Slot {
	if !v.given {
		return world.Nothing
	}
	b, schema := &l.content.Battle, l.content.Schema
	slot, known := schema.FindVariable(v.name())
	switch {
	case !known || schema.Slots[slot].Kind != world.Variable || schema.Slots[slot].Form != world.Form{}:
		v.report(diag.BadValue, v.written()+" is not a variable that holds a whole number",
			"stacks cannot stand for a pillar, a decimal or a name")
	case slices.ContainsFunc(b.Tied, func(other int32) bool { return b.Statuses[other].Variable == slot }):
		v.report(diag.Repeated, "another status already stands for "+v.written(), "use that one")
	default:
		l.names.Add(alias.Variable, input.NodeOf(v.JSON))
		l.story.MarkUnsure(v.name()) // fights read it and change it
		b.Tied = append(b.Tied, int32(len(b.Statuses)))
	}
	return slot
}
