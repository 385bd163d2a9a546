package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Gap is a state in which a pool, or the whole deck, has no card to give.
type Gap struct {
	At   ID // the Pool; for the deck, the card before, or None at the start
	From ID // what chains to the pool
	When string
}

// EmptyPools returns the pools to which a chain may be dropped.
// Unless the game is playable, only conditions are looked at, and not locks.
func (a *Analysis) EmptyPools(playable bool) (gaps []Gap) {
	for id := range ID(len(a.Nodes)) {
		if n := &a.Nodes[id]; n.Kind == Pool && a.live[id] && len(n.Children) > 1 {
			if gap, found := a.poolGap(id, playable); found {
				gaps = append(gaps, gap)
			} else if gap, found := a.laterGap(id, playable); found {
				gaps = append(gaps, gap)
			}
		}
	}
	return gaps
}

func (a *Analysis) poolGap(pool ID, playable bool) (gap Gap, found bool) {
	n := &a.Nodes[pool]
	calls := lists.Filter(n.Callers, func(c Call) bool { return a.live[c.If] && c.Immediate() && a.overruled(c) == nil })
	if len(calls) == 0 || !a.solver.possible(a.noneShows(a.those(n.Children, a.unlocked))...) {
		return gap, false
	}
	t := a.play(playable)
	// A row that can never show has a finding of its own, and may be what was meant to fill the gap.
	rows := a.those(n.Children, a.Possible)
	none := a.noneShows(rows)
	for _, call := range calls[:min(len(calls), mostWrites)] {
		if when, unset, empty := a.emptyAfter(call, none); empty && len(rows) > 0 && (!unset || !t.alwaysServes(n.Index)) {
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

// laterGap is poolGap for postponed chains. Those are meant to lapse, so it counts only a gap between the rows:
// one that is left while all that they ask in common holds.
func (a *Analysis) laterGap(pool ID, playable bool) (gap Gap, found bool) {
	n, s := &a.Nodes[pool], &a.solver
	rows := a.those(n.Children, a.Possible)
	if len(rows) < 2 || !slices.ContainsFunc(n.Callers, func(c Call) bool { return c.Delay > 0 }) {
		return gap, false
	}
	none := a.noneShows(rows)
	common := slices.Clone(a.due(rows[0])[0])
	for _, c := range none {
		for _, group := range c.Condition {
			common = slices.DeleteFunc(common, func(t rule.Term) bool {
				return !slices.ContainsFunc(group, func(other rule.Term) bool { return other.Test == t.Test })
			})
		}
	}
	var unset bool
	empty := func() bool {
		return s.all(append([]Claim{{Condition: rule.Condition{common}}, a.alive()}, none...), func() bool {
			gap.When, unset = a.witness(none)
			return a.certain()
		})
	}
	for _, call := range n.Callers[:min(len(n.Callers), mostWrites)] {
		s.patience, gap.At, gap.From = 4*patience, pool, call.From
		later := func() bool { return a.changing(func() { a.setForGood(call.From, call.Group) }, empty) }
		if call.Delay > 0 && !call.Maybe && a.live[call.From] && later() &&
			a.afterUnlockingAll(a.premises(a.Top(call.From)), later) && !s.gaveUp() &&
			(!unset || !a.play(playable).alwaysServes(n.Index)) {
			return gap, true
		}
	}
	return gap, false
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
			return a.certain()
		})
	})
	return when, unset, empty && !s.gaveUp()
}

// certain reports whether the solver's present state rests on no guess. A gap that only may be there is no finding.
func (a *Analysis) certain() bool {
	guessed := func(o rule.Operand) bool { return a.guessed[a.placeOf(o)] || a.guessed[a.placeOf(a.fieldOf(o.Slot))] }
	return !slices.ContainsFunc(a.solver.assumed, func(l literal) bool {
		_, isPlain := l.Plain()
		return !isPlain || l.Reads(guessed)
	})
}

// witness describes the solver's present values of what some claims read.
func (a *Analysis) witness(claims []Claim) (when string, unset bool) {
	const mostFacts = 4
	var facts []string
	for _, c := range claims {
		for o := range c.Condition.Operands {
			def, values := &a.schema.Slots[o.Slot], a.solver.values[o.Slot]
			fact := a.describe(def, values, "")
			if values != a.limits.values[o.Slot] && len(facts) < mostFacts && !slices.Contains(facts, fact) {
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
