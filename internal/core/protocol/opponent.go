package protocol

import "github.com/cardloom/cardloom/internal/core/game"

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
