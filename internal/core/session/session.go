// Package session keeps what a game in play has beside its rules: its language, its history for undo and
// recordings, its line of rulers, its recap and its opponent. The package engine builds views from it.
package session

import (
	"errors"
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Session is one client's game. A call that fails changes nothing.
// It must export no field, since engine.Game is declared as a Session and would show it.
type Session struct {
	content  *game.Content
	notation Notation
	catalog  *text.Catalog
	glossary *wording.Glossary // in that language, once a battle has been read
	author   bool
	director Director    // nil, but in a test
	lost     deck.Losses // by the last load
	playthrough
	history history
	take    int          // counts the times that the history was begun or cut
	live    bool         // each step is recorded as it is played
	noted   int          // how many events the last step added to the log of the game's battle
	before  battle.State // a buffer: the battle before the action in hand
	events  []save.Event // a buffer
	hasher  save.Hasher
	kept    any
}

// playthrough is a game and what it has left behind.
type playthrough struct {
	game     *game.Game // nil before the first start or load
	rulers   []save.Ruler
	recap    save.Recap
	opponent ai.Player
	picked   bool // the last step took something from an offer
}

// Watcher is called after each step, the opponent's too, while the session stands there.
// If the step was an action in a battle, moved is that battle as the action left it. A Watcher may be nil.
type Watcher func(moved *Sight)

// New returns a session that waits for Start or Load.
func New(content *game.Content, notation Notation) *Session {
	return &Session{content: content, notation: notation, catalog: content.Catalog("")}
}

// Clone returns a session that stands where s does, with the same history. Neither affects the other.
func (s *Session) Clone() *Session {
	c := &Session{content: s.content, notation: s.notation, catalog: s.catalog, author: s.author, lost: s.lost}
	if s.game != nil {
		c.playthrough, c.history = s.copy(), s.history
		c.history.keep(len(s.history.steps))
	}
	return c
}

// Reader returns the session as it stands, to read text and events from.
func (s *Session) Reader() Reader {
	r := Reader{Content: s.content, Game: s.game, Catalog: s.catalog, Author: s.author, Rulers: s.rulers}
	if s.glossary == nil && s.game != nil && s.game.Fight.State != nil {
		s.glossary = r.Glossary()
	}
	r.glossary, r.picked = s.glossary, s.picked
	if fights := s.recap.Fights; len(fights) > 0 {
		r.log = fights[len(fights)-1].Log
		r.told = max(0, len(r.log)-s.noted)
	}
	return r
}

// Content returns the game's content.
func (s *Session) Content() *game.Content { return s.content }

// Game returns the game in play, or nil before the first start or load. Play it only through the session.
func (s *Session) Game() *game.Game { return s.game }

// Kept is where the package engine keeps its own buffers from one request to the next. A clone has none.
func (s *Session) Kept() *any { return &s.kept }

// Catalog returns the catalogue in force.
func (s *Session) Catalog() *text.Catalog { return s.catalog }

// SetLanguage shows all text in another language from now on. One that the game lacks gives the source text.
func (s *Session) SetLanguage(lang string) { s.catalog, s.glossary = s.content.Catalog(lang), nil }

// SetAuthor says whether everything is revealed. It changes nothing of the game.
func (s *Session) SetAuthor(author bool) { s.author = author }

// Start takes up a game that has just begun with that seed.
func (s *Session) Start(g *game.Game, seed uint64, watch Watcher) {
	s.playthrough = playthrough{game: g}
	if len(s.content.Battle.Encounters) > 0 {
		s.opponent.Rand = rng.Derive(seed, 0)
	}
	s.note(nil)
	s.beginHistory(strconv.FormatUint(seed, 10))
	s.follow(nil, watch)
}

// Save returns the game as it stands.
func (s *Session) Save() *save.Save { return s.saveWith(&save.Hasher{}) }

// LendSave is Save for a caller that encodes it at once. It holds until the next call on the session.
func (s *Session) LendSave() *save.Save { return s.saveWith(&s.hasher) }

func (s *Session) saveWith(hasher *save.Hasher) *save.Save {
	saved := hasher.Save(s.game, slices.Clip(s.rulers))
	saved.AI, saved.Recap = s.opponent.Memory, snapshot(s.recap)
	return saved
}

// Act plays a legal action, and then the opponent's until the caller is needed.
func (s *Session) Act(action game.Action, watch Watcher) {
	s.follow(s.play(step{action: action}), watch)
}

// Set applies an author's outcomes, taking no turn. Its error is their first fault.
func (s *Session) Set(outcomes string, watch Watcher) error {
	err := s.set(outcomes)
	if err == nil {
		s.follow(nil, watch)
	}
	return err
}

func (s *Session) set(outcomes string) error {
	if faults := s.game.Set(outcomes); len(faults) > 0 {
		return errors.New(diag.WithHint(faults[0].Message, faults[0].Hint))
	}
	s.beginRecap()
	s.note(nil)
	if s.recordsLive() {
		s.record(&s.history.live, s.game, save.Step{Set: outcomes})
	}
	s.history.add(step{set: outcomes}, s.playthrough)
	return nil
}

// play is act, as a step of the history.
func (s *Session) play(st step) (moved *Sight) {
	if s.recordsLive() {
		recorded := s.spell(s.game, st)
		moved = s.act(st.action)
		s.record(&s.history.live, s.game, recorded)
	} else {
		moved = s.act(st.action)
	}
	s.history.add(st, s.playthrough)
	return moved
}

// opponentToAct reports whether the engine plays next. In a position or a duel the caller plays both sides.
func (s *Session) opponentToAct() bool {
	f := &s.game.Fight
	return s.game.Mode == game.ModeBattle && f.Encounter >= 0 && f.State.ToAct() == 2
}

// follow tells the watcher of the last step, and lets the opponent play. Each of its actions is a step of its own,
// so that a recording replays whatever becomes of the AI.
func (s *Session) follow(moved *Sight, watch Watcher) {
	if watch == nil {
		watch = func(*Sight) {}
	}
	watch(moved)
	for s.opponentToAct() {
		action := s.opponentsAction()
		watch(s.play(step{action: action, opponent: new(s.opponent.Memory)}))
	}
}

// Advise returns what a level of the AI would do for whoever is to act in the battle. It changes nothing.
func (s *Session) Advise(level ai.Level) ai.Advice {
	return s.opponent.Advise(s.game.Fight.State, level)
}
