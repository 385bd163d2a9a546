package protocol

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
)

// Duel gives a bare battle the protocol's actions and views. Its caller plays both sides, and it keeps no history.
type Duel struct {
	State     battle.State
	content   *game.Content
	encounter int32
	listed    []battle.Action
}

// NewDuel starts the battle that fight names.
func NewDuel(content *game.Content, fight Fight, seed uint64) (*Duel, error) {
	g, err := newFight(content, fight, seed)
	if err != nil {
		return nil, err
	}
	return &Duel{State: *g.Fight.State, content: content, encounter: g.Fight.Encounter}, nil
}

// CopyTo makes another duel the same as d, reusing what that one has allocated.
func (d *Duel) CopyTo(into *Duel) {
	into.content, into.encounter = d.content, d.encounter
	d.State.Clone(&into.State)
}

// Legal appends every action that Execute would accept now.
func (d *Duel) Legal(into []Action) []Action {
	d.listed = d.State.LegalActions(d.listed[:0])
	for _, a := range d.listed {
		into = append(into, battleAction(&d.State, a))
	}
	return into
}

// Execute plays an action, and reports whether it was legal.
func (d *Duel) Execute(action Action) bool {
	a := battle.Action{
		Kind: battle.ActionKind(slices.Index(battle.ActionNames, action.Type)), Index: int32(action.Ability + action.Response),
		Source: d.State.Find(int32(action.Source)), Target: d.State.Find(int32(action.Target)),
	}
	return int(a.Kind) < len(battle.ActionNames) && battleAction(&d.State, a) == action && d.State.Execute(a)
}

// SeenBy returns the battle, and the events of its last action, as one player may see them, or for 0 with nothing hidden.
func (d *Duel) SeenBy(player int) (*Battle, []Event) {
	s := Session{content: d.content, author: player == 0, viewAs: battle.ID(min(max(player, 1), 2))}
	s.game = &game.Game{Fight: game.Fight{State: &d.State, Encounter: d.encounter}}
	return s.battleView(), s.battleEvents()
}

// Duel returns a copy of the battle in progress, or nil if there is none.
func (s *Session) Duel() *Duel {
	if s.game.Mode != game.ModeBattle {
		return nil
	}
	d := &Duel{content: s.content, encounter: s.game.Fight.Encounter}
	s.game.Fight.State.Clone(&d.State)
	return d
}
