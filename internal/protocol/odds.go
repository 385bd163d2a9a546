package protocol

import "github.com/cardloom/cardloom/internal/rule"

// Odds is the exact chance of all that can come next, and why nothing else can, by key.
type Odds struct {
	Odds   map[string]float64 `json:"odds"`
	WhyNot map[string]WhyNot  `json:"why_not"`
}

// WhyNot is the first thing that keeps a card from coming.
type WhyNot struct {
	Reason string `json:"reason"`
	Detail string `json:"detail"`
}

// Odds returns the chances of this turn's draw from the present state.
func (s *Session) Odds() (Odds, error) {
	if err := s.needAuthor("odds"); err != nil {
		return Odds{}, err
	}
	return byKey(s.game.Deck.Odds()), nil
}

func byKey(listed rule.Odds) Odds {
	odds := Odds{Odds: map[string]float64{}, WhyNot: map[string]WhyNot{}}
	for _, c := range listed.Chances {
		odds.Odds[c.Key] = c.Chance
	}
	for _, why := range listed.WhyNot {
		odds.WhyNot[why.Key] = WhyNot{why.Reason, why.Detail}
	}
	return odds
}
