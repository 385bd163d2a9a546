// Package protocol is what every client speaks: requests in, views and events
// out, as Go values or as JSON. It adds text and history to a game, and no rules.
package protocol

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Session is one client's game. A request that fails changes nothing.
type Session struct {
	content *game.Content
	catalog *text.Catalog
	lost    deck.Losses // by the last load
	author  bool
	viewAs  battle.ID // whose side of a battle is shown, if not the caller's
	playthrough
	history history
	reel    *reel        // only while a request that asked for beats is served
	before  battle.State // a buffer: the battle before the action in hand
}

// playthrough is a game and what it has left behind.
type playthrough struct {
	game     *game.Game // nil before the first start or load
	rulers   []save.Ruler
	recap    save.Recap
	opponent ai.Player
}

// Options are how a game starts.
type Options struct {
	Seed   uint64
	Author bool   // reveals everything, and allows Set, Odds and Undo
	Lang   string // one that the game lacks gives the source text
}

// Error is a refused request.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Detail  string `json:"detail,omitempty"` // of a message for players: the cause, in English, for a programmer
	cause   error
}

func (e *Error) Error() string { return e.Message }
func (e *Error) Unwrap() error { return e.cause }

func refuse(code, format string, args ...any) *Error {
	err := fmt.Errorf(format, args...)
	return &Error{Code: code, Message: err.Error(), cause: errors.Unwrap(err)}
}

// NewSession returns a session that waits for Start or Load.
func NewSession(content *game.Content) *Session { return &Session{content: content} }

// Catalog returns the catalogue in force, for a client's own words.
func (s *Session) Catalog() *text.Catalog { return s.catalog }

// Start begins afresh: the story, or in a game with only battles its first encounter.
func (s *Session) Start(options Options) []Event {
	return s.begin(game.New(s.content, options.Seed), options)
}

func (s *Session) begin(g *game.Game, options Options) []Event {
	s.author, s.catalog = options.Author, s.catalogFor(options.Lang)
	s.playthrough = playthrough{game: g}
	if len(s.content.Battle.Encounters) > 0 {
		s.opponent.Rand = rng.Derive(options.Seed, 0)
	}
	s.note(nil)
	s.history = newHistory(s.playthrough, strconv.FormatUint(options.Seed, 10))
	s.filmOpening()
	return s.letOpponentPlay(s.events())
}

// Save returns the game as it stands.
func (s *Session) Save() *save.Save {
	saved := save.New(s.game, slices.Clip(s.rulers))
	saved.AI, saved.Recap = s.opponent.Memory, snapshot(s.recap)
	return saved
}

// Act plays one of Legal.
func (s *Session) Act(action Action) ([]Event, error) {
	events, err := s.actAlone(action)
	if err != nil {
		return nil, err
	}
	return s.letOpponentPlay(events), nil
}

func (s *Session) actAlone(action Action) ([]Event, error) {
	action.Hero, action.Action = text.Fold(action.Hero), text.Fold(action.Action)
	legal := s.game.Legal(nil)
	at := slices.IndexFunc(legal, func(a game.Action) bool { return s.describeAction(a) == action })
	switch {
	case s.game.Mode == game.ModeOver:
		return nil, refuse("game_over", "the game is over, with the ending %q", s.game.Ending)
	case at < 0:
		return nil, refuse("illegal_action", "%s is not legal now; these are: %s", save.Encode(action), save.Encode(s.Legal()))
	}
	s.play(legal[at])
	s.history.add(step{action: action, played: legal[at], opponent: s.opponent.Memory}, s.playthrough)
	return s.events(), nil
}

// Set applies an author's outcomes, taking no turn.
func (s *Session) Set(outcomes string) ([]Event, error) {
	if err := s.needAuthor("set"); err != nil {
		return nil, err
	}
	events, err := s.set(outcomes)
	if err != nil {
		return nil, err
	}
	return s.letOpponentPlay(events), nil
}

func (s *Session) set(outcomes string) ([]Event, error) {
	if faults := s.game.Set(outcomes); len(faults) > 0 {
		return nil, refuse("bad_outcome", "%s", diag.WithHint(faults[0].Message, faults[0].Hint))
	}
	s.turnPage()
	s.note(nil)
	s.history.add(step{set: outcomes, opponent: s.opponent.Memory}, s.playthrough)
	s.filmOpening()
	return s.events(), nil
}

// Undo takes back the last Act or Set, and the opponent's answer to it.
func (s *Session) Undo() error {
	if err := s.needAuthor("undo"); err != nil {
		return err
	}
	last := len(s.history.steps) - 1
	for last >= 0 && s.history.steps[last].byOpponent {
		last--
	}
	if last < 0 {
		return refuse("nothing_to_undo", "nothing has been played since the last start or load")
	}
	s.history.keep(last)
	s.playthrough = s.rewind(len(s.history.steps)).playthrough
	return nil
}

func (s *Session) needAuthor(op string) error {
	if !s.author {
		return refuse("author_only", `%s is for authors: start with "author": true`, op)
	}
	return nil
}
