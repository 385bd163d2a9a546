package scheduler

import (
	"math"
	"math/bits"

	"github.com/cardloom/cardloom/internal/core/exact"
)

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
		if into.weight = s.sum(b, i, request); !into.weight.IsZero() {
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
		bit, c := bits.TrailingZeros64(events)%blockSize, a
		var within bool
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
