package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/world"
)

// Nagging returns the forced cards that, once their conditions hold, come back for as long as the reign lasts or longer.
func (a *Analysis) Nagging() (cards []ID) {
	for id := range a.ofKind(Card) {
		card := a.Card(id)
		if !a.live[id] || !card.Forced || card.Hidden || !a.unlocked(id) || a.outranks[entrance{id, None}] != nil || a.leadsAway(id) {
			continue
		}
		groups := a.availability(id)
		if len(groups) == 0 {
			groups = rule.Condition{nil}
		}
		if slices.ContainsFunc(groups, func(group []rule.Term) bool { return a.lasts(id, rule.Condition{group}) }) {
			cards = append(cards, id)
		}
	}
	return cards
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
			if !slices.Contains(ahead, call.To) {
				ahead = append(ahead, call.To)
			}
		}
	}
	return false
}

// lasts reports whether a condition of a forced card, once it holds, outlives both answers and all else that still plays.
func (a *Analysis) lasts(card ID, c rule.Condition) bool {
	s, holding := &a.solver, []Claim{{Condition: c}, a.alive()}
	if !s.possible(holding...) {
		return false
	}
	fails := func() bool { return s.all([]Claim{{c, true}}, done) }
	for _, side := range a.Nodes[card].Children {
		if a.live[side] && s.all(holding, func() bool { return a.afterAny(side, fails) }) {
			return false
		}
	}
	for o := range operands(c) {
		named, cast := a.Writers(o)
		for _, w := range slices.Concat(named, cast) {
			if a.playsBeside(card, w.By) && s.all(holding[:1], func() bool { return a.changing(func() { a.perform(w, false) }, fails) }) {
				return false
			}
		}
	}
	return !s.gaveUp()
}

// playsBeside reports whether a node can still play while a forced card keeps coming.
func (a *Analysis) playsBeside(forced, id ID) bool {
	top := a.Top(id)
	if n := &a.Nodes[top]; a.live[id] && n.Kind == Card && top != forced && len(n.Callers)+len(n.Pools) == 0 {
		// A speaker never has two cards in a row, so the deck gets every other turn.
		return a.Card(forced).Speaker != world.Nobody || a.Card(top).Forced && top < forced
	}
	return a.live[id] && top != forced && a.Nodes[top].Kind != Opening
}
