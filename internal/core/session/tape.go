package session

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

// A hash takes time in proportion to the state, and a step does not. So a sparse tape lets a step pass for every
// so many bytes that its last hash was of, and for every so many slots and cards that it had to look through.
const (
	leastHashSpacing = 4
	bytesPerStep     = 160
	itemsPerStep     = 512
)

// tape is the first steps of the history, as a recording has them.
type tape struct {
	steps  []save.Step
	sparse bool
	due    int // how many steps it will have when the next gets a hash
}

func (t *tape) keep(count int) {
	t.steps, t.due = slices.Clip(t.steps[:min(count, len(t.steps))]), 0
}

// spell returns a step that is about to be played as a recording has it, but for its hash.
func (s *Session) spell(g *game.Game, st step) save.Step {
	if st.isSet() {
		return save.Step{Set: st.set}
	}
	return save.Step{Action: s.notation.Write(g, st.action)}
}

// record adds a step that a game has just played to a tape.
func (s *Session) record(t *tape, g *game.Game, played save.Step) {
	if count := len(t.steps) + 1; !t.sparse || count >= t.due {
		played.Hash = s.hasher.Short(g, nil)
		items := len(g.World.Values) + len(g.Deck.Cards) + len(g.Scheduler.Events)
		t.due = count + leastHashSpacing + s.hasher.Size()/bytesPerStep + items/itemsPerStep
	}
	t.steps = append(t.steps, played)
}

// recordingOf brings a tape up to date, and returns it as a recording whose last step has a hash.
func (s *Session) recordingOf(t *tape, start *save.Save) *save.Recording {
	if done := len(t.steps); done < len(s.history.steps) {
		past := s.rewind(done)
		for _, st := range s.history.steps[done:] {
			recorded := s.spell(past.game, st)
			past.redo(st)
			s.record(t, past.game, recorded)
		}
	}
	r := &save.Recording{
		Format: save.Format, Game: s.content.Title.Source, Seed: s.history.seed,
		Start: start, Steps: append([]save.Step{}, t.steps...),
	}
	if t.sparse {
		r.Format = save.SparseFormat
	}
	if count := len(r.Steps); r.Verified(count) < count {
		r.Steps[count-1].Hash = s.hasher.Short(s.game, nil)
	}
	return r
}

// Mark is how far a live recording had come.
type Mark struct{ take, steps int }

// RecordLive is Recording for a caller that keeps up with play: from now on each step is recorded as it is played,
// for StepsSince. If sparse, only some steps get a hash, so that a step costs the same in a game of any size.
func (s *Session) RecordLive(sparse bool) (*save.Recording, Mark) {
	h := &s.history
	if s.live, h.live.sparse = true, sparse; h.start == nil {
		h.start = s.rewind(0).Save()
	}
	return s.recordingOf(&h.live, h.start), Mark{s.take, len(h.steps)}
}

// recordsLive reports whether the next step is to be recorded as it is played.
func (s *Session) recordsLive() bool {
	return s.live && len(s.history.live.steps) == len(s.history.steps)
}

// StepsSince returns the steps that follow a mark, and moves it past them. It reports whether they are all that the
// recording has gained, which they are not after a start, a load or an undo.
func (s *Session) StepsSince(mark *Mark) (steps []save.Step, follow bool) {
	if mark.take != s.take || !s.recordsLive() {
		return nil, false
	}
	steps = s.history.live.steps[mark.steps:]
	mark.steps += len(steps)
	return steps, true
}
