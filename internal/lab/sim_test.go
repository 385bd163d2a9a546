package lab

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/ai"
	"github.com/cardloom/cardloom/internal/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestOneSeedGivesTheSameBytesWithAnyNumberOfWorkers(t *testing.T) {
	for seed := range uint64(8) {
		content := testkit.RandomGame(seed).Compile(t)
		report := func(seed uint64, workers int) []byte {
			r := Simulate(content, Plan{Runs: 50, Turns: 300, Seed: seed, Workers: workers})
			r.Seed = 0
			return save.Encode(r)
		}
		if one, eight := report(1, 1), report(1, 8); !bytes.Equal(one, eight) {
			t.Errorf("game %d:\n%s\n%s", seed, one, eight)
		}
		if bytes.Equal(report(1, 8), report(2, 8)) {
			t.Errorf("game %d: two seeds gave the same report", seed)
		}
	}
}

func TestTheFiguresOfAGameThatCanBeWorkedOut(t *testing.T) {
	// Each toss ends the reign half of the time, and ruin and the epitaph add a year each: a mean of 4.
	content := testkit.Deck(t, "card,bearer,conditions,weight,question,yes_gold,yes_custom,no_custom\n"+
		"toss,,,1,Toss?,-100,,\nruin,,gold=0,,Ruin.,,gold=40 and >_grave,gold=40 and >_grave\n_grave,end,,,Here lies.,,,")
	r := Simulate(content, Plan{Runs: 10, Turns: 10_000, Seed: 1, Workers: 2})
	if r.Turns != 100_000 || r.Actions != 100_000 || r.Reigns.Shortest != 3 || r.Reigns.P90 != 6 || math.Abs(r.Reigns.Mean-4) > 0.05 {
		t.Errorf("got %+v", r)
	}
	if want := []Share{{"gold:low", r.Reigns.Count, 1}}; !reflect.DeepEqual(r.Causes, want) || r.Deaths[0].Name != "_grave" {
		t.Errorf("the causes are %v and the deaths %v", r.Causes, r.Deaths)
	}
}

// CI runs this in WebAssembly and on 32 bits too. The games are ones that are never edited.
func TestTheSameSeedGivesTheSameBytesOnEveryPlatform(t *testing.T) {
	var signatures strings.Builder
	for _, path := range []string{"formats/1/game", "conformance/deck/reigns", "conformance/scheduler/scoring", "conformance/scheduler/roles", "conformance/battle/encounters"} {
		content := testkit.Load(t, testkit.Root(t, "testdata/"+path))
		plan := Plan{Runs: 20, Turns: 200, Seed: 1 << 63, Workers: 3}
		if !content.HasStory() {
			plan.Fight = &Matchup{Encounter: 1}
		}
		report := Simulate(content, plan)
		fmt.Fprintf(&signatures, "%x %s\n", sha256.Sum256(save.Encode(report)), path)
	}
	testkit.Golden(t, "testdata/signatures.txt", signatures.String())
}

func TestFightsAreCountedTheSameWithAnyNumberOfWorkers(t *testing.T) {
	for seed := range uint64(8) {
		content, plan := testkit.RandomBattle(seed).Compile(t), Plan{Runs: 40, Turns: 25, Seed: 1, Workers: 1, Fight: &Matchup{}}
		plan.AI, plan.EnemyAI = ai.Greedy, ai.Random
		one := Simulate(content, plan)
		plan.Workers = 8
		if eight := Simulate(content, plan); !reflect.DeepEqual(one, eight) || one.Wins+one.Losses+one.Draws != 40 || one.Games.Longest > 25 {
			t.Errorf("game %d:\n%+v\n%+v", seed, one, eight)
		}
	}
}
