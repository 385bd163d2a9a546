package protocol

import (
	"slices"

	"github.com/cardloom/cardloom/internal/alias"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/save"
)

// opponentToAct reports whether the engine plays next. In a position the caller plays both sides.
func (s *Session) opponentToAct() bool {
	f := &s.game.Fight
	return s.game.Mode == game.ModeBattle && f.Position == nil && f.State.ToAct() == 2
}

// letOpponentPlay plays until the caller is needed, and adds what happens to events.
// Each action is a step of its own, so that a recording replays whatever becomes of the AI.
func (s *Session) letOpponentPlay(events []Event) []Event {
	for s.opponentToAct() {
		played := game.Action{Kind: game.InBattle, Battle: s.opponent.Choose(s.game.Fight.State)}
		action := s.describeAction(played)
		s.play(played)
		s.history.add(step{action: action, played: played, byOpponent: true, opponent: s.opponent.Memory}, s.playthrough)
		events = append(events, s.events()...)
	}
	return events
}

// Resume is Load for a recording's start: the opponent does not play, since its actions are in the recording.
func (s *Session) Resume(saved *save.Save) (notices []string, err error) {
	g, lost, err := game.Restore(s.content, saved.Saved)
	if err != nil {
		return nil, BadSave(err)
	}
	renames, rulers := s.content.Renames.Since(saved.Renamed), slices.Clone(saved.Rulers)
	for i := range rulers {
		rulers[i].Death = renames.Of(alias.Card, rulers[i].Death)
	}
	s.playthrough = playthrough{game: g, rulers: rulers}
	s.opponent.Memory = saved.AI
	s.history = newHistory(s.playthrough, "")
	s.history.renames = renames
	return s.notices(lost), nil
}
