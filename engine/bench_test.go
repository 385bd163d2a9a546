package engine_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/testkit"
	"github.com/cardloom/cardloom/load"
)

// BenchmarkServe answers a card as a client does: one JSON request, and a reply with the view.
func BenchmarkServe(b *testing.B) {
	content, _ := load.Path(testkit.Root(b, "examples/kingdom"))
	game := engine.New(content, engine.Options{Seed: 1})
	answers := [][]byte{
		[]byte(`{"op":"act","action":{"type":"Decide","sign":1}}`), []byte(`{"op":"act","action":{"type":"Decide","sign":-1}}`),
	}
	for turn := 0; b.Loop(); turn++ {
		if game.Serve(answers[turn%3%2]); len(game.Legal()) == 0 {
			game = engine.New(content, engine.Options{Seed: uint64(turn)})
		}
	}
}

// BenchmarkServeBattle is the same for the actions of a fight, the opponent's turns and their narration included.
func BenchmarkServeBattle(b *testing.B) {
	content, _ := load.Path(testkit.Root(b, "examples/skirmish"))
	game := engine.New(content, engine.Options{Seed: 1})
	for turn := 0; b.Loop(); turn++ {
		if len(game.Legal()) == 0 {
			game = engine.New(content, engine.Options{Seed: uint64(turn)})
		}
		action, _ := json.Marshal(game.Legal()[0])
		game.Serve(fmt.Appendf(nil, `{"op":"act","action":%s}`, action))
	}
}
