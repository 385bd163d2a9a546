package flow

import (
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// mostCastings bounds the cards that anyone may bring times the cast. Up to it, each such card has its conditions
// spelt out for each character. Past it, cards share that part in brackets, on which no finding rests.
const mostCastings = 100_000

// speakerNeed is what a card asks of whoever brings it.
type speakerNeed struct {
	holder    world.Slot
	signature string
}

func hasTooManyCastings(cards []deck.Card, cast int) bool {
	castings := 0
	for i := range cards {
		if cards[i].Speaker == deck.Anyone {
			castings += cast
		}
	}
	return castings > mostCastings
}

// availability returns Showing as one condition with no parts to play. It is empty if the card can always show.
func (a *Analysis) availability(id ID) rule.Condition {
	switch card := a.Card(id); {
	case card.Speaker == world.Nobody:
		return card.Condition
	case a.available[id] != nil:
	case card.Speaker != deck.Anyone:
		a.available[id] = a.ifPresent(card.Condition, card.Holder, card.Speaker)
	case a.someoneFits == nil:
		a.available[id] = a.forSomeone(card.Condition, card.Holder)
	default:
		own, rest := card.Condition.Split((*rule.Term).NeedsActors)
		a.available[id] = rest.And(a.sharedForSomeone(own, card.Holder))
	}
	return a.available[id]
}

// ifPresent adds to a condition that a character is here, and is the one whom any holder holds.
func (a *Analysis) ifPresent(c rule.Condition, holder world.Slot, who world.Who) rule.Condition {
	if c = c.And(a.presence(rule.Fixed, who).Condition[0]...); holder != world.Nothing {
		c = c.And(a.holds(holder, who))
	}
	return c
}

// forSomeone returns the condition that some character who is here meets a card's, as its bearer.
func (a *Analysis) forSomeone(c rule.Condition, holder world.Slot) (either rule.Condition) {
	for _, who := range a.everyone {
		either = append(either, a.ifPresent(c, holder, who).For(a.schema, rule.Actors{who})...)
	}
	if len(either) == 0 {
		return rule.Condition{{{}}} // with no cast there is no speaker: 0>0
	}
	return either
}

func (a *Analysis) sharedForSomeone(own rule.Condition, holder world.Slot) rule.Term {
	need := speakerNeed{holder, own.Signature()}
	term, known := a.someoneFits[need]
	if !known {
		term = rule.Term{Test: a.forSomeone(own, holder).Bracketed(), Source: "someone who fits"}
		a.someoneFits[need] = term
	}
	return term
}
