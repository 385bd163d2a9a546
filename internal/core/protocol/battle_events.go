package protocol

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// Blow is what an event of a battle adds to its type.
type Blow struct {
	Subject int `json:"subject"` // 0 for a card that the caller could not see
	Other   int `json:"other"`
	Amount  int `json:"amount"`
	Player  int `json:"player"` // whose the subject is
	// Card and OtherCard are their definitions, since they may be out of sight by the end of the reply.
	Card      string `json:"card,omitempty"`
	OtherCard string `json:"other_card,omitempty"`
	// Detail is the zone of MoveCard, the stat of StatChanged, the status of StatusChanged, or the timing of Cancelled.
	Detail   string   `json:"detail,omitempty"`
	Index    *int     `json:"index,omitempty"`    // of Activate and Respond: which ability or response
	Keywords []string `json:"keywords,omitempty"` // of KeywordChanged
	Cards    []string `json:"cards,omitempty"`    // of EndlessLoop: the definitions in the loop
}

func (s *Session) battleEvents() (events []Event) {
	state := s.game.Fight.State
	for _, e := range state.Events {
		blow := &Blow{Other: s.number(e.Other), Amount: int(e.Amount), Player: int(state.Cards[e.Subject].Owner()), OtherCard: state.CardName(e.OtherCard)}
		if s.author || !e.HiddenFrom(s.viewer()) {
			blow.Subject, blow.Card = s.number(e.Subject), state.CardName(e.Card)
		} else if e.Kind.Revealing() {
			continue
		}
		switch e.Kind {
		case battle.Moved:
			blow.Detail = battle.ZoneNames[e.Detail]
		case battle.StatChanged:
			blow.Detail = battle.StatNames[e.Detail]
		case battle.StatusChanged:
			blow.Detail = state.Statuses[e.Detail].ID
		case battle.Cancelled:
			blow.Detail = battle.TimingNames[e.Detail]
		case battle.KeywordChanged:
			blow.Keywords = battle.Keywords(e.Detail).IDs()
		case battle.EndlessLoop:
			for _, id := range state.Looping {
				blow.Cards = append(blow.Cards, state.Def(id).ID)
			}
			blow.Cards = slices.Compact(slices.Sorted(slices.Values(blow.Cards)))
		case battle.Played, battle.Activated, battle.Responded:
			if !s.sees(e.Other) {
				blow.Other, blow.OtherCard = 0, ""
			}
			if e.Kind != battle.Played {
				blow.Index = new(int(e.Detail))
			}
		}
		events = append(events, Event{Type: battle.EventNames[e.Kind], Blow: blow})
	}
	return events
}
