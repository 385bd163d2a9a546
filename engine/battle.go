package engine

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/protocol"
)

type (
	// Fight says which battle to start: a Character and an Encounter, each with a default, or else a Position.
	Fight = protocol.Fight
	// BattleView is a battle as one player may see it.
	BattleView = protocol.Battle
)

// Battle is the card battler alone, for a program that plays both sides or
// searches ahead. Once its buffers have grown, LegalActions, Execute and Clone
// allocate nothing. It is for one goroutine at a time.
type Battle struct {
	duel protocol.Duel
}

// NewBattle starts a fight. The character is player 1 and the enemy player 2.
func NewBattle(content *Content, fight Fight, seed uint64) (*Battle, error) {
	duel, err := protocol.NewDuel(game.Unseal((*game.Sealed)(content)), fight, seed)
	if err != nil {
		return nil, err
	}
	return &Battle{*duel}, nil
}

// LegalActions appends every action that Execute would accept now. There are none once the battle is over.
func (b *Battle) LegalActions(into []Action) []Action { return b.duel.Legal(into) }

// Execute plays an action and resolves it until a player must act. It refuses one that is not legal, and then changes nothing.
func (b *Battle) Execute(action Action) (legal bool) { return b.duel.Execute(action) }

// Clone copies the battle, its generator and any open window included, and returns the copy. into may be nil, or a battle to reuse.
func (b *Battle) Clone(into *Battle) *Battle {
	if into == nil {
		into = &Battle{}
	}
	b.duel.CopyTo(&into.duel)
	return into
}

// ResolveUntilStable runs whatever is pending until a player must act. NewBattle and Execute end by doing so, so it is safe to call at any time.
func (b *Battle) ResolveUntilStable() { b.duel.State.ResolveUntilStable() }

// ToAct returns the player who must act: 1 or 2, or 0 once the battle is over.
func (b *Battle) ToAct() int { return int(b.duel.State.ToAct()) }

// Winner returns 1 or 2, or 0 for a draw, and whether the battle is over.
func (b *Battle) Winner() (player int, over bool) {
	result := b.duel.State.Result
	return result.Winner(), result != battle.Undecided
}

// View returns the battle, and the events of its last action, as player 1 or 2 may see them. For 0 nothing is hidden.
func (b *Battle) View(player int) (*BattleView, []Event) { return b.duel.SeenBy(player) }
