package sim

import (
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestEachPlayerOutlastsTheSimplerOne(t *testing.T) {
	content, last := deckOf(t, petitions()), Estimate{}
	for _, policy := range []string{randomPolicy, carefulPolicy, expertPolicy} {
		reign := simulate(t, content, Plan{Runs: 64, Turns: 300, Policy: policy}, 2).Reigns.Intervals.Mean
		if reign.Low <= last.High {
			t.Errorf("%s lasts %+v, and the one before %+v", policy, reign, last)
		}
		last = reign
	}
}

// Both answers show one large dot, and only one of them is fatal.
func TestTheCarefulPlayerSeesOnlyDotsUntilItHasLearnt(t *testing.T) {
	content := testkit.Deck(t, "card,weight,question,yes_gold,no_gold,no_custom\ntrap,1,?,-100,-15,gold=50")
	fatal := func(policy string, turns int) float64 {
		return shown(simulate(t, content, Plan{Runs: 400, Turns: turns, Policy: policy}, 2).Cards, "trap").Choices[0].Chosen.Value
	}
	if first, later, expert := fatal(carefulPolicy, 1), fatal(carefulPolicy, 100), fatal(expertPolicy, 1); first < 0.42 || first > 0.58 || later > 0.15 || expert > 0 {
		t.Errorf("it takes the fatal answer %g of the time at first and %g later; the expert %g", first, later, expert)
	}
}
