package route

import (
	"bytes"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestTheCrawlPassesThroughEveryPromptToItsHash(t *testing.T) {
	folder := testkit.Root(t, "clients/testdata/crawl")
	route, err := Choose(folder)
	if err != nil || !route.Won {
		t.Fatalf("the route is %v, with %v", route, err)
	}
	g, seen := bridge.Open(testkit.Load(t, folder)), map[engine.Mode]bool{}
	g.Start(engine.Options{Seed: route.Seed})
	for _, action := range route.Actions {
		seen[g.View().Mode] = true
		if _, err := g.Act(action); err != nil {
			t.Fatal(err)
		}
	}
	for _, mode := range []engine.Mode{
		engine.ModeEvent, engine.ModeBattle, engine.ModeReward, engine.ModeRelic, engine.ModeShop, engine.ModeRemove,
		engine.ModeUpgrade,
	} {
		if !seen[mode] {
			t.Errorf("it has no prompt of the mode %s", mode)
		}
	}
	if route.Hash == "" || !bytes.Contains(g.Save(), []byte(route.Hash)) {
		t.Errorf("it does not end at the hash %q", route.Hash)
	}
}
