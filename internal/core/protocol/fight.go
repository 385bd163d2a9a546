package protocol

import (
	"errors"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
)

// Fight says which battle to start alone: an encounter, or else a position.
type Fight struct {
	Character string           `json:"character"` // by default, the game's usual one
	Encounter string           `json:"encounter"` // by default, the first
	Position  *battle.Position `json:"position"`
}

// StartFight begins a game that is one battle.
func (s *Session) StartFight(fight Fight, options Options) ([]Event, error) {
	g, err := newFight(s.content, fight, options.Seed)
	if err != nil {
		return nil, err
	}
	return s.begin(g, options), nil
}

func newFight(content *game.Content, fight Fight, seed uint64) (g *game.Game, err error) {
	if fight.Position != nil {
		g, err = game.NewPosition(content, seed, fight.Position)
	} else if character, encounter, unknown := FindFight(&content.Battle, fight); unknown == nil {
		g = game.NewFight(content, seed, character, encounter)
	} else {
		err = unknown
	}
	if err != nil {
		return nil, refuse("bad_request", "%w", err)
	}
	return g, nil
}

// FindFight numbers a fight's character and encounter.
func FindFight(content *battle.Content, f Fight) (character battle.DefID, encounter int32, err error) {
	if len(content.Encounters) == 0 {
		return 0, 0, errors.New("this game has no encounters")
	}
	if f.Character != "" {
		character, err = battle.Lookup(content.Characters, "battle character", f.Character)
	}
	if f.Encounter != "" && err == nil {
		encounter, err = battle.Lookup(content.EncounterIDs, "encounter", f.Encounter)
	}
	return character, encounter, err
}
