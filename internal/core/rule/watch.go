package rule

import (
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/core/world"
)

// Watcher knows which conditions of a Watchlist hold in one world.
//
// Whether a term flips its group is as good as random, so the hot paths here
// compute with 0 and 1 where a branch would be mispredicted half of the time.
type Watcher struct {
	list     *Watchlist
	read     int          // how many of the world's events it has seen
	cursors  []cursor     // by watch
	stale    []int32      // the watches whose slot may have flipped a term since their section's last catch-up
	sections []staleRun   // where each section's are
	groups   []groupState // by group
	holding  []int32      // by condition: how many of its groups hold
	passed   []bool       // by general test
	alarms   []quiet      // by generalTest.alarm
	touched  []int32      // the groups whose count has met 0 since the last catch-up
	flips    []Flip
	moved    []int32 // the amounts that read a slot which has changed, each once
	isMoved  []bool  // by amount
}

type staleRun struct{ first, end int32 }

type cursor struct {
	next int32 // the first edge above the slot's value
	quiet
}

// quiet is the values of a slot, from low up to low+span, among which it can move and flip nothing.
type quiet struct {
	low  int32
	span uint32
}

func quietFrom(low, end int32) quiet { return quiet{low, uint32(end - low)} }

func (q quiet) holds(value int32) bool { return uint32(value-q.low) < q.span }

type groupState struct {
	failing   int32
	condition int32
	counted   int32 // 1 if holding counts it
}

// Flip is a condition that has started or stopped holding.
type Flip struct {
	Condition int32
	Change    int32 // 1 if it holds now, else -1
}

// Watch starts watching a world.
func (l *Watchlist) Watch(w *world.State) Watcher {
	t := Watcher{
		list: l, read: w.Forgotten + len(w.Events), cursors: make([]cursor, len(l.watches)),
		groups: make([]groupState, len(l.groups)), holding: make([]int32, l.count),
		passed: make([]bool, len(l.general)), touched: make([]int32, 0, len(l.groups)),
		moved: make([]int32, 0, l.amounts), isMoved: make([]bool, l.amounts),
		stale: make([]int32, len(l.watches)), sections: make([]staleRun, len(l.sections)),
		alarms: make([]quiet, l.alarms),
	}
	var first int32
	for section, watches := range l.sections {
		t.sections[section], first = staleRun{first, first}, first+watches
	}
	for i, group := range l.groups {
		t.groups[i] = groupState{failing: group.failing, condition: group.condition}
		t.touched = append(t.touched, int32(i))
	}
	for i := range t.cursors {
		t.cursors[i].next = 1
		t.follow(w, int32(i))
	}
	t.settle()
	return t
}

// CopyFrom makes t know what another watcher of the same list does, reusing its memory.
func (t *Watcher) CopyFrom(from *Watcher) {
	t.read = from.read
	copy(t.cursors, from.cursors)
	copy(t.groups, from.groups)
	copy(t.holding, from.holding)
	copy(t.passed, from.passed)
	copy(t.alarms, from.alarms)
	copy(t.isMoved, from.isMoved)
	t.moved = append(t.moved[:0], from.moved...)
	t.touched = append(t.touched[:0], from.touched...)
	copy(t.stale, from.stale)
	copy(t.sections, from.sections)
}

// Holds reports whether a condition held at its section's last CatchUp.
func (t *Watcher) Holds(condition int32) bool { return t.holding[condition] > 0 }

// Note takes note of the slots that have changed. It must be called before the world forgets its events.
func (t *Watcher) Note(w *world.State) {
	if len(t.cursors) > 0 && t.read != w.Forgotten+len(w.Events) { // small enough to be inlined
		t.noteUnread(w)
	}
}

func (t *Watcher) noteUnread(w *world.State) {
	unread := w.Events[t.read-w.Forgotten:]
	t.read += len(unread)
	t.note(unread)
	if t.list.cast > 0 && world.Who(len(w.Cast)) >= t.list.cast {
		t.noteNewcomers(w, unread)
	}
}

// noteNewcomers takes a change to a character whom an author has added in play for a change to anything.
func (t *Watcher) noteNewcomers(w *world.State, events []world.Event) {
	if slices.ContainsFunc(events, func(e world.Event) bool {
		return e.Kind == world.Changed && w.Slots[e.Subject].Owner >= t.list.cast-1
	}) {
		t.note([]world.Event{{Kind: world.Changed, Subject: int32(world.Nothing)}})
	}
}

// Moved returns the amounts that may have changed between its last call and the last CatchUp. At first that is all.
func (t *Watcher) Moved() []int32 {
	moved := t.moved
	for _, id := range moved {
		t.isMoved[id] = false
	}
	t.moved = t.moved[:0]
	return moved
}

func (t *Watcher) note(events []world.Event) {
	firstOf, cursors := t.list.firstOf, t.cursors
	for i := range events {
		e := &events[i]
		if slot := uint(e.Subject); e.Kind == world.Changed && slot+1 < uint(len(firstOf)) {
			for watch, end := firstOf[slot], firstOf[slot+1]; watch < end; watch++ {
				if !cursors[watch].holds(e.To) {
					t.markStale(watch)
				}
			}
		}
	}
}

// markStale lists a watch for its section's next catch-up. Until then no change to its slot is news.
func (t *Watcher) markStale(watch int32) {
	run := &t.sections[t.list.watches[watch].section]
	t.cursors[watch].quiet, t.stale[run.end] = quietFrom(math.MinInt32, math.MaxInt32), watch
	run.end++
}

// CatchUp follows the noted changes for one section, and returns its flips in order. A condition may flip and flip back.
func (t *Watcher) CatchUp(w *world.State, section int32) []Flip {
	if int(section) >= len(t.sections) || t.sections[section].end == t.sections[section].first {
		return nil
	}
	run := &t.sections[section]
	for _, i := range t.stale[run.first:run.end] {
		t.follow(w, i)
	}
	run.end = run.first
	return t.settle()
}

func (t *Watcher) follow(w *world.State, watch int32) {
	watched := &t.list.watches[watch]
	groups, count := t.groups, len(t.touched)
	touched := slices.Grow(t.touched, len(watched.edges))
	touched = touched[:cap(touched)]
	fail := func(group, change int32) {
		before := groups[group].failing
		groups[group].failing = before + change
		touched[count] = group
		count += int(OneIf(CrossesZero(before, change)))
	}
	edges, value, next := watched.edges, w.Values[watched.slot], t.cursors[watch].next
	for ; edges[next].at <= value; next++ {
		fail(edges[next].group, edges[next].change)
	}
	for ; edges[next-1].at > value; next-- {
		fail(edges[next-1].group, -edges[next-1].change)
	}
	t.touched, t.cursors[watch] = touched[:count], cursor{next: next}
	if len(watched.general)+len(watched.amounts)+len(watched.timed) == 0 {
		t.cursors[watch].quiet = quietFrom(edges[next-1].at, edges[next].at)
		return
	}
	for _, id := range watched.amounts {
		if !t.isMoved[id] {
			t.isMoved[id], t.moved = true, append(t.moved, id)
		}
	}
	for _, id := range watched.general {
		t.retest(w, id)
	}
	for i, alarm := range t.alarms[watched.firstAlarm:][:len(watched.timed)] {
		if !alarm.holds(value) {
			t.retest(w, watched.timed[i])
		}
	}
}

func (t *Watcher) retest(w *world.State, id int32) {
	test := &t.list.general[id]
	if holds := test.Holds(w, nil); holds != t.passed[id] {
		t.passed[id] = holds
		for _, group := range test.groups {
			t.groups[group].failing += failingChange(holds)
		}
		t.touched = append(t.touched, test.groups...)
	}
	if test.clock == nil {
		return
	}
	switch floor, ceiling := test.gap.root(test.clock, w, nil); {
	case test.clock.Read(w, nil) < ceiling:
		t.alarms[test.alarm] = quietFrom(math.MinInt32, ceiling)
	case test.clock.Read(w, nil) > floor:
		t.alarms[test.alarm] = quietFrom(floor+1, math.MaxInt32)
	default:
		t.alarms[test.alarm] = quiet{}
	}
}

// settle counts the touched groups anew, and returns the conditions that this flips.
func (t *Watcher) settle() []Flip {
	flips, count := slices.Grow(t.flips[:0], len(t.touched))[:len(t.touched)], 0
	for _, id := range t.touched {
		group := &t.groups[id]
		holds := OneIf(group.failing == 0)
		before, change := t.holding[group.condition], holds-group.counted
		group.counted, t.holding[group.condition] = holds, before+change
		flips[count] = Flip{group.condition, change}
		count += int(OneIf(CrossesZero(before, change)))
	}
	t.touched, t.flips = t.touched[:0], flips
	return flips[:count]
}

// CrossesZero reports whether a change of -1, 0 or 1 takes a count from 0 to 1, or from 1 to 0.
func CrossesZero(count, change int32) bool { return 2*count+change == 1 }

// OneIf returns 1 or 0, and compiles to no branch.
func OneIf(is bool) int32 {
	if is {
		return 1
	}
	return 0
}
