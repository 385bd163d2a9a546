package scheduler

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// blockSize steady events share one word of a bit set, and one sum of weights.
const blockSize = 64

// index is the part of the picker that play never changes.
//
// A gate is a condition on the world alone, one of whose results multiplies by
// 0. Gates are watched, so an event behind a shut one costs nothing. An event
// is steady if it is for one action and has only gates, with no amount: whenever it has a
// chance, it has the same weight and priority. Steady events are kept summed by
// block. The others vary, and are scored at each request that could give them.
//
// Each tier's gates are a section of the watchlist, so while a tier has an
// event to give, the tiers below it are not even kept up to date.
type index struct {
	places      int             // weights are counted in units of 10^-places
	priorities  []exact.Decimal // by rank, rising from rank 1
	defaultRank int32

	watchlist rule.Watchlist
	gates     [][]gated // by the watchlist's numbers
	seats     []seat    // by event

	lanes     []lane // by action
	anyAction []ID   // the varying events that no one action gates
	tiers     []tier
	blocks    []block
}

// gated is an event behind a gate.
type gated struct {
	event    ID
	whenHeld int32 // what the gate's starting to hold does to the count of reasons that keep the event out
}

// seat is where a steady event is summed. A varying event's block is -1.
type seat struct {
	weight      exact.Wide
	block, tier int32
	bit         uint8
}

// lane is the events for one action.
type lane struct {
	tiers   []int32 // the highest priority first
	varying []ID
}

// tier is the steady events of one action and one priority, in the blocks from first up to end.
type tier struct {
	rank       int32
	first, end int32
}

type block struct {
	weights []exact.Wide
	events  []ID
}

type steadyEvent struct {
	id     ID
	action ActionID
	rank   int32
}

func newIndex(c *Content) index {
	x := index{seats: make([]seat, len(c.Events)), lanes: make([]lane, len(c.Actions))}
	x.rankPriorities(c.Events)
	x.chooseUnit(c.Events)
	var steady []steadyEvent
	for i := range c.Events {
		id, event := ID(i), &c.Events[i]
		x.seats[id].block = -1
		if len(event.Conditions) == 0 {
			continue
		}
		action := gatingAction(event)
		switch score, isSteady := steadyScore(event, action); {
		case action == OtherAction:
			x.addGates(anyActionSection, id, event)
			x.anyAction = append(x.anyAction, id)
		case !isSteady:
			x.addGates(varyingSection(action), id, event)
			x.lanes[action].varying = append(x.lanes[action].varying, id)
		default:
			x.seats[id].weight = score.Weight().Units(x.places)
			steady = append(steady, steadyEvent{id, action, x.rankOf(&score)})
		}
	}
	x.seatAll(steady)
	for _, e := range steady {
		x.addGates(x.tierSection(x.seats[e.id].tier), e.id, &c.Events[e.id])
	}
	x.watchlist.Seal()
	return x
}

// The watchlist has a section for the events of any action, one for each action's varying events, and one for each tier.
const anyActionSection = 0

func varyingSection(action ActionID) int32    { return 1 + int32(action) }
func (x *index) tierSection(tier int32) int32 { return 1 + int32(len(x.lanes)) + tier }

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

// watched reports whether a condition is a gate on the world alone, and which result its event needs.
func (c *Condition) watched() (is, needsSuccess bool) {
	isGate, needsSuccess := c.Gate()
	return isGate && c.Kind == OnWorld && !c.Test.NeedsActors(), needsSuccess
}

// steadyScore reports whether an event is steady, and its score while its gates are open.
func steadyScore(event *Event, action ActionID) (score Score, steady bool) {
	score = noScore
	for i := range event.Conditions {
		c := &event.Conditions[i]
		switch watched, needsSuccess := c.watched(); {
		case c.Kind == OnAction:
			score.apply(c.effect(c.Action == action))
		case watched:
			score.apply(c.effect(needsSuccess))
		default:
			return score, false
		}
	}
	return score, len(event.Roles) == 0 && !event.HasAmounts()
}

func (x *index) addGates(section int32, id ID, event *Event) {
	for i := range event.Conditions {
		if watched, needsSuccess := event.Conditions[i].watched(); watched {
			gate := x.watchlist.Add(section, event.Conditions[i].Test)
			if int(gate) == len(x.gates) {
				x.gates = append(x.gates, nil)
			}
			x.gates[gate] = append(x.gates[gate], gated{id, 1 - 2*rule.OneIf(needsSuccess)})
		}
	}
}

func (x *index) seatAll(steady []steadyEvent) {
	slices.SortStableFunc(steady, func(a, b steadyEvent) int {
		return cmp.Or(cmp.Compare(a.action, b.action), cmp.Compare(b.rank, a.rank))
	})
	for i, e := range steady {
		newTier := i == 0 || e.action != steady[i-1].action || e.rank != steady[i-1].rank
		if newTier {
			x.lanes[e.action].tiers = append(x.lanes[e.action].tiers, int32(len(x.tiers)))
			x.tiers = append(x.tiers, tier{rank: e.rank, first: int32(len(x.blocks))})
		}
		if newTier || len(x.blocks[len(x.blocks)-1].events) == blockSize {
			x.blocks = append(x.blocks, block{})
		}
		x.tiers[len(x.tiers)-1].end = int32(len(x.blocks))
		b, s := &x.blocks[len(x.blocks)-1], &x.seats[e.id]
		s.tier, s.block, s.bit = int32(len(x.tiers)-1), int32(len(x.blocks)-1), uint8(len(b.events))
		b.weights, b.events = append(b.weights, s.weight), append(b.events, e.id)
	}
}
