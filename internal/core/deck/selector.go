package deck

import (
	"math/bits"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// selector draws from the deck without scanning it. It keeps the eligible
// rows' weight summed by block, and corrects the sums when a condition flips or
// a row is locked. A roll then walks the sums and one block. It gives exactly
// the card that a scan in row order would, and it is a cache: nothing in it is saved.
type selector struct {
	*index
	watcher rule.Watcher
	blocks  []block
	total   uint64 // of the fixed weights
	varying amountWeights
}

type block struct {
	weight uint64 // of the eligible rows
	open   uint64 // rows whose conditions hold and whose speaker is present
	barred uint64 // rows that are locked or destroyed
}

func (b *block) eligible() uint64 { return b.open &^ b.barred }

func newSelector(x *index, w *world.State) selector {
	s := selector{index: x, watcher: x.watchlist.Watch(w), blocks: make([]block, len(x.weights))}
	s.varying = amountWeights{make([]exact.Wide, len(x.amounts.weights)), make([]amountSum, len(x.amounts.blocks))}
	for gate, rows := range x.gates {
		s.setOpen(rows, s.watcher.Holds(int32(gate)))
	}
	return s
}

func (s *selector) catchUp(w *world.State) {
	s.watcher.Note(w)
	for _, flip := range s.watcher.CatchUp(w, 0) {
		s.setOpen(s.gates[flip.Condition], flip.Change > 0)
	}
}

// setOpen opens or shuts the rows of one gate.
func (s *selector) setOpen(gate rowSet, open bool) {
	if wasOpen := s.blocks[gate[0].block].open&gate[0].rows != 0; wasOpen == open {
		return
	}
	sign := ^uint64(0)
	if open {
		sign = 1
	}
	blocks, change := s.blocks, uint64(0)
	for _, part := range gate {
		b := &blocks[part.block]
		weight := part.weight
		if barred := part.rows & b.barred; barred != 0 {
			weight -= s.weigh(part.block, barred)
		}
		b.open ^= part.rows
		b.weight += sign * weight
		change += weight
	}
	s.total += sign * change
}

// bar keeps a row out of the draw, or lets it back.
func (s *selector) bar(row Row, barred bool) {
	at, bit := locate(row)
	b := &s.blocks[at]
	if (b.barred&bit != 0) == barred {
		return
	}
	b.barred ^= bit
	change := s.weigh(at, b.open&bit)
	if barred {
		change = -change
	}
	b.weight += change
	s.total += change
}

func (s *selector) weigh(block int, rows uint64) (weight uint64) {
	for weights := &s.weights[block]; rows != 0; rows &= rows - 1 {
		weight += weights[bits.TrailingZeros64(rows)%blockSize]
	}
	return weight
}

// pick returns the first forced row or else one by weight, leaving out the silenced speaker's.
func (s *selector) pick(c *Content, w *world.State, r *rng.Rand, silenced world.Who) Row {
	for i := range s.anyone {
		s.setOpen(s.anyone[i].rows, anyoneFits(w, s.anyone[i].holder, s.anyone[i].condition, silenced))
	}
	var silent rowSet
	if silenced != world.Nobody && int(silenced) < len(s.speakers) {
		silent = s.speakers[silenced]
	}
	if row := s.firstForced(silent); row != NoRow {
		return row
	}
	total := s.total
	for _, part := range silent {
		total -= s.weigh(part.block, part.rows&s.blocks[part.block].eligible())
	}
	if len(s.amounts.blocks) > 0 {
		if roll, amongAmounts := c.rollAmounts(r, s.sumAmounts(w, c.Cards, silenced, silent), total); amongAmounts {
			return s.findAmount(roll)
		}
	}
	if total == 0 {
		return NoRow
	}
	return s.find(r.Below(total), silent)
}

func (s *selector) firstForced(silent rowSet) Row {
	for _, part := range s.forced {
		rows := part.rows & s.blocks[part.block].eligible()
		for ; rows != 0 && len(silent) > 0 && silent[0].block <= part.block; silent = silent[1:] {
			if silent[0].block == part.block {
				rows &^= silent[0].rows
			}
		}
		if rows != 0 {
			return Row(part.block*blockSize + bits.TrailingZeros64(rows))
		}
	}
	return NoRow
}

// find returns the first eligible row, but for the silent ones, whose running sum exceeds roll.
func (s *selector) find(roll uint64, silent rowSet) Row {
	blocks := s.blocks
	for at := 0; ; at, silent = at+1, silent[1:] {
		// Up to the next block with silent rows, the kept sums serve as they are.
		stop := len(blocks)
		if len(silent) > 0 {
			stop = silent[0].block
		}
		for ; at < stop; at++ {
			if roll < blocks[at].weight {
				return s.findIn(at, blocks[at].eligible(), roll)
			}
			roll -= blocks[at].weight
		}
		rows := blocks[at].eligible()
		weight := blocks[at].weight - s.weigh(at, rows&silent[0].rows)
		if roll < weight {
			return s.findIn(at, rows&^silent[0].rows, roll)
		}
		roll -= weight
	}
}

func (s *selector) findIn(block int, rows, roll uint64) Row {
	for weights := &s.weights[block]; ; rows &= rows - 1 {
		row := bits.TrailingZeros64(rows) % blockSize
		if roll < weights[row] {
			return Row(block*blockSize + row)
		}
		roll -= weights[row]
	}
}
