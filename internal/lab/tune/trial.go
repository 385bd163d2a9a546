package tune

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/content/tunable"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

// point is a version of the game: how many steps each free number is from what is written.
type point []int

// edited returns the numbers that are not as written.
func (p point) edited() (numbers []int) {
	for i, steps := range p {
		if steps != 0 {
			numbers = append(numbers, i)
		}
	}
	return numbers
}

// search is the state of one Run.
type search struct {
	Request
	ctx     context.Context
	project *compile.Project
	numbers []tunable.Number

	targets target.Set // those that a free number affects
	plan    sim.Plan   // the play that they need
	full    sim.Plan   // and that all targets need, with as many runs and fights

	best     trial
	slopes   slopes
	known    map[string]trial // by point, for this plan
	fights   sim.FightStore
	steps    int
	tries    int
	stage    string
	counting sync.Mutex
	err      error // the first; after it nothing is played, and the best stays as it is
}

func newSearch(ctx context.Context, r Request) (*search, error) {
	s := &search{Request: r, ctx: ctx, project: r.Read(r.Draft), known: map[string]trial{}, stage: "measuring"}
	s.numbers, s.best.point = s.project.Free, make(point, len(s.project.Free))
	switch {
	case !r.Plan.Measures(s.project.Content, s.project.Targets):
		return nil, ErrNoTargets
	case len(s.numbers) == 0:
		return nil, ErrNoneFree
	case len(s.numbers) > mostNumbers:
		return nil, fmt.Errorf("[[tune]] frees %s, and the limit is %d; free those that matter most", diag.Counted(len(s.numbers), "number"), mostNumbers)
	}
	s.targets = s.affectedTargets()
	s.full = r.Plan.Only(s.project.Content, s.project.Targets)
	s.plan = s.full.Only(s.project.Content, s.targets)
	// A range that the game does not allow would spoil every probe, so it is refused before any play.
	for _, end := range []int{-1, 1} {
		project, err := s.compile(lists.Map(s.numbers, func(n tunable.Number) int { return nearest(n, end*span(n)) }))
		if err == nil && project.Broken() {
			err = fmt.Errorf("a range in [[tune]] goes further than the game allows:\n%s", project.Findings()[0])
		}
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

// span returns how many steps lie between a number's two furthest values.
func span(n tunable.Number) int { return max(n.Most, 0) - min(n.Least, 0) }

// nearest returns the steps closest to these that a number may take.
func nearest(n tunable.Number, steps int) int {
	within := min(max(steps, n.Least), n.Most)
	if abs(steps) < abs(steps-within) {
		return 0
	}
	return within
}

func abs(n int) int { return max(n, -n) }

func (s *search) rewrites(p point) (all []edit.Rewrite) {
	for _, i := range p.edited() {
		at, digits := s.numbers[i].Moved(p[i])
		all = append(all, edit.Rewrite{Span: at, Text: digits})
	}
	return all
}

// compile goes through the very edits that would be written, so what is played is what the author gets.
func (s *search) compile(p point) (*compile.Project, error) {
	draft := edit.NewDraft(s.Draft)
	if err := draft.Rewrite(s.rewrites(p)...); err != nil {
		return nil, err
	}
	return s.Read(draft), nil
}

type job struct {
	point   point
	plan    sim.Plan
	targets target.Set
}

// playAll plays some versions side by side.
func (s *search) playAll(jobs []job) []trial {
	trials, errs := make([]trial, len(jobs)), make([]error, len(jobs))
	runner, atOnce := sim.Divide(s.Runner, len(jobs))
	sim.InParallel(len(jobs), atOnce, func() func(int) bool {
		return func(i int) bool {
			trials[i], errs[i] = s.play(runner, jobs[i], nil)
			if len(jobs) > maxReports {
				trials[i].report = nil
			}
			return errs[i] == nil
		}
	})
	s.err = cmp.Or(errs...)
	return trials
}

// maxReports is the most that are kept at once: those of a confirmation. A large game's are large.
const maxReports = 3

func (s *search) play(runner sim.Runner, j job, progress sim.Progress) (trial, error) {
	if s.err != nil {
		return broken(j.point), s.err
	}
	project, err := s.compile(j.point)
	if err != nil || project.Broken() {
		return broken(j.point), err
	}
	j.plan.Recall = s.recall(j.point)
	report, err := sim.Simulate(s.ctx, runner, project.Content, j.plan, j.targets, progress)
	if err != nil {
		return broken(j.point), err
	}
	s.counting.Lock()
	defer s.counting.Unlock()
	s.tries++
	s.say(0)
	return judge(j.point, report, j.plan, s.Plan), nil
}

// recall shares a version's fights with the others.
func (s *search) recall(p point) *sim.Recall {
	b, edited := &s.project.Content.Battle, p.edited()
	return &sim.Recall{FightStore: &s.fights, Rules: func(character, enemy battle.DefID) (sum uint64) {
		for _, i := range edited {
			n := &s.numbers[i]
			isOfOther := n.Kind == "character" && b.Characters[n.Of] != character ||
				n.Kind == "enemy" && b.Enemies[n.Of] != enemy ||
				n.Kind == "encounter" && !slices.ContainsFunc(b.Encounters, func(e battle.Encounter) bool {
					return e.Enemy == enemy && !s.isOfAnotherFight(*n, e.ID)
				})
			if isOfFights(*n) && !isOfOther {
				sum = rng.Derive(sum+uint64(i), uint64(p[i]))
			}
		}
		return sum
	}}
}

// try plays a version in full, always on the same seeds.
func (s *search) try(p point) trial {
	key := fmt.Sprint(p)
	t, known := s.known[key]
	if !known {
		progress := func(done, total int) { s.say(100 * done / max(total, 1)) }
		t, s.err = s.play(s.Runner, job{p, s.plan, s.targets}, progress)
		t.report = nil
		s.known[key] = t
	}
	return t
}

// playMore raises the play behind each figure, which leaves less room for luck in what is found.
func (s *search) playMore(full sim.Plan) {
	if full.Games() == s.full.Games() {
		return
	}
	s.full, s.plan = full, full.Only(s.project.Content, s.targets)
	clear(s.known)
	if again := s.try(s.best.point); s.err == nil {
		s.best = again
	}
}

// scaled returns a plan with so many times the runs and fights, but never too few for a figure to be had.
func scaled(plan sim.Plan, times float64) sim.Plan {
	const fewest = 16
	for _, count := range []*int{&plan.Runs, &plan.Fights, &plan.Swapped} {
		*count = max(int(min(float64(*count)*times, target.MaxRuns)), min(*count, fewest))
	}
	return plan
}

func (s *search) enter(stage string) {
	s.stage = stage
	s.say(0)
}

func (s *search) say(percent int) {
	if s.Say != nil {
		s.Say(Status{s.stage, s.tries, percent, s.best.missed, len(s.best.edited())})
	}
}
