package game

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/world"
)

// SavedBattles is the player's loadout, and any fight in progress, by name.
type SavedBattles struct {
	Character string            `json:"character,omitempty"`
	Deck      []SavedDeckChange `json:"deck,omitempty"`
	Relics    []string          `json:"relics,omitempty"`
	Encounter string            `json:"encounter,omitempty"`
	Position  *battle.Position  `json:"position,omitempty"`
	Versus    string            `json:"versus,omitempty"`
	Alone     bool              `json:"alone,omitempty"`
	Hero      string            `json:"hero,omitempty"`
	State     *battle.Saved     `json:"state,omitempty"`
}

// SavedDeckChange is how many of a card were gained, or below 0 lost.
type SavedDeckChange struct {
	Card  string `json:"card"`
	Count int32  `json:"count"`
}

func (g *Game) saveBattles() *SavedBattles {
	f, content := &g.Fight, &g.Content.Battle
	if !f.On && !f.Alone && g.loadout.character == 0 && len(g.loadout.changes)+len(g.loadout.relics) == 0 {
		return nil
	}
	saved := &SavedBattles{Character: content.Defs[g.loadout.character].ID}
	for _, change := range g.loadout.changes {
		saved.Deck = append(saved.Deck, SavedDeckChange{content.Defs[change.card].ID, change.count})
	}
	for _, status := range g.loadout.relics {
		saved.Relics = append(saved.Relics, content.Statuses[status].ID)
	}
	if f.On || f.Alone {
		saved.Position, saved.Alone, saved.Hero, saved.State = f.Position, f.Alone, g.World.ID(f.Hero), f.State.Save()
		if saved.Versus = content.Defs[f.Versus].ID; f.Encounter >= 0 {
			saved.Encounter = content.Encounters[f.Encounter].ID
		}
	}
	return saved
}

// restoreBattles starts the fight again if what it was resolving has been edited.
func (g *Game) restoreBattles(saved *SavedBattles, lost *deck.Losses) error {
	if saved == nil {
		return nil
	}
	content := &g.Content.Battle
	if g.loadout.character = content.Characters[saved.Character]; g.loadout.character == 0 && saved.Character != "" {
		lost.Names = append(lost.Names, saved.Character)
	}
	for _, change := range saved.Deck {
		if card, known := content.Cards[change.Card]; known {
			g.loadout.changes = append(g.loadout.changes, deckChange{card, min(max(change.Count, -battle.MaxDeck), battle.MaxDeck)})
		} else {
			lost.Names = append(lost.Names, change.Card)
		}
	}
	g.restoreRelics(saved.Relics, lost)
	encounter, known := content.EncounterIDs[saved.Encounter]
	versus := content.Characters[saved.Versus]
	switch {
	case saved.State == nil:
		return nil
	case saved.Position != nil || versus != 0:
		encounter = -1
	case !known:
		lost.Names = append(lost.Names, cmp.Or(saved.Versus, saved.Encounter))
		if saved.Alone && len(content.Encounters) > 0 {
			g.Ending, g.Fight.Alone, lost.FightRestarted = "", true, true
			g.startFight(0, world.Nobody)
		}
		return nil
	}
	state, dropped, err := battle.Restore(content, saved.State)
	g.Fight = Fight{State: state, Encounter: encounter, Position: saved.Position, On: g.Ending == "", Alone: saved.Alone || encounter < 0, Hero: g.World.Find(saved.Hero)}
	g.Fight.Versus = versus
	lost.Names = slices.Concat(lost.Names, dropped)
	if lost.FightRestarted = errors.Is(err, battle.ErrChanged); !lost.FightRestarted {
		return err
	}
	if saved.Position != nil {
		return g.startPosition(saved.Position)
	}
	if versus != 0 {
		g.startDuel(versus)
		return nil
	}
	g.Fight.State = nil
	g.startFight(encounter, g.Fight.Hero)
	return nil
}
