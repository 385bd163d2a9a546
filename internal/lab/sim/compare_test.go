package sim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

// petitions is a deck of 24 cards, some of them rare and some locked.
func petitions() (rows []string) {
	dice := rand.New(rand.NewPCG(1, 1))
	for n := range 24 {
		change := func() int { return dice.IntN(41) - 20 }
		rows = append(rows, fmt.Sprintf("c%d,%d,%d,?,%d,%d,%d,%d", n, 1+n*n/8, n%3*4, change(), change(), change(), change()))
	}
	return rows
}

func deckOf(t *testing.T, rows []string) *game.Content {
	return testkit.Deck(t, "card,weight,lockturn,question,yes_gold,yes_folk,no_gold,no_folk\n"+strings.Join(rows, "\n"))
}

// Each reordering gives every seed another game, and the truth stays the same. At the rate claimed, 200 comparisons
// raise 10 false alarms, and more than 18 less than once in 100.
func TestReorderedRowsRaiseFalseAlarmsNoMoreOftenThanClaimed(t *testing.T) {
	rows, dice := petitions(), rand.New(rand.NewPCG(2, 2))
	original, alarms, looked := deckOf(t, rows), 0, 0
	for seed := range uint64(200) {
		dice.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		plan := Plan{Runs: 64, Turns: 100, Seed: seed}
		c := Compare(simulate(t, original, plan, 1), simulate(t, deckOf(t, rows), plan, 1))
		if c.A.Reigns.Mean == c.B.Reigns.Mean || len(c.Added)+len(c.Removed) > 0 {
			t.Fatalf("seed %d: the two played alike, or have other figures: %v %v", seed, c.Added, c.Removed)
		}
		alarms, looked = alarms+min(1, len(c.Changes)), c.Looked
	}
	if t.Logf("%d false alarms in 200, with %d figures each", alarms, looked); alarms > 18 || looked < 55 {
		t.Fail()
	}
}

func TestAGameDoesNotDifferFromItself(t *testing.T) {
	content := warGame.Compile(t)
	plan := quickPlan(content, 64, 50)
	c := Compare(simulate(t, content, plan, 1), simulate(t, content, plan, 3))
	if len(c.Changes) > 0 || len(c.Steady) == 0 || slices.ContainsFunc(c.Steady, func(c Change) bool { return c.Difference.Value != 0 }) {
		t.Errorf("got %+v and %+v", c.Changes, c.Steady)
	}
}

func TestAPlantedWeightIsFoundAmongReorderedRows(t *testing.T) {
	rows := petitions()
	before := deckOf(t, rows)
	rows[12] = strings.Replace(rows[12], "c12,19,", "c12,24,", 1)
	slices.Reverse(rows)
	for seed := range uint64(10) {
		plan := Plan{Runs: 500, Turns: 100, Seed: seed}
		changes := Compare(simulate(t, before, plan, 1), simulate(t, deckOf(t, rows), plan, 1)).Changes
		if !slices.ContainsFunc(changes, func(c Change) bool { return c.Name == target.CardShare.Name && c.Of == "c12" && c.Difference.Low > 0 }) {
			t.Errorf("seed %d: got %+v", seed, changes)
		}
	}
}

// With two bombs in 20 cards, the first 7 lack both in 13×12 of 20×19 deals.
func TestAPlantedCardChangesTheWinRateByWhatItShould(t *testing.T) {
	armed := with(duel, testkit.Files{"battle/characters/hero.json": `{"id": "hero", "health": 3, "deck": ["bomb", "bomb", {"card": "dust", "count": 18}]}`})
	plan := Plan{Runs: 1000, Turns: 50, Seed: 1, Fight: &Matchup{}, AI: ai.Greedy, EnemyAI: ai.Random}
	c := Compare(simulate(t, duel.Compile(t), plan, 1), simulate(t, armed.Compile(t), plan, 1))
	first, truth := c.Changes[0], 1-13.0*12/(20*19)-0.35
	if first.Name != target.WinRate.Name || first.Difference.Low > truth || first.Difference.High < truth || first.Difference.Low < 0.15 {
		t.Errorf("got %+v", first)
	}
	if len(c.Removed) == 0 || c.Removed[0].Of != "brick" {
		t.Errorf("removed: %+v", c.Removed)
	}
}
