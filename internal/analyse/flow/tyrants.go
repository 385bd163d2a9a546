package flow

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/world"
)

// findTyrants finds the events whose conditions hold from the start, and could be undone only by events that they silence.
//
// It supposes that they silence those, and looks whether the values that then follow keep their conditions true.
// If so the supposition is a fact, since no play could be the first to break it.
func (a *Analysis) findTyrants() {
	start, tyrants := world.New(a.schema), map[ID][]rival{}
	for action := range a.ofKind(Action) {
		for _, r := range a.contenders[action] {
			if len(r.when) > 0 && !r.when.NeedsActors() && r.when.Holds(start, nil) {
				tyrants[action] = append(tyrants[action], r)
			}
		}
		slices.SortStableFunc(tyrants[action], func(r, other rival) int { return other.priority.Compare(r.priority) })
	}
	known := *a
	for pass := 0; pass < mostPasses && len(tyrants) > 0; pass++ {
		a.outranks = maps.Clone(known.outranks)
		subjects := a.subjects(tyrants)
		if len(subjects) == 0 {
			break
		}
		for id := range subjects {
			a.outranks[entrance{id, None}] = []ID{}
		}
		if a.spread(); a.depose(tyrants) {
			*a = known
			continue
		}
		for id, actions := range subjects {
			for _, action := range actions {
				a.outranks[entrance{id, None}] = append(a.outranks[entrance{id, None}], tyrants[action][0].id)
			}
		}
		a.settled = slices.Clone(a.solver.values)
		return
	}
	*a = known
}

// subjects returns the events that are below a tyrant at every request that they could answer, with those requests.
func (a *Analysis) subjects(tyrants map[ID][]rival) map[ID][]ID {
	subjects := map[ID][]ID{}
	for id := range a.ofKind(Event) {
		if !a.live[id] || a.outranks[entrance{id, None}] != nil {
			continue
		}
		event := a.Event(id)
		for _, action := range a.requests(event, false) {
			all, above := resultsFor(event, action), tyrants[a.action(action)]
			if !canWeigh(event, all) {
				continue
			}
			if _, priority := priorities(event, all); len(above) == 0 || above[0].priority.Compare(priority) <= 0 {
				delete(subjects, id)
				break
			}
			subjects[id] = append(subjects[id], a.action(action))
		}
	}
	return subjects
}

// depose drops the tyrants whose conditions can fail, and reports whether that lowers the highest priority at any request.
func (a *Analysis) depose(tyrants map[ID][]rival) (lowered bool) {
	for action, before := range tyrants {
		highest := before[0].priority
		left := slices.DeleteFunc(before, func(r rival) bool { return a.solver.possible(Claim{r.when, true}) })
		if tyrants[action] = left; len(left) == 0 {
			delete(tyrants, action)
		}
		lowered = lowered || len(left) == 0 || left[0].priority.Compare(highest) < 0
	}
	return lowered
}
