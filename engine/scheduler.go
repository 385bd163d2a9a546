package engine

import (
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/session"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Scheduler is the event scheduler alone, for a program that has a game of its
// own: supply the state, and ask for an event. Nothing in it happens unasked.
// It is for one goroutine at a time.
type Scheduler struct {
	manual  game.Manual
	catalog *text.Catalog
}

func (s *Scheduler) reader() reader {
	return reader{Reader: session.Reader{Content: s.manual.Content, Game: s.manual.Game, Catalog: s.catalog, Author: true}}
}

// NewScheduler returns a scheduler for the events of content, in which nothing has run.
func NewScheduler(content *Content, options Options) *Scheduler {
	return &Scheduler{game.NewManual(content.unseal(), options.Seed), content.unseal().Catalog(options.Lang)}
}

// Set supplies a value: a variable ("gold"), a stat or trait ("rook.wealth"), or
// a presence ("has_rook"). A character whom the content lacks joins the cast.
func (s *Scheduler) Set(name string, value int) error {
	return coded(ErrBadRequest, s.manual.Supply(name, world.Whole(int64(value))))
}

// SetValue is Set for any kind of variable. It takes an int, a float64, or the name of a value or a character.
func (s *Scheduler) SetValue(name string, value Value) error {
	switch value := value.(type) {
	case int:
		return s.Set(name, value)
	case float64, string:
		return coded(ErrBadRequest, s.manual.Supply(name, worldValue(value)))
	}
	return refuse(ErrBadRequest, "cannot set %q to a %T: give an int, a float64 or a string", name, value)
}

// Value returns what a condition would read for a name. An unknown one reads 0.
func (s *Scheduler) Value(name string) int { return s.manual.World.Value(name).Int() }

// ValueOf is Value for any kind of variable, with a number's decimals.
func (s *Scheduler) ValueOf(name string) Value { return s.manual.World.Value(name).Plain() }

// Pick requests an action for a character, or for a random hero if hero is "".
// It returns the name of the event that is hit, or "" if none has a chance. That
// event is marked as run, its roles are filled, its own outcomes apply, and it
// is then open. Whatever was open or waiting before is dropped.
func (s *Scheduler) Pick(action, hero string) (event string, err error) {
	who := world.Nobody
	if hero != "" {
		if who, err = s.reader().findCharacter(hero); err != nil {
			return "", err
		}
	}
	if s.manual.Request(text.Fold(action), who) {
		event = s.manual.OpenEvent().Name
	}
	return event, nil
}

// Scene returns the open event with its text filled in, or nil.
func (s *Scheduler) Scene() *Scene {
	if s.manual.OpenEvent() == nil {
		return nil
	}
	return s.reader().scene()
}

// Choose makes one of the open event's choices, and returns the reply, if it brings one.
func (s *Scheduler) Choose(choice int) (reply string, err error) {
	if !s.manual.Choose(choice) {
		return "", refuse(ErrIllegalAction, "no open event offers the choice %d", choice)
	}
	return s.reader().Reply(), nil
}

// Next opens the next event that an outcome has asked for, as Pick would, and returns its name, or "".
func (s *Scheduler) Next() (event string) {
	if s.manual.Next() {
		event = s.manual.OpenEvent().Name
	}
	return event
}

// EndTurn lets a turn pass, for cooldowns, timers, lasting effects and objectives. It requests nothing.
func (s *Scheduler) EndTurn() { s.manual.EndTurn() }

// Events returns what the last Set, Pick, Choose, Next or EndTurn made happen, such as changes to variables, and cues.
func (s *Scheduler) Events() []Event {
	r := s.reader()
	return r.events(r.AppendEvents(nil), session.Sight{})
}

// Ending returns the ending that an outcome has named, or "".
func (s *Scheduler) Ending() string { return s.manual.Ending }

// Odds returns the exact chances of a request, and why no other event can answer it.
func (s *Scheduler) Odds(query Query) (Odds, error) { return s.reader().odds(query) }

// Save returns the state, the history and the generator as JSON.
func (s *Scheduler) Save() []byte { return save.Encode(save.New(s.manual.Game, nil)) }

// Load resumes a save, with notices of what in it the content no longer has.
func (s *Scheduler) Load(saved []byte) (notices []string, err error) {
	decoded, err := save.Decode(saved)
	if err != nil {
		return nil, coded(ErrBadSave, s.reader().Refusal(err))
	}
	restored, lost, err := game.RestoreManual(s.manual.Content, decoded.Saved)
	if err != nil {
		return nil, coded(ErrBadSave, s.reader().Refusal(err))
	}
	s.manual = restored
	return s.reader().Notices(lost), nil
}
