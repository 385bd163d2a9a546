package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/world"
)

// leadsTo is after, for a world that also follows from what must have played before.
func (a *Analysis) leadsTo(call Call, depth int, then func() bool) bool {
	const deepest = 6
	here := func() bool { return a.after(call.From, call.Group, then) }
	if !here() {
		return false
	}
	top := a.Top(call.From)
	if before := a.onlyCallers(top); before != nil && depth < deepest {
		return slices.ContainsFunc(before, func(earlier Call) bool { return a.leadsTo(earlier, depth+1, here) })
	}
	return a.afterUnlockingAll(top, here)
}

// afterUnlockingAll is afterUnlocking for each term that a card or an event waits for.
func (a *Analysis) afterUnlockingAll(top ID, then func() bool) bool {
	for _, premise := range a.premises(top) {
		for t := 0; !premise.Fails && len(premise.Condition) == 1 && t < len(premise.Condition[0]); t++ {
			if !a.afterUnlocking(&premise.Condition[0][t], then) {
				return false
			}
		}
	}
	return true
}

// onlyCallers returns the calls of which one comes straight before a card or an event, or nil if it has another way in.
func (a *Analysis) onlyCallers(top ID) []Call {
	n := &a.Nodes[top]
	if n.Kind != Card && n.Kind != Event || n.Kind == Card && a.Drawn(top) || n.Kind == Event && len(a.Event(top).Conditions) > 0 {
		return nil
	}
	calls := slices.Clone(n.Callers)
	for _, pool := range n.Pools {
		calls = append(calls, a.Nodes[pool].Callers...)
	}
	a.solver.patience -= len(calls)
	if slices.ContainsFunc(calls, func(c Call) bool { return c.Delay > 0 }) {
		return nil
	}
	return slices.DeleteFunc(calls, func(c Call) bool { return !a.live[c.From] })
}

// afterUnlocking reports whether then is possible once an outcome has made a term hold, with what else that outcome sets for good.
func (a *Analysis) afterUnlocking(term *rule.Term, then func() bool) bool {
	def := &a.schema.Slots[term.Left.Slot]
	if term.Left.Actor != rule.Fixed || !term.Right.IsConstant() || term.Left.Negate || a.restless(term.Left.Slot) ||
		term.Left.Slot == world.Dynasty || term.Op.Compare(def.Start, term.Right.Constant) {
		return true
	}
	helpers := a.Helpers(&term.Test, true)
	return len(helpers) == 0 || slices.ContainsFunc(helpers, func(w *Write) bool {
		// A card is seen whichever answer it gets.
		for _, id := range append(slices.Clip(a.Nodes[w.By].Children), w.By) {
			for group := range int32(max(1, len(a.Nodes[id].Outcome))) {
				skip := !a.live[id] || len(a.Nodes[id].Children) > 0 && a.Nodes[id].Kind == Card || id == w.By && !together(w.Group, group)
				if !skip && a.changing(func() { a.setForGood(id, group) }, then) {
					return true
				}
			}
		}
		return false
	})
}

// setForGood leaves each slot that a node sets with only the values that outcomes give it.
func (a *Analysis) setForGood(id ID, group int32) {
	for _, w := range a.Nodes[id].Writes {
		if !together(w.Group, group) || w.Target.Actor != rule.Fixed || a.restless(w.Target.Slot) {
			continue
		}
		named, cast := a.Writers(w.Target)
		values := noValues
		for _, other := range slices.Concat(named, cast) {
			amount := a.amount(other)
			if other.Verb == rule.Add {
				amount = amount.plus(a.settled[w.Target.Slot])
			}
			values = values.join(amount)
		}
		a.solver.patience -= len(named) + len(cast)
		a.solver.put(w.Target.Slot, values.clamped(&a.schema.Slots[w.Target.Slot]))
	}
}
