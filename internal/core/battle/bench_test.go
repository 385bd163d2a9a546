package battle_test

import (
	"testing"
	"time"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

// stopwatch times one kind of work. The kinds take turns in one run, so that a busy machine slows them alike.
type stopwatch struct {
	spent time.Duration
	count int
}

func (w *stopwatch) time(work func() (count int)) {
	start := time.Now()
	w.count += work()
	w.spent += time.Since(start)
}

func (w *stopwatch) each() float64 { return float64(w.spent) / float64(w.count) }

// randomPlay returns work that plays whole fights at random, dealing included, and counts their actions.
func randomPlay(fight *game.Fight) func() int {
	player := ai.Player{Level: ai.Random}
	var seed uint64
	return func() (actions int) {
		for range 100 {
			seed++
			for fight.Restart(seed); fight.State.Result == battle.Undecided; actions++ {
				fight.State.Execute(player.Choose(fight.State))
			}
		}
		return actions
	}
}

func BenchmarkAction(b *testing.B) {
	plain := &game.New(testkit.Load(b, testkit.Shared(b, "conformance/locm")), 1).Fight
	rich := &game.New(testkit.Load(b, testkit.Root(b, "examples/skirmish")), 1).Fight
	player := ai.Player{Level: ai.Random}
	for plain.State.Turn < 14 {
		plain.State.Execute(player.Choose(plain.State))
	}
	midGame, clone := plain.State.Clone(nil), &battle.State{}
	playPlain, playRich := randomPlay(plain), randomPlay(rich)
	var plainActions, richActions, clones stopwatch
	b.ReportAllocs()
	for b.Loop() {
		plainActions.time(playPlain)
		richActions.time(playRich)
		clones.time(func() int {
			for range 2000 {
				midGame.Clone(clone)
			}
			return 2000
		})
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(plainActions.each(), "ns/action")
	b.ReportMetric(richActions.each()/plainActions.each(), "x-with-triggers")
	b.ReportMetric(clones.each()/plainActions.each(), "x-clone")
}
