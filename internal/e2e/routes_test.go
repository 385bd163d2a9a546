package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/testkit"
)

var routedGames = []string{"clients/testdata/crawl"}

// The clients' tests play these routes. If a change to a game breaks one, -update chooses another.
func TestRoutesPlayToTheirHashes(t *testing.T) {
	for _, folder := range routedGames {
		name := path.Base(folder)
		t.Run(name, func(t *testing.T) {
			g := (*engine.Game)(bridge.Open(testkit.Load(t, testkit.Root(t, folder))))
			if testkit.Updating() {
				writeRoute(t, name, chooseRoute(t, g, folder))
			}
			route := testkit.ReadRoute(t, name)
			g.Start(engine.Options{Seed: route.Seed})
			for i, action := range route.Actions {
				reply := g.Serve(fmt.Appendf(nil, `{"op": "act", "action": %s}`, action))
				if !bytes.HasPrefix(reply, []byte(`{"ok":true`)) {
					t.Fatalf("action %d gave %s; if the game has changed, run this test with -update", i, reply)
				}
			}
			if hashOf(g) != route.Hash || g.View().Mode != engine.ModeOver {
				t.Errorf("it leads to %s, and not to the end at %s; if the game has changed, run this test with -update",
					hashOf(g), route.Hash)
			}
		})
	}
}

// chooseRoute finds the first seed whose run loses no fight, and picks a card in every kind of offer.
func chooseRoute(t *testing.T, g *engine.Game, folder string) testkit.Route {
	const seeds, longest = 200, 2000
	for seed := range uint64(seeds) {
		route := testkit.Route{Game: folder, Seed: seed}
		missing := []engine.Mode{engine.ModeReward, engine.ModeShop, engine.ModeRemove, engine.ModeUpgrade}
		g.Start(engine.Options{Seed: seed})
		lost := false
		for g.View().Mode != engine.ModeOver && !lost && len(route.Actions) < longest {
			mode, action := g.View().Mode, nextOnRoute(t, g, int(seed)+len(route.Actions))
			if action.Type == engine.ActionPick {
				missing = slices.DeleteFunc(missing, func(m engine.Mode) bool { return m == mode })
			}
			events, err := g.Act(action)
			if err != nil {
				t.Fatal(err)
			}
			lost = slices.ContainsFunc(events, func(e engine.Event) bool { return e.Winner != nil && *e.Winner != 1 })
			written, _ := json.Marshal(action)
			route.Actions = append(route.Actions, written)
		}
		if !lost && len(missing) == 0 && g.View().Mode == engine.ModeOver {
			route.Hash = hashOf(g)
			return route
		}
	}
	t.Fatalf("no seed below %d gives a route", seeds)
	return testkit.Route{}
}

// nextOnRoute follows the hint in a fight. Elsewhere it takes the legal actions in rotation, and leaves only when it must.
func nextOnRoute(t *testing.T, g *engine.Game, step int) engine.Action {
	if g.View().Mode == engine.ModeBattle {
		hint, err := g.Hint(engine.LevelBeam)
		if err != nil {
			t.Fatal(err)
		}
		return hint.Action
	}
	legal := g.Legal()
	if len(legal) > 1 {
		legal = slices.DeleteFunc(legal, func(a engine.Action) bool { return a.Type == engine.ActionLeave })
	}
	return legal[step%len(legal)]
}

// writeRoute puts each action on a line of its own, so that a change can be read.
func writeRoute(t *testing.T, name string, route testkit.Route) {
	text := fmt.Appendf(nil, `{"game": %q, "seed": %d, "hash": %q, "actions": [`, route.Game, route.Seed, route.Hash)
	for _, action := range route.Actions {
		text = fmt.Appendf(text, "\n%s,", action)
	}
	text = append(bytes.TrimSuffix(text, []byte(",")), "\n]}\n"...)
	if err := os.WriteFile(testkit.RoutePath(t, name), text, 0o644); err != nil {
		t.Fatal(err)
	}
}

func hashOf(g *engine.Game) string {
	var save struct{ Hash string }
	_ = json.Unmarshal(g.Save(), &save) // it is the engine's own JSON
	return save.Hash
}
