package battle

import "slices"

// HandRules is a set of the ways in which a card can behave in a hand.
type HandRules uint8

const (
	Retained HandRules = 1 << iota // it is not discarded as the turn ends
	Ethereal                       // it is exiled if it is still in the hand then
	Innate                         // it starts on top of the deck
	Barred                         // it cannot be played
)

// HandRuleNames are in the order of the rules' bits.
var HandRuleNames = []string{"retain", "ethereal", "innate", "unplayable"}

// EmptyDeck is what a draw from an empty deck does.
type EmptyDeck uint8

const (
	Fatigues EmptyDeck = iota
	Reshuffles
	DrawsNothing
)

// EmptyDeckNames are in the order of the rules.
var EmptyDeckNames = []string{"fatigue", "reshuffle", "nothing"}

// HandRulesOf returns those of a card in a hand: its own, and those that auras give it.
func (s *State) HandRulesOf(id ID) HandRules {
	rules := s.Def(id).HandRules
	if s.uses(handAuras) {
		s.eachAura(func(a heldAura) {
			if in := s.contextOf(a.holder); a.HandRules != 0 && a.To.looksIn(Hand) && s.reaches(a, id, &in) {
				rules |= a.HandRules
			}
		})
	}
	return rules
}

// AtTurnEnd is the Detail of a Discarded event for a card that only stayed unplayed. No trigger sees those.
const AtTurnEnd = 1

// clearHand exiles a player's ethereal cards, and discards the others that the rules do not let them keep.
func (s *State) clearHand(player ID) {
	for at, hand := 0, &s.Side(player).Zones[Hand]; at < len(*hand); {
		id := (*hand)[at]
		switch rules := s.HandRulesOf(id); {
		case rules&Ethereal != 0:
			s.shift(id, Exile)
		case s.DiscardHand && rules&Retained == 0:
			s.clock++
			s.take(id)
			s.put(id, Graveyard) // even one that playing would exile
			s.report(Discarded, id, 0, 0, AtTurnEnd)
		default:
			at++
		}
	}
}

func (s *State) cannotDraw(player ID) bool {
	stops := func(st Stack) bool { return st.on(player) && s.Statuses[st.Status].StopsDraws }
	return slices.ContainsFunc(s.Stacks, stops)
}

// reshuffle puts a player's graveyard into their deck, and shuffles that.
func (s *State) reshuffle(player ID) {
	zones := &s.Side(player).Zones
	count := len(zones[Graveyard])
	for left := count; left > 0; left-- {
		id := zones[Graveyard][left-1]
		s.clock++
		s.take(id)
		s.Cards[id].Zone, zones[Deck] = Deck, append(zones[Deck], id)
	}
	if s.shuffle(zones[Deck]); count > 0 {
		s.raise(Reshuffled, player, ref{}, int32(count))
	}
}

func (s *State) shuffle(deck []ID) {
	for i := len(deck) - 1; i > 0; i-- {
		swap := s.Rand.Index(i + 1)
		deck[i], deck[swap] = deck[swap], deck[i]
	}
}
