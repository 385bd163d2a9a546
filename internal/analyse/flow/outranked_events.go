package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
)

// rivalry is an action, and a hash of the places that a rival's condition reads.
// An event is tried only against rivals that read no more than it does, or else one place.
type rivalry struct {
	action scheduler.ActionID
	places uint64
}

const onePlace = 1

func (a *Analysis) findOutrankedEvents() {
	rivals := map[rivalry][]rival{}
	for id := range a.ofKind(Event) {
		event := a.Event(id)
		if !a.live[id] || !unlimited(event) {
			continue
		}
		for _, action := range a.requests(event, false) {
			r, sure := a.asRival(id, action)
			if !sure {
				continue
			}
			a.rivals[a.action(action)] = strongest(a.rivals[a.action(action)], r)
			a.contenders[a.action(action)] = append(a.contenders[a.action(action)], r)
			places := placeHashes(Claim{Condition: r.when})
			keys := []rivalry{{action, subsetHash(places, 1<<len(places)-1)}, {action, onePlace}}
			for _, key := range keys[:1+rule.OneIf(len(places) == 1)] {
				rivals[key] = strongest(rivals[key], r)
			}
		}
	}
	for id := range a.ofKind(Event) {
		if len(rivals) > 0 && a.live[id] {
			if winners := a.outrankers(id, rivals); winners != nil {
				a.outranks[entrance{id, None}] = winners
			}
		}
	}
}

// strongest adds a rival to a list that keeps those of the highest priorities.
func strongest(rivals []rival, r rival) []rival {
	at := len(rivals)
	for at > 0 && rivals[at-1].priority.Compare(r.priority) < 0 {
		at--
	}
	return slices.Insert(rivals, at, r)[:min(len(rivals)+1, mostRivals)]
}

// outrankers returns the events that leave an event no chance at any request, or nil.
func (a *Analysis) outrankers(id ID, rivals map[rivalry][]rival) (all []ID) {
	const mostPlaces = 5
	event := a.Event(id)
	for _, action := range a.requests(event, false) {
		claims, possible := a.chance(id, action)
		if !possible {
			continue
		}
		_, priority := priorities(event, a.narrowResults(id, resultsFor(event, action)))
		var above []rival
		consider := func(places uint64) {
			for _, r := range rivals[rivalry{action, places}] {
				if r.priority.Compare(priority) > 0 && !slices.ContainsFunc(above, func(known rival) bool { return known.id == r.id }) {
					above = append(above, r)
				}
			}
		}
		places := placeHashes(claims...)
		for subset := range uint64(1) << min(len(places), mostPlaces) {
			consider(subsetHash(places, subset))
		}
		consider(subsetHash(places, 1<<len(places)-1))
		consider(onePlace)
		winners := a.beaten(id, claims, above)
		if winners == nil {
			return nil
		}
		all = append(all, winners...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func placeHashes(claims ...Claim) (hashes []uint64) {
	for _, c := range claims {
		for o := range c.Condition.Operands {
			hashes = append(hashes, rng.Derive(uint64(o.Slot), uint64(o.Actor)))
		}
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}

func subsetHash(hashes []uint64, subset uint64) (sum uint64) {
	for i, hash := range hashes {
		sum += hash * (subset >> i & 1)
	}
	return sum
}

// asRival reports whether an event is sure of a weight whenever what it needs is true, and that can be written as one condition.
func (a *Analysis) asRival(id ID, action scheduler.ActionID) (r rival, sure bool) {
	event := a.Event(id)
	claims, possible := a.chance(id, action)
	if !possible {
		return r, false
	}
	all := a.narrowResults(id, resultsFor(event, action))
	for i := range all {
		c := &event.Conditions[i]
		at := slices.IndexFunc(claims, func(claim Claim) bool { return sameCondition(claim.Condition, c.Test) })
		if at >= 0 && all[i].succeeds && all[i].fails {
			all[i].succeeds, all[i].fails = !claims[at].Fails, claims[at].Fails
			if a.canHold(id, Claim{c.Test, !claims[at].Fails}) {
				if r.when, sure = both(r.when, claims[at]); !sure {
					return r, false
				}
			}
		}
		for _, e := range all[i].effects(c) {
			if e != nil && (e.Multiplier.Digits <= 0 || e.MultiplierAmount != nil) {
				return r, false
			}
		}
	}
	r.id = id
	r.priority, _ = priorities(event, all)
	return r, sums(event, all)[0].least.Digits > 0
}

func sameCondition(c, other rule.Condition) bool {
	return len(c) > 0 && len(other) > 0 && &c[0] == &other[0]
}

// both returns the condition that holds when c does and a claim is true, if it is a short one.
func both(c rule.Condition, claim Claim) (joined rule.Condition, short bool) {
	const mostGroups = 16
	for _, group := range claim.Condition {
		if !claim.Fails {
			joined = append(joined, c.And(group...)...)
			continue
		}
		joined = nil
		for _, term := range group {
			if term.Test, short = term.Opposite(); !short || len(joined) > mostGroups {
				return nil, false
			}
			joined = append(joined, c.And(term)...)
		}
		c = joined
	}
	return joined, len(joined) <= mostGroups
}

// priorities returns bounds on the priority that an event has when it has a chance.
func priorities(event *scheduler.Event, all []results) (least, most exact.Decimal) {
	var set, floors []exact.Decimal // a floor is the least that a condition sets, if it always sets one
	for i, r := range all {
		from, always := len(set), true
		for _, e := range r.effects(&event.Conditions[i]) {
			if e == nil || e.Multiplier.Digits == 0 {
				continue
			}
			if always = always && e.SetsPriority; e.SetsPriority {
				set = append(set, e.Priority)
			}
		}
		if always && len(set) > from {
			floors = append(floors, slices.MinFunc(set[from:], exact.Decimal.Compare))
		}
	}
	if len(floors) == 0 {
		set = append(set, exact.One)
		floors = append(floors, slices.MinFunc(set, exact.Decimal.Compare))
	}
	return slices.MaxFunc(floors, exact.Decimal.Compare), slices.MaxFunc(set, exact.Decimal.Compare)
}
