package deck

import (
	"math/bits"

	"github.com/cardloom/cardloom/internal/core/rule"
)

// blockWeights holds the fixed weights of one block: for each four rows, the sum of every set of them.
// So a roll finds its row in a fixed number of steps, with no branch to guess at.
type blockWeights [blockSize / 4][16]uint64

func (w *blockWeights) set(row int, weight uint64) {
	for rows := range w[row/4] {
		w[row/4][rows] += weight * uint64(rows>>(row%4)&1)
	}
}

func (w *blockWeights) ofRow(row uint) uint64 { return w[row%blockSize/4][1<<(row%4)] }

func (w *blockWeights) of(rows uint64) (weight uint64) {
	for ; rows != 0; rows &= rows - 1 {
		weight += w.ofRow(uint(bits.TrailingZeros64(rows)))
	}
	return weight
}

// find returns the first of some rows whose running sum exceeds roll: its sixteen, then its four, then itself.
func (w *blockWeights) find(rows, roll uint64) int {
	four := func(at uint64) uint64 { return w[at%16][rows>>(4*at%64)%16] }
	sixteen := func(at uint64) uint64 { return four(at) + four(at+1) + four(at+2) + four(at+3) }
	quarter, roll := fallsIn(roll, sixteen(0), sixteen(4), sixteen(8))
	at := 4 * quarter
	quarter, roll = fallsIn(roll, four(at), four(at+1), four(at+2))
	at += quarter
	sums, in := &w[at%16], rows>>(4*at%64)
	quarter, _ = fallsIn(roll, sums[in&1], sums[in&2], sums[in&4])
	return int(4*at + quarter)
}

// fallsIn says in which of four stretches a roll falls, given the lengths of the first three, and how far into it.
func fallsIn(roll, first, second, third uint64) (stretch, rest uint64) {
	a, b, c := first, first+second, first+second+third
	passed := rule.OneIf(roll >= a) + rule.OneIf(roll >= b) + rule.OneIf(roll >= c)
	return uint64(passed), min(roll, roll-a, roll-b, roll-c) // what is below 0 wraps round, and so is never the least
}
