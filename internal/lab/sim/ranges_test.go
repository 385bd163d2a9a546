package sim

import (
	"math"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestAPillarTenTimesAsLongIsPlayedAndMeasuredAlike(t *testing.T) {
	usual := testkit.Deck(t, "card,question,yes_gold,no_gold\na,A,5,-10\nb,B,-20,10\nc,C,-25,25")
	long := testkit.Files{
		"cardloom.toml": "[[pillars]]\nname = 'gold'\nmin = -200\nmax = 800",
		"deck/a.csv":    "card,question,yes_gold,no_gold\na,A,50,-100\nb,B,-200,100\nc,C,-250,250",
	}.Compile(t)
	for _, policy := range []string{randomPolicy, carefulPolicy, expertPolicy} {
		plan := Plan{Runs: 64, Turns: 200, Policy: policy}
		want, got := simulate(t, usual, plan, 1), simulate(t, long, plan, 1)
		// The careful player remembers a long pillar more finely, so now and then it answers otherwise.
		near := func(got, want float64) bool { return math.Abs(got-(10*want-200)) < 15 }
		g, w := got.Pillars[0], want.Pillars[0]
		if !near(g.Mean.Value, w.Mean.Value) || !near(g.Course[1].P90.Value, w.Course[1].P90.Value) {
			t.Errorf("%s: the mean is %v and %v, and a year in %+v and %+v", policy, g.Mean, w.Mean, g.Course[1], w.Course[1])
		}
		if policy != carefulPolicy && got.Reigns.Count != want.Reigns.Count {
			t.Errorf("%s ends %d reigns, and with the usual range %d", policy, got.Reigns.Count, want.Reigns.Count)
		}
	}
}

func TestNoPlayerFearsAHarmlessEnd(t *testing.T) {
	content := testkit.Files{
		"cardloom.toml": "[[pillars]]\nname = 'gold'\nstart = 90\nfatal = 'low'",
		"deck/a.csv":    "card,question,yes_gold,no_gold\ntax,A,30,-70",
	}.Compile(t)
	for _, policy := range []string{carefulPolicy, expertPolicy} {
		report := simulate(t, content, Plan{Runs: 32, Turns: 100, Policy: policy}, 1)
		if yes := shown(report.Cards, "tax").Choices[0].Chosen.Value; yes < 0.6 {
			t.Errorf("%s fills the treasury only %g of the time", policy, yes)
		}
	}
}
