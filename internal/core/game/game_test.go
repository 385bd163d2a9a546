package game_test

import (
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestATurnAllocatesNothing(t *testing.T) {
	games := map[string]*game.Content{
		"workload":       testkit.WorkloadDeck(t, 1).Compile(t),
		"amounts":        testkit.WorkloadAmounts(1).Compile(t),
		"random amounts": testkit.RandomDeck(8).Compile(t),
		"starter":        testkit.Load(t, testkit.Root(t, "templates/deck")),
		"random deck":    testkit.RandomDeck(7).Compile(t),
		"events":         testkit.WorkloadEvents(t, 1).Compile(t),
		"random events":  testkit.RandomEvents(4).Compile(t),
		"both":           testkit.RandomEvents(5).Compile(t),
	}
	for _, shape := range testkit.Shapes {
		games[shape.Name] = shape.Files(200).Compile(t)
	}
	for name, content := range games {
		player := &randomPlayer{Game: game.New(content, 1)}
		// AllocsPerRun plays once to let the buffers grow. It rounds its average down, so the runs that count are
		// long ones. There are two, since the runtime itself may allocate once meanwhile.
		allocations := testing.AllocsPerRun(2, func() {
			for range 20_000 {
				player.act()
			}
		})
		if allocations > 0 {
			t.Errorf("%s: 20,000 turns made %.0f allocations", name, allocations)
		}
	}
}

func TestEveryListedActionIsAcceptedAndNoOther(t *testing.T) {
	others := []game.Action{{}, {Kind: game.EndTurn}}
	for n := range int32(7) {
		others = append(others, game.Action{Kind: game.Decide, Sign: deck.Sign(n - 3)}, game.Action{Kind: game.Choose, Choice: n - 1})
		for action := range scheduler.ActionID(5) {
			others = append(others, game.Action{Kind: game.HeroAction, Hero: world.Who(n - 1), Action: action - 1})
		}
	}
	modes := map[game.Mode]int{}
	for seed := range uint64(60) {
		g, player := game.New(testkit.RandomGame(seed).Compile(t), seed), rng.Rand(seed)
		for step := 0; step < 100 && g.Mode != game.ModeOver; step++ {
			legal := g.Legal(nil)
			for _, action := range others {
				if !slices.Contains(legal, action) && g.Act(action) {
					t.Fatalf("seed %d: %+v was accepted, with only %+v legal", seed, action, legal)
				}
			}
			if modes[g.Mode]++; !g.Act(legal[player.Index(len(legal))]) {
				t.Fatalf("seed %d: one of %+v was refused", seed, legal)
			}
		}
	}
	if min(modes[game.ModeDeck], modes[game.ModeEvent], modes[game.ModeHero]) < 300 {
		t.Errorf("the modes came up %v times, too few to show anything", modes)
	}
}
