package rule

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/world"
)

// Explain says why a condition fails: every failing term of each group, with the values that it read.
func (c Condition) Explain(w *world.State, actors Actors) string {
	var groups []string
	for _, group := range c {
		var reasons []string
		for i := range group {
			if term := &group[i]; !term.Holds(w, actors) {
				values := strings.Join(Condition{{*term}}.values(w, actors), " and ")
				reasons = append(reasons, "needs "+term.Source+", but "+cmp.Or(values, term.whyNothingIsRead()))
			}
		}
		if len(reasons) > 0 {
			groups = append(groups, strings.Join(reasons, "; "))
		}
	}
	return strings.Join(groups, "; or ")
}

func (t *Term) whyNothingIsRead() string {
	if t.sides != nil && !t.Reads(func(Operand) bool { return true }) {
		return "that never holds"
	}
	return "that is nobody, who reads 0"
}

// Values says why a condition holds: the present values in its first group that does.
func (c Condition) Values(w *world.State, actors Actors) string {
	for _, group := range c {
		if group.FirstFailing(w, actors) == nil {
			return strings.Join(Condition{group}.values(w, actors), ", ")
		}
	}
	return ""
}

// Values lists the present values that an amount reads. It must not roll.
func (a Amount) Values(w *world.State, actors Actors) string {
	r := readings{world: w, actors: actors}
	r.amount(a)
	return strings.Join(r.said, " and ")
}

func (c Condition) values(w *world.State, actors Actors) []string {
	r := readings{world: w, actors: actors}
	r.condition(c)
	return r.said
}

// readings puts into words what a rule reads, each thing once.
type readings struct {
	world  *world.State
	actors Actors
	said   []string
}

func (r *readings) condition(c Condition) {
	for term := range c.Terms {
		left, right := term.amounts()
		r.amount(left)
		r.amount(right)
	}
}

func (r *readings) amount(a Amount) {
	w := r.world
	switch n := a.node; {
	case n == nil:
		r.slot(a.operand.Locate(w.Schema, r.actors))
	case n.kind == held:
		r.amount(n.parts[0])
		r.slot(w.SlotOf(w.Holder(n.parts[0].operand.Slot), n.columns[0].field))
	case n.kind == playing:
		r.say(n.label, cmp.Or(w.ID(r.actors.Who(n.actor)), world.NobodyWord))
	case n.label != "":
		r.say(n.label, n.value(w, nil, r.actors).String())
	default:
		for _, part := range n.parts {
			r.amount(part)
		}
		r.condition(n.condition)
	}
}

func (r *readings) slot(slot world.Slot) {
	if slot == world.Nothing {
		return
	}
	def, empty := &r.world.Slots[slot], "empty"
	if def.Type == world.Person {
		empty = world.NobodyWord
	}
	r.say(def.Name, cmp.Or(r.world.Spell(def.Form, r.world.Values[slot]), empty))
}

func (r *readings) say(name, value string) {
	if reading := name + " is " + value; !slices.Contains(r.said, reading) {
		r.said = append(r.said, reading)
	}
}
