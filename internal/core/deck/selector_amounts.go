package deck

import (
	"math/bits"
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// amountIndex is the part of amountWeights that play never changes.
type amountIndex struct {
	blocks  []amountBlock
	weights []sharedWeight // first those of the watchlist, by its numbers
	watched int
	inputs  rule.Inputs // of the other weights, which depend on the speaker
}

// amountBlock is the rows of a block whose weight is an amount.
type amountBlock struct {
	block  int
	rows   uint64
	weight [blockSize]int32 // by row: which of the weights
}

// sharedWeight is one amount, and where the rows are that have it.
type sharedWeight struct {
	row   Row // the first
	parts []amountRows
	own   rule.Condition // if it depends on the speaker, the part of its rows' conditions that does too
}

type amountRows struct {
	at   int // in amountIndex.blocks
	rows uint64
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
	ids := map[string]int32{}
	for _, row := range bySpeaker {
		weightOf[row] = x.addBySpeaker(row, &cards[row], ids)
	}
	x.inputs.Seal()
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
		parts := &x.weights[id].parts
		if len(*parts) == 0 || (*parts)[len(*parts)-1].at != at {
			*parts = append(*parts, amountRows{at: at})
		}
		(*parts)[len(*parts)-1].rows |= bit
	}
	return x
}

func (x *amountIndex) addBySpeaker(row Row, card *Card, ids map[string]int32) int32 {
	own, _ := card.Condition.Split((*rule.Term).NeedsActors)
	key := speakerKey(card.Holder, own) + card.WeightAmount.Signature()
	if _, known := ids[key]; !known {
		r := x.inputs.Reader(int32(len(x.weights)-x.watched), rule.Bearer)
		readSpeaker(r, card.Holder, own)
		r.Amount(card.WeightAmount.Amount)
		ids[key], x.weights = int32(len(x.weights)), append(x.weights, sharedWeight{row: row, own: own})
	}
	return ids[key]
}

func (x *amountIndex) start() amountWeights {
	return amountWeights{
		now: make([]exact.Wide, len(x.weights)), sums: make([]amountSum, len(x.blocks)),
		seen: x.inputs.Unseen(), ofCast: make([]castWeight, len(x.weights)-x.watched),
	}
}

// amountWeights is the selector's cache for rows whose weight is an amount. An amount is worked out again only when
// something that it reads has changed, and a block's sum is corrected for the weights and the rows that have.
type amountWeights struct {
	now  []exact.Wide // by amountIndex.weights
	sums []amountSum  // by amountIndex.blocks

	// For the weights that depend on the speaker. They follow the revisions of the world, and so are not copied.
	seen    rule.Seen
	ofCast  []castWeight
	changed []int32
}

type amountSum struct {
	rows   uint64 // that are in it
	weight exact.Wide
}

func (s *selector) reweigh(id int32, weight exact.Wide) {
	change, _ := weight.Sub(s.varying.now[id]) // a fall wraps around, and so comes out right in the sums
	if change.IsZero() {
		return
	}
	s.varying.now[id] = weight
	for _, part := range s.amounts.weights[id].parts {
		sum := &s.varying.sums[part.at]
		sum.weight = sum.weight.Add(change.Times(uint64(bits.OnesCount64(sum.rows & part.rows))))
	}
}

// sumAmounts returns the weight of the eligible rows whose weight is an amount.
func (s *selector) sumAmounts(w *world.State, cards []Card, silenced world.Who) (total exact.Wide) {
	x := &s.amounts
	for _, id := range s.watcher.Moved() {
		s.reweigh(id, weightNow(w, &cards[x.weights[id].row], silenced))
	}
	if len(x.weights) > x.watched {
		s.reweighBySpeaker(w, cards, silenced)
	}
	for at := range x.blocks {
		b, sum := &x.blocks[at], &s.varying.sums[at]
		rows := b.rows & s.blocks[b.block].eligible()
		for flipped := rows ^ sum.rows; flipped != 0; flipped &= flipped - 1 {
			row := bits.TrailingZeros64(flipped) % blockSize
			sum.weight = sum.weight.Add(s.varying.now[b.weight[row]].Signed(2*int32(rows>>row&1) - 1))
		}
		sum.rows, total = rows, total.Add(sum.weight)
	}
	return total
}

func (s *selector) reweighBySpeaker(w *world.State, cards []Card, silenced world.Who) {
	x, v := &s.amounts, &s.varying
	v.changed = x.inputs.Changed(v.changed[:0], v.seen, w, nil)
	for _, i := range v.changed {
		v.ofCast[i].known = false
	}
	for i := range v.ofCast {
		shared := &x.weights[x.watched+i]
		card := &cards[shared.row]
		if !v.ofCast[i].known {
			v.ofCast[i] = weighCast(w, card, shared.own)
		}
		s.reweigh(int32(x.watched+i), v.ofCast[i].without(weightFor(w, card, shared.own, silenced)).mean())
	}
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
			var within bool
			row := bits.TrailingZeros64(rows) % blockSize
			if roll, within = roll.Sub(s.varying.now[b.weight[row]]); within {
				return Row(b.block*blockSize + row)
			}
		}
	}
}
