package cli

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/host/tui"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

// longestAutoFight ends a fight in which nobody can be hurt.
const longestAutoFight = 1000

// autoResult is the JSON of battle --auto.
type autoResult struct {
	Seed   uint64 `json:"seed,string"`
	Ending string `json:"ending"`
	Winner *int   `json:"winner"`
	Turns  int    `json:"turns"`
	Health [2]int `json:"health"`
}

// fightItself lets an AI take the player's seat.
func (e *Env) fightItself(p *terminalGame, level ai.Level) error {
	if err := cmp.Or(checkRecorder(p.recorder.Path, ""), p.chooseLanguage()); err != nil {
		return err
	}
	p.start()
	seat := ai.Player{Memory: ai.Memory{Rand: rng.Derive(p.seed, 1)}, Level: level}
	next := func() (action engine.Action, more bool) {
		if b := p.game.View().Battle; b.Winner != nil || b.Turn > longestAutoFight {
			return action, false
		}
		chosen := p.session.Spell(game.Action{Kind: game.InBattle, Battle: seat.Choose(p.session.Game().Fight.State)})
		err := json.Unmarshal(chosen, &action)
		return action, err == nil
	}
	table := tui.Game{Session: p.game, Fresh: true}
	if err := errors.Join(tui.Watch(table, next, e.Stdout), p.record()); err != nil {
		return err
	}
	view := p.game.View()
	b := view.Battle
	result := autoResult{p.seed, view.Ending, b.Winner, b.Turn, [2]int{b.Players[0].Health, b.Players[1].Health}}
	if b.Winner == nil {
		result.Ending = sim.Unfinished
		e.warn("The fight was stopped after %d turns.", longestAutoFight)
	}
	if !p.seeded && !e.asJSON {
		e.warn("To see this fight again, add --seed %d.", p.seed)
	}
	return e.result(result)
}
