package scheduler

import (
	"math/bits"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// board is the weights of a lane's events as its last request found them. The next request corrects what has changed,
// so a board gives the right answer for any hero and any world. It is only quicker for those that it has just seen.
type board struct {
	*lane
	seen    rule.Seen
	results []result      // by factor
	weights []rankedScore // by family
	sums    []partSum     // by part
	totals  []exact.Wide  // by tier
	casts   []Company     // by factor.witness: a way to fill its roles, while its result is that they can be
}

type result uint8

const (
	unknown result = iota
	failed
	succeeded
)

func resultOf(holds bool) result { return failed + result(rule.OneIf(holds)) }

// rankedScore is what each event of a family comes to. Its rank is 0 until that has been worked out.
type rankedScore struct {
	weight exact.Wide
	rank   int32
}

// at returns the weight that counts in the tier of a rank.
func (s *rankedScore) at(rank int32) exact.Wide {
	if s.rank != rank {
		return exact.Wide{}
	}
	return s.weight
}

type partSum struct {
	weight exact.Wide
	events uint64 // that are counted in it. The families of all of these have been scored.
}

// maxBoards bounds the memory of a lane: further heroes share boards. It is a prime, so that they share evenly.
const maxBoards = 509

// boardFor returns the board on which to answer a request from a lane, rid of all that no longer holds.
func (s *Scheduler) boardFor(laneID int, request *Request) *board {
	l, boards := &s.index.lanes[laneID], &s.boards[laneID]
	at := int(uint(int(request.Hero)*l.heroStride+int(request.Action+1)*l.actionStride) % maxBoards)
	for len(*boards) <= at {
		*boards = append(*boards, board{})
	}
	b := &(*boards)[at]
	if b.lane == nil {
		*b = board{l, l.inputs.Unseen(), make([]result, len(l.factors)), make([]rankedScore, len(l.families)),
			make([]partSum, len(l.parts)), make([]exact.Wide, len(l.tiers)), make([]Company, l.witnesses)}
		b.results[neverHolds], b.results[alwaysHolds] = failed, succeeded
	}
	if len(l.factors) > constantFactors {
		s.catchUp(l.section)
		for _, f := range l.watched {
			if now := resultOf(s.watcher.Holds(f.condition)); now != b.results[f.factor] {
				b.change(f.factor, now)
			}
		}
		s.changed = l.inputs.Changed(append(s.changed[:0], l.ofRequest...), b.seen, s.world, rule.Actors{request.Hero})
		for _, f := range s.changed {
			s.review(b, f, request)
		}
	}
	return b
}

// review looks again at a factor whose inputs have changed, and takes out the families that it may score otherwise.
func (s *Scheduler) review(b *board, id int32, request *Request) {
	switch f, before := &b.factors[id], b.results[id]; {
	case before == unknown:
	case f.kind == ofRoles && before == succeeded && s.stillFits(&s.Events[f.event], request.Hero, &b.casts[f.witness]):
	// Most changes leave a test as it was. But a search is not worth making for events that are all shut.
	case f.kind == ofHero || f.kind == ofAction || f.kind == ofRoles && b.countsAny(f.families):
		if now := s.workOut(b, f, request); now != before {
			b.change(id, now)
		}
	default:
		b.change(id, unknown)
	}
}

func (b *board) change(id int32, now result) {
	b.results[id] = now
	for _, family := range b.factors[id].families {
		b.takeOut(family)
	}
}

func (s *Scheduler) workOut(b *board, f *factor, request *Request) result {
	switch event := &s.Events[f.event]; f.kind {
	case ofHero:
		return resultOf(f.test.Holds(s.world, rule.Actors{request.Hero}))
	case ofRoles:
		return resultOf(s.findCast(event, request.Hero, &b.casts[f.witness]))
	default:
		return resultOf(event.Conditions[f.condition].succeeds(s.world, *request))
	}
}

func (s *Scheduler) holds(b *board, id int32, request *Request) bool {
	if b.results[id] == unknown {
		b.results[id] = s.workOut(b, &b.factors[id], request)
	}
	return b.results[id] == succeeded
}

func (b *board) countsAny(families []int32) bool {
	for _, family := range families {
		for _, m := range b.families[family].members {
			if b.sums[m.part].events&m.events != 0 {
				return true
			}
		}
	}
	return false
}

// takeOut forgets a family's score, and takes its events out of the sums.
func (b *board) takeOut(family int32) {
	score := &b.weights[family]
	if score.rank == 0 {
		return
	}
	for _, m := range b.families[family].members {
		sum := &b.sums[m.part]
		if counted := bits.OnesCount64(sum.events & m.events); counted > 0 && b.tiers[m.tier].rank == score.rank {
			weight := score.weight.Times(uint64(counted))
			sum.weight, _ = sum.weight.Sub(weight)
			b.totals[m.tier], _ = b.totals[m.tier].Sub(weight)
		}
		sum.events &^= m.events
	}
	score.rank = 0
}

// score works out a family.
func (s *Scheduler) score(b *board, f *family, request *Request) rankedScore {
	conditions, score := s.Events[f.event].Conditions, noScore
	for i := 0; i < len(conditions) && score.Multiplier.Digits != 0; i++ {
		score.applyNow(conditions[i].effect(s.holds(b, f.conditions[i], request)), s.world, request.Hero)
	}
	for _, amount := range f.amounts {
		b.results[amount] = succeeded
	}
	weight := score.Weight().Units(s.index.places)
	if !weight.IsZero() && !s.holds(b, f.roles, request) {
		weight = exact.Wide{}
	}
	return rankedScore{weight, s.index.rankOf(&score)}
}

// sum brings a tier's sums up to date with the events that are open, and returns its weight.
func (s *Scheduler) sum(b *board, tier int, request *Request) exact.Wide {
	t := &b.tiers[tier]
	parts := b.parts[t.first:t.end]
	sums := b.sums[t.first:][:len(parts)]
	for i := nextStale(parts, sums, s.open, 0); i < len(parts); i = nextStale(parts, sums, s.open, i+1) {
		events, families := s.open[parts[i].block]&parts[i].events, &s.index.familyOf[parts[i].block]
		var change exact.Wide
		for flipped := events ^ sums[i].events; flipped != 0; flipped &= flipped - 1 {
			bit := bits.TrailingZeros64(flipped) % blockSize
			score := &b.weights[families[bit]]
			if score.rank == 0 {
				*score = s.score(b, &b.families[families[bit]], request)
			}
			change = change.Add(score.at(t.rank).Signed(2*int32(events>>bit&1) - 1))
		}
		sums[i], b.totals[tier] = partSum{sums[i].weight.Add(change), events}, b.totals[tier].Add(change)
	}
	return b.totals[tier]
}

// nextStale returns the next part whose sum is not that of its open events, or the end.
func nextStale(parts []part, sums []partSum, open []uint64, at int) int {
	for ; at < len(parts) && open[parts[at].block]&parts[at].events == sums[at].events; at++ {
	}
	return at
}
