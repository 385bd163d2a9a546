package scheduler

import (
	"math"
	"math/bits"
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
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
		Content: content, world: w, rand: r, history: history{runs: make([]runs, len(content.Events))},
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

// Pick answers a request with an event, or None. It does not run it.
func (s *Scheduler) Pick(request Request) ID {
	s.NoteChanges()
	var own, shared contenders
	if request.Action != OtherAction {
		s.findContenders(&own, laneOf(request.Action), &request, 0)
	}
	s.findContenders(&shared, laneOf(OtherAction), &request, own.rank)
	switch {
	case own.rank > shared.rank:
		return s.findIn(&own, own.weight.Roll(s.rand))
	case own.rank < shared.rank:
		return s.findIn(&shared, shared.weight.Roll(s.rand))
	case own.rank == 0:
		return None
	}
	return s.findInBoth(&own, &shared, own.weight.Add(shared.weight).Roll(s.rand))
}

// contenders is the events of a lane that are in the running: those of its highest tier with any weight.
type contenders struct {
	rank    int32 // 0 if there are none
	weight  exact.Wide
	parts   []part
	sums    []partSum
	weights []rankedScore
}

// findContenders looks no lower than a rank.
func (s *Scheduler) findContenders(into *contenders, lane int, request *Request, lowest int32) {
	tiers := s.index.lanes[lane].tiers
	if len(tiers) == 0 || tiers[0].rank < lowest {
		return
	}
	b := s.boardFor(lane, request)
	for i := 0; i < len(tiers) && tiers[i].rank >= lowest; i++ {
		t := &tiers[i]
		s.catchUp(t.section)
		if into.weight = s.sum(b, t, request); !into.weight.IsZero() {
			into.rank, into.weights = t.rank, b.weights
			into.parts, into.sums = b.parts[t.first:t.end], b.sums[t.first:t.end]
			return
		}
	}
}

// findIn returns the first event of the contenders whose running sum exceeds roll.
func (s *Scheduler) findIn(c *contenders, roll exact.Wide) ID {
	at := 0
	for ; ; at++ {
		rest, within := roll.Sub(c.sums[at].weight)
		if within {
			break
		}
		roll = rest
	}
	block := c.parts[at].block
	for families, events := &s.index.familyOf[block], c.sums[at].events; ; events &= events - 1 {
		var within bool
		bit := bits.TrailingZeros64(events) % blockSize
		if roll, within = roll.Sub(c.weights[families[bit]].at(c.rank)); within {
			return ID(block*blockSize) + ID(bit)
		}
	}
}

// findInBoth is findIn for the contenders of two lanes, whose events it takes together in file order.
func (s *Scheduler) findInBoth(a, b *contenders, roll exact.Wide) ID {
	var block int32
	var ofA, ofB partSum
	for {
		block = min(a.nextBlock(), b.nextBlock())
		ofA, ofB = a.take(block), b.take(block)
		rest, within := roll.Sub(ofA.weight.Add(ofB.weight))
		if within {
			break
		}
		roll = rest
	}
	for families, events := &s.index.familyOf[block], ofA.events|ofB.events; ; events &= events - 1 {
		bit, c, within := bits.TrailingZeros64(events)%blockSize, a, false
		if ofB.events>>bit&1 != 0 {
			c = b
		}
		if roll, within = roll.Sub(c.weights[families[bit]].at(c.rank)); within {
			return ID(block*blockSize) + ID(bit)
		}
	}
}

func (c *contenders) nextBlock() int32 {
	if len(c.parts) == 0 {
		return math.MaxInt32
	}
	return c.parts[0].block
}

// take removes and returns the first part, if that is in a block.
func (c *contenders) take(block int32) (sum partSum) {
	if c.nextBlock() == block {
		sum, c.parts, c.sums = c.sums[0], c.parts[1:], c.sums[1:]
	}
	return sum
}
