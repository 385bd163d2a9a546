package cli

import (
	"encoding/json"
	"os"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/host/store"
	"github.com/cardloom/cardloom/internal/host/tui"
)

// playFight replaces the game with a fight whose names come from the game's own description.
func (p *terminalGame) playFight(fight engine.Fight) error {
	p.fight = &fight
	return p.playAgain()
}

// beatenFile is what stands beside the save of a game of fights, which each new fight replaces.
type beatenFile struct {
	Format     int      `json:"format"`
	Encounters []string `json:"encounters"`
}

// trophies are kept only where the player's own game is. One that cannot be read costs them only its marks.
func (p *terminalGame) trophies() tui.Trophies {
	if p.slot.Path == "" || p.slot.Scratch || store.IsSpecial(p.slot.Path) {
		return tui.Trophies{}
	}
	path, kept := p.slot.Path+".beaten", beatenFile{}
	if data, err := os.ReadFile(path); err == nil {
		_ = json.Unmarshal(save.Tidy(data), &kept)
	}
	return tui.Trophies{Beaten: kept.Encounters, Keep: func(beaten []string) error {
		return store.Write(path, append(save.Encode(beatenFile{1, beaten}), '\n'))
	}}
}
