package rule

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/core/world"
)

// Watchlist is a set of conditions arranged so that a change to the world
// touches only the comparisons that it flips.
//
// A comparison with a constant flips at one or two known values. Each slot
// keeps those edges sorted, and a change walks over the edges between the old
// value and the new. Each distinct other test is evaluated whenever a slot of
// its own changes. But one such as since(x)>20 knows when the clock could flip
// it, and sleeps until then.
//
// Conditions are kept in sections, each brought up to date only when it is
// asked about, so that those which cannot matter to a request cost it nothing.
type Watchlist struct {
	groups   []watchedGroup
	general  []generalTest
	watches  []watch // after Seal, in the order of their slots
	firstOf  []int32 // by slot: where its watches start, and so where those of the slot before end
	count    int32   // of distinct conditions
	sections []int32 // how many watches each has
	alarms   int32
	amounts  int32     // how many distinct ones are watched
	cast     world.Who // if anything in it reads the whole cast, 1 more than there were in that

	// Until Seal.
	ids       map[sectioned[string]]int32
	watchAt   map[sectioned[world.Slot]]int
	amountIDs map[string]int32
	testIDs   map[sectioned[string]]int32
}

type sectioned[T comparable] struct {
	section int32
	key     T
}

type watchedGroup struct {
	condition int32
	failing   int32 // how many of its terms fail before any edge is crossed or test is run
}

// watch is what one section needs of one slot.
type watch struct {
	slot       world.Slot
	section    int32
	edges      []edge
	general    []int32
	amounts    []int32
	timed      []int32 // the general tests whose clock the slot is
	firstAlarm int32   // that of the first of those; the others follow
}

// edge changes a group's count of failing terms when a value rises to it.
type edge struct {
	at, group, change int32
}

type generalTest struct {
	Test
	groups []int32
	clock  *linearTerm // of its gap, or nil
	alarm  int32
}

// Add returns the number of a condition, which must need no actors. Equal conditions of a section share a number.
func (l *Watchlist) Add(section int32, c Condition) int32 {
	key := sectioned[string]{section, c.Signature()}
	if id, known := l.ids[key]; known {
		return id
	}
	l.open()
	id := l.count
	l.ids[key], l.count = id, id+1
	if len(c) == 0 {
		c = Condition{nil}
	}
	for _, terms := range c {
		l.groups = append(l.groups, watchedGroup{condition: id})
		for i := range terms {
			l.addTest(section, terms[i].Test, int32(len(l.groups)-1))
		}
	}
	return id
}

// AddAmount returns the number of an amount of the first section, which must need no actors. Equal amounts share a
// number. Watcher.Moved tells when to work it out again.
func (l *Watchlist) AddAmount(a Amount) int32 {
	l.open()
	key := a.Signature()
	if id, known := l.amountIDs[key]; known {
		return id
	}
	id := l.amounts
	l.amountIDs[key], l.amounts = id, id+1
	a.node.any(l.noteCast)
	for _, slot := range watchedSlots(a.Operands) {
		watched := l.watch(0, slot)
		watched.amounts = append(watched.amounts, id)
	}
	return id
}

func (l *Watchlist) open() {
	if l.ids == nil {
		l.ids, l.watchAt = map[sectioned[string]]int32{}, map[sectioned[world.Slot]]int{}
		l.amountIDs, l.testIDs = map[string]int32{}, map[sectioned[string]]int32{}
	}
}

// watchedSlots lists each slot once, and world.Nothing too. Every watch is followed at the start, so that one runs even
// a test that reads nothing. It also stands for the characters whom an author adds in play.
func watchedSlots(operands iter.Seq[Operand]) []world.Slot {
	slots := []world.Slot{world.Nothing}
	for o := range operands {
		slots = append(slots, o.Slot)
	}
	slices.Sort(slots)
	return slices.Compact(slots)
}

func (l *Watchlist) noteCast(n *node) (found bool) {
	if found = len(n.columns) > 0; found {
		l.cast = world.Who(len(n.columns[0].slots)) + 1
	}
	return found
}

func (l *Watchlist) addTest(section int32, t Test, group int32) {
	limit, isLimit := t.Limit()
	if !isLimit || limit.Op == Multiple {
		l.groups[group].failing++
		id := l.addGeneral(section, t)
		l.general[id].groups = append(l.general[id].groups, group)
		return
	}
	held := limit.HoldsAt(limit.Number - 1)
	if !held {
		l.groups[group].failing++
	}
	for _, at := range []int32{limit.Number, limit.Number + 1} {
		if holds := limit.HoldsAt(at); holds != held {
			watched := l.watch(section, limit.Subject.Slot)
			watched.edges = append(watched.edges, edge{at, group, failingChange(holds)})
			held = holds
		}
	}
}

// addGeneral returns the number of a test that has no edges. Equal tests of a section share a number.
func (l *Watchlist) addGeneral(section int32, t Test) int32 {
	key := sectioned[string]{section, Condition{{{Test: t}}}.Signature()}
	if id, known := l.testIDs[key]; known {
		return id
	}
	id, test := int32(len(l.general)), generalTest{Test: t, clock: t.gap.clock()}
	l.testIDs[key], l.general = id, append(l.general, test)
	t.anyNode(l.noteCast)
	for _, slot := range watchedSlots(t.Operands) {
		if watched := l.watch(section, slot); test.clock != nil && test.clock.Is(slot) {
			watched.timed = append(watched.timed, id)
		} else {
			watched.general = append(watched.general, id)
		}
	}
	return id
}

func failingChange(nowHolds bool) int32 { return 1 - 2*OneIf(nowHolds) }

func (l *Watchlist) watch(section int32, slot world.Slot) *watch {
	key := sectioned[world.Slot]{section, slot}
	if _, known := l.watchAt[key]; !known {
		l.watchAt[key], l.watches = len(l.watches), append(l.watches, watch{slot: slot, section: section})
	}
	return &l.watches[l.watchAt[key]]
}

// Seal finishes the list, after the last Add.
func (l *Watchlist) Seal() {
	l.ids, l.watchAt, l.amountIDs, l.testIDs = nil, nil, nil, nil
	slices.SortStableFunc(l.watches, func(a, b watch) int { return cmp.Compare(a.slot, b.slot) })
	for i := range l.watches {
		w := &l.watches[i]
		// No value reaches these two, so a walk needs no other test of its ends.
		w.edges = append(w.edges, edge{at: math.MinInt32}, edge{at: math.MaxInt32})
		slices.SortStableFunc(w.edges, func(a, b edge) int { return cmp.Compare(a.at, b.at) })
		for len(l.sections) <= int(w.section) {
			l.sections = append(l.sections, 0)
		}
		l.sections[w.section]++
		w.firstAlarm = l.alarms
		for _, test := range w.timed {
			l.general[test].alarm, l.alarms = l.alarms, l.alarms+1
		}
		for len(l.firstOf) <= int(w.slot) {
			l.firstOf = append(l.firstOf, int32(i))
		}
	}
	l.firstOf = append(l.firstOf, int32(len(l.watches)))
}
