package scheduler

import (
	"math/bits"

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
	shut    []int32 // by event: how many of its gates, and its history, keep it out
	open    []openBlock
	totals  []exact.Wide // by tier

	scored []candidate // a buffer, so that a pick allocates nothing
}

// openBlock is the steady events of a block that have a chance.
type openBlock struct {
	weight exact.Wide
	events uint64
}

type candidate struct {
	event  ID
	weight exact.Wide
}

// New returns a scheduler in which nothing has run.
func New(content *Content, w *world.State, r *rng.Rand) *Scheduler {
	x := &content.index
	s := &Scheduler{
		Content: content, world: w, rand: r, history: history{runs: make([]runs, len(content.Events))},
		watcher: x.watchlist.Watch(w), shut: make([]int32, len(content.Events)),
		open: make([]openBlock, len(x.blocks)), totals: make([]exact.Wide, len(x.tiers)),
	}
	for id := range ID(len(content.Events)) {
		s.flip(id, 1)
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

// CopyFrom makes s stand as another scheduler of the same content does, reusing its memory. Its world is copied apart.
func (s *Scheduler) CopyFrom(from *Scheduler) {
	h, other := &s.history, &from.history
	h.turn, h.nextCool = other.turn, other.nextCool
	h.inReign, h.cooling = append(h.inReign[:0], other.inReign...), append(h.cooling[:0], other.cooling...)
	copy(h.runs, other.runs)
	s.watcher.CopyFrom(&from.watcher)
	copy(s.shut, from.shut)
	copy(s.open, from.open)
	copy(s.totals, from.totals)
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
	if s.shut[id] = before + change; rule.CrossesZero(before, change) {
		s.flip(id, -change)
	}
}

// flip adds a steady event to the sums, or with a sign of -1 takes it out.
func (s *Scheduler) flip(id ID, sign int32) {
	seat := &s.index.seats[id]
	if seat.block < 0 {
		return
	}
	b, change := &s.open[seat.block], seat.weight.Signed(sign)
	b.events ^= 1 << (seat.bit % blockSize)
	b.weight, s.totals[seat.tier] = b.weight.Add(change), s.totals[seat.tier].Add(change)
}

// Pick answers a request with an event, or None. It does not run it.
func (s *Scheduler) Pick(request Request) ID {
	s.NoteChanges()
	s.catchUp(anyActionSection)
	var top tier
	var total exact.Wide
	var varying []ID
	if request.Action != OtherAction {
		lane := &s.index.lanes[request.Action]
		s.catchUp(varyingSection(request.Action))
		varying = lane.varying
		for _, t := range lane.tiers {
			s.catchUp(s.index.tierSection(t))
			if total = s.totals[t]; !total.IsZero() {
				top = s.index.tiers[t]
				break
			}
		}
	}
	if rank := s.scoreVarying(request, varying, top.rank); rank > top.rank {
		top, total = tier{}, exact.Wide{}
	}
	for _, c := range s.scored {
		total = total.Add(c.weight)
	}
	if total.IsZero() {
		return None
	}
	return s.find(total.Roll(s.rand), top)
}

// scoreVarying leaves in scored, in file order, the varying events of the
// highest priority that is not below rank. It returns that priority's rank.
func (s *Scheduler) scoreVarying(request Request, forAction []ID, rank int32) int32 {
	s.scored = s.scored[:0]
	for forAny := s.index.anyAction; len(forAction)+len(forAny) > 0; {
		var id ID
		if len(forAny) == 0 || len(forAction) > 0 && forAction[0] < forAny[0] {
			id, forAction = forAction[0], forAction[1:]
		} else {
			id, forAny = forAny[0], forAny[1:]
		}
		if s.shut[id] > 0 {
			continue
		}
		event, score := &s.Events[id], noScore
		for i := 0; i < len(event.Conditions) && score.Multiplier.Digits != 0; i++ {
			c := &event.Conditions[i]
			score.applyNow(c.effect(c.succeeds(s.world, request)), s.world, request.Hero)
		}
		weight, its := score.Weight().Units(s.index.places), s.index.rankOf(&score)
		if weight.IsZero() || its < rank || !s.canCast(event, request.Hero) {
			continue
		}
		if its > rank {
			rank, s.scored = its, s.scored[:0]
		}
		s.scored = append(s.scored, candidate{id, weight})
	}
	return rank
}

// find returns the first event, of the tier's and the scored ones together in file order, whose running sum exceeds roll.
func (s *Scheduler) find(roll exact.Wide, top tier) ID {
	scored := s.scored
	for at := top.first; at < top.end; at++ {
		b, weight, among := &s.index.blocks[at], s.open[at].weight, 0
		for ; among < len(scored) && scored[among].event < b.events[len(b.events)-1]; among++ {
			weight = weight.Add(scored[among].weight)
		}
		rest, within := roll.Sub(weight)
		if within {
			return findIn(b, s.open[at].events, scored, roll)
		}
		roll, scored = rest, scored[among:]
	}
	return findIn(nil, 0, scored, roll)
}

func findIn(b *block, open uint64, scored []candidate, roll exact.Wide) ID {
	for {
		var next candidate
		if seat := bits.TrailingZeros64(open); open != 0 && (len(scored) == 0 || b.events[seat] < scored[0].event) {
			next, open = candidate{b.events[seat], b.weights[seat]}, open&(open-1)
		} else {
			next, scored = scored[0], scored[1:]
		}
		var hit bool
		if roll, hit = roll.Sub(next.weight); hit {
			return next.event
		}
	}
}
