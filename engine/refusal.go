package engine

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/narrate"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Refusal is why an action is not legal.
type Refusal struct {
	Reason string `json:"reason"` // the same in every language, such as "energy" or "guard"
	Text   string `json:"text"`   // for the player, such as "Needs 3 energy."
}

// WhyNot says why Act would refuse an action, or returns nil if it is legal. It changes nothing.
func (g *Game) WhyNot(action Action) *Refusal {
	r := g.reader()
	action.Hero, action.Action = text.Fold(action.Hero), text.Fold(action.Action)
	switch {
	case slices.Contains(g.Legal(), action):
		return nil
	case g.inBattle():
		return r.battleRefusal(r.Game.Fight.State, action)
	case !g.Started():
	case r.Game.Mode.Picks():
		return r.offerRefusal(action)
	case r.Game.Mode == game.ModeDeck && (action == Decide(1) || action == Decide(-1)):
		return r.refusal(narrate.OnlyOneAnswer)
	case r.Game.Mode == game.ModeEvent && action == Action{Type: ActionChoose, Choice: action.Choice}:
		for _, locked := range r.scene().Locked {
			if locked.Choice == action.Choice {
				return &Refusal{narrate.Locked, locked.Reason}
			}
		}
	case r.Game.Mode == game.ModeHero && action.Type == ActionHero && r.Game.HasActed(action.Hero):
		return r.refusal(narrate.HasActed, "name", r.characterName(action.Hero))
	}
	return r.notNow()
}

// notNow says what the story waits for instead.
func (r reader) notNow() *Refusal {
	if r.Game == nil {
		return r.refusal(narrate.NotBegun)
	} else if r.Game.Mode.Picks() {
		return r.refusal(narrate.PickFirst)
	}
	return r.refusal(map[game.Mode]narrate.Reason{
		game.ModeDeck: narrate.AnswerFirst, game.ModeEvent: narrate.ChooseFirst, game.ModeHero: narrate.HeroesFirst,
		game.ModeOver: narrate.GameOver,
	}[r.Game.Mode])
}

// WhyIdle says why a card or a player of the battle, by its id, is the source of no legal action.
// It returns nil if it is the source of one.
func (g *Game) WhyIdle(source int) *Refusal {
	r := g.reader()
	if !g.inBattle() {
		return r.notNow()
	}
	state := r.Game.Fight.State
	a, why := state.WhyIdle(findCard(state, source))
	if why == battle.Allowed {
		return nil
	}
	return r.inWords(state, a, why)
}

// WhyNot says why Execute would refuse an action, or returns nil if it is legal.
func (b *Battle) WhyNot(action Action) *Refusal {
	if a, exact := meantAction(&b.state, &action); exact && b.state.Allows(a) {
		return nil
	}
	return b.reader.battleRefusal(&b.state, action)
}

// battleRefusal explains an action that is not legal.
func (r reader) battleRefusal(state *battle.State, action Action) *Refusal {
	a, _ := meantAction(state, &action)
	why := state.WhyNot(a)
	if why == battle.Allowed { // but for a field that its type does not have
		a, why = battle.Action{}, battle.NotNow
	}
	return r.inWords(state, a, why)
}

func (r reader) inWords(state *battle.State, a battle.Action, why battle.Refusal) *Refusal {
	reason, said := narrate.Refusal(r.Catalog, state, a, why)
	return &Refusal{reason, said}
}

func (r reader) refusal(reason narrate.Reason, pairs ...string) *Refusal {
	return &Refusal{reason.Code, reason.In(r.Catalog, pairs...)}
}

func (g *Game) serveWhyNot(in request) (*Refusal, error) {
	switch {
	case given(in.Action) == (in.Source != nil):
		return nil, refuse(ErrBadRequest, `why_not needs either an "action", or the id of a card as its "source"`)
	case in.Source != nil:
		return g.WhyIdle(*in.Source), nil
	}
	action, err := decodeAction(in.Action)
	if err != nil {
		return nil, err
	}
	return g.WhyNot(action), nil
}
