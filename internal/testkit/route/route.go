// Package route chooses one whole run of a game, for the tests of every client to play to the same hash. It is chosen
// afresh each time, so that a change to a game's numbers breaks no test.
package route

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/bridge"
)

const (
	seeds   = 30 // that are tried for a run that loses no fight
	longest = 5000
)

// Route is a run from its start to its end.
type Route struct {
	Seed    uint64          `json:"seed"`
	Actions []engine.Action `json:"actions"`
	Hash    string          `json:"hash"`
	Won     bool            `json:"won"` // it lost no fight
}

// Choose returns the first run of the game in a folder that buys something and loses no fight, or else the longest that
// buys something.
func Choose(folder string) (Route, error) {
	content, findings := compile.ReadPath(folder).Playable()
	if content == nil {
		return Route{}, fmt.Errorf("%s cannot be played: %v", folder, findings)
	}
	var best Route
	for seed := range uint64(seeds) {
		route, shopped, err := play(bridge.Open(content), seed)
		switch {
		case err != nil:
			return Route{}, fmt.Errorf("%s with the seed %d: %w", folder, seed, err)
		case shopped && route.Won:
			return route, nil
		case shopped && len(route.Actions) > len(best.Actions):
			best = route
		}
	}
	if best.Actions == nil {
		return Route{}, fmt.Errorf("no run of %s buys anything", folder)
	}
	return best, nil
}

func play(g *engine.Game, seed uint64) (route Route, shopped bool, err error) {
	route = Route{Seed: seed, Won: true}
	g.Start(engine.Options{Seed: seed})
	for mode := g.View().Mode; mode != engine.ModeOver; mode = g.View().Mode {
		if len(route.Actions) == longest {
			return route, false, fmt.Errorf("it has not ended after %d actions", longest)
		}
		action, err := next(g, mode, int(seed)+len(route.Actions))
		if err != nil {
			return route, false, err
		}
		events, err := g.Act(action)
		if err != nil {
			return route, false, err
		}
		route.Actions = append(route.Actions, action)
		route.Won = route.Won && !slices.ContainsFunc(events, isLoss)
		shopped = shopped || mode == engine.ModeShop && action.Type == engine.ActionPick
	}
	var save struct{ Hash string }
	err = json.Unmarshal(g.Save(), &save)
	route.Hash = save.Hash
	return route, shopped, err
}

func isLoss(e engine.Event) bool { return e.Winner != nil && *e.Winner != 1 }

// next follows the hint in a fight. Elsewhere it takes the legal actions in rotation, and leaves only when it must.
func next(g *engine.Game, mode engine.Mode, step int) (engine.Action, error) {
	if mode == engine.ModeBattle {
		hint, err := g.Hint(engine.LevelBeam)
		return hint.Action, err
	}
	legal := g.Legal()
	if len(legal) > 1 {
		legal = slices.DeleteFunc(legal, func(a engine.Action) bool { return a.Type == engine.ActionLeave })
	}
	return legal[step%len(legal)], nil
}
