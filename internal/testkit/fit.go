package testkit

import (
	"maps"
	"math"
	"testing"

	"github.com/cardloom/cardloom/internal/core/rule"
)

// Fit is a chi-squared test of counted picks against their stated chances, over many states.
type Fit struct {
	chiSquared float64
	degrees    int
}

// Add checks one state's counts, and adds them to the whole. Picks of nothing are not in counts.
func (f *Fit) Add(t testing.TB, state string, chances []rule.Chance, counts map[string]int, picks int) {
	t.Helper()
	unexplained := maps.Clone(counts)
	// Whatever is too rare to judge alone is judged together, with the picks of nothing.
	restSeen, restExpected := float64(picks), float64(picks)
	var one Fit
	for _, c := range chances {
		delete(unexplained, c.Key)
		if seen, expected := float64(counts[c.Key]), c.Chance*float64(picks); expected >= 10 {
			one.count(seen, expected)
			restSeen, restExpected = restSeen-seen, restExpected-expected
		}
	}
	if restExpected >= 10 {
		one.count(restSeen, restExpected)
	} else if restSeen > 35 {
		t.Errorf("%s: %.0f picks went where %.1f were expected", state, restSeen, restExpected)
	}
	if len(unexplained) > 0 {
		t.Errorf("%s: picked %v, which have no chance", state, unexplained)
	}
	if one.degrees--; one.degrees > 0 && one.deviations() > 5 {
		t.Errorf("%s: picked %v, with the chances %v", state, counts, chances)
	}
	f.chiSquared, f.degrees = f.chiSquared+one.chiSquared, f.degrees+max(0, one.degrees)
}

func (f *Fit) count(seen, expected float64) {
	f.chiSquared += (seen - expected) * (seen - expected) / expected
	f.degrees++
}

// deviations is how far the fit is from a typical one, in standard deviations, by Wilson and Hilferty's approximation.
func (f *Fit) deviations() float64 {
	variance := 2 / (9 * float64(f.degrees))
	return (math.Cbrt(f.chiSquared/float64(f.degrees)) - 1 + variance) / math.Sqrt(variance)
}

// Check fails if all the counts together stray too far, which finds a bias too slight for any one state to show.
func (f *Fit) Check(t testing.TB) {
	t.Helper()
	if f.degrees < 200 || math.Abs(f.deviations()) > 4 {
		t.Errorf("chi-squared is %.0f on %d degrees of freedom", f.chiSquared, f.degrees)
	}
}
