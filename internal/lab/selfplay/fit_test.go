package selfplay

import (
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

// BenchmarkStrength gives the figures of docs/measurements.md. One iteration is enough.
func BenchmarkStrength(b *testing.B) {
	for _, folder := range []string{testkit.Shared(b, "conformance/locm"), testkit.Root(b, "examples/skirmish")} {
		contest := Contest{Games: []*game.Content{testkit.Load(b, folder)}, Seed: 1, Workers: 2}
		for _, level := range []ai.Level{ai.Random, ai.Greedy} {
			b.Logf("%s, beam against %s: %s", contest.Games[0].Title.Source, level, contest.Rate(ai.Usual, level.Settings(), 2000).Percent())
		}
		// The baseline for the valuation: the same search, blind to what the other board can do to it.
		heedless := ai.SettingsOf(battle.AISettings{Weights: map[string]int32{"exposure": 0, "danger": 0}})
		rate := contest.Rate(ai.Usual, heedless, 2000)
		b.Logf("%s, beam against heedless: %s", contest.Games[0].Title.Source, rate.Percent())
	}
}

func TestBeamBeatsTheOtherLevelsOnTheMirror(t *testing.T) {
	contest := Contest{Games: []*game.Content{testkit.Load(t, testkit.Shared(t, "conformance/locm"))}, Seed: 1, Workers: 2}
	for level, least := range map[ai.Level]float64{ai.Random: 0.97, ai.Greedy: 0.6} {
		if rate := contest.Rate(ai.Usual, level.Settings(), 2000); rate.Low < least {
			t.Errorf("against %s it won %s", level, rate.Percent())
		}
	}
}

func TestAFitMendsAWeightThatIsWrong(t *testing.T) {
	content := testkit.Files{
		"battle/cards.json": `[{"id": "imp", "type": "Creature", "cost": 1, "attack": 2, "health": 1}, {"id": "ox", "type": "Creature", "cost": 2, "attack": 2, "health": 3},
			{"id": "ogre", "type": "Creature", "cost": 3, "attack": 4, "health": 3}]`,
		"battle/characters.json": `{"id": "one", "health": 12, "deck": [{"card": "imp", "count": 5}, {"card": "ox", "count": 5}, {"card": "ogre", "count": 5}]}`,
		"battle/enemies.json":    `{"id": "two", "health": 12, "deck": [{"card": "imp", "count": 5}, {"card": "ox", "count": 5}, {"card": "ogre", "count": 5}]}`,
		"battle/encounters.json": `{"id": "duel", "enemy": "two"}`,
	}.Compile(t)
	contest, hoarder := Contest{Games: []*game.Content{content}, Seed: 1, Workers: 1}, ai.Usual
	weight := func(name string) *int64 {
		return &hoarder.Weights[slices.IndexFunc(ai.Terms[:], func(c ai.Caption) bool { return c.Name == name })]
	}
	// It would rather hold a small creature than play it. No fixed number would stay that wrong when the usual weights are fitted again.
	*weight("hand") = (*weight("creatures") + *weight("attack") + *weight("toughness")) * 4 / 3
	if rate := contest.Rate(hoarder, ai.Usual, 100); rate.High > 0.2 {
		t.Fatalf("the wrong weight does too little harm to show anything: it won %s", rate.Percent())
	}
	fitted := ai.Usual
	fitted.Weights = contest.Fit(hoarder.Weights, 1200, func(int) {})
	if rate := contest.Rate(fitted, ai.Usual, 200); rate.Low < 0.35 {
		t.Errorf("the fit won %s with %v", rate.Percent(), fitted.Weights)
	}
	alone := contest.Fit(hoarder.Weights, 200, func(int) {})
	if contest.Workers = 5; contest.Fit(hoarder.Weights, 200, func(int) {}) != alone || alone == hoarder.Weights {
		t.Errorf("more workers gave other weights than %v, or none moved", alone)
	}
}
