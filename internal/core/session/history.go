package session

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

// footholdEvery is the same for the undos that follow one another.
const footholdEvery = 16

// history is every step since the last start or load. Play is deterministic, so
// any earlier moment is a checkpoint and some steps, and no step needs a copy of the game.
type history struct {
	seed        string
	steps       []step
	checkpoints []checkpoint  // before step 0, checkpointEvery, and so on
	foothold    *foothold     // left by the last undo
	asked       tape          // worked out when a recording is asked for
	live        tape          // kept up with play, after RecordLive
	start       *save.Save    // of the live recording
	renames     alias.History // since the save that was loaded, and so since the recording that is being repeated
}

type checkpoint struct {
	game     game.Saved
	rulers   []save.Ruler
	recap    save.Recap
	opponent ai.Memory
}

// foothold is a copy of the game a few steps back. Nothing changes it, so clones share it.
type foothold struct {
	playthrough
	steps int
}

// step is an action, or else a set.
type step struct {
	action   game.Action
	set      string
	opponent *ai.Memory // after the step, if it is the opponent's
}

func (st step) isSet() bool { return st.action.Kind == 0 }

func (s *Session) beginHistory(seed string) {
	blank := tape{sparse: s.history.live.sparse}
	s.history = history{seed: seed, checkpoints: []checkpoint{s.checkpoint()}, live: blank}
	s.take++
}

func (p playthrough) checkpoint() checkpoint {
	return checkpoint{p.game.Save(), slices.Clip(p.rulers), snapshot(p.recap), p.opponent.Memory}
}

func (h *history) add(st step, now playthrough) {
	if h.steps = append(h.steps, st); len(h.steps)%checkpointEvery == 0 {
		h.checkpoints = append(h.checkpoints, now.checkpoint())
	}
}

// keep drops all but the first count steps. It clips, so that the next step writes over nothing that a clone shares.
func (h *history) keep(count int) {
	h.steps = slices.Clip(h.steps[:count])
	h.asked.keep(count)
	h.live.keep(count)
	h.checkpoints = slices.Clip(h.checkpoints[:count/checkpointEvery+1])
	if h.foothold != nil && h.foothold.steps > count {
		h.foothold = nil
	}
}

// Undo takes back the last Act or Set, and the opponent's answer to it. It reports whether there was one.
func (s *Session) Undo() bool {
	last := s.history.lastOwnStep()
	if last >= 0 {
		s.history.keep(last)
		s.take++
		s.playthrough = s.rewind(last).playthrough
	}
	return last >= 0
}

// lastOwnStep returns the index of the last step that was not the opponent's, or -1.
func (h *history) lastOwnStep() int {
	last := len(h.steps) - 1
	for last >= 0 && h.steps[last].opponent != nil {
		last--
	}
	return last
}

// rewind returns a session of its own that stands after the first count steps.
func (s *Session) rewind(count int) *Session {
	h, past := &s.history, &Session{content: s.content, catalog: s.catalog}
	at := count - count%checkpointEvery
	if near := h.foothold; near != nil && at <= near.steps && near.steps <= count {
		past.playthrough, at = near.copy(), near.steps
	} else {
		past.playthrough = h.checkpoints[at/checkpointEvery].restore(s.content)
	}
	for ; ; at++ {
		if at == count-count%footholdEvery && (h.foothold == nil || h.foothold.steps != at) {
			h.foothold = &foothold{past.copy(), at}
		}
		if at == count {
			return past
		}
		past.redo(h.steps[at])
	}
}

func (c checkpoint) restore(content *game.Content) playthrough {
	g, _, err := game.Restore(content, c.game)
	if err != nil {
		panic(fmt.Errorf("restoring the session's own checkpoint: %w", err))
	}
	return playthrough{game: g, rulers: c.rulers, recap: snapshot(c.recap), opponent: ai.Player{Memory: c.opponent}}
}

func (p playthrough) copy() playthrough {
	return playthrough{
		game: p.game.Copy(nil), rulers: slices.Clip(p.rulers), recap: snapshot(p.recap),
		opponent: ai.Player{Memory: p.opponent.Memory},
	}
}

func (s *Session) redo(st step) {
	if st.opponent != nil {
		s.opponent.Memory = *st.opponent
	}
	if st.isSet() {
		s.game.Set(st.set)
		s.beginRecap()
		s.note(nil)
	} else {
		s.act(st.action)
	}
}

// act plays a legal action, and adds what it did to the line of rulers and the recap.
// Of an action in a battle it returns that battle, even if the next has already begun.
func (s *Session) act(action game.Action) (moved *Sight) {
	g, encounter := s.game, s.game.Fight.Encounter
	if !s.opponentToAct() {
		s.beginRecap()
	}
	var ruler save.Ruler
	if action.Kind == game.InBattle {
		g.Fight.State.Clone(&s.before)
	} else if g.Mode == game.ModeDeck && g.Deck.Cards[g.Deck.Table.Row].Epitaph {
		ruler = s.Reader().dying()
	}
	s.picked = action.Kind == game.Take && g.Mode != game.ModeRemove
	g.Act(action)
	for _, e := range g.World.Events {
		if e.Kind == world.ReignEnded {
			ruler.Years, ruler.Until = e.From, e.To
			s.rulers = append(s.rulers, ruler)
		}
	}
	if action.Kind == game.InBattle && s.Reader().BattleStarted() {
		// The next battle has taken the place of the one that this action ended, so end that one again.
		s.before.Execute(action.Battle)
		moved = &Sight{State: &s.before, Encounter: encounter, Viewer: 1, All: s.author}
	}
	if s.note(moved); action.Kind == game.InBattle && moved == nil {
		if moved = new(s.Reader().Sight()); moved.Duel {
			moved.Viewer = s.before.ToAct() // the screen has yet to be passed
		}
	}
	return moved
}
