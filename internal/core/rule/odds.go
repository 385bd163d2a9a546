package rule

import "fmt"

// Odds is the exact chance of everything that can come next, and why nothing else can.
type Odds struct {
	Chances []Chance // in row order
	WhyNot  []WhyNot // in row order
}

// Chance is the probability, from 0 to 1, of a card or an event.
type Chance struct {
	Key    string
	Chance float64
}

// WhyNot is the first thing that keeps a card or an event from coming.
type WhyNot struct {
	Key    string
	Reason string
	Detail string
}

// SitsOut is the detail of a lock or a cooldown that has so many turns left.
func SitsOut(turns int64) string {
	if turns == 1 {
		return "it sits out this turn"
	}
	return fmt.Sprintf("it sits out %d turns, counting this one", turns)
}
