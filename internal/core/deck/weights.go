package deck

import (
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// MaxWeight is the most that a card weighs. An amount that comes to more counts as this.
const MaxWeight = 1_000_000_000_000

// finePlaces is how many decimals of a weight count when it is an amount. Sums of those need 128 bits.
const (
	finePlaces = 18
	fineUnit   = 1e18
)

// fine returns a weight in units of finePlaces, or 0 if it gives no chance.
func fine(weight exact.Fraction) exact.Wide {
	if above, below, fits := weight.Terms(); fits && below == 1 {
		return exact.Wide{Low: uint64(min(max(above, 0), MaxWeight))}.Times(fineUnit)
	}
	if most := exact.Whole(MaxWeight); weight.Compare(most) > 0 {
		weight = most
	}
	return weight.Decimal().Units(finePlaces)
}

// fineOfFixed is fine for a sum of Card.Weight.
func (c *Content) fineOfFixed(weight uint64) exact.Wide {
	unit := uint64(exact.One.Scaled(finePlaces - c.WeightPlaces))
	return exact.Wide{Low: weight}.Times(unit)
}

// fixedWeight returns a card's Weight, or 0 if its weight is an amount.
func (c *Card) fixedWeight() uint64 { return c.Weight * uint64(rule.OneIf(c.WeightAmount == nil)) }

// weighsBySpeaker reports whether a card's weight depends on who brings it, which is not known before the draw.
func (c *Card) weighsBySpeaker() bool {
	return c.WeightAmount != nil && c.Speaker == Anyone && c.WeightAmount.NeedsActors()
}

// weightNow returns what a card's WeightAmount comes to. If that depends on who brings it, it is the mean over those
// who fit and give it a chance.
func weightNow(w *world.State, card *Card, silenced world.Who) exact.Wide {
	if !card.weighsBySpeaker() {
		return fine(card.WeightAmount.Exact(w, nil, nil))
	}
	return weighCast(w, card, card.Condition).without(weightFor(w, card, card.Condition, silenced)).mean()
}

// castWeight is the sum of a card's weights for those who may bring it, and how many of them give it any.
type castWeight struct {
	total    exact.Wide
	speakers uint64
	known    bool
}

func weighCast(w *world.State, card *Card, condition rule.Condition) castWeight {
	sum := castWeight{known: true}
	for block := range w.CastBlocks() {
		for fit := speakersIn(w, block, card.Holder, condition); fit != 0; fit &= fit - 1 {
			if weight := weightWith(w, card, fit.First(block)); !weight.IsZero() {
				sum.total, sum.speakers = sum.total.Add(weight), sum.speakers+1
			}
		}
	}
	return sum
}

// without takes out one speaker's weight.
func (c castWeight) without(weight exact.Wide) castWeight {
	if !weight.IsZero() {
		c.total, _ = c.total.Sub(weight)
		c.speakers--
	}
	return c
}

func (c castWeight) mean() exact.Wide { return c.total.Over(max(1, c.speakers)) }

// weightFor returns a card's weight if someone brings it, or 0 if they cannot or fail the condition.
func weightFor(w *world.State, card *Card, condition rule.Condition, who world.Who) exact.Wide {
	if !mayBring(w, card, condition, who) {
		return exact.Wide{}
	}
	return weightWith(w, card, who)
}

func weightWith(w *world.State, card *Card, who world.Who) exact.Wide {
	return fine(card.WeightAmount.Exact(w, nil, rule.Actors{who}))
}

func mayBring(w *world.State, card *Card, condition rule.Condition, who world.Who) bool {
	return (card.Holder == world.Nothing || who == w.Holder(card.Holder)) && fits(w, condition, who)
}

// hasWeight reports whether a card has a weight above 0 now.
func hasWeight(w *world.State, card *Card, silenced world.Who) bool {
	return card.Weight > 0 && (card.WeightAmount == nil || !weightNow(w, card, silenced).IsZero())
}

// castByWeight picks who brings a card that weighsBySpeaker, each by the weight that they give it. It passes over the
// last speaker if it can, and returns Nobody if it finds no one.
func (d *Deck) castByWeight(card *Card) world.Who {
	ofLast := weightFor(d.world, card, card.Condition, d.lastSpeaker)
	total := weighCast(d.world, card, card.Condition).without(ofLast).total
	if total.IsZero() {
		if ofLast.IsZero() {
			return world.Nobody
		}
		return d.lastSpeaker
	}
	for who, roll := world.Who(0), total.Roll(d.rand); ; who++ {
		if who == d.lastSpeaker {
			continue
		}
		var within bool
		if roll, within = roll.Sub(weightFor(d.world, card, card.Condition, who)); within {
			return who
		}
	}
}

// rollAmounts decides between the rows whose weight is an amount, which weigh so much together, and those whose weight
// is fixed. If it is the first, it returns a roll among them. With none of them it does not roll.
func (c *Content) rollAmounts(r *rng.Rand, amounts exact.Wide, fixed uint64) (roll exact.Wide, amongAmounts bool) {
	if amounts.IsZero() {
		return roll, false
	}
	roll = amounts.Add(c.fineOfFixed(fixed)).Roll(r)
	_, amongAmounts = roll.Sub(amounts)
	return roll, amongAmounts
}

// weigh returns the weights of some rows together: of those that are amounts, and of the rest.
func (d *Deck) weigh(rows []Row, silenced world.Who) (amounts exact.Wide, fixed uint64) {
	for _, row := range rows {
		card := &d.Cards[row]
		if fixed += card.fixedWeight(); card.WeightAmount != nil {
			amounts = amounts.Add(weightNow(d.world, card, silenced))
		}
	}
	return amounts, fixed
}

// pickByWeight picks one of some rows, which all have a weight now.
func (d *Deck) pickByWeight(rows []Row) Row {
	amounts, fixed := d.weigh(rows, world.Nobody)
	if roll, amongAmounts := d.rollAmounts(d.rand, amounts, fixed); amongAmounts {
		for ; ; rows = rows[1:] {
			var within bool
			weight, _ := d.weigh(rows[:1], world.Nobody)
			if roll, within = roll.Sub(weight); within {
				return rows[0]
			}
		}
	}
	for roll := d.rand.Below(fixed); roll >= d.Cards[rows[0]].fixedWeight(); rows = rows[1:] {
		roll -= d.Cards[rows[0]].fixedWeight()
	}
	return rows[0]
}
