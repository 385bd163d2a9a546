package reach

import (
	"math/bits"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// style is how random play chooses.
type style uint8

const (
	erratic  style = iota // at random
	habitual              // the same answer to the same prompt, which pumps counters and drives pillars to their ends
	careful               // the answer that leaves the pillars nearest their middle
	styles
)

// wander plays for about so many actions, in runs of all lengths. Half start with a new seed, since only that gives new rolls.
// With only one goal they all do, and it stops on finding that.
func (s *search) wander(actions int, only *Goal) {
	const (
		shortestRun = 4
		doublings   = 8
		returnsSeen = 4
	)
	st := s.borrow()
	defer s.giveBack(st)
	for until := s.Actions + actions; s.Actions < until && !s.spent() && (only == nil || only.Status == NotFound); {
		if s.exploring && only == nil && s.rand.Index(2) == 0 && len(s.archive.entries) > 0 {
			st.copyFrom(&s.archive.best(&s.rand, returnsSeen, func(e *entry) int64 { return int64(e.returns) }).state)
		} else {
			s.begin(st)
		}
		// A large game takes longer to start, so its runs are longer.
		length := (shortestRun + len(s.Nodes)/256) << s.rand.Index(doublings)
		how, habits := style(s.rand.Index(int(styles))), s.rand.Next()
		for end := s.Actions + length; s.Actions < end && st.Mode != game.ModeOver && !s.spent(); {
			s.move(st, s.choose(st, how, habits))
		}
	}
}

// moves returns how many things can be done in a state. A whole fight is one move: to win it, or to lose it.
func (s *search) moves(st *state) int {
	if st.Mode == game.ModeBattle {
		return 2
	}
	s.legal = st.Legal(s.legal[:0])
	return len(s.legal)
}

// move makes one of them. The last call of moves must have been for a state that stood the same.
func (s *search) move(st *state, move int) {
	if st.Mode == game.ModeBattle {
		s.fight(st, move == 0)
	} else {
		s.act(st, move)
	}
}

func (s *search) choose(st *state, how style, habits uint64) int {
	const lapse = 12 // one move in so many is random anyway
	moves := s.moves(st)
	switch {
	case st.Mode.Picks():
		return s.draft(st)
	case st.Mode == game.ModeBattle && s.hasRuns && s.rand.Index(4*lapse) > 0:
		return 0 // a loss mostly ends the run
	case how == erratic || s.rand.Index(lapse) == 0:
	case how == habitual && st.Mode != game.ModeHero:
		prompt := uint64(uint32(st.Deck.Table.Row))<<32 | uint64(uint32(st.Open.Event))
		habit, _ := bits.Mul64(rng.Derive(habits, prompt), uint64(moves))
		return int(habit)
	case how == careful && st.Mode == game.ModeDeck && moves == 2:
		card := &st.Deck.Cards[st.Deck.Table.Row]
		speaker := st.Deck.Table.Speaker
		if yes, no := addedRisk(st.World, speaker, &card.Yes), addedRisk(st.World, speaker, &card.No); yes < no {
			return 0
		} else if no < yes {
			return 1
		}
	}
	return s.rand.Index(moves)
}

// addedRisk returns how much nearer to their ends an answer's cells take the pillars.
func addedRisk(w *world.State, speaker world.Who, side *deck.Side) (more int64) {
	for _, change := range side.Changes {
		pillar, now, adds := w.Pillar(change.Pillar), int64(w.Values[change.Pillar]), change.Range(w, speaker)
		more += risk(pillar, now+adds.Low+(adds.High-adds.Low)/2) - risk(pillar, now)
	}
	return more
}

// risk is about 0 for a pillar in the middle, and rises steeply to three steps at a fatal end.
func risk(pillar *world.PillarDef, value int64) int64 {
	const half = 50
	off, end := int64(pillar.Percent(value))-half, world.HighEnd
	if off < 0 {
		off, end = -off, world.LowEnd
	}
	if !pillar.IsFatal(end) {
		return 0
	}
	return 3 * step * off * off * off / (half * half * half)
}
