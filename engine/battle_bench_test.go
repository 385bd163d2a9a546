package engine_test

import (
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
	"github.com/cardloom/cardloom/load"
)

// BenchmarkBattle plays whole fights at random, dealing included: by naming each action, and by its place.
func BenchmarkBattle(b *testing.B) {
	random := rng.Rand(1)
	var legal []engine.Action
	ways := []struct {
		name string
		act  func(*engine.Battle) bool
	}{
		{"Execute", func(battle *engine.Battle) bool {
			legal = battle.LegalActions(legal[:0])
			return len(legal) > 0 && battle.Execute(legal[random.Index(len(legal))])
		}},
		{"ExecuteAt", func(battle *engine.Battle) bool { return battle.ExecuteAt(random.Index(battle.CountActions())) }},
	}
	for _, way := range ways {
		b.Run(way.name, func(b *testing.B) {
			content, _ := load.Path(testkit.Shared(b, "conformance/locm"))
			battle, _ := engine.NewBattle(content, engine.Fight{}, 0)
			b.ReportAllocs()
			for b.Loop() {
				for !way.act(battle) {
					_ = battle.Restart(engine.Fight{}, random.Next())
				}
			}
		})
	}
}
