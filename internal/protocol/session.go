// Package protocol is what every client speaks: requests in, views and events
// out, as Go values or as JSON. It adds text and history to a game, and no rules.
package protocol

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/deck"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/save"
	"github.com/cardloom/cardloom/internal/text"
)

// Session is one client's game. A request that fails changes nothing.
type Session struct {
	content *game.Content
	catalog *text.Catalog
	author  bool
	playthrough
	history history
}

// playthrough is a game and the line of rulers that it has left behind.
type playthrough struct {
	game   *game.Game // nil before the first start or load
	rulers []save.Ruler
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
	cause   error
}

func (e *Error) Error() string { return e.Message }
func (e *Error) Unwrap() error { return e.cause }

func refuse(code, format string, args ...any) *Error {
	err := fmt.Errorf(format, args...)
	return &Error{code, err.Error(), errors.Unwrap(err)}
}

// BadSave is the refusal of a save that cannot be read.
func BadSave(cause error) error { return refuse("bad_save", "that save cannot be loaded: %w", cause) }

// NewSession returns a session that waits for Start or Load.
func NewSession(content *game.Content) *Session { return &Session{content: content} }

// Catalog returns the catalogue in force, for a client's own words.
func (s *Session) Catalog() *text.Catalog { return s.catalog }

// Start begins afresh.
func (s *Session) Start(options Options) []Event {
	s.author, s.catalog = options.Author, s.content.Catalogs[options.Lang]
	s.playthrough = playthrough{game: game.New(s.content, options.Seed)}
	s.history = newHistory(s.playthrough, strconv.FormatUint(options.Seed, 10))
	return s.events()
}

// Load resumes a save in the mode already in force, with notices of what in it the game no longer has.
func (s *Session) Load(saved *save.Save) (notices []string, err error) {
	g, lost, err := game.Restore(s.content, saved.Saved)
	if err != nil {
		return nil, BadSave(err)
	}
	s.playthrough = playthrough{g, slices.Clip(saved.Rulers)}
	s.history = newHistory(s.playthrough, "")
	return s.notices(lost), nil
}

// namesInNotice keeps a notice to a few lines however much was lost.
const namesInNotice = 8

func (s *Session) notices(lost deck.Losses) []string {
	notices := []string{}
	add := func(m text.Message, names ...string) {
		names = slices.Compact(slices.Sorted(slices.Values(names)))
		if len(names) > namesInNotice {
			names = append(names[:namesInNotice], "… +"+strconv.Itoa(len(names)-namesInNotice))
		}
		if list := strings.Join(names, ", "); list != "" {
			notices = append(notices, s.catalog.Format(m, "names", list))
		}
	}
	add(text.Words.CardRedrawn, lost.Table)
	add(text.Words.ChainLost, lost.Chains...)
	add(text.Words.Dropped, lost.Names...)
	return notices
}

// Save returns the game as it stands.
func (s *Session) Save() *save.Save { return save.New(s.game, slices.Clip(s.rulers)) }

// Act plays one of Legal.
func (s *Session) Act(action Action) ([]Event, error) {
	action.Hero, action.Action = text.Fold(action.Hero), text.Fold(action.Action)
	legal := s.game.Legal(nil)
	at := slices.IndexFunc(legal, func(a game.Action) bool { return s.describeAction(a) == action })
	switch {
	case s.game.Mode == game.ModeOver:
		return nil, refuse("game_over", "the game is over, with the ending %q", s.game.Ending)
	case at < 0:
		return nil, refuse("illegal_action", "%s is not legal now; these are: %s", save.Encode(action), save.Encode(s.Legal()))
	}
	s.act(legal[at])
	s.history.add(step{action: action, played: legal[at]}, s.playthrough)
	return s.events(), nil
}

// Set applies an author's outcomes, taking no turn.
func (s *Session) Set(outcomes string) ([]Event, error) {
	if err := s.needAuthor("set"); err != nil {
		return nil, err
	}
	return s.set(outcomes)
}

func (s *Session) set(outcomes string) ([]Event, error) {
	if faults := s.game.Set(outcomes); len(faults) > 0 {
		message := faults[0].Message
		if faults[0].Hint != "" {
			message += "; " + faults[0].Hint
		}
		return nil, refuse("bad_outcome", "%s", message)
	}
	s.history.add(step{set: outcomes}, s.playthrough)
	return s.events(), nil
}

// Undo takes back the last Act or Set.
func (s *Session) Undo() error {
	if err := s.needAuthor("undo"); err != nil {
		return err
	}
	if len(s.history.steps) == 0 {
		return refuse("nothing_to_undo", "nothing has been played since the last start or load")
	}
	s.history.dropLast()
	s.playthrough = s.rewind(len(s.history.steps)).playthrough
	return nil
}

func (s *Session) needAuthor(op string) error {
	if !s.author {
		return refuse("author_only", `%s is for authors: start with "author": true`, op)
	}
	return nil
}
