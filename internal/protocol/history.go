package protocol

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/ai"
	"github.com/cardloom/cardloom/internal/alias"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/save"
	"github.com/cardloom/cardloom/internal/world"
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
	return checkpoint{p.game.Save(), slices.Clip(p.rulers), p.opponent.Memory}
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
	past := &Session{content: s.content, catalog: s.catalog, playthrough: playthrough{g, from.rulers, ai.Player{Memory: from.opponent}}}
	for _, st := range s.history.steps[count-count%checkpointEvery : count] {
		past.repeat(st)
	}
	return past
}

func (s *Session) repeat(st step) {
	s.opponent.Memory = st.opponent
	if st.action.Type == "" {
		s.game.Set(st.set)
	} else {
		s.act(st.played)
	}
}

// act plays a legal action, and adds a reign that it ends to the line of rulers.
func (s *Session) act(action game.Action) {
	g := s.game
	ruler := save.Ruler{Dynasty: g.World.Values[world.Dynasty]}
	if g.Mode == game.ModeDeck && g.Deck.Cards[g.Deck.Table.Row].Epitaph {
		ruler.Epitaph = s.question(g.Deck.Table.Row, g.Deck.Table.Speaker)
	}
	g.Act(action)
	for _, e := range g.World.Events {
		if e.Kind == world.ReignEnded {
			ruler.Years, ruler.Until, ruler.Death = e.From, e.To, g.Deck.Cards[e.Subject].Key
			s.rulers = append(s.rulers, ruler)
		}
	}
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
