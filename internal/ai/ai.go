// Package ai chooses actions in a battle, through the same calls as any player.
package ai

import (
	"github.com/cardloom/cardloom/internal/battle"
	"github.com/cardloom/cardloom/internal/rng"
)

// MaxActionsInTurn is how many actions a player takes before it ends its turn, whatever else it could do.
const MaxActionsInTurn = 200

// Memory is all that a Player carries from one action to the next. It is saved with the game, and is no part of its hash.
type Memory struct {
	Rand  uint64 `json:"generator,string"`
	Turn  int32  `json:"turn,omitempty"`
	Taken int32  `json:"taken,omitempty"` // actions in that turn
}

// Player plays any legal action, at random.
type Player struct {
	Memory
	legal []battle.Action
}

// Choose returns an action for whoever is to act. The battle must not be over.
func (p *Player) Choose(s *battle.State) battle.Action {
	if p.Turn != s.Turn {
		p.Turn, p.Taken = s.Turn, 0
	}
	p.legal = s.LegalActions(p.legal[:0])
	// EndTurn, or in a window a pass, is always listed last.
	if p.Taken++; p.Taken > MaxActionsInTurn {
		return p.legal[len(p.legal)-1]
	}
	return p.legal[(*rng.Rand)(&p.Rand).Index(len(p.legal))]
}
