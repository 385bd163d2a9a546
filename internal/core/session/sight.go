package session

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/narrate"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Sight is a battle, and who looks at it.
type Sight struct {
	State     *battle.State
	Encounter int32     // -1 for a position or a duel
	Viewer    battle.ID // the player whose hand is shown
	All       bool      // nothing is hidden
	Duel      bool      // two people share the screen, so its events tell only what both may see

	Log   []save.Event // the battle's latest events, as its player saw them
	Told  int          // how many of those came before the last step
	NoLog bool         // nobody keeps one, as for a battle with no session
}

// Narrator returns one for the viewer, who knows so many events of the log.
// Where one caller plays both sides and sees for both, it speaks to neither.
func (s Sight) Narrator(catalog *text.Catalog, known int) *narrate.Narrator {
	n := narrate.New(s.State, catalog)
	n.NoLog, n.Duel = s.NoLog || s.Encounter < 0, s.Duel
	if s.Encounter >= 0 {
		n.Encounter = &s.State.Encounters[s.Encounter]
	}
	if bothSides := s.Encounter < 0 || s.NoLog && s.All; !bothSides {
		n.You = int(s.Viewer)
	}
	n.Recall(s.Log[:known])
	return n
}

// ShowsBattle reports whether a view has a battle: one is in progress, or the whole game was one.
func (r Reader) ShowsBattle() bool { return r.Game.Mode == game.ModeBattle || r.Game.Fight.Alone }

// Sight returns the game's battle. The viewer is player 1, or with no encounter whoever is to act.
func (r Reader) Sight() Sight {
	f := &r.Game.Fight
	sight := Sight{State: f.State, Encounter: f.Encounter, Viewer: 1, All: r.Author, Log: r.log, Told: r.told}
	if sight.Duel = f.Versus != 0; f.Encounter < 0 {
		sight.Viewer = cmp.Or(f.State.ToAct(), f.State.Active)
	}
	return sight
}

// SightOfEnded returns a battle that a recap has kept, unless an edit to the game or the save has spoilt it.
func (r Reader) SightOfEnded(ended *game.SavedBattles) (sight Sight, fit bool) {
	encounter, known := r.Content.Battle.EncounterIDs[ended.Encounter]
	if !known || ended.State == nil || ended.State.Result == battle.Undecided {
		return sight, false
	}
	state, _, err := battle.Restore(&r.Content.Battle, ended.State)
	return Sight{State: state, Encounter: encounter, Viewer: 1, All: r.Author}, err == nil
}

// Sees reports whether the viewer can see a card now.
func (s Sight) Sees(id battle.ID) bool { return s.All || !s.State.Cards[id].HiddenFrom(s.Viewer) }

// IsVeiled reports whether a card is a hidden Field of the other player's. Its id is no secret.
func (s Sight) IsVeiled(id battle.ID) bool { return s.State.Cards[id].Concealed() && !s.Sees(id) }

// Name returns the id by which clients know a card or a player, and the id of its definition, or "" for a player.
// That is "" for a hidden Field too.
func (s Sight) Name(id battle.ID) (number int, card string) {
	if id > 2 && !s.IsVeiled(id) {
		card = s.State.Def(id).ID
	}
	return int(s.State.Cards[id].Number), card
}

// bothPlayers is a viewer from whom all is hidden that is hidden from either player.
const bothPlayers battle.ID = 1 | 2

// sawMove reports whether the viewer saw a card go somewhere in the last action, as from a board back to a hand.
func (s Sight) sawMove(id battle.ID) bool {
	return slices.ContainsFunc(s.State.Events, func(e battle.Event) bool {
		return e.Kind == battle.Moved && e.Subject == id && !e.HiddenFrom(s.Viewer)
	})
}

// AppendEvents adds the events of the battle's last action, without what is hidden from the viewer.
func (s Sight) AppendEvents(events []save.Event) []save.Event {
	state := s.State
	if s.Duel {
		s.Viewer = bothPlayers
	}
	events = slices.Grow(events, len(state.Events))
	for _, e := range state.Events {
		event := save.Event{Type: battle.EventNames[e.Kind], Amount: int(e.Amount)}
		event.Player = int(state.Cards[e.Subject].Owner())
		event.Other, event.OtherCard = int(state.Cards[e.Other].Number), state.CardName(e.OtherCard)
		switch {
		case s.All || !e.HiddenFrom(s.Viewer):
			event.Subject, event.Card = int(state.Cards[e.Subject].Number), state.CardName(e.Card)
		case e.Kind.Revealing():
			continue
		case e.Veiled():
			event.Subject = int(state.Cards[e.Subject].Number)
		}
		if s.IsVeiled(e.Other) {
			event.OtherCard = ""
		}
		switch e.Kind {
		case battle.Moved, battle.Created:
			event.Detail = battle.ZoneNames[e.Detail]
		case battle.StatChanged:
			event.Detail = battle.StatNames[e.Detail]
		case battle.StatusChanged:
			event.Detail = state.Statuses[e.Detail].ID
		case battle.Acted:
			event.Detail = state.MoveName(state.Defs[e.Card].Moves[e.Detail].ID)
		case battle.Cancelled:
			event.Detail = battle.TimingNames[e.Detail]
		case battle.KeywordChanged:
			event.Keywords = battle.Keywords(e.Detail).IDs()
		case battle.EndlessLoop:
			for _, id := range state.Looping {
				event.Cards = append(event.Cards, state.Def(id).ID)
			}
			event.Cards = slices.Compact(slices.Sorted(slices.Values(event.Cards)))
		case battle.Played, battle.Activated, battle.Responded, battle.OptionChosen:
			if !s.Sees(e.Other) && !s.IsVeiled(e.Other) && !s.sawMove(e.Other) {
				event.Other, event.OtherCard = 0, ""
			}
			if e.Kind != battle.Played {
				event.Index = int(e.Detail)
			}
		}
		events = append(events, event)
	}
	return events
}
