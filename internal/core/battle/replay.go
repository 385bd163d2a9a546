package battle

import "slices"

// runFreePlay is the effect Play: the card's owner plays it from where it is, for nothing, at a random target.
// Nothing settles after it, since it stands in the middle of a list.
func (s *State) runFreePlay(st *step) {
	self := st.In.Self
	a, def, card := Action{Kind: PlayCard, Source: self.ID}, s.Def(self.ID), &s.Cards[self.ID]
	if s.pop(); !s.unmoved(self) || card.Zone == Board || card.Zone == NoZone ||
		s.playRefusal(self.ID, def) != Allowed {
		return
	}
	ways := 0
	s.eachAim(a, def, func(way Action) bool {
		if ways++; s.Rand.Index(ways) == 0 {
			a = way
		}
		return true
	})
	if ways > 0 {
		s.playCard(a, s.Side(card.Owner()).Energy, false)
	}
}

// replay runs again the effects of the card that woke its trigger, with the same target and energy spent.
// It is a play to all triggers but those that would replay it once more.
func (s *State) replay(_ *step, _ ID) {
	_, in := s.running()
	id := in.Subject.ID
	if s.Cards[id].Kind&AnyCard == 0 {
		return
	}
	first := len(s.waiting)
	s.announce(id, in.Target, in.Amount)
	others := slices.DeleteFunc(s.waiting[first:], func(w waiting) bool { return s.Lists[w.List].replays })
	s.waiting = s.waiting[:first+len(others)]
	s.tally(Played, id)
	s.startList(s.Def(id).Effects, &context{
		Self: s.ref(id), Owner: s.Cards[id].Owner(), Target: in.Target, Amount: in.Amount,
	})
}

// cutTurnShort is the effect EndTurn. Its step goes under all others, so that the action is finished first.
func (s *State) cutTurnShort(*step, ID) {
	if s.steps[0].Kind != cutTurnStep {
		s.steps = slices.Insert(s.steps, 0, step{Kind: cutTurnStep})
	}
	s.steps[0].Amount = s.Turn
}

func (s *State) runCutTurn(st *step) {
	turn := st.Amount
	if s.pop(); turn == s.Turn { // else it has ended by itself
		s.endTurn()
	}
}
