package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// leadsTo is after, for a world that also follows from one of the ways in which its card or event comes to play.
// A way that goes back further than can be followed does not count: what it leaves is for a trial to show.
func (a *Analysis) leadsTo(call Call, depth int, then func() bool) bool {
	const deepest = 8
	here := func() bool { return a.after(call.From, call.Group, then) }
	// What a card asks for as it shows plays only after its answer, which is not followed.
	if call.Maybe || a.Nodes[call.From].Kind == Card || !here() {
		return false
	}
	top := a.Top(call.From)
	n := &a.Nodes[top]
	if n.Kind != Card && n.Kind != Event {
		return a.afterUnlockingAll(a.premises(top), here)
	}
	// Only a call that names it alone passes by what it needs.
	needs := a.ownNeeds(top)
	qualified := func() bool { return a.solver.all(needs, here) }
	calls := slices.Clone(n.Callers)
	for _, pool := range n.Pools {
		calls = append(calls, a.Nodes[pool].Callers...)
	}
	a.solver.patience -= len(calls)
	calls = slices.DeleteFunc(calls, func(c Call) bool { return !a.live[c.If] || a.overruled(c) != nil })
	atAnyTime := n.Kind == Card && a.Drawn(top) || n.Kind == Event && len(a.Event(top).Conditions) > 0 ||
		slices.ContainsFunc(calls, func(c Call) bool { return c.Delay > 0 })
	if atAnyTime && qualified() && a.afterUnlockingAll(needs, qualified) {
		return true
	}
	return depth < deepest && slices.ContainsFunc(calls, func(earlier Call) bool {
		if earlier.To == top {
			return a.leadsTo(earlier, depth+1, here)
		}
		return earlier.Delay == 0 && a.leadsTo(earlier, depth+1, qualified)
	})
}

// ownNeeds returns what is true whenever a card or an event is chosen by its conditions, with no parts to play.
func (a *Analysis) ownNeeds(top ID) []Claim {
	if a.Nodes[top].Kind == Card {
		return []Claim{{Condition: a.availability(top)}}
	}
	return slices.DeleteFunc(gates(a.Event(top)), func(c Claim) bool { return c.Condition.NeedsActors() })
}

// afterUnlockingAll is afterUnlocking for each term that a card or an event waits for.
func (a *Analysis) afterUnlockingAll(premises []Claim, then func() bool) bool {
	for _, premise := range premises {
		for t := 0; !premise.Fails && len(premise.Condition) == 1 && t < len(premise.Condition[0]); t++ {
			if !a.afterUnlocking(&premise.Condition[0][t], then) {
				return false
			}
		}
	}
	return true
}

// afterUnlocking reports whether then is possible once an outcome has made a term hold, with what else that outcome sets for good.
func (a *Analysis) afterUnlocking(term *rule.Term, then func() bool) bool {
	limit, isLimit := term.Limit()
	if o := limit.Subject; !isLimit || o.Actor != rule.Fixed || a.volatile(o.Slot) || o.Is(world.Dynasty) ||
		limit.HoldsAt(o.Def(a.schema).Start) {
		return true
	}
	helpers := a.Helpers(Aim{term.Test, true})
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
		if !together(w.Group, group) || w.Maybe || w.Target.Actor != rule.Fixed || a.volatile(w.Target.Slot) {
			continue
		}
		writes, values := slices.Concat(a.Writers(w.Target)), noValues
		for _, other := range writes {
			amount := a.amount(other)
			if other.Verb == rule.Add {
				amount = amount.plus(a.settled[w.Target.Slot])
			}
			values = values.join(amount)
		}
		a.solver.patience -= len(writes)
		a.solver.put(w.Target.Slot, values.clamped(&a.schema.Slots[w.Target.Slot]))
	}
}
