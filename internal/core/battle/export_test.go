package battle

import "slices"

// TakeNoShortcuts makes a battle put all its work on the stack of steps, as if any card might respond to anything.
func (s *State) TakeNoShortcuts() {
	s.reactive.answers = 1<<len(TimingNames) - 1
	s.reactive.listensOffBoard, s.reactive.aurasOffBoard = s.reactive.listens, true
}

// ListPlainly is LegalActions, by asking of each play and each attack whether it is refused.
func (s *State) ListPlainly() []Action {
	if s.Resolving() {
		return s.LegalActions(nil)
	}
	plays := s.appendEachPlay(nil, s.Side(s.Active).Zones[Hand]...)
	return append(s.appendActivations(s.appendEachAttack(plays)), Action{Kind: EndTurn})
}

// RollCards returns an offer of so many cards from a pool, for player 1.
func (s *State) RollCards(from *Origin, count int) []DefID {
	s.offers = s.offers[:0]
	for in := s.contextOf(1); len(s.offers) < count; {
		def := s.rollCard(from, &in)
		if def == 0 {
			break
		}
		s.offers = append(s.offers, def)
	}
	return s.offers
}

// RollCardsPlainly is RollCards, by trying every card of the game.
func (s *State) RollCardsPlainly(from *Origin, count int) (rolled []DefID) {
	var pool []DefID
	for id, in := DefID(0), s.contextOf(1); int(id) < len(s.Defs); id++ {
		def := &s.Defs[id]
		if def.Kind&from.Kinds != 0 && (from.Tokens || !def.Token) && s.fits(from.Pool, 0, &def.printed, &in) {
			pool = append(pool, id)
		}
	}
	for len(rolled) < count && len(pool) > 0 {
		at := s.Rand.Index(len(pool))
		rolled = append(rolled, pool[at])
		pool = slices.Delete(pool, at, at+1)
	}
	return rolled
}

// DropResponses takes them from every card of the content.
func (s *State) DropResponses() {
	for i := range s.Defs {
		s.Defs[i].Responses, s.Defs[i].answers = nil, 0
	}
	s.reactive.answers = 0
}
