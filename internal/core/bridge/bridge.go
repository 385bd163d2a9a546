// Package bridge crosses between the public types of engine and the internal ones that they stand on.
// So our own tools reach what users cannot, and engine needs no method for them.
package bridge

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/session"
)

// Content returns content as the package engine takes it. Nil stays nil.
func Content(content *game.Content) *engine.Content { return (*engine.Content)(game.Seal(content)) }

// Open is engine.Open.
func Open(content *game.Content) *engine.Game { return engine.Open(Content(content)) }

// Session returns the session that a game is.
func Session(g *engine.Game) *session.Session { return (*session.Session)(g) }

// Extensions returns a team's Go code as compile and pack take it.
func Extensions(extensions ...engine.Extensions) (all []game.Extensions) {
	for _, e := range extensions {
		own := game.Merge(nil)
		for _, name := range slices.Sorted(maps.Keys(e.Conditions)) {
			own.Conditions[name] = conditionType(e.Conditions[name])
		}
		for _, name := range slices.Sorted(maps.Keys(e.Handlers)) {
			own.Handlers[name] = handler(e.Handlers[name])
		}
		all = append(all, own)
	}
	return all
}

func conditionType(public engine.ConditionType) scheduler.ConditionType {
	if public.Build == nil {
		return scheduler.ConditionType{Attributes: public.Attributes}
	}
	build := func(attributes map[string]string) (func(scheduler.Situation) bool, error) {
		test, err := public.Build(attributes)
		if test == nil {
			return nil, err
		}
		return func(now scheduler.Situation) bool { return test(engine.Situation(now)) }, err
	}
	return scheduler.ConditionType{Attributes: public.Attributes, Build: build}
}

func handler(public engine.Handler) battle.Handler {
	if public.Build == nil {
		return battle.Handler{}
	}
	build := func(args map[string]any) (string, func(battle.Call), error) {
		rulesText, run, err := public.Build(args)
		if run == nil {
			return rulesText, nil, err
		}
		return rulesText, func(call battle.Call) { run(engine.Call(call)) }, err
	}
	return battle.Handler{
		Effects: written(public.Effects), Filters: written(public.Filters), Amounts: written(public.Amounts),
		Build: build,
	}
}

func written[Part ~string](parts []Part) (all []string) {
	for _, part := range parts {
		all = append(all, string(part))
	}
	return all
}

// Record plays a game that has just started with a seed, and returns the recording of that.
// Each pick is a place in the game's Legal. The opponent's actions are among them.
func Record(g *game.Game, seed uint64, picks []int32) *save.Recording {
	return Session(Open(g.Content)).Record(g, seed, picks)
}
