package engine_test

import (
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
