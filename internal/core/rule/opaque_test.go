package rule_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/pack"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

// What the watchlist lowers to edges and what it has to work out must give one game, with the same odds.
func TestOpaqueRulesPlayLikePlainOnes(t *testing.T) {
	for seed := range uint64(40) {
		files := testkit.RandomGame(seed)
		content := files.Compile(t)
		testkit.MakeOpaque(content, seed, 2)
		packed, err := pack.Encode(content)
		if err == nil {
			content, err = pack.Decode(packed)
		}
		if err != nil {
			t.Fatal(err)
		}
		plain, opaque, player := game.New(files.Compile(t), seed), game.New(content, seed), rng.Rand(seed)
		for step := 0; step < 100 && plain.Mode != game.ModeOver; step++ {
			legal := plain.Legal(nil)
			if !slices.Equal(legal, opaque.Legal(nil)) || !slices.Equal(plain.World.Values, opaque.World.Values) ||
				!reflect.DeepEqual(plain.Deck.Odds().Chances, opaque.Deck.Odds().Chances) {
				t.Fatalf("seed %d: the games differ after %d actions\n%s", seed, step, files)
			}
			action := legal[player.Index(len(legal))]
			plain.Act(action)
			opaque.Act(action)
		}
	}
}

func TestOpaqueRulesAllocateNothing(t *testing.T) {
	content := testkit.Deck(t, "bearer,conditions,question,yes_custom\nanyone,bearer.vote>-9,A?,a+b\nann,a>=b,B?,b+1")
	testkit.MakeOpaque(content, 1, 1)
	g := game.New(content, 1)
	yes := g.Legal(nil)[0]
	if allocations := testing.AllocsPerRun(200, func() { g.Act(yes) }); allocations > 0 ||
		g.World.Values[content.Schema.Named["a"]] == 0 {
		t.Errorf("a turn allocates %v times, and a is %d", allocations, g.World.Values[content.Schema.Named["a"]])
	}
}
