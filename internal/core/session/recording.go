package session

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

// Notation is how a recording spells actions. It is the protocol's, which the package engine knows.
type Notation interface {
	// Write spells an action that is legal in g.
	Write(g *game.Game, action game.Action) json.RawMessage
	// Read finds the legal action that was written before some renames.
	Read(g *game.Game, written json.RawMessage, renames alias.History) (game.Action, error)
}

// Spell returns a legal action as a recording would have it.
func (s *Session) Spell(action game.Action) json.RawMessage { return s.notation.Write(s.game, action) }

// Recording returns the game since the last start or load, without the steps that were undone.
func (s *Session) Recording() *save.Recording {
	return s.recordingOf(&s.history.asked, s.rewind(0).Save())
}

// Record takes up a game that has just started with a seed, plays picks of its Legal, and returns the recording.
func (s *Session) Record(g *game.Game, seed uint64, picks []int32) *save.Recording {
	s.playthrough = playthrough{game: g}
	s.beginHistory(strconv.FormatUint(seed, 10))
	for _, pick := range picks {
		s.play(step{action: g.Legal(nil)[pick]})
	}
	return s.Recording()
}

// Differs is the error of a recorded step that was played, and had another result.
type Differs struct{ Hash, Recorded string }

func (d Differs) Error() string {
	return fmt.Sprintf("the game's hash is %s, and the recording has %s", d.Hash, d.Recorded)
}

// Played reports whether a Repeat that gave this error, or none, has played its step.
func Played(err error) bool {
	_, differs := errors.AsType[Differs](err)
	return err == nil || differs
}

// Repeat plays one step of a recording. The opponent does not answer it, since its actions are steps too.
func (s *Session) Repeat(recorded save.Step) error {
	renames := s.history.renames
	if recorded.Action == nil {
		if err := s.set(renames.OfOutcomes(recorded.Set, s.content.Schema)); err != nil {
			return err
		}
	} else {
		action, err := s.notation.Read(s.game, recorded.Action, renames)
		if err != nil {
			return err
		}
		s.play(step{action: action})
	}
	if recorded.Hash == "" {
		return nil
	}
	if hash := s.hasher.Short(s.game, renames); hash != recorded.Hash {
		return Differs{hash, recorded.Hash}
	}
	return nil
}
