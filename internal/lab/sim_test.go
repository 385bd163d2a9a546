package lab

import (
	"bytes"
	"math"
	"reflect"
	"testing"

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
