package flow

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/world"
)

// findDominant finds the events whose conditions hold from the start, and could be undone only by those they outrank.
//
// It supposes that those never run, and looks whether the values that then follow keep the conditions true.
// If so that is a fact, since no play could be the first to break it.
func (a *Analysis) findDominant() {
	start, dominant := world.New(a.schema), map[ID][]rival{}
	for action := range a.ofKind(Action) {
		for _, r := range a.contenders[action] {
			if len(r.when) > 0 && !r.when.NeedsActors() && r.when.Holds(start, nil) {
				dominant[action] = append(dominant[action], r)
			}
		}
		slices.SortStableFunc(dominant[action], func(r, other rival) int { return other.priority.Compare(r.priority) })
	}
	known := *a
	for pass := 0; pass < mostPasses && len(dominant) > 0; pass++ {
		a.outranks = maps.Clone(known.outranks)
		dominated := a.dominated(dominant)
		if len(dominated) == 0 {
			break
		}
		for id := range dominated {
			a.outranks[entrance{id, None}] = []ID{}
		}
		if a.spread(); a.dropFallible(dominant) {
			*a = known
			continue
		}
		for id, actions := range dominated {
			for _, action := range actions {
				a.outranks[entrance{id, None}] = append(a.outranks[entrance{id, None}], dominant[action][0].id)
			}
		}
		return
	}
	*a = known
}

// dominated returns the events below a dominant one at every request that they could answer, with those requests.
func (a *Analysis) dominated(dominant map[ID][]rival) map[ID][]ID {
	dominated := map[ID][]ID{}
	for id := range a.ofKind(Event) {
		if !a.live[id] || a.outranks[entrance{id, None}] != nil {
			continue
		}
		event := a.Event(id)
		for _, action := range a.requests(event, false) {
			all, above := resultsFor(event, action), dominant[a.action(action)]
			if !canWeigh(event, all) {
				continue
			}
			if _, priority := priorities(event, all); len(above) == 0 || above[0].priority.Compare(priority) <= 0 {
				delete(dominated, id)
				break
			}
			dominated[id] = append(dominated[id], a.action(action))
		}
	}
	return dominated
}

// dropFallible drops the events whose conditions can fail, and reports whether that lowers any request's top priority.
func (a *Analysis) dropFallible(dominant map[ID][]rival) (lowered bool) {
	for action, before := range dominant {
		highest := before[0].priority
		left := slices.DeleteFunc(before, func(r rival) bool { return a.solver.possible(Claim{r.when, true}) })
		if dominant[action] = left; len(left) == 0 {
			delete(dominant, action)
		}
		lowered = lowered || len(left) == 0 || left[0].priority.Compare(highest) < 0
	}
	return lowered
}
