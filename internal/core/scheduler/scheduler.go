package scheduler

import (
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Scheduler is events in play. Of its state only the history is saved; the rest is a cache.
type Scheduler struct {
	*Content
	world *world.State
	rand  *rng.Rand

	history history
	casting casting

	watcher rule.Watcher
	shut    []int32   // by event: how many of its gates, and its history, keep it out
	open    []uint64  // by block: the events that nothing keeps out
	boards  [][]board // by lane
	changed []int32   // a buffer, so that a pick allocates nothing
}

// New returns a scheduler in which nothing has run.
func New(content *Content, w *world.State, r *rng.Rand) *Scheduler {
	x := &content.index
	s := &Scheduler{
		Content: content, world: w, rand: r, history: newHistory(len(content.Events)),
		watcher: x.watchlist.Watch(w), shut: make([]int32, len(content.Events)),
		open: slices.Repeat([]uint64{math.MaxUint64}, len(x.familyOf)), boards: make([][]board, len(x.lanes)),
	}
	for gate, events := range x.gates {
		for _, g := range events {
			if (g.whenHeld < 0) != s.watcher.Holds(int32(gate)) {
				s.keepOut(g.event, 1)
			}
		}
	}
	return s
}

// CopyFrom makes s stand as another scheduler of the same content does, reusing its memory. Its world is copied
// apart. It keeps its own boards, which correct themselves.
func (s *Scheduler) CopyFrom(from *Scheduler) {
	h, other := &s.history, &from.history
	h.turn, h.nextCool = other.turn, other.nextCool
	h.inReign, h.cooling = append(h.inReign[:0], other.inReign...), append(h.cooling[:0], other.cooling...)
	copy(h.runs, other.runs)
	s.watcher.CopyFrom(&from.watcher)
	copy(s.shut, from.shut)
	copy(s.open, from.open)
}

// NoteChanges tells the picker of the world's changes. It must run before the world forgets its events.
func (s *Scheduler) NoteChanges() { s.watcher.Note(s.world) }

func (s *Scheduler) catchUp(section int32) {
	for _, flip := range s.watcher.CatchUp(s.world, section) {
		for _, g := range s.index.gates[flip.Condition] {
			s.keepOut(g.event, g.whenHeld*flip.Change)
		}
	}
}

// keepOut gives an event one more reason to have no chance, or with -1 one fewer.
func (s *Scheduler) keepOut(id ID, change int32) {
	before := s.shut[id]
	s.shut[id] = before + change
	s.open[uint(id)/blockSize] ^= uint64(rule.OneIf(rule.CrossesZero(before, change))) << (uint(id) % blockSize)
}
