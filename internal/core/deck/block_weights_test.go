package deck

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestARollFindsTheRowThatAWalkWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, heaviest := range []uint64{2, 1000, math.MaxUint64 / blockSize} {
		for range 100 {
			var block blockWeights
			var weights [blockSize]uint64
			for row := range weights {
				weights[row] = heaviest - random.Uint64N(min(heaviest+1, 1000))
				block.set(row, weights[row])
			}
			rows, before := random.Uint64()|random.Uint64(), uint64(0)
			for row, weight := range weights {
				if rows>>row&1 == 0 || weight == 0 {
					continue
				}
				if first, last := block.find(rows, before), block.find(rows, before+weight-1); first != row || last != row {
					t.Fatalf("the rolls of row %d found %d and %d, among %b of %v", row, first, last, rows, weights)
				}
				before += weight
			}
			if sum := block.of(rows); sum != before {
				t.Fatalf("%b of %v weigh %d, not %d", rows, weights, sum, before)
			}
		}
	}
}
