package rng

import "testing"

// The first three are SplitMix64's published outputs for this seed. Stored games depend on all of them.
func TestTheSequenceIsPartOfTheFormat(t *testing.T) {
	r := Rand(1234567)
	for i, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := r.Next(); got != want {
			t.Errorf("output %d = %d, want %d", i, got, want)
		}
	}
	r = Rand(1234567)
	for i, want := range []uint64{35, 17, 53} {
		if got := r.Below(100); got != want {
			t.Errorf("roll %d = %d, want %d", i, got, want)
		}
	}
}

// With a bound of three quarters of the range, a roll that did not reject would give multiples of 3 half of the time.
func TestBelowIsEvenForHugeBounds(t *testing.T) {
	const rolls = 30_000
	r, multiples := Rand(1), 0
	for range rolls {
		if r.Below(3<<62)%3 == 0 {
			multiples++
		}
	}
	if share := float64(multiples) / rolls; share < 0.32 || share > 0.345 {
		t.Errorf("%.3f of the rolls are multiples of 3", share)
	}
}
