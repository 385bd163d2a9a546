package engine

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/session"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Battle is the card battler alone, for a program that plays both sides or
// searches ahead. Once its buffers have grown, LegalActions, Execute and Clone
// allocate nothing. It is for one goroutine at a time.
type Battle struct {
	state     battle.State
	encounter int32           // -1 for a position
	reader    reader          // with no game
	legal     []battle.Action // a buffer
}

// NewBattle starts a fight. The character is player 1 and the enemy player 2.
func NewBattle(content *Content, fight Fight, seed uint64) (*Battle, error) {
	g, err := newGame(content.unseal(), &fight, seed)
	if err != nil {
		return nil, err
	}
	return copyBattle(g, g.Content.Catalog("")), nil
}

// Battle returns a copy of the battle in progress, to look ahead in, or nil if there is none. It hides nothing.
func (g *Game) Battle() *Battle {
	if s := g.session(); g.inBattle() {
		return copyBattle(s.Game(), s.Catalog())
	}
	return nil
}

func (g *Game) inBattle() bool { return g.Started() && g.session().Game().Mode == game.ModeBattle }

func copyBattle(g *game.Game, catalog *text.Catalog) *Battle {
	b := &Battle{encounter: g.Fight.Encounter, reader: reader{Reader: session.Reader{Content: g.Content, Catalog: catalog}}}
	g.Fight.State.Clone(&b.state)
	return b
}

// LegalActions appends every action that Execute would accept now. There are none once the battle is over.
func (b *Battle) LegalActions(into []Action) []Action {
	b.legal = b.state.LegalActions(b.legal[:0])
	from, cards := len(into), b.state.Cards
	into = slices.Grow(into, len(b.legal))[:from+len(b.legal)]
	for i, a := range b.legal {
		action := &into[from+i]
		*action = Action{}
		action.describe(cards, a)
	}
	return into
}

// Execute plays an action and resolves it until a player must act.
// It refuses one that is not legal, and then changes nothing.
func (b *Battle) Execute(action Action) (legal bool) {
	a, exact := meantAction(&b.state, &action)
	return exact && b.state.Execute(a)
}

// Clone copies the battle, its generator and any open window included, and returns the copy.
// into may be nil, or a battle to reuse.
func (b *Battle) Clone(into *Battle) *Battle {
	if into == nil {
		into = &Battle{}
	}
	into.encounter, into.reader = b.encounter, b.reader
	b.state.Clone(&into.state)
	return into
}

// ResolveUntilStable runs whatever is pending until a player must act.
// NewBattle and Execute end by doing so, so it is safe to call at any time.
func (b *Battle) ResolveUntilStable() { b.state.ResolveUntilStable() }

// ToAct returns the player who must act: 1 or 2, or 0 once the battle is over.
func (b *Battle) ToAct() int { return int(b.state.ToAct()) }

// Winner returns 1 or 2, or 0 for a draw, and whether the battle is over.
func (b *Battle) Winner() (player int, over bool) {
	result := b.state.Result
	return result.Winner(), result != battle.Undecided
}

// View returns the battle, and the events of its last action, as player 1 or 2 may see them. For 0 nothing is hidden.
func (b *Battle) View(player int) (*BattleView, []Event) {
	sight := b.sight(player)
	return b.reader.battleView(sight), b.reader.events(sight.AppendEvents(nil), sight)
}

func (b *Battle) sight(player int) session.Sight {
	viewer := battle.ID(min(max(player, 1), 2))
	return session.Sight{State: &b.state, Encounter: b.encounter, Viewer: viewer, All: player == 0, NoLog: true}
}

// Position returns the battle as a position to start another from, or nil while a response or a target is awaited.
// It has no place for statuses, for changes to a card's cost or supply, or for which powers have been used.
func (b *Battle) Position() *Position {
	_, asked := b.state.OpenWindow()
	if source, _ := b.state.Choosing(); asked || source != 0 {
		return nil
	}
	return save.Recast[Position](b.state.Position())
}
