package sim

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

func simulate(t testing.TB, content *game.Content, plan Plan, workers int) *Report {
	t.Helper()
	report, err := Simulate(t.Context(), Local{workers}, content, plan, target.Set{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// quickPlan is a game's usual plan, made small.
func quickPlan(content *game.Content, runs, turns int) Plan {
	plan := PlanFor(content, target.Set{Runs: runs, Turns: turns, Fights: runs / 2, AI: "random"})
	plan.EnemyAI = ai.Random
	return plan
}

func randomGames(t *testing.T) (games []*game.Content) {
	for seed := range uint64(6) {
		games = append(games, testkit.RandomGame(seed).Compile(t), testkit.RandomBattle(seed).Compile(t))
	}
	return append(games, warGame.Compile(t))
}

func TestOneSeedGivesTheSameBytesWithAnyNumberOfWorkers(t *testing.T) {
	for n, content := range randomGames(t) {
		for _, policy := range target.Players {
			report := func(seed uint64, workers int) []byte {
				plan := quickPlan(content, 40, 60)
				if plan.Seed, plan.Policy = seed, policy; policy == carefulPolicy {
					plan.AI, plan.Turns = ai.Greedy, 20
				}
				r := simulate(t, content, plan, workers)
				r.Seed = 0
				return save.Encode(r)
			}
			one := report(1, 1)
			if eight := report(1, 8); !bytes.Equal(one, eight) {
				t.Errorf("game %d, %s:\n%s\n%s", n, policy, one, eight)
			}
			if policy == randomPolicy && bytes.Equal(one, report(2, 8)) {
				t.Errorf("game %d: two seeds gave the same report", n)
			}
		}
	}
}

func TestAnySplitOfTheRoundsAddsUpToTheWhole(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for n, content := range randomGames(t) {
		plan := quickPlan(content, 600, 8)
		plan.Policy = carefulPolicy
		plan.SetFights(40)
		cuts := []int{0, 1, dice.IntN(40), dice.IntN(600), plan.Rounds()}
		slices.Sort(cuts)
		var sum Tally
		for _, i := range dice.Perm(len(cuts) - 1) {
			part, err := Local{1}.Play(t.Context(), content, throughJSON(t, plan), cuts[i], cuts[i+1], nil)
			if err = errors.Join(err, sum.Add(throughJSON(t, part))); err != nil {
				t.Fatal(err)
			}
		}
		whole, parts := save.Encode(simulate(t, content, plan, 2)), save.Encode(Measure(content, plan, &sum, target.Set{}))
		if !bytes.Equal(whole, parts) || sum.Games != plan.Games() {
			t.Errorf("game %d, cut at %v, has %d games of %d:\n%s\n%s", n, cuts, sum.Games, plan.Games(), whole, parts)
		}
	}
}

func throughJSON[T any](t *testing.T, value T) (again T) {
	if err := json.Unmarshal(save.Encode(value), &again); err != nil {
		t.Fatal(err)
	}
	return again
}

func TestTalliesOfDifferentGamesDoNotAdd(t *testing.T) {
	plan := Plan{Runs: 2, Turns: 5}
	toss, _ := Local{}.Play(t.Context(), testkit.Deck(t, tossDeck), plan, 0, 1, nil)
	war, _ := Local{}.Play(t.Context(), warGame.Compile(t), plan, 1, 2, nil)
	if err := toss.Add(war); err == nil || toss.Games != 1 {
		t.Errorf("got %v, and %d games", err, toss.Games)
	}
}

func TestStoppingReportsWhatHasBeenPlayed(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	plan := Plan{Runs: target.MaxRuns, Turns: 50}
	r, err := Simulate(ctx, Local{3}, testkit.Deck(t, tossDeck), plan, target.Set{}, func(done, total int) {
		if total != plan.Runs {
			t.Errorf("the total is %d", total)
		}
		if done >= 100 {
			stop()
		}
	})
	if !errors.Is(err, context.Canceled) || !r.Interrupted || r.Runs < 100 || r.Runs == plan.Runs || r.Reigns.Count == 0 {
		t.Errorf("got %v and %+v", err, r)
	}
}

func TestStoppingDoesNotWaitForALongRun(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	tally, err := Local{}.Run(ctx, testkit.Deck(t, tossDeck), Plan{Runs: 1000, Turns: target.MaxTurns}, nil)
	if !errors.Is(err, context.Canceled) || tally.Games != 0 {
		t.Errorf("got %v and %d games", err, tally.Games)
	}
}

func TestATallyDoesNotGrowWithTheRuns(t *testing.T) {
	numbers := func(runs int) int {
		tally, _ := Local{}.Run(t.Context(), testkit.Deck(t, tossDeck), Plan{Runs: runs, Turns: 10}, nil)
		return bytes.Count(save.Encode(tally), []byte(","))
	}
	if few, many := numbers(2000), numbers(40_000); many > few*101/100 {
		t.Errorf("it holds %d numbers, and then %d", few, many)
	}
}

// CI runs this in WebAssembly and on 32 bits too. The games are ones that are never edited.
func TestTheSameSeedGivesTheSameBytesOnEveryPlatform(t *testing.T) {
	var signatures strings.Builder
	for i, path := range []string{"formats/1/game", "conformance/deck/reigns", "conformance/scheduler/scoring", "conformance/scheduler/roles", "conformance/battle/encounters"} {
		content := testkit.Load(t, testkit.Root(t, "testdata/"+path))
		plan := Plan{Runs: 20, Turns: 200, Seed: 1 << 63, Policy: target.Players[(i+1)%len(target.Players)]}
		if !content.HasStory() {
			plan.Fight = &Matchup{Encounter: content.Battle.Encounters[1].ID}
		}
		fmt.Fprintf(&signatures, "%x %s\n", sha256.Sum256(save.Encode(simulate(t, content, plan, 3))), path)
	}
	testkit.Golden(t, "testdata/signatures.txt", signatures.String())
}
