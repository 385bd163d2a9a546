package flow

import (
	"testing"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestASharedAvailabilityHoldsWhenTheSpeltOneDoes(t *testing.T) {
	outcomes := map[bool]int{}
	for seed := range uint64(60) {
		write := []func(uint64) testkit.Files{testkit.RandomDeck, testkit.SparseStory}[seed%2]
		content := write(seed).Compile(t)
		spelt, shared := Analyse(content), Analyse(content)
		clear(shared.available)
		shared.someoneFits = map[speakerNeed]rule.Term{}
		g, random := game.New(content, seed), rng.Rand(seed)
		for step := 0; step < 30 && g.Mode != game.ModeOver; step++ {
			for id := range spelt.ofKind(Card) {
				if spelt.Card(id).Speaker != deck.Anyone {
					continue
				}
				want := spelt.availability(id).Holds(g.World, nil)
				if outcomes[want]++; shared.availability(id).Holds(g.World, nil) != want {
					t.Fatalf("seed %d, step %d: shared, %s is not %v\n%s", seed, step, spelt.Card(id).Key, want, write(seed))
				}
			}
			legal := g.Legal(nil)
			g.Act(legal[random.Index(len(legal))])
		}
	}
	if min(outcomes[true], outcomes[false]) < 100 {
		t.Errorf("too few cards were put to the test: %v", outcomes)
	}
}
