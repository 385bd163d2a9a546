package protocol

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/world"
)

// checkpointEvery trades memory for the steps that an undo has to play again.
const checkpointEvery = 512

// history is every step since the last start or load. Play is deterministic, so
// any earlier moment is a checkpoint and some steps, and no step needs a copy of the game.
type history struct {
	seed        string
	steps       []step
	checkpoints []checkpoint  // before step 0, checkpointEvery, and so on
	hashes      []string      // of the first steps; worked out when a recording is asked for
	renames     alias.History // since the save that was loaded, and so since the recording that is being repeated
}

type checkpoint struct {
	game     game.Saved
	rulers   []save.Ruler
	recap    save.Recap
	opponent ai.Memory
}

// step is an action, or else a set.
type step struct {
	action Action
	played game.Action
	set    string

	byOpponent bool
	opponent   ai.Memory // after the step
}

func newHistory(now playthrough, seed string) history {
	return history{seed: seed, checkpoints: []checkpoint{now.checkpoint()}}
}

func (p playthrough) checkpoint() checkpoint {
	return checkpoint{p.game.Save(), slices.Clip(p.rulers), snapshot(p.recap), p.opponent.Memory}
}

func (h *history) add(s step, now playthrough) {
	if h.steps = append(h.steps, s); len(h.steps)%checkpointEvery == 0 {
		h.checkpoints = append(h.checkpoints, now.checkpoint())
	}
}

// keep drops all but the first count steps.
func (h *history) keep(count int) {
	h.steps, h.hashes = h.steps[:count], h.hashes[:min(count, len(h.hashes))]
	h.checkpoints = h.checkpoints[:count/checkpointEvery+1]
}

// rewind returns a session of its own that stands after the first count steps.
func (s *Session) rewind(count int) *Session {
	from := s.history.checkpoints[count/checkpointEvery]
	g, _, err := game.Restore(s.content, from.game)
	if err != nil {
		panic(fmt.Errorf("restoring the session's own checkpoint: %w", err))
	}
	past := &Session{content: s.content, catalog: s.catalog}
	past.playthrough = playthrough{g, from.rulers, snapshot(from.recap), ai.Player{Memory: from.opponent}}
	for _, st := range s.history.steps[count-count%checkpointEvery : count] {
		past.repeat(st)
	}
	return past
}

func (s *Session) repeat(st step) {
	s.opponent.Memory = st.opponent
	if st.action.Type == "" {
		s.game.Set(st.set)
		s.turnPage()
		s.note(nil)
	} else {
		s.act(st.played)
	}
}

// act plays a legal action, and adds what it did to the line of rulers and the recap.
// If it ends one battle and begins another, it returns a session that shows the end of the first.
func (s *Session) act(action game.Action) (replaced *Session) {
	g, encounter := s.game, s.game.Fight.Encounter
	if !s.opponentToAct() {
		s.turnPage()
	}
	var ruler save.Ruler
	if action.Kind == game.InBattle {
		g.Fight.State.Clone(&s.before)
	} else if g.Mode == game.ModeDeck && g.Deck.Cards[g.Deck.Table.Row].Epitaph {
		ruler = s.dying()
	}
	g.Act(action)
	for _, e := range g.World.Events {
		if e.Kind == world.ReignEnded {
			ruler.Years, ruler.Until = e.From, e.To
			s.rulers = append(s.rulers, ruler)
		}
	}
	if action.Kind == game.InBattle && s.battleStarted() {
		// The next battle has already taken the place of the one that this action ended, so end that one again.
		s.before.Execute(action.Battle)
		replaced = s.showing(&s.before, encounter)
	}
	s.note(replaced)
	return replaced
}

// Recording returns the game since the last start or load, without the steps that were undone.
func (s *Session) Recording() *save.Recording {
	h := &s.history
	if len(h.hashes) < len(h.steps) {
		past := s.rewind(len(h.hashes))
		for _, st := range h.steps[len(h.hashes):] {
			past.repeat(st)
			h.hashes = append(h.hashes, save.Hash(past.game)[:save.ShortHash])
		}
	}
	r := &save.Recording{
		Format: save.Format, Game: s.content.Title.Source, Seed: h.seed,
		Start: s.rewind(0).Save(), Steps: make([]save.Step, len(h.steps)),
	}
	for i, st := range h.steps {
		if r.Steps[i] = (save.Step{Set: st.set, Hash: h.hashes[i]}); st.action.Type != "" {
			r.Steps[i].Action = save.Encode(st.action)
		}
	}
	return r
}

// Repeat plays one step of a recording, and reports how the result differs from what was recorded.
func (s *Session) Repeat(recorded save.Step) error {
	var err error
	if recorded.Action == nil {
		_, err = s.set(s.history.renames.OfOutcomes(recorded.Set))
	} else {
		var action Action
		if action, err = decodeAction(recorded.Action); err == nil {
			action.Hero = s.history.renames.Of(alias.Character, action.Hero)
			_, err = s.actAlone(action)
		}
	}
	if err != nil {
		return err
	}
	if hash := save.HashBefore(s.game, s.history.renames)[:save.ShortHash]; hash != recorded.Hash {
		return fmt.Errorf("the game's hash is %s, and the recording has %s", hash, recorded.Hash)
	}
	return nil
}
