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
	h := &s.history
	if len(h.recorded) < len(h.steps) {
		past := s.rewind(len(h.recorded))
		for _, st := range h.steps[len(h.recorded):] {
			recorded := s.spell(past.game, st)
			past.redo(st)
			s.record(past.game, recorded)
		}
	}
	return &save.Recording{
		Format: save.Format, Game: s.content.Title.Source, Seed: h.seed,
		Start: s.rewind(0).Save(), Steps: append([]save.Step{}, h.recorded...),
	}
}

// spell returns a step that is about to be played as a recording has it, but for its hash.
func (s *Session) spell(g *game.Game, st step) save.Step {
	if st.isSet() {
		return save.Step{Set: st.set}
	}
	return save.Step{Action: s.notation.Write(g, st.action)}
}

// record adds a step that a game has just played to the recording.
func (s *Session) record(g *game.Game, played save.Step) {
	played.Hash = s.hasher.Short(g, nil)
	s.history.recorded = append(s.history.recorded, played)
}

// recordsLive reports whether the next step is to be recorded as it is played.
func (s *Session) recordsLive() bool {
	return s.live && len(s.history.recorded) == len(s.history.steps)
}

// Mark is how far a recording had come.
type Mark struct{ take, steps int }

// Mark returns how far the recording has come. From now on each step is recorded as it is played, for StepsSince.
func (s *Session) Mark() Mark {
	s.live = true
	return Mark{s.take, len(s.history.recorded)}
}

// StepsSince returns the steps that follow a mark, and whether they are all that the recording has gained.
// They are not after a start, a load or an undo.
func (s *Session) StepsSince(mark Mark) (steps []save.Step, follow bool) {
	if mark.take != s.take || !s.recordsLive() {
		return nil, false
	}
	return s.history.recorded[mark.steps:], true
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
	if hash := s.hasher.Short(s.game, renames); hash != recorded.Hash {
		return Differs{hash, recorded.Hash}
	}
	return nil
}
