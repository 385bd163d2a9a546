package reach

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/world"
)

// pursuit is one try at a goal: a beam of states, each move of which is tried, and of which the nearest go on.
//
// All of a beam's states roll much the same numbers, so width buys no luck: it only gets round a bad stretch.
// The beam is therefore kept narrow, and after a setback goes back a little way and widens.
type pursuit struct {
	plan      *plan
	goal      *Goal
	narrowest int
	caution   int64 // how much a pillar near an end counts against a state
	noise     int   // up to so much is added to a score at random, so that two tries differ
	patience  int   // how many actions it may take without coming nearer
	longest   int   // the most steps that a route may have, or 0

	width      int
	beam, next []runner
}

type runner struct {
	*state
	distance, danger, score int64
}

const (
	mostMoves = 16 // of a state, that are tried
	widest    = 64
	stretch   = 8         // moves between two states to go back to
	setback   = 12 * step // more than a helper's coming and going
	dying     = 16 * step
)

// patience is enough for each card of the deck to have had a few chances.
func (s *search) patience() int { return 400 + 12*min(s.Content.Deck.Authored, 1000) }

// pursue makes one try at a goal, from a new game or from the kept state that is nearest.
func (s *search) pursue(goal *Goal, level int) {
	const mostCompared = 512
	p := &pursuit{
		plan: newPlan(s.Analysis, goal.Node, &s.rand), goal: goal, patience: s.patience() << level,
		narrowest: []int{1, 2, 2, 4, 2 << min(level, 4)}[s.rand.Index(5)],
		caution:   []int64{1, 1, 2, 0}[s.rand.Index(4)], noise: []int{step / 8, step / 8, step / 2, 3 * step}[s.rand.Index(4)],
	}
	start := s.borrow()
	s.begin(start)
	switch least, tried := s.nearest[goal.Node]; {
	case start.Mode == game.ModeOver:
	case tried && p.plan.distance(start.Game) <= least && s.rand.Index(4) > 0:
		// Nothing is nearer than a new game, so only luck is lacking: short games try it fastest, and leave short recordings.
		s.giveBack(start)
		s.wander(p.patience, goal)
		return
	case s.rand.Index(4) > 0 && len(s.archive.entries) > 0:
		start.copyFrom(&s.archive.best(&s.rand, mostCompared, func(e *entry) int64 {
			return p.plan.distance(e.Game) + danger(e.World) + int64(e.returns)*4*step + int64(s.rand.Index(step))
		}).state)
	}
	s.run(p, start)
}

// shorten tries once more for the goals with the longest routes, now from the start and straight to each.
func (s *search) shorten() {
	const (
		mostActions = 300_000
		mostWork    = 1500 * mostActions // each action copies the game, whose size goes with its goals
		shortEnough = 8
	)
	s.limit = min(s.limit, s.Actions+min(mostActions, mostWork/(1+len(s.Goals)), max(s.Actions, s.options.Budget/share)))
	s.wander((s.limit-s.Actions)/8, nil)
	goals := s.inOrderOfNeed()
	slices.SortStableFunc(goals, func(a, b *Goal) int { return b.Steps() - a.Steps() })
	for _, goal := range goals {
		if goal.Steps() > shortEnough && !s.spent() {
			start := s.borrow()
			s.begin(start)
			s.run(&pursuit{
				plan: newPlan(s.Analysis, goal.Node, &s.rand), goal: goal, narrowest: 2, caution: 1, noise: step / 8, patience: s.patience(), longest: goal.Steps(),
			}, start)
		}
	}
}

func (s *search) run(p *pursuit, start *state) {
	nearest, least, improved := s.clone(start), p.plan.distance(start.Game), s.Actions
	older, newer, usual := s.clone(start), s.clone(start), least
	from := start.route.steps
	p.beam, p.width = []runner{{state: start}}, p.narrowest
	wanted := func() bool { return p.goal.Status == NotFound || p.goal.Steps() == p.longest }
	for moves := 1; older.Mode != game.ModeOver && wanted() && s.Actions-improved < p.patience && !s.spent(); moves++ {
		s.advance(p)
		lost := !slices.ContainsFunc(p.beam, func(r runner) bool { return r.distance < usual+setback && r.danger < dying })
		if lost && p.width < widest && p.longest == 0 {
			s.dismiss(p)
			p.beam, p.width, moves = append(p.beam, runner{state: s.clone(older)}), min(4*p.width, widest), -stretch
			continue
		}
		if len(p.beam) == 0 {
			break
		}
		front := slices.MinFunc(p.beam, func(a, b runner) int { return cmp.Compare(a.distance, b.distance) })
		if front.distance < least {
			nearest.copyFrom(front.state)
			least, improved = front.distance, s.Actions
		}
		if lost || moves > 0 && moves%stretch == 0 {
			older, newer, usual, p.width = newer, older, p.beam[0].distance, max(p.width/2, p.narrowest)
			if newer.copyFrom(p.beam[0].state); lost {
				older.copyFrom(newer) // what no width gets round is taken as part of the way
			}
		}
	}
	if p.goal.Status == NotFound {
		if s.keepMiss(p.plan, p.goal, nearest, least); nearest.route.steps > from {
			s.archive.add(nearest)
		}
		// Going back to a state gives the same rolls again, so where only luck was lacking the next try goes on from here.
		if len(p.beam) > 0 && p.beam[0].distance < least+setback {
			s.archive.add(p.beam[0].state)
		}
	}
	s.dismiss(p)
	s.spare = append(s.spare, nearest, older, newer)
}

// advance replaces the beam with the best of what follows from it.
func (s *search) advance(p *pursuit) {
	for _, r := range p.beam {
		p.next = s.expand(p, r.state, p.next)
	}
	s.dismiss(p)
	p.beam, p.next = p.next, p.beam
}

func (s *search) dismiss(p *pursuit) {
	for _, r := range p.beam {
		s.giveBack(r.state)
	}
	p.beam = p.beam[:0]
}

func (s *search) keepMiss(p *plan, goal *Goal, nearest *state, distance int64) {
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
		r := runner{state: s.clone(from)}
		if s.move(r.state, move); r.Mode == game.ModeOver || p.longest > 0 && r.route.steps >= p.longest {
			s.giveBack(r.state)
			continue
		}
		if r.distance = p.plan.distance(r.Game); !p.plan.seeksDeath && s.Content.HasCards() {
			r.danger = danger(r.World)
		}
		r.danger += wounds(r.Game)
		r.score = r.distance + p.caution*r.danger + int64(s.rand.Index(p.noise))
		best = s.enter(best, r, p.width)
	}
	return best
}

// enter gives a runner its place among the best, unless one there is as good as its twin.
func (s *search) enter(best []runner, r runner, width int) []runner {
	twin := func(other runner) bool {
		return other.distance == r.distance && other.danger == r.danger && other.Rand == r.Rand && other.Deck.Table == r.Deck.Table &&
			other.Open == r.Open && r.Mode != game.ModeHero && !s.hasRuns &&
			slices.Equal(other.World.Values, r.World.Values)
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
	for i, value := range w.PillarValues() {
		sum += risk(&w.Pillars[i], int64(value))
	}
	if sum = min(sum, dying-1); w.PillarAtEnd() >= 0 {
		sum += dying
	}
	return sum
}
