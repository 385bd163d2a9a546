package scheduler

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// blockSize events, next to each other in the files, share one word of a bit set.
const blockSize = 64

func locate(id ID) (block int32, bit uint64) {
	return int32(id) / blockSize, 1 << (uint(id) % blockSize)
}

// index is the part of the picker that play never changes.
//
// A gate is a condition on the world alone, one of whose results multiplies by 0. Gates are watched, so an event behind
// a shut one costs nothing. Each tier's gates are a section of the watchlist, so while a tier has an event to give,
// those of the tiers below it are not even kept up to date. All else that a score depends on is a factor of its lane.
type index struct {
	places      int             // weights are counted in units of 10^-places
	priorities  []exact.Decimal // by rank, rising from rank 1
	defaultRank int32

	watchlist rule.Watchlist
	gates     [][]gated // by the watchlist's numbers

	lanes    []lane             // by laneOf
	familyOf [][blockSize]int32 // by event: its family in its lane
}

// laneOf returns the place of an action's lane. That of OtherAction has the events that no one action gates.
func laneOf(action ActionID) int { return int(action - OtherAction) }

// gated is an event behind a gate.
type gated struct {
	event    ID
	whenHeld int32 // what the gate's starting to hold does to the count of reasons that keep the event out
}

func newIndex(c *Content) index {
	x := index{familyOf: make([][blockSize]int32, (len(c.Events)+blockSize-1)/blockSize)}
	x.rankPriorities(c.Events)
	x.chooseUnit(c.Events)
	inLane := make([][]ID, 1+len(c.Actions))
	for id := range ID(len(c.Events)) {
		if event := &c.Events[id]; len(event.Conditions) > 0 {
			lane := laneOf(gatingAction(event))
			inLane[lane] = append(inLane[lane], id)
		}
	}
	sections := int32(len(inLane))
	isWatched := make([]bool, len(c.Events))
	for lane, events := range inLane {
		b := newLaneBuilder(&x, OtherAction+ActionID(lane))
		for _, id := range events {
			b.add(id, &c.Events[id])
		}
		x.lanes = append(x.lanes, b.finish(sections, len(c.Actions)))
		for _, t := range b.tiers {
			for _, id := range b.byRank[t.rank] {
				if !isWatched[id] {
					x.addGates(t.section, id, &c.Events[id])
				}
				isWatched[id] = true
			}
			sections++
		}
	}
	x.watchlist.Seal()
	return x
}

func (x *index) rankPriorities(events []Event) {
	var effects []*Effect
	x.priorities = []exact.Decimal{exact.One}
	for i := range events {
		for j := range events[i].Conditions {
			for _, e := range []*Effect{&events[i].Conditions[j].Success, &events[i].Conditions[j].Failure} {
				if e.SetsPriority {
					effects, x.priorities = append(effects, e), append(x.priorities, e.Priority)
				}
			}
		}
	}
	slices.SortFunc(x.priorities, exact.Decimal.Compare)
	x.priorities = slices.Clone(slices.Compact(x.priorities))
	rank := func(priority exact.Decimal) int32 {
		at, _ := slices.BinarySearchFunc(x.priorities, priority, exact.Decimal.Compare)
		return int32(at) + 1
	}
	for _, e := range effects {
		e.rank = rank(e.Priority)
	}
	x.defaultRank = rank(exact.One)
}

func (x *index) rankOf(s *Score) int32 { return cmp.Or(s.rank, x.defaultRank) }

// chooseUnit takes the finest unit that any weight needs, if the sum of all the heaviest has room for it.
func (x *index) chooseUnit(events []Event) {
	var total exact.Decimal
	for i := range events {
		heaviest, places := events[i].Heaviest()
		total, x.places = total.Add(heaviest), max(x.places, places)
	}
	x.places = min(x.places, exact.WideDigits-total.Magnitude())
}

// gatingAction returns the action without which the event has no chance, or OtherAction if there is none.
func gatingAction(event *Event) ActionID {
	for i := range event.Conditions {
		if _, needsSuccess := event.Conditions[i].Gate(); needsSuccess && event.Conditions[i].Kind == OnAction {
			return event.Conditions[i].Action
		}
	}
	return OtherAction
}

// split returns as much of a condition's test as is a gate, and the rest of it. It says which result the gate needs.
func (c *Condition) split() (gate, rest rule.Condition, needsSuccess bool) {
	isGate, needsSuccess := c.Gate()
	if !isGate || !needsSuccess && c.Test.NeedsActors() {
		return nil, c.Test, false
	}
	rest, gate = c.Test.Split((*rule.Term).NeedsActors)
	return gate, rest, needsSuccess
}

// watch returns a condition's number in the watchlist.
func (x *index) watch(section int32, test rule.Condition) int32 {
	id := x.watchlist.Add(section, test)
	if int(id) == len(x.gates) {
		x.gates = append(x.gates, nil)
	}
	return id
}

func (x *index) addGates(section int32, id ID, event *Event) {
	for i := range event.Conditions {
		if test, _, needsSuccess := event.Conditions[i].split(); len(test) > 0 {
			gate := x.watch(section, test)
			x.gates[gate] = append(x.gates[gate], gated{id, 1 - 2*rule.OneIf(needsSuccess)})
		}
	}
}
