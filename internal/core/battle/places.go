package battle

import "slices"

// places returns the first and the last place that a card can be played to. Both are 0 if it needs none.
func (s *State) places(def *Def) (first, last int32) {
	if !s.Positions || def.Kind == Spell || def.Slot != 0 {
		return 0, 0
	}
	return 1, s.countIn(s.Active, 0) + 1
}

// PlaceOf returns where an entity stands among those of its side, from 1 on the left. It is 0 for one in a slot.
func (s *State) PlaceOf(id ID) (place int32) {
	if card := &s.Cards[id]; card.Zone == Board && card.Kind != Player && card.Slot() == 0 {
		board := s.Side(card.Owner()).Zones[Board]
		for _, other := range board[:slices.Index(board, id)+1] {
			place += int32(oneIf(s.Cards[other].Slot() == 0))
		}
	}
	return place
}

// moveLastTo moves a player's newest entity left, to a place.
func (s *State) moveLastTo(player ID, place int32) {
	board := s.Side(player).Zones[Board]
	for at, stands := len(board)-1, s.countIn(player, 0); stands > place; at-- {
		stands -= int32(oneIf(s.Cards[board[at-1]].Slot() == 0))
		board[at-1], board[at] = board[at], board[at-1]
	}
}

func (s *State) neighbours(id ID) (left, right ID) {
	card := &s.Cards[id]
	if card.Zone != Board || card.Kind == Player || card.Slot() != 0 {
		return 0, 0
	}
	passed := false
	for _, other := range s.Side(card.Owner()).Zones[Board] {
		switch {
		case other == id:
			passed = true
		case s.Cards[other].Slot() != 0:
		case passed:
			return left, other
		default:
			left = other
		}
	}
	return left, 0
}

// placeBy returns where a card goes that an effect of self brings to a player's board:
// right of self, or where self stood if it has left. 0 is last.
func (s *State) placeBy(self ref, player ID, slot Slot) int32 {
	if !s.Positions || slot != 0 {
		return 0
	}
	if g := s.ghostOf(self); g != nil {
		return g.place * int32(oneIf(g.Owner() == player))
	}
	if place := s.PlaceOf(self.ID); place != 0 && s.Cards[self.ID].Owner() == player {
		return place + 1
	}
	return 0
}

// vacate returns the place of an entity that is about to leave its side, and closes the gap.
func (s *State) vacate(id ID) (place int32) {
	if !s.Positions {
		return 0
	}
	if place = s.PlaceOf(id); place != 0 {
		s.shiftPlaces(s.Cards[id].Owner(), place+1, -1)
	}
	return place
}

// shiftPlaces keeps between the same neighbours those places, from one on, that are only remembered:
// where an entity stood, and where one that is being played will.
func (s *State) shiftPlaces(player ID, from, by int32) {
	for i := range s.ghosts {
		if g := &s.ghosts[i]; g.Owner() == player && g.place >= from {
			g.place += by
		}
	}
	if play := s.announced(player); play != nil && play.Amount >= from {
		play.Amount += by
	}
}
