package protocol

import "github.com/cardloom/cardloom/internal/core/scheduler"

// These calls are for the author's tools. No request reaches them.

// SetAuthor changes the mode of the session, and nothing of its game.
func (s *Session) SetAuthor(author bool) { s.author = author }

// LastEvents returns what the last step made happen, such as one that was given to Repeat.
func (s *Session) LastEvents() []Event { return s.events() }

// WatchRequests calls back just before the scheduler answers each request of the game now in play, when Odds are those of its roll.
func (s *Session) WatchRequests(asked func(action, hero string)) {
	s.game.BeforePick = func(r scheduler.Request) { asked(r.Name, s.game.World.ID(r.Hero)) }
}
