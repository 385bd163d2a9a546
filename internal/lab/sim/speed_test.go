package sim

import (
	"runtime"
	"testing"
	"time"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

// eachWorkload plays at random, where play is cheapest and so all else weighs most.
func eachWorkload(b *testing.B, measure func(*testing.B, *game.Content, Plan)) {
	story, fights := Plan{Runs: 5000, Turns: 1000}, Plan{Runs: 20_000, Turns: 1000, Fight: &Matchup{}, AI: ai.Random, EnemyAI: ai.Random}
	b.Run("deck", func(b *testing.B) { measure(b, testkit.WorkloadDeck(b, 1).Compile(b), story) })
	b.Run("events", func(b *testing.B) { measure(b, testkit.WorkloadEvents(b, 1).Compile(b), story) })
	b.Run("kingdom", func(b *testing.B) { measure(b, testkit.Load(b, testkit.Root(b, "examples/kingdom")), story) })
	b.Run("skirmish", func(b *testing.B) { measure(b, testkit.Load(b, testkit.Root(b, "examples/skirmish")), fights) })
}

// ratio times two things in turn, so that a busy machine slows both alike.
func ratio(b *testing.B, unit string, over, under func()) {
	var spent [2]time.Duration
	for b.Loop() {
		for i, do := range []func(){over, under} {
			start := time.Now()
			do()
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(spent[0])/float64(spent[1]), unit)
}

func BenchmarkTwoCores(b *testing.B) {
	eachWorkload(b, func(b *testing.B, content *game.Content, plan Plan) {
		on := func(cores int) func() {
			return func() {
				defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
				simulate(b, content, plan, cores)
			}
		}
		ratio(b, "x-one-core", on(1), on(2))
	})
}

// BenchmarkStatistics sets a whole simulation, its report included, against the very same games with nothing counted.
func BenchmarkStatistics(b *testing.B) {
	eachWorkload(b, func(b *testing.B, content *game.Content, plan Plan) {
		var counted, played int64
		ratio(b, "x-bare-play", func() { counted = simulate(b, content, plan, 1).Actions }, func() { played = playBare(content, plan) })
		if counted != played {
			b.Errorf("the simulation played %d actions, and the baseline %d", counted, played)
		}
	})
}

func playBare(content *game.Content, plan Plan) (actions int64) {
	fights := newFightDealer(newLayout(content, plan))
	var legal []game.Action
	for round := range plan.Runs {
		if plan.Fight != nil {
			for s, players := fights.begin(0, round); s.Result == battle.Undecided; actions++ {
				s.Execute(players.choose(s))
			}
			continue
		}
		deal, playerSeed := plan.seeds(round)
		g, random := game.New(content, deal), rng.Rand(playerSeed)
		for ; g.Deck.Turns() < int64(plan.Turns) && g.Mode != game.ModeOver; actions++ {
			legal = g.Legal(legal[:0])
			g.Act(legal[random.Index(len(legal))])
		}
	}
	return actions
}

// BenchmarkMemory gives what is in use as the last run ends, with a hundred times the runs.
func BenchmarkMemory(b *testing.B) {
	content := testkit.WorkloadDeck(b, 1).Compile(b)
	inUse := func(runs int) float64 {
		var memory runtime.MemStats
		_, err := Simulate(b.Context(), Local{1}, content, Plan{Runs: runs, Turns: 50}, target.Set{}, func(done, total int) {
			if done == total {
				runtime.GC()
				runtime.ReadMemStats(&memory)
			}
		})
		if err != nil {
			b.Fatal(err)
		}
		return float64(memory.HeapAlloc)
	}
	for b.Loop() {
		few, many := inUse(1000), inUse(100_000)
		b.ReportMetric(few/(1<<20), "MiB")
		b.ReportMetric(many/few, "x-few-runs")
	}
	b.ReportMetric(0, "ns/op")
}
