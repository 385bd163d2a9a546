package deck

import (
	"math"
	"math/bits"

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
	voices  voices
}

// The reasons for which a row is not eligible.
const (
	shut   = iota // its condition fails
	mute          // it has no speaker
	barred        // it is locked or destroyed
	reasons
)

type block struct {
	weight uint64 // of the eligible rows
	out    [reasons]uint64
}

func (b *block) eligible() uint64 { return ^(b.out[shut] | b.out[mute] | b.out[barred]) }

func newSelector(x *index, w *world.State) selector {
	s := selector{index: x, watcher: x.watchlist.Watch(w), blocks: make([]block, len(x.weights))}
	s.varying = x.amounts.start()
	s.voices = voices{
		silenced: world.Nobody, seen: x.voices.inputs.Unseen(), speakers: make([]world.Who, len(x.voices.anyone)),
	}
	for at := range s.blocks {
		s.blocks[at].out[shut] = math.MaxUint64
	}
	for gate, rows := range x.gates {
		s.setOut(rows, shut, !s.watcher.Holds(int32(gate)))
	}
	return s
}

// copyFrom makes s stand as another selector of the same index does, once their worlds are alike.
func (s *selector) copyFrom(from *selector) {
	s.watcher.CopyFrom(&from.watcher)
	s.total = from.total
	copy(s.blocks, from.blocks)
	copy(s.varying.now, from.varying.now)
	copy(s.varying.sums, from.varying.sums)
}

func (s *selector) catchUp(w *world.State) {
	s.watcher.Note(w)
	for _, flip := range s.watcher.CatchUp(w, cardsSection) {
		s.setOut(s.gates[flip.Condition], shut, flip.Change < 0)
	}
}

// setOut gives some rows a reason to be out, or takes it away. They must all be alike in that.
func (s *selector) setOut(set rowSet, reason int, out bool) {
	if wasOut := s.blocks[set[0].block].out[reason]&set[0].rows != 0; wasOut == out {
		return
	}
	blocks, change, sign := s.blocks, uint64(0), uint64(1-2*int64(rule.OneIf(out)))
	other, another := uint(reason+1)%reasons, uint(reason+2)%reasons
	for _, part := range set {
		b := &blocks[part.block]
		b.out[reason] ^= part.rows
		weight := part.weight
		if outAnyway := part.rows & (b.out[other] | b.out[another]); outAnyway != 0 {
			weight = s.weighSome(part, part.rows&^outAnyway)
		}
		b.weight += sign * weight
		change += weight
	}
	s.total += sign * change
}

// weighSome returns the weight of some of a part's rows, by adding up either those or the others.
func (s *selector) weighSome(part blockRows, rows uint64) uint64 {
	if others := part.rows &^ rows; bits.OnesCount64(others) < bits.OnesCount64(rows) {
		return part.weight - s.weights[part.block].of(others)
	}
	return s.weights[part.block].of(rows)
}

// bar keeps a row out of the draw, or lets it back.
func (s *selector) bar(row Row, out bool) {
	at, bit := locate(row)
	s.setOut(rowSet{{at, bit, s.weights[at].ofRow(uint(row))}}, barred, out)
}

// pick returns the first forced row or else one by weight, leaving out the silenced speaker's.
func (s *selector) pick(c *Content, w *world.State, r *rng.Rand, silenced world.Who) Row {
	s.silence(w, silenced)
	for _, part := range s.forced {
		if rows := part.rows & s.blocks[part.block].eligible(); rows != 0 {
			return Row(part.block*blockSize + bits.TrailingZeros64(rows))
		}
	}
	if len(s.amounts.blocks) > 0 {
		if roll, amongAmounts := c.rollAmounts(r, s.sumAmounts(w, c.Cards, silenced), s.total); amongAmounts {
			return s.findAmount(roll)
		}
	}
	if s.total == 0 {
		return NoRow
	}
	return s.find(r.Below(s.total))
}

// find returns the first eligible row whose running sum exceeds roll.
func (s *selector) find(roll uint64) Row {
	at, blocks := 0, s.blocks
	for ; roll >= blocks[at].weight; at++ {
		roll -= blocks[at].weight
	}
	return Row(at*blockSize + s.weights[at].find(blocks[at].eligible(), roll))
}
