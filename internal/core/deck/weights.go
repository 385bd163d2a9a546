package deck

import (
	"math/bits"
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// MaxWeight is the most that a card weighs. An amount that comes to more counts as this.
const MaxWeight = 1_000_000_000_000

// finePlaces is how many decimals of a weight count when it is an amount. Sums of those need 128 bits.
const finePlaces = 18

// fine returns a weight in units of finePlaces, or 0 if it gives no chance.
func fine(weight exact.Fraction) exact.Wide {
	if most := exact.Whole(MaxWeight); weight.Compare(most) > 0 {
		weight = most
	}
	return weight.Decimal().Units(finePlaces)
}

// fineOfFixed is fine for a sum of Card.Weight.
func (c *Content) fineOfFixed(weight uint64) exact.Wide {
	unit := uint64(exact.One.Scaled(finePlaces - c.WeightPlaces))
	high, low := bits.Mul64(weight, unit)
	return exact.Wide{High: high, Low: low}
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
	var total exact.Wide
	var speakers uint64
	for who := range world.Who(len(w.Cast)) {
		if weight := weightFor(w, card, who); who != silenced && !weight.IsZero() {
			total, speakers = total.Add(weight), speakers+1
		}
	}
	return total.Over(max(1, speakers))
}

// weightFor returns a card's weight if someone brings it, or 0 if they cannot.
func weightFor(w *world.State, card *Card, who world.Who) exact.Wide {
	if card.Holder != world.Nothing && who != w.Holder(card.Holder) || !fits(w, card.Condition, who) {
		return exact.Wide{}
	}
	return fine(card.WeightAmount.Exact(w, nil, rule.Actors{who}))
}

// hasWeight reports whether a card has a weight above 0 now.
func hasWeight(w *world.State, card *Card, silenced world.Who) bool {
	return card.Weight > 0 && (card.WeightAmount == nil || !weightNow(w, card, silenced).IsZero())
}

// castByWeight picks who brings a card that weighsBySpeaker, each by the weight that they give it. It passes over the
// last speaker if it can, and returns Nobody if it finds no one.
func (d *Deck) castByWeight(card *Card) world.Who {
	var total exact.Wide
	for who := range world.Who(len(d.world.Cast)) {
		if who != d.lastSpeaker {
			total = total.Add(weightFor(d.world, card, who))
		}
	}
	if total.IsZero() {
		if weightFor(d.world, card, d.lastSpeaker).IsZero() {
			return world.Nobody
		}
		return d.lastSpeaker
	}
	for who, roll := world.Who(0), total.Roll(d.rand); ; who++ {
		if who == d.lastSpeaker {
			continue
		}
		var within bool
		if roll, within = roll.Sub(weightFor(d.world, card, who)); within {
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
		for within := false; ; rows = rows[1:] {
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

// amountIndex is the part of amountWeights that play never changes.
type amountIndex struct {
	blocks  []amountBlock
	weights []sharedWeight // first those of the watchlist, by its numbers
	watched int
}

// amountBlock is the rows of a block whose weight is an amount.
type amountBlock struct {
	block  int
	rows   uint64
	weight [blockSize]int32 // by row: which of the weights
}

// sharedWeight is one amount, and where the rows are that have it.
type sharedWeight struct {
	row    Row // the first
	blocks []int
}

func newAmountIndex(cards []Card, watchlist *rule.Watchlist) (x amountIndex) {
	if !slices.ContainsFunc(cards, func(c Card) bool { return c.WeightAmount != nil }) {
		return x
	}
	weightOf := make([]int32, len(cards))
	var bySpeaker []Row
	for i := range cards {
		switch card := &cards[i]; {
		case card.WeightAmount == nil || !card.Drawable():
			weightOf[i] = -1
		case card.weighsBySpeaker():
			bySpeaker = append(bySpeaker, Row(i))
		default:
			if weightOf[i] = watchlist.AddAmount(card.WeightAmount.Amount); int(weightOf[i]) == len(x.weights) {
				x.weights = append(x.weights, sharedWeight{row: Row(i)})
			}
		}
	}
	x.watched = len(x.weights)
	for _, row := range bySpeaker {
		weightOf[row], x.weights = int32(len(x.weights)), append(x.weights, sharedWeight{row: row})
	}
	for row, id := range weightOf {
		if id < 0 {
			continue
		}
		block, bit := locate(Row(row))
		if len(x.blocks) == 0 || x.blocks[len(x.blocks)-1].block != block {
			x.blocks = append(x.blocks, amountBlock{block: block})
		}
		at := len(x.blocks) - 1
		x.blocks[at].rows |= bit
		x.blocks[at].weight[row%blockSize] = id
		if in := &x.weights[id].blocks; !slices.Contains((*in)[max(0, len(*in)-1):], at) {
			*in = append(*in, at)
		}
	}
	return x
}

// amountWeights is the selector's cache for rows whose weight is an amount. An amount is worked out again only when
// something that it reads has changed, and a block is summed again only when its weights or its eligible rows have.
type amountWeights struct {
	now  []exact.Wide // by amountIndex.weights
	sums []amountSum  // by amountIndex.blocks
}

type amountSum struct {
	rows   uint64 // that are in it
	weight exact.Wide
}

func (s *selector) reweigh(id int32, weight exact.Wide) {
	if s.varying.now[id] == weight {
		return
	}
	s.varying.now[id] = weight
	for _, at := range s.amounts.weights[id].blocks {
		s.varying.sums[at] = amountSum{}
	}
}

// sumAmounts returns the weight of the eligible rows, but for the silent ones, whose weight is an amount.
func (s *selector) sumAmounts(w *world.State, cards []Card, silenced world.Who, silent rowSet) (total exact.Wide) {
	x := &s.amounts
	for _, id := range s.watcher.Moved() {
		s.reweigh(id, weightNow(w, &cards[x.weights[id].row], silenced))
	}
	for id := x.watched; id < len(x.weights); id++ {
		s.reweigh(int32(id), weightNow(w, &cards[x.weights[id].row], silenced))
	}
	for at := range x.blocks {
		b, sum := &x.blocks[at], &s.varying.sums[at]
		rows := b.rows & s.blocks[b.block].eligible()
		for ; len(silent) > 0 && silent[0].block <= b.block; silent = silent[1:] {
			if silent[0].block == b.block {
				rows &^= silent[0].rows
			}
		}
		for flipped := rows ^ sum.rows; flipped != 0; flipped &= flipped - 1 {
			row := bits.TrailingZeros64(flipped) % blockSize
			sum.weight = sum.weight.Add(s.varying.now[b.weight[row]].Signed(2*int32(rows>>row&1) - 1))
		}
		sum.rows, total = rows, total.Add(sum.weight)
	}
	return total
}

// findAmount returns the first of the rows just summed whose running sum exceeds roll.
func (s *selector) findAmount(roll exact.Wide) Row {
	for at := 0; ; at++ {
		b, sum := &s.amounts.blocks[at], &s.varying.sums[at]
		if rest, within := roll.Sub(sum.weight); !within {
			roll = rest
			continue
		}
		for rows := sum.rows; ; rows &= rows - 1 {
			row, within := bits.TrailingZeros64(rows)%blockSize, false
			if roll, within = roll.Sub(s.varying.now[b.weight[row]]); within {
				return Row(b.block*blockSize + row)
			}
		}
	}
}
