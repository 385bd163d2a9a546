package compile

import (
	"fmt"
	"math"
	"math/bits"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rule"
)

const maxWeightPlaces = 12

// weight returns a card's weight if that is a plain number. Otherwise it forces the card, or gives it its amount.
func (c *compiler) weight(r input.Record, card *deck.Card, scope *rule.Scope) (weight exact.Decimal) {
	const expected = "a number, an amount like 1+gold/10, or max to force the card"
	f := r.Field("weight")
	switch _, hasColumn := r.Columns["weight"]; {
	case !hasColumn:
		return exact.One
	case f.Text == "" || f.Name() == "max":
		card.Forced = f.Text != ""
		return weight
	}
	if amount, _, is := c.cellAmount(f, scope, false, expected); is {
		if card.WeightAmount = amount; amount != nil {
			if always, is := amount.Constant(); is && always.Sign() <= 0 {
				card.WeightAmount = nil
			}
		}
		return weight
	}
	weight, _ = f.Number(f.Text, expected)
	switch {
	case weight.Digits < 0:
		card.Forced = true
	case weight.Scaled(0) > deck.MaxWeight:
		f.Report(diag.BadValue, "a weight may be at most 1,000,000,000,000", "write max to force the card")
	default:
		return weight
	}
	return exact.Decimal{}
}

// scaleWeights makes the weights whole numbers, in the finest unit that they need and that their sum has room for.
func (c *compiler) scaleWeights(weights []exact.Decimal) {
	places := 0
	for _, w := range weights {
		places = min(max(places, w.Places()), maxWeightPlaces)
	}
	for !c.scaleWeightsTo(weights, places) {
		places--
	}
	c.content.Deck.WeightPlaces = places
	for i, w := range weights {
		// Rounding away the tail of 0.333333333333333 changes no chance that anyone could measure.
		if card := &c.content.Deck.Cards[i]; w.Places() > places && card.Weight < 1_000_000 {
			c.input.Records[input.Cards][i].Field("weight").Report(diag.Rounded,
				fmt.Sprintf("beside the deck's other weights, this one is kept to %d decimal places", places), "")
		}
	}
}

func (c *compiler) scaleWeightsTo(weights []exact.Decimal, places int) (fits bool) {
	var total, carry uint64
	for i, w := range weights {
		scaled := w.Scaled(places)
		if w.Digits > 0 || c.content.Deck.Cards[i].WeightAmount != nil {
			scaled = max(scaled, 1) // a tiny weight is still a chance
		}
		c.content.Deck.Cards[i].Weight = uint64(scaled)
		if total, carry = bits.Add64(total, uint64(scaled), 0); carry > 0 || scaled == math.MaxInt64 {
			return false
		}
	}
	return true
}
