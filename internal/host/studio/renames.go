package studio

import (
	"encoding/json"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/world"
)

// A moment keeps the names of its time, so that it still holds if a rename is taken back.

// withRenames returns a moment with the names that the game now has.
func (p *play) withRenames(m *moment) *moment {
	if m.aside != nil {
		p.saved(m)
	}
	renames := p.content.Renames.Since(m.renamed)
	if len(renames) == 0 {
		return m
	}
	now := *m
	now.Prompt.Key = renames.Of(alias.KindNamed(m.Prompt.Kind), m.Prompt.Key)
	now.chosen = stepAfter(renames, m.chosen, p.content.Schema)
	now.steps = lists.Map(m.steps, func(step save.Step) save.Step { return stepAfter(renames, step, p.content.Schema) })
	now.ran = lists.Map(m.ran, func(event string) string { return renames.Of(alias.Event, event) })
	session := authorSession(p.content)
	if _, err := bridge.Session(session).Resume(m.saved()); err == nil { // whoever loads it next reports the failure
		now.save = save.Encode(bridge.Session(session).Save())
	}
	return &now
}

// stepAfter returns a step as it is spelt after some renames.
func stepAfter(renames alias.History, step save.Step, schema *world.Schema) save.Step {
	step.Set = renames.OfOutcomes(step.Set, schema)
	var action engine.Action
	if len(renames) > 0 && json.Unmarshal(step.Action, &action) == nil && action.Hero != "" {
		action.Hero = renames.Of(alias.Character, action.Hero)
		step.Action = save.Encode(action)
	}
	return step
}

// fightAfter returns a fight as it is spelt after some renames.
func fightAfter(renames alias.History, fight engine.Fight) engine.Fight {
	saved := game.Saved{Battles: save.Recast[game.SavedBattles](fight)}
	return *save.Recast[engine.Fight](saved.After(renames).Battles)
}
