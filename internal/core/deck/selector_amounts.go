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
			var within bool
			row := bits.TrailingZeros64(rows) % blockSize
			if roll, within = roll.Sub(s.varying.now[b.weight[row]]); within {
				return Row(b.block*blockSize + row)
			}
		}
	}
}
