package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/world"
)

// Gap is a state in which a pool, or the whole deck, has no card to give.
type Gap struct {
	At   ID // the Pool; for the deck, the card before, or None at the start
	From ID // what chains to the pool
	When string
}

// EmptyPools returns the pools to which a chain may be dropped. A postponed chain is meant to lapse, so those are left alone.
// Unless the game is playable, only conditions are looked at, and not locks.
func (a *Analysis) EmptyPools(playable bool) (gaps []Gap) {
	for id := range ID(len(a.Nodes)) {
		if n := &a.Nodes[id]; n.Kind == Pool && a.live[id] && len(n.Children) > 1 {
			if gap, found := a.poolGap(id, playable); found {
				gaps = append(gaps, gap)
			}
		}
	}
	return gaps
}

func (a *Analysis) poolGap(pool ID, playable bool) (gap Gap, found bool) {
	// A value that play is seen never to leave unset at this chain is taken to be set on the way to it.
	const convincing = 100
	n := &a.Nodes[pool]
	calls := slices.DeleteFunc(slices.Clone(n.Callers), func(c Call) bool { return !a.live[c.From] || !c.Immediate() || a.overruled(c) != nil })
	if len(calls) == 0 || !a.solver.possible(a.noneShows(a.those(n.Children, a.unlocked))...) {
		return gap, false
	}
	t := &trial{}
	if playable {
		t = a.play()
	}
	// A row that can never show has a finding of its own, and may be what was meant to fill the gap.
	rows := a.those(n.Children, func(ID) bool { return true })
	none := a.noneShows(rows)
	for _, call := range calls[:min(len(calls), mostWrites)] {
		if when, unset, empty := a.emptyAfter(call, none); empty && len(rows) > 0 && (!unset || t.served[n.Index] < convincing || t.dropped[n.Index] != "") {
			return Gap{pool, call.From, when}, true
		}
	}
	spare := a.noneShows(a.those(rows, a.unlocked))
	for _, call := range calls[:min(len(calls), mostWrites)] {
		if !a.exhausts(call, rows) {
			continue
		}
		if when, _, empty := a.emptyAfter(call, spare); empty && len(spare) == 0 {
			return Gap{pool, call.From, allLocked}, true
		} else if empty {
			return Gap{pool, call.From, when + ", and the other rows are locked"}, true
		}
	}
	postponed := slices.ContainsFunc(n.Callers, func(c Call) bool { return c.Delay > 0 })
	return Gap{pool, calls[0].From, t.dropped[n.Index]}, t.dropped[n.Index] != "" && !postponed && len(rows) > 0
}

// emptyAfter looks for a world that a chain leaves, in which the claims are true. It says too whether that has a variable still as it started.
func (a *Analysis) emptyAfter(call Call, none []Claim) (when string, unset, empty bool) {
	s := &a.solver
	if slices.ContainsFunc(a.Nodes[call.From].Calls, func(other Call) bool { return other.Group == call.Group && other.Verb != rule.Chain }) {
		return "", false, false // an event or a battle plays first, and may see to it
	}
	s.patience = 4 * patience
	empty = a.leadsTo(call, 0, func() bool {
		return s.all(none, func() bool {
			when, unset = a.witness(none)
			return true
		})
	})
	return when, unset, empty && !s.gaveUp()
}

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
	for _, premise := range a.premises(top) {
		for t := 0; !premise.Fails && len(premise.Condition) == 1 && t < len(premise.Condition[0]); t++ {
			if !a.afterUnlocking(&premise.Condition[0][t], here) {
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

// witness describes the solver's present values of what some claims read.
func (a *Analysis) witness(claims []Claim) (when string, unset bool) {
	const mostFacts = 4
	var facts []string
	for _, c := range claims {
		for o := range operands(c.Condition) {
			def, values := &a.schema.Slots[o.Slot], a.solver.values[o.Slot]
			if fact := describe(def, values, ""); values != a.limits.values[o.Slot] && len(facts) < mostFacts && !slices.Contains(facts, fact) {
				facts = append(facts, fact)
				unset = unset || def.Kind != world.Pillar && o.Slot > world.Dynasty && values.Has(int64(def.Start))
			}
		}
	}
	if len(facts) == 0 {
		return "none of their conditions holds", false
	}
	return list(facts, "and"), unset
}

// DryDeck returns a state in which the game is stuck for want of a card: one that an answer is sure to leave, or that play has shown.
func (a *Analysis) DryDeck() *Gap {
	if !a.MayRunDry() {
		return nil
	}
	if gap := a.dryingAnswer(a.drawable()); gap != nil {
		return gap
	}
	return a.play().stuck
}

// MayRunDry reports whether the game has a deck that is not sure to have a card for every state.
func (a *Analysis) MayRunDry() bool {
	unlocked := a.those(a.drawable(), a.unlocked)
	always := func(id ID) bool { return a.availability(id) == nil }
	return a.Content.HasCards() && !slices.ContainsFunc(unlocked, always) && a.solver.possible(a.noneShows(unlocked)...)
}

func (a *Analysis) drawable() []ID {
	return a.those(slices.Collect(a.ofKind(Card)), func(id ID) bool { return a.Card(id).Drawable() })
}

func (a *Analysis) dryingAnswer(drawable []ID) *Gap {
	if a.Content.HasEvents() || slices.ContainsFunc(slices.Collect(a.ofKind(Effect)), func(id ID) bool { return len(a.Nodes[id].Calls) > 0 }) {
		return nil // those play before the next draw, and may lead on
	}
	s, none, alive := &a.solver, a.noneShows(drawable), []Claim{a.alive()}
	someShows := func() bool {
		return slices.ContainsFunc(none, func(c Claim) bool { return len(c.Condition) == 0 || s.holds(c.Condition, done) })
	}
	for id := range ID(len(a.Nodes)) {
		n := &a.Nodes[id]
		for group := range int32(len(n.Outcome)) {
			s.patience = patience
			if n.Kind != Side || !a.live[id] || slices.ContainsFunc(n.Calls, func(c Call) bool { return c.Group == group }) || a.after(id, group, someShows) {
				continue
			}
			var when string
			if a.after(id, group, func() bool { return s.all(alive, func() bool { when, _ = a.witness(none); return true }) }) && !s.gaveUp() {
				return &Gap{At: id, When: when}
			}
		}
	}
	return nil
}
