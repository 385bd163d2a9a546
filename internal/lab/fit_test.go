package lab

import (
	"math"
	"testing"

	"github.com/cardloom/cardloom/internal/ai"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

// BenchmarkStrength gives the figures of docs/measurements.md. One iteration is enough.
func BenchmarkStrength(b *testing.B) {
	for _, folder := range []string{testkit.Shared(b, "conformance/locm"), testkit.Root(b, "examples/skirmish")} {
		contest := Contest{Games: []*game.Content{testkit.Load(b, folder)}, Seed: 1, Workers: 2}
		for _, level := range []ai.Level{ai.Random, ai.Greedy} {
			b.Logf("%s, beam against %s: %s", contest.Games[0].Title.Source, level, contest.Rate(ai.Usual, level.Settings(), 2000).Percent())
		}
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
	for term := range ai.Terms {
		if ai.Terms[term].Name == "hand" {
			hoarder.Weights[term] = 1800
		}
	}
	fitted := ai.Usual
	fitted.Weights = contest.Fit(hoarder.Weights, 4000, func(int) {})
	if rate := contest.Rate(fitted, hoarder, 400); rate.Low < 0.5 {
		t.Errorf("the fit won %s with %v", rate.Percent(), fitted.Weights)
	}
	if contest.Workers = 5; contest.Fit(hoarder.Weights, 4000, func(int) {}) != fitted.Weights {
		t.Error("more workers gave other weights")
	}
}

func TestAnIntervalIsWilsons(t *testing.T) {
	if r := rateOf(81, 263); math.Abs(r.Low-0.2553) > 1e-4 || math.Abs(r.High-0.3662) > 1e-4 {
		t.Errorf("got %+v", r)
	}
}
