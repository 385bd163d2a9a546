package battle

import "slices"

// take removes a card from its zone, as of the present clock.
func (s *State) take(id ID) {
	card := &s.Cards[id]
	if card.movedAt == 0 {
		s.moved = append(s.moved, id)
	}
	card.movedAt = s.clock
	if card.Zone == NoZone {
		return
	}
	zone := &s.Side(card.Owner()).Zones[card.Zone]
	// It is most often near the end, so those after it move down as it is looked for.
	cards, last := *zone, len(*zone)-1
	for at, carried := last-1, cards[last]; carried != id; at-- {
		carried, cards[at] = cards[at], carried
	}
	*zone = (*zone)[:last]
	card.Zone = NoZone
}

// put adds a card that is in no zone to the end of one of its owner's, or to a random place in their deck.
func (s *State) put(id ID, to Zone) {
	card := &s.Cards[id]
	zone := &s.Side(card.Owner()).Zones[to]
	if card.Zone = to; to == Deck {
		*zone = slices.Insert(*zone, s.Rand.Index(len(*zone)+1), id)
	} else {
		*zone = append(*zone, id)
	}
}

// send is put, with all that a card's going to the graveyard or into exile brings.
func (s *State) send(id ID, to Zone) {
	to = s.destination(id, to)
	s.Cards[id].marks &^= veil
	if s.put(id, to); to == Exile {
		s.raise(Exiled, id, ref{}, 0)
	}
}

func (s *State) destination(id ID, to Zone) Zone {
	if to == Graveyard && s.Def(id).Exiles {
		return Exile
	}
	return to
}

// shift moves a card that is not on the board.
func (s *State) shift(id ID, to Zone) {
	s.clock++
	if s.take(id); to < Graveyard {
		s.put(id, to)
	} else if to != NoZone {
		s.send(id, to)
	}
}

func (s *State) handHasRoom(player ID) bool {
	return len(s.Side(player).Zones[Hand]) < int(s.HandLimit)
}

// enter puts a card onto the board, which must have room: at a place, or for 0 last.
// The OnEnter window is its caller's to open.
func (s *State) enter(id ID, place int32) {
	s.shift(id, Board)
	card := &s.Cards[id]
	if card.Kind == Field {
		if s.arrive(id); s.Def(id).Hidden {
			card.conceal()
		}
	}
	if place != 0 {
		s.moveLastTo(card.Owner(), place)
		s.shiftPlaces(card.Owner(), place, 1)
	}
	card.Fresh, s.unsettled = true, s.unsettled || card.Doomed()
	if s.uses(entries) {
		s.rollHealth(id)
		s.beginMoves(id)
	}
	s.refreshBonuses()
	s.raise(Entered, id, ref{}, 0)
}

// leave takes an entity off the board, as of the present clock, and resets it to its definition.
func (s *State) leave(id ID, to Zone) {
	card := &s.Cards[id]
	place := s.vacate(id)
	s.ghosts = append(s.ghosts, ghost{*card, id, s.clock, place})
	if s.take(id); card.hasMoves() {
		s.dropPlan(id)
	}
	fired := card.FiredOnce
	card.print(s.Def(id), card.Owner(), card.Number)
	card.FiredOnce, card.movedAt, card.leftAt = fired, s.clock, s.clock
	for i := range s.Stacks {
		if s.Stacks[i].on(id) {
			s.Stacks[i].left = s.clock
		}
	}
	s.forgetAll(id)
	s.send(id, to)
}

// move is the MoveCard effect.
func (s *State) move(id ID, to Zone, by ref) {
	card := &s.Cards[id]
	from, hidden := card.Zone, card.hidden()
	if to == Hand && from != Hand && !s.handHasRoom(card.Owner()) {
		to = Graveyard
	}
	to = s.destination(id, to)
	if to == from && to != Deck || to == Board && (card.Kind == Spell || !s.hasRoom(card.Owner(), card.Slot())) {
		return
	}
	if from == Board {
		s.raise(Left, id, ref{}, 0)
	}
	at := len(s.Events)
	s.report(Moved, id, 0, 0, int(to))
	switch {
	case from == Board:
		s.clock++
		s.leave(id, to)
		s.refreshBonuses()
	case to == Board:
		s.enter(id, s.placeBy(by, card.Owner(), card.Slot()))
	default:
		card.marks &^= veil
		s.shift(id, to)
	}
	s.amend(at, func(e *Event) { e.Hidden = hidden & card.hidden() })
	if s.follow(id); to == Board {
		s.open(OnEnter, s.ref(id), ref{}, 0)
	}
}

// give hands an entity to the other player, if they have room. It stays on the board throughout, and is fresh.
func (s *State) give(id, player ID) (given bool) {
	card := &s.Cards[id]
	if card.Owner() == player || !s.hasRoom(player, card.Slot()) {
		return false
	}
	s.clock++
	s.vacate(id)
	s.take(id)
	card.setOwner(player)
	card.Fresh = true
	if s.put(id, Board); card.Concealed() {
		card.conceal()
	}
	s.arrive(id)
	s.report(Moved, id, player, 0, int(Board))
	s.follow(id)
	s.refreshBonuses()
	return true
}

// draw draws one card. The settings say what a full hand and an empty deck do.
// It returns the card if that is now in the hand.
func (s *State) draw(player ID) (drawn ID) {
	side := s.Side(player)
	if s.FullHandWaits && !s.handHasRoom(player) || s.uses(stoppedDraws) && s.cannotDraw(player) {
		return 0
	}
	if len(side.Zones[Deck]) == 0 && s.EmptyDeck == Reshuffles {
		s.reshuffle(player)
	}
	switch deck := side.Zones[Deck]; {
	case len(deck) == 0 && s.EmptyDeck == Fatigues && s.Def(player).Fatigue && !s.isDeckless(player):
		side.Fatigue = sum(side.Fatigue, 1)
		s.hurtAtOnce(player, ref{}, side.Fatigue)
	case len(deck) == 0:
	case s.handHasRoom(player):
		drawn = deck[len(deck)-1]
		s.shift(drawn, Hand)
		s.raise(Drew, drawn, ref{}, 0)
	default:
		s.discard(deck[len(deck)-1])
	}
	return drawn
}

func (s *State) discard(id ID) {
	s.shift(id, Graveyard)
	s.raise(Discarded, id, ref{}, 0)
}

// stack moves a card of a deck to its top or its bottom, if an effect asks for that.
func (s *State) stack(id ID, how Manner) {
	if card := &s.Cards[id]; card.Zone == Deck && how&(OnTop|AtBottom) != 0 {
		deck := s.Side(card.Owner()).Zones[Deck]
		if at := slices.Index(deck, id); how&OnTop != 0 {
			copy(deck[at:], deck[at+1:])
			deck[len(deck)-1] = id
		} else {
			copy(deck[1:], deck[:at])
			deck[0] = id
		}
	}
}
