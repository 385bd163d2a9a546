package flow

import "slices"

// DryDeck returns a state in which the game is stuck for want of a card: one that an answer is sure to leave, or that play has shown.
func (a *Analysis) DryDeck() *Gap {
	if !a.MayRunDry() {
		return nil
	}
	if gap := a.dryingAnswer(a.drawable()); gap != nil {
		return gap
	}
	return a.play(true).stuck
}

// MayRunDry reports whether the game has a deck that is not sure to have a card for every state.
func (a *Analysis) MayRunDry() bool {
	unlocked := a.those(a.drawable(), func(id ID) bool { return a.unlocked(id) && a.Card(id).WeightAmount == nil })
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
			if n.Kind != Side || !a.live[id] || len(a.Nodes[n.Parent].Calls) > 0 ||
				slices.ContainsFunc(n.Calls, func(c Call) bool { return c.Group == group }) || a.after(id, group, someShows) {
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
