package reach

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/world"
)

// pursuit is one try at a goal: a beam of states, each move of which is tried, and of which the nearest go on.
type pursuit struct {
	plan    *plan
	width   int
	caution int64 // how much a pillar near an end counts against a state
	noise   int   // up to so much is added to a score at random, so that two tries differ
	effort  int   // how many actions it may take without coming nearer
	longest int   // the most steps that a route may have, or 0
}

type runner struct {
	*state
	distance, danger, score int64
}

const (
	firstEffort = 300
	mostMoves   = 16 // of a state, that are tried
)

// pursue makes one try at a goal, from a new game or from the kept state that is nearest.
func (s *search) pursue(goal *Goal, level int) {
	p := pursuit{
		plan: newPlan(s.Analysis, goal.Node, &s.rand), width: 1 << s.rand.Index(min(level+3, 7)), effort: firstEffort << level,
		caution: []int64{1, 1, 4, 0}[s.rand.Index(4)], noise: []int{step / 8, step / 8, step, 4 * step}[s.rand.Index(4)],
	}
	start := s.borrow()
	if s.rand.Index(4) > 0 && len(s.archive.entries) > 0 {
		// Looking at a state costs about as much as an action.
		start.copyFrom(&s.archive.best(&s.rand, p.effort, func(e *entry) int64 {
			return p.plan.distance(e.Game) + danger(e.World) + int64(e.returns)*step + int64(s.rand.Index(step))
		}).state)
	} else {
		s.begin(start)
	}
	s.run(p, goal, start)
}

// shorten tries once more for the goals with the longest routes, now from the start and straight to each.
func (s *search) shorten() {
	const (
		mostActions = 300_000
		shortEnough = 8
		share       = 32 // of the budget, at least
	)
	s.limit = min(s.limit, s.actions+min(mostActions, max(s.actions, s.options.Budget/share)))
	s.wander((s.limit - s.actions) / 8)
	goals := s.inOrderOfNeed()
	slices.SortStableFunc(goals, func(a, b *Goal) int { return b.Steps() - a.Steps() })
	for _, goal := range goals {
		if goal.Steps() > shortEnough && !s.spent() {
			start := s.borrow()
			s.begin(start)
			s.run(pursuit{newPlan(s.Analysis, goal.Node, &s.rand), 4, 1, step / 8, 4 * firstEffort, goal.Steps()}, goal, start)
		}
	}
}

func (s *search) run(p pursuit, goal *Goal, start *state) {
	beam, next := []runner{{state: start}}, []runner(nil)
	nearest, least, improved := s.borrow(), p.plan.distance(start.Game), s.actions
	nearest.copyFrom(start)
	wanted := func() bool { return goal.Status == NotFound || goal.Steps() == p.longest }
	for len(beam) > 0 && wanted() && s.actions-improved < p.effort && !s.spent() {
		for _, r := range beam {
			next = s.expand(&p, r.state, next)
			s.giveBack(r.state)
		}
		beam, next = next, beam[:0]
		for _, r := range beam {
			if r.distance < least {
				nearest.copyFrom(r.state)
				least, improved = r.distance, s.actions
			}
		}
	}
	if goal.Status == NotFound {
		s.keepMiss(p.plan, goal, nearest, least)
		// Going back to a state gives the same rolls again, so where only luck was lacking the next try goes on from here.
		if len(beam) > 0 && beam[0].distance <= least+step {
			s.archive.add(beam[0].state)
		}
	}
	s.giveBack(nearest)
	for _, r := range beam {
		s.giveBack(r.state)
	}
}

func (s *search) keepMiss(p *plan, goal *Goal, nearest *state, distance int64) {
	if nearest.Mode != game.ModeOver {
		s.archive.add(nearest)
	}
	if least, tried := s.nearest[goal.Node]; !tried || distance < least {
		s.nearest[goal.Node] = distance
		goal.Why = fmt.Sprintf("at its nearest, on turn %d, %s", nearest.Deck.Turns(), p.lack(nearest.Game))
	}
}

// expand adds what follows from a state to the best runners so far.
func (s *search) expand(p *pursuit, from *state, best []runner) []runner {
	moves := s.moves(from)
	first := s.rand.Index(moves)
	for i := 0; i < min(moves, mostMoves) && !s.spent(); i++ {
		move := (first + i) % moves
		if moves > mostMoves {
			move = s.rand.Index(moves)
		}
		r := runner{state: s.borrow()}
		r.copyFrom(from)
		if s.move(r.state, move); r.Mode == game.ModeOver || p.longest > 0 && r.route.steps >= p.longest {
			s.giveBack(r.state)
			continue
		}
		if r.distance = p.plan.distance(r.Game); !p.plan.courtsDeath {
			r.danger = danger(r.World)
		}
		r.score = r.distance + p.caution*r.danger + int64(s.rand.Index(p.noise))
		best = s.enter(best, r, p.width)
	}
	return best
}

// enter gives a runner its place among the best, unless one there is as good as its twin.
func (s *search) enter(best []runner, r runner, width int) []runner {
	twin := func(other runner) bool {
		return other.distance == r.distance && other.danger == r.danger && other.Rand == r.Rand && other.Deck.Table == r.Deck.Table &&
			other.Open == r.Open && r.Mode != game.ModeHero && slices.Equal(other.World.Values, r.World.Values)
	}
	at := len(best)
	for at > 0 && best[at-1].score > r.score {
		at--
	}
	if at >= width || slices.ContainsFunc(best, twin) {
		s.giveBack(r.state)
		return best
	}
	if best = slices.Insert(best, at, r); len(best) > width {
		s.giveBack(best[width].state)
	}
	return best[:min(len(best), width)]
}

// danger is how near the reign is to its end. It counts a death that is under way as far worse than any risk.
func danger(w *world.State) (sum int64) {
	for _, value := range w.PillarValues() {
		sum += peril(int64(value))
	}
	if w.PillarAtEnd() >= 0 {
		sum += 16 * step
	}
	return sum
}
