package rule

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/world"
)

// Watchlist is a set of conditions arranged so that a change to the world
// touches only the comparisons that it flips.
//
// A comparison with a constant flips at one or two known values. Each slot
// keeps those edges sorted, and a change walks over the edges between the old
// value and the new. The few other tests are evaluated whenever a slot of
// theirs changes.
type Watchlist struct {
	ids     map[string]int32
	groups  []watchedGroup
	slots   []watchedSlot
	general []generalTest
}

type watchedGroup struct {
	condition int32
	failing   int32 // how many of its terms fail before any edge is crossed or test is run
}

type watchedSlot struct {
	edges   []edge
	general []int32
}

// edge changes a group's count of failing terms when a value rises to it.
type edge struct {
	at, group, change int32
}

type generalTest struct {
	Test
	group int32
}

// Add returns the number of a condition, which must need no actors. Equal conditions share a number.
func (l *Watchlist) Add(c Condition) int32 {
	key := c.Signature()
	if id, known := l.ids[key]; known {
		return id
	}
	if l.ids == nil {
		l.ids = map[string]int32{}
	}
	id := int32(len(l.ids))
	l.ids[key] = id
	if len(c) == 0 {
		c = Condition{nil}
	}
	for _, terms := range c {
		l.groups = append(l.groups, watchedGroup{condition: id})
		for i := range terms {
			l.addTest(terms[i].Test, int32(len(l.groups)-1))
		}
	}
	return id
}

// Signature is the same for two conditions exactly when they make the same tests.
func (c Condition) Signature() string {
	var key []byte
	for _, group := range c {
		for _, t := range group {
			key = t.Right.appendTo(t.Left.appendTo(append(key, byte(t.Op))))
		}
		key = append(key, 0xff)
	}
	return string(key)
}

func (o Operand) appendTo(key []byte) []byte {
	key = binary.AppendVarint(binary.AppendVarint(key, int64(o.Slot)), int64(o.Constant))
	if o.Negate {
		return append(key, byte(o.Actor), 1)
	}
	return append(key, byte(o.Actor), 0)
}

func (l *Watchlist) addTest(t Test, group int32) {
	if t.Op == Multiple || !t.Right.IsConstant() {
		l.groups[group].failing++
		l.general = append(l.general, generalTest{t, group})
		for _, slot := range []world.Slot{t.Left.Slot, t.Right.Slot} {
			watched := l.slot(slot)
			watched.general = append(watched.general, int32(len(l.general)-1))
		}
		return
	}
	holdsAt := func(stored int32) bool { return t.Op.Compare(t.Left.given(stored), t.Right.Constant) }
	pivot := t.Right.Constant
	if t.Left.Negate {
		pivot = -pivot
	}
	held := holdsAt(pivot - 1)
	if !held {
		l.groups[group].failing++
	}
	for _, at := range []int32{pivot, pivot + 1} {
		if holds := holdsAt(at); holds != held {
			watched := l.slot(t.Left.Slot)
			watched.edges = append(watched.edges, edge{at, group, failingChange(holds)})
			held = holds
		}
	}
}

func failingChange(nowHolds bool) int32 {
	if nowHolds {
		return -1
	}
	return 1
}

func (l *Watchlist) slot(slot world.Slot) *watchedSlot {
	if missing := int(slot) + 1 - len(l.slots); missing > 0 {
		l.slots = append(l.slots, make([]watchedSlot, missing)...)
	}
	return &l.slots[slot]
}

// Len returns how many distinct conditions there are.
func (l *Watchlist) Len() int { return len(l.ids) }

// Seal finishes the list, after the last Add.
func (l *Watchlist) Seal() {
	for i := range l.slots {
		if edges := l.slots[i].edges; len(edges) > 0 {
			// No value reaches these two, so a walk needs no other test of its ends.
			edges = append(edges, edge{at: math.MinInt32}, edge{at: math.MaxInt32})
			slices.SortStableFunc(edges, func(a, b edge) int { return cmp.Compare(a.at, b.at) })
			l.slots[i].edges = edges
		}
	}
}

// Watcher knows which conditions of a Watchlist hold in one world.
type Watcher struct {
	list    *Watchlist
	read    int     // how many of the world's events it has seen
	next    []int32 // by slot: the first edge above its value
	failing []int32 // by group
	holding []int32 // by condition: how many of its groups hold
	passed  []bool  // by general test
	flipped []int32
}

// Watch starts watching a world.
func (l *Watchlist) Watch(w *world.State) Watcher {
	t := Watcher{
		list: l, read: w.Forgotten + len(w.Events), next: make([]int32, len(l.slots)),
		failing: make([]int32, len(l.groups)), holding: make([]int32, l.Len()), passed: make([]bool, len(l.general)),
	}
	for i, group := range l.groups {
		if t.failing[i] = group.failing; group.failing == 0 {
			t.holding[group.condition]++
		}
	}
	for slot := range l.slots {
		t.next[slot] = 1
		t.follow(w, int32(slot))
	}
	return t
}

// Holds reports whether a condition held at the last CatchUp.
func (t *Watcher) Holds(condition int32) bool { return t.holding[condition] > 0 }

// CatchUp follows the world's changes since the last call, and returns the
// conditions that may have flipped, some perhaps twice. It must be called
// before the world forgets its events.
func (t *Watcher) CatchUp(w *world.State) []int32 {
	t.flipped = t.flipped[:0]
	events, slots := w.Events[t.read-w.Forgotten:], t.list.slots
	t.read += len(events)
	for i := range events {
		if e := &events[i]; e.Kind == world.Changed && int(e.Subject) < len(slots) {
			if watched := &slots[e.Subject]; len(watched.edges)+len(watched.general) > 0 {
				t.follow(w, e.Subject)
			}
		}
	}
	return t.flipped
}

func (t *Watcher) follow(w *world.State, slot int32) {
	watched := &t.list.slots[slot]
	if edges := watched.edges; len(edges) > 0 {
		value, next := w.Values[slot], t.next[slot]
		for ; edges[next].at <= value; next++ {
			t.count(edges[next].group, edges[next].change)
		}
		for ; edges[next-1].at > value; next-- {
			t.count(edges[next-1].group, -edges[next-1].change)
		}
		t.next[slot] = next
	}
	for _, i := range watched.general {
		test := &t.list.general[i]
		if holds := test.Holds(w, nil); holds != t.passed[i] {
			t.passed[i] = holds
			t.count(test.group, failingChange(holds))
		}
	}
}

func (t *Watcher) count(group, change int32) {
	before := t.failing[group]
	t.failing[group] = before + change
	if before == 0 || before+change == 0 {
		condition := t.list.groups[group].condition
		t.holding[condition] -= change
		t.flipped = append(t.flipped, condition)
	}
}
