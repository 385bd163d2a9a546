package game_test

import (
	"testing"

	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestATurnAllocatesNothing(t *testing.T) {
	games := map[string]*game.Content{
		"workload": testkit.WorkloadDeck(t, 1).Compile(t),
		"starter":  testkit.Load(t, testkit.Root(t, "templates/deck")),
		"random":   testkit.RandomDeck(7).Compile(t),
	}
	for name, content := range games {
		player := &randomPlayer{Game: game.New(content, 1)}
		// AllocsPerRun plays once to let the buffers grow. It rounds its average down, so the run that counts is one long one.
		allocations := testing.AllocsPerRun(1, func() {
			for range 20_000 {
				player.act()
			}
		})
		if allocations > 0 {
			t.Errorf("%s: 20,000 turns made %.0f allocations", name, allocations)
		}
	}
}
