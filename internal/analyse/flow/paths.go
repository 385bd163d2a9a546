package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// after reports whether then is possible in a world that a node leaves when one group of its outcome runs.
// It follows the card or event from its conditions through each write, on the solver's values.
func (a *Analysis) after(id ID, group int32, then func() bool) bool {
	n, s := &a.Nodes[id], &a.solver
	premises := a.premises(id)
	if n.Kind == Card && len(n.Callers) == 0 {
		premises = []Claim{{Condition: a.availability(id)}}
	}
	premises = slices.DeleteFunc(premises, func(c Claim) bool { return c.Condition.NeedsActors() })
	play := func() bool {
		return s.all(premises, func() bool { return a.changing(func() { a.run(id, group) }, then) })
	}
	if n.Parent == None {
		return play()
	}
	return a.afterAny(n.Parent, play)
}

func (a *Analysis) afterAny(id ID, then func() bool) bool {
	for group := range int32(max(1, len(a.Nodes[id].Outcome))) {
		if a.after(id, group, then) {
			return true
		}
	}
	return false
}

// changing makes a change to the values for as long as then runs.
func (a *Analysis) changing(change func(), then func() bool) bool {
	s := &a.solver
	defer s.undo(len(s.trail), len(s.assumed), s.current)
	change()
	s.current = len(s.assumed)
	s.patience--
	return s.gaveUp() || then()
}

func (a *Analysis) run(id ID, group int32) {
	n := &a.Nodes[id]
	if n.Kind == Side {
		a.passTime(a.Card(n.Parent).Speaker)
	}
	for i := range n.Writes {
		if together(n.Writes[i].Group, group) && a.live[n.Writes[i].If] {
			a.perform(&n.Writes[i], false)
		}
	}
	if a.endsReign(id) {
		a.startReign()
	}
}

// perform makes a write, or with maybe either makes it or not.
func (a *Analysis) perform(w *Write, maybe bool) {
	s := &a.solver
	for slot := range a.slotsOf(w.Target) {
		values := a.amount(w)
		if w.Verb == rule.Add {
			values = values.plus(s.values[slot])
		}
		if values = values.clamped(&a.schema.Slots[slot]); maybe || w.Maybe || w.Target.Actor != rule.Fixed {
			values = values.join(s.values[slot])
		}
		s.put(slot, values)
		s.patience--
	}
}

func (a *Analysis) passTime(speaker world.Who) {
	s := &a.solver
	step := func(slot world.Slot, by Values) { s.put(slot, s.values[slot].plus(by).clamped(&a.schema.Slots[slot])) }
	for clock := world.Turn; clock <= world.Year; clock++ {
		step(clock, exactly(1))
	}
	for _, timer := range a.schema.Timers {
		step(timer, between(0, 1))
	}
	if vote := a.schema.SlotOf(speaker, world.FieldVote); speaker >= 0 {
		s.put(vote, a.settled[vote])
	}
	for _, tally := range a.schema.Tallies.Listed {
		slot := a.schema.Tallies.Slots[tally]
		s.put(slot, a.settled[slot])
	}
	for _, w := range a.effectWrites {
		if a.live[w.If] {
			a.perform(w, true)
		}
	}
	s.patience -= (len(a.schema.Timers) + len(a.schema.Tallies.Listed)) / 16
}

func (a *Analysis) startReign() {
	s := &a.solver
	s.put(world.Age, exactly(0))
	s.put(world.Dynasty, s.values[world.Dynasty].plus(exactly(1)))
	for _, slot := range a.schema.Resets {
		s.put(slot, exactly(int64(a.schema.Slots[slot].Start)))
	}
	for _, c := range a.schema.Cast {
		for _, slot := range c.Slots {
			if a.schema.Restores(slot) {
				s.put(slot, s.values[slot].join(exactly(int64(a.schema.Slots[slot].Start))))
			}
		}
	}
	s.patience -= len(a.schema.Slots) / 64
}

// alive is the claim that no pillar is at a fatal end.
func (a *Analysis) alive() Claim {
	var inside rule.Group
	for pillar := range world.Slot(len(a.schema.Pillars)) {
		o := rule.Operand{Slot: world.FirstPillar + pillar}
		low, high := a.schema.Pillars[pillar].Safe()
		inside = append(inside, rule.Term{Test: rule.Compare(o, rule.Above, low-1)},
			rule.Term{Test: rule.Compare(o, rule.Below, high+1)})
	}
	return Claim{Condition: rule.Condition{inside}}
}

// noneShows returns the claims that none of some cards can show.
func (a *Analysis) noneShows(cards []ID) []Claim {
	claims := lists.Map(cards, func(id ID) Claim { return Claim{a.availability(id), true} })
	// The shortest first, since they narrow most.
	slices.SortStableFunc(claims, func(c, other Claim) int { return size(c.Condition) - size(other.Condition) })
	return claims
}

func size(c rule.Condition) (terms int) {
	for _, group := range c {
		terms += len(group)
	}
	return terms
}

// those returns the possible nodes of a list that pass a test.
func (a *Analysis) those(ids []ID, pass func(ID) bool) []ID {
	return lists.Filter(ids, func(id ID) bool { return a.live[id] && pass(id) })
}

func (a *Analysis) unlocked(card ID) bool { return !a.locks[a.Nodes[card].Index] }
