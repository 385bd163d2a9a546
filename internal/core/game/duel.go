package game

import (
	"cmp"
	"errors"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/world"
)

// FindDuel numbers the characters of two people who fight each other. For "" the first is the usual one.
func FindDuel(content *battle.Content, character, versus string) (first, second battle.DefID, err error) {
	if len(content.Characters) == 0 {
		return 0, 0, errors.New("this game has no battle characters")
	}
	if character != "" {
		first, err = battle.Lookup(content.Characters, "battle character", character)
	}
	second, unknown := battle.Lookup(content.Characters, "battle character", versus)
	return first, second, cmp.Or(err, unknown)
}

// NewDuel starts a game that is one fight between two characters, both of whom the caller plays.
func NewDuel(content *Content, seed uint64, first, second battle.DefID) *Game {
	g := assemble(content, seed)
	g.loadout.character = first
	g.startDuel(second)
	g.proceed()
	return g
}

func (g *Game) startDuel(versus battle.DefID) {
	f, content := &g.Fight, &g.Content.Battle
	*f = Fight{State: &battle.State{}, Encounter: -1, Versus: versus, On: true, Alone: true, Hero: world.Nobody}
	f.setup.Fighters[0] = g.fighter(&f.setup.Fighters[0])
	f.setup.Fighters[1] = battle.Fighter{Def: versus, Deck: content.Defs[versus].Deck}
	f.Stirred = true
	g.World.Report(world.Event{Kind: world.BattleStarted, Subject: f.Encounter})
	f.State.Start(content, &f.setup, g.Rand.Next())
}
