package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Repeating returns the forced cards that, once their conditions hold, come back for the rest of the reign or longer:
// each that does so alone, and then those that only ever hand on to each other.
func (a *Analysis) Repeating() (sets [][]ID) {
	const largestSet = 12
	var others []ID
	for id := range a.ofKind(Card) {
		card := a.Card(id)
		if !a.live[id] || !card.Forced || card.Hidden || !a.unlocked(id) || a.outranks[entrance{id, None}] != nil || a.leadsAway(id) {
			continue
		}
		groups := lists.Filter(a.due(id), func(group rule.Group) bool {
			return a.solver.possible(Claim{Condition: rule.Condition{group}}, a.alive())
		})
		lasts := func(group rule.Group) bool { return a.lasts([]ID{id}, rule.Condition{group}) }
		if slices.ContainsFunc(groups, lasts) {
			sets = append(sets, []ID{id})
		} else if len(groups) > 0 && len(others) < largestSet {
			others = append(others, id)
		}
	}
	for len(others) > 1 {
		anyDue := slices.Concat(lists.Map(others, a.due)...)
		if at := slices.IndexFunc(others, func(id ID) bool { return a.undoes(id, anyDue) }); at >= 0 {
			others = slices.Delete(others, at, at+1)
		} else if a.lasts(others, anyDue) {
			return append(sets, others)
		} else {
			break
		}
	}
	return sets
}

// due is availability, with at least one group.
func (a *Analysis) due(id ID) rule.Condition {
	if c := a.availability(id); len(c) > 0 {
		return c
	}
	return rule.Condition{nil}
}

// leadsAway reports whether an answer to a card may lead to an ending or to another card that is an epitaph.
func (a *Analysis) leadsAway(card ID) bool {
	const mostFollowed = 256
	ahead := slices.Clone(a.Nodes[card].Children)
	for i := 0; i < len(ahead); i++ {
		n := &a.Nodes[ahead[i]]
		if !a.live[ahead[i]] || ahead[i] == card {
			continue
		}
		if i > mostFollowed || n.Kind == Ending || n.Kind == Action || n.Kind == Card && a.Card(ahead[i]).Epitaph {
			return true
		}
		ahead = append(ahead, n.Children...)
		for _, call := range n.Calls {
			ahead = lists.AddOnce(ahead, call.To)
		}
	}
	return false
}

// undoes reports whether an answer to a card can make a condition stop holding.
func (a *Analysis) undoes(card ID, c rule.Condition) bool {
	s := &a.solver
	s.patience = patience
	fails := func() bool { return s.all([]Claim{{c, true}}, done) }
	return slices.ContainsFunc(a.Nodes[card].Children, func(side ID) bool {
		return a.live[side] && s.all([]Claim{{Condition: c}, {Condition: a.due(card)}, a.alive()}, func() bool { return a.afterAny(side, fails) })
	})
}

// lasts reports whether a condition of some forced cards, once it holds, outlives their answers and all else that still plays.
func (a *Analysis) lasts(cards []ID, c rule.Condition) bool {
	if slices.ContainsFunc(cards, func(card ID) bool { return a.undoes(card, c) }) {
		return false
	}
	s := &a.solver
	fails := func() bool { return s.all([]Claim{{c, true}}, done) }
	undoes := func(w *Write) bool {
		change := func() { a.perform(w, false) }
		return a.playsBeside(cards, w.If) && s.holds(c, func() bool { return a.changing(change, fails) })
	}
	return !c.Reads(func(o rule.Operand) bool { return slices.ContainsFunc(slices.Concat(a.Writers(o)), undoes) })
}

// playsBeside reports whether another node can still play while some forced cards keep coming.
func (a *Analysis) playsBeside(forced []ID, id ID) bool {
	top := a.Top(id)
	switch n := &a.Nodes[top]; {
	case !a.live[id] || n.Kind == Opening || slices.Contains(forced, top):
		return false
	case n.Kind != Card || len(n.Callers)+len(n.Pools) > 0:
		return true
	}
	// A speaker never has two cards in a row, so the deck may get every other turn.
	return slices.ContainsFunc(forced, func(card ID) bool { return a.Card(card).Speaker != world.Nobody || a.Card(top).Forced && top < card })
}
