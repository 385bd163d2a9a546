package deck

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// blockSize rows share one word of each bit set, and one sum of weights.
const blockSize = 64

// The sections of the watchlist.
const (
	cardsSection = iota
	objectivesSection
)

// index is the part of the selector that play never changes.
type index struct {
	weights   []blockWeights // 0 for a row that the deck never gives, or whose weight is an amount
	watchlist rule.Watchlist
	gates     []rowSet // by the watchlist's numbers: the rows behind each condition
	voices    voiceIndex
	anyDue    int32 // its number in the watchlist
	forced    rowSet
	causes    []Row // the rows that could ever be cause cards
	amounts   amountIndex
	cellsVary bool // some pillar's cell is an amount
}

// rowSet is some rows, block by block.
type rowSet []blockRows

type blockRows struct {
	block  int
	rows   uint64
	weight uint64 // of all these rows
}

func locate(row Row) (block int, bit uint64) {
	return int(row) / blockSize, 1 << (uint(row) % blockSize)
}

// add takes rows in rising order.
func (s *rowSet) add(row Row, weight uint64) {
	block, bit := locate(row)
	if len(*s) == 0 || (*s)[len(*s)-1].block != block {
		*s = append(*s, blockRows{block: block})
	}
	last := &(*s)[len(*s)-1]
	last.rows |= bit
	last.weight += weight
}

func newIndex(cards []Card, objectives []Objective, schema *world.Schema) index {
	x := index{
		weights: make([]blockWeights, (len(cards)+blockSize-1)/blockSize),
		voices:  voiceIndex{named: make([]rowSet, len(schema.Cast)), ids: map[string]int{}},
	}
	for i := range cards {
		row, card := Row(i), &cards[i]
		varies := func(c Change) bool { return c.Varies != nil }
		x.cellsVary = x.cellsVary || slices.ContainsFunc(card.Yes.Changes, varies) ||
			slices.ContainsFunc(card.No.Changes, varies)
		if mayBeCause(card, schema) {
			x.causes = append(x.causes, row)
		}
		if !card.Drawable() {
			continue
		}
		weight := card.fixedWeight()
		x.weights[i/blockSize].set(i%blockSize, weight)
		if card.Forced {
			x.forced.add(row, 0)
		}
		gate := x.watchlist.Add(cardsSection, x.voices.add(row, card))
		if int(gate) == len(x.gates) {
			x.gates = append(x.gates, nil)
		}
		x.gates[gate].add(row, weight)
	}
	x.amounts = newAmountIndex(cards, &x.watchlist)
	if len(objectives) > 0 {
		x.anyDue = x.watchlist.Add(objectivesSection, anyDue(objectives))
	}
	x.watchlist.Seal()
	x.voices.seal()
	return x
}

// mayBeCause reports whether a card is forced or has a test that a pillar's last step could turn true.
func mayBeCause(card *Card, schema *world.Schema) bool {
	isPillar := func(o rule.Operand) bool { return o.Def(schema).Kind == world.Pillar }
	return !card.Hidden && (card.Forced || card.Condition.Any(func(t *rule.Term) bool {
		limit, isLimit := t.Limit()
		if !isLimit || !isPillar(limit.Subject) {
			return t.Reads(isPillar)
		}
		pillar, at := schema.Pillar(limit.Subject.Slot), limit.HoldsAt
		low, high := pillar.Safe()
		return at(pillar.Min) && !at(low) || at(pillar.Max) && !at(high)
	}))
}
