package sim

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/lab/stats"
)

// Progress is told how many of a plan's games have been played. It may be nil, and is never called concurrently.
type Progress func(done, total int)

// Runner plays every round of a plan, and is safe for concurrent calls.
// If the context ends first, it returns what has been played together with the context's error.
type Runner interface {
	Run(ctx context.Context, content *game.Content, plan Plan, progress Progress) (*Tally, error)
}

// Simulate plays a plan and measures it. If the context ends first, it returns its error and a report of what has been played.
func Simulate(ctx context.Context, runner Runner, content *game.Content, plan Plan, targets target.Set, progress Progress) (*Report, error) {
	if err := plan.Check(content); err != nil {
		return nil, err
	}
	tally, err := runner.Run(ctx, content, plan, progress)
	if tally == nil || err != nil && ctx.Err() == nil {
		return nil, err
	}
	report := Measure(content, plan, tally, targets)
	report.Interrupted = err != nil
	return report, err
}

// Local is the Runner that uses this machine. Workers changes only how long it takes; 0 is one for each core.
type Local struct{ Workers int }

func (l Local) workers() int { return cmp.Or(l.Workers, runtime.GOMAXPROCS(0)) }

// Divide says how to play so many plans side by side: on what runner, and how many at once.
func Divide(runner Runner, plans int) (each Runner, atOnce int) {
	const elsewhere = 64 // enough to keep other machines busy, and few enough games to hold in memory
	local, is := runner.(Local)
	if !is {
		return runner, min(plans, elsewhere)
	}
	atOnce = max(1, min(plans, local.workers()))
	return Local{(local.workers() + atOnce - 1) / atOnce}, atOnce
}

// Run plays every round.
func (l Local) Run(ctx context.Context, content *game.Content, plan Plan, progress Progress) (*Tally, error) {
	return l.Play(ctx, content, plan, 0, plan.Rounds(), progress)
}

// Play is Run for the rounds from one up to another. The tallies of any split of the rounds add up to that of the whole.
func (l Local) Play(ctx context.Context, content *game.Content, plan Plan, from, to int, progress Progress) (*Tally, error) {
	if err := plan.Check(content); err != nil {
		return nil, err
	}
	from, to = max(from, 0), min(to, plan.Rounds())
	b := &batch{layout: newLayout(content, plan), show: progress, total: plan.GamesIn(from, to)}
	b.stop.Store(ctx.Err() != nil)
	defer context.AfterFunc(ctx, func() { b.stop.Store(true) })()

	// A job is some rounds of one group, so that a worker hands in its counts seldom, and the last job is still short.
	workers := l.workers()
	stride := groups * min(max((to-from)/(groups*workers), 1), 32)
	jobs := min((to-from+stride-1)/stride*groups, to-from+groups)
	InParallel(jobs, min(workers, to-from), func() func(int) bool {
		w := newWorker(b.layout, &b.stop)
		return func(job int) bool {
			start := from + job/groups*stride
			for round := start + job%groups; round < min(start+stride, to) && !b.stop.Load(); round += groups {
				w.play(round)
				b.report(plan.GamesIn(round, round+1))
			}
			b.collect(w, (start+job)%groups)
			return !b.stop.Load()
		}
	})
	if b.stop.Load() {
		return &b.tally, ctx.Err()
	}
	b.report(0)
	return &b.tally, nil
}

// batch is what the workers of one call share.
type batch struct {
	*layout
	stop atomic.Bool

	show    Progress
	total   int
	done    atomic.Int64
	showing sync.Mutex

	tally      Tally
	groupLocks [groups]sync.Mutex
	restLock   sync.Mutex
}

func (b *batch) collect(w *worker, group int) {
	if w.games == 0 {
		return
	}
	b.groupLocks[group].Lock()
	b.tally.Groups[group].add(&w.Group)
	b.groupLocks[group].Unlock()

	b.restLock.Lock()
	b.tally.Games += w.games
	b.tally.Odd.add(&w.odd)
	b.restLock.Unlock()
	w.reset()
}

// report adds games to the progress, without making a worker wait to show it.
func (b *batch) report(games int) {
	if b.show == nil {
		return
	}
	if b.done.Add(int64(games)); b.showing.TryLock() {
		b.show(int(b.done.Load()), b.total)
		b.showing.Unlock()
	}
}

// worker plays rounds, and counts what happens in a Group of its own.
type worker struct {
	*layout
	Group
	games int
	odd   Witnesses
	stop  *atomic.Bool

	driver *storyDriver
	dealer *fightDealer
	hands  handWatch

	// Of the story's run in hand.
	round      int
	steps      int64
	lastShown  []int64 // by prompt: 1 more than the turn, or 0
	deathCause counter // the cause, should this reign end now
	run        runWatch
	draws      []draw // of the trial in hand
}

func newWorker(l *layout, stop *atomic.Bool) *worker {
	return &worker{
		layout: l, stop: stop, driver: newStoryDriver(l), dealer: newFightDealer(l),
		lastShown: make([]int64, len(l.prompts)),
		Group:     Group{make([]int64, l.size), stats.Lengths{}, stats.Lengths{}, stats.Lengths{}},
	}
}

func (w *worker) play(round int) {
	if w.plan.playsStory() && round < w.plan.Runs {
		if w.playStory(round); w.plan.Trials && len(w.items) > 0 {
			w.playTrial(round)
		}
	}
	for i := range w.series {
		if s := &w.series[i]; s.from <= round && round < s.to {
			w.playFight(i, round)
		} else if round < s.to {
			w.games++ // the run was this fight too
		}
	}
}

func (w *worker) reset() {
	clear(w.Counts)
	clear(w.Reigns)
	clear(w.Unfinished)
	clear(w.Ended)
	w.games, w.odd = 0, Witnesses{}
}
