package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// results says which ways one of an event's conditions can go.
type results struct {
	succeeds, fails bool
	bounds          func(rule.Amount) rule.Range // of its scores and multipliers; with none they may be anything
}

// ends returns the least and the most that a score or a multiplier can be: a number, unless an amount stands for it.
func (r results) ends(number exact.Decimal, amount *rule.Formula) [2]exact.Decimal {
	if amount == nil {
		return [...]exact.Decimal{number, number}
	}
	ends := [...]exact.Decimal{{Digits: -1, Exponent: 40}, {Digits: 1, Exponent: 40}}
	if r.bounds != nil {
		known := r.bounds(amount.Amount)
		for i, end := range [...]int64{known.Low, known.High} {
			if rule.AnyNumber.Low < end && end < rule.AnyNumber.High {
				ends[i] = exact.Decimal{Digits: end}.Trimmed()
			}
		}
	}
	return ends
}

// effects returns those that can apply, of a condition's two.
func (r results) effects(c *scheduler.Condition) (effects [2]*scheduler.Effect) {
	if r.succeeds {
		effects[0] = &c.Success
	}
	if r.fails {
		effects[1] = &c.Failure
	}
	return effects
}

// gates returns what must be true of the world for none of an event's multipliers to be 0.
func gates(event *scheduler.Event) (claims []Claim) {
	for i := range event.Conditions {
		c := &event.Conditions[i]
		if isGate, needsSuccess := c.Gate(); isGate && c.Kind == scheduler.OnWorld {
			claims = append(claims, Claim{c.Test, !needsSuccess})
		}
	}
	return claims
}

// resultsFor returns how an event's conditions can go for an action, whatever the world is like.
func resultsFor(event *scheduler.Event, action scheduler.ActionID) []results {
	all := make([]results, len(event.Conditions))
	for i := range event.Conditions {
		c := &event.Conditions[i]
		all[i].succeeds = c.Kind != scheduler.OnAction || c.Action == action
		all[i].fails = c.Kind != scheduler.OnAction || c.Action != action
	}
	return all
}

// narrowResults leaves out the results that no world gives. Gates are left as they are, since they are among an event's needs.
func (a *Analysis) narrowResults(id ID, all []results) []results {
	for i := range all {
		c := &a.Event(id).Conditions[i]
		if isGate, _ := c.Gate(); !isGate && c.Kind == scheduler.OnWorld {
			all[i].succeeds, all[i].fails = a.canHold(id, Claim{c.Test, false}), a.canHold(id, Claim{c.Test, true})
		}
		if c.Success.Varies() || c.Failure.Varies() {
			all[i].bounds = a.boundsOf
		}
	}
	return all
}

// scores is the least and the most that scores can add up to.
type scores struct {
	least, most exact.Decimal
	any         bool
}

func (s *scores) include(before scores, adds [2]exact.Decimal) {
	least, most := before.least.Add(adds[0]), before.most.Add(adds[1])
	if !s.any || least.Compare(s.least) < 0 {
		s.least = least
	}
	if !s.any || most.Compare(s.most) > 0 {
		s.most = most
	}
	s.any = true
}

// sums returns the scores that an event can have with a multiplier above 0, and with one below.
func sums(event *scheduler.Event, all []results) (bySign [2]scores) {
	bySign[0].any = true
	for i, r := range all {
		var next [2]scores
		for _, e := range r.effects(&event.Conditions[i]) {
			for sign, before := range bySign {
				if e == nil || !before.any {
					continue
				}
				times, adds := r.ends(e.Multiplier, e.MultiplierAmount), r.ends(e.Score, e.ScoreAmount)
				for flips, can := range [...]bool{times[1].Digits > 0, times[0].Digits < 0} {
					if can {
						next[sign^flips].include(before, adds)
					}
				}
			}
		}
		bySign = next
	}
	return bySign
}

func canWeigh(event *scheduler.Event, all []results) bool {
	bySign := sums(event, all)
	return bySign[0].most.Digits > 0 || bySign[1].least.Digits < 0
}

// mostConditions is the most that an event can have for each to be tried both ways.
const mostConditions = 24

// needs returns what must be true of the world for an event to have a weight.
func needs(event *scheduler.Event, all []results) (claims []Claim) {
	if len(all) > mostConditions {
		return gates(event)
	}
	for i, was := range all {
		for _, fails := range []bool{false, true} {
			if event.Conditions[i].Kind != scheduler.OnWorld {
				break
			}
			if all[i] = (results{fails && was.succeeds, !fails && was.fails, was.bounds}); !canWeigh(event, all) {
				claims = append(claims, Claim{event.Conditions[i].Test, fails})
			}
		}
		all[i] = was
	}
	return claims
}

func namedActions(event *scheduler.Event) (actions []scheduler.ActionID) {
	for i := range event.Conditions {
		if c := &event.Conditions[i]; c.Kind == scheduler.OnAction && !slices.Contains(actions, c.Action) {
			actions = append(actions, c.Action)
		}
	}
	return actions
}

// answersAny reports whether an event can have a weight for an action that it does not name.
func answersAny(event *scheduler.Event) bool {
	return canWeigh(event, resultsFor(event, scheduler.OtherAction))
}

// requests returns the actions that are ever requested. With alike, one stands for all that an event does not name.
func (a *Analysis) requests(event *scheduler.Event, alike bool) (actions []scheduler.ActionID) {
	actions = slices.DeleteFunc(namedActions(event), func(action scheduler.ActionID) bool { return !a.live[a.action(action)] })
	if !answersAny(event) {
		return actions
	}
	for id := range a.ofKind(Action) {
		// The number of the last action is one that no condition has.
		if action := scheduler.ActionID(a.Nodes[id].Index); a.live[id] && !slices.Contains(actions, action) {
			if actions = append(actions, action); alike {
				break
			}
		}
	}
	return actions
}

// chance reports whether an event can have a weight for an action, and what it then needs of the world.
func (a *Analysis) chance(id ID, action scheduler.ActionID) ([]Claim, bool) {
	event := a.Event(id)
	all := resultsFor(event, action)
	if !canWeigh(event, a.narrowResults(id, all)) {
		return nil, false
	}
	claims := needs(event, all)
	return claims, a.canHold(id, claims...)
}

// Offer is one way in which the scheduler may pick an event.
type Offer struct {
	Request ID // an Action
	Needs   []Claim
}

// Offers returns the requests that an event might answer.
func (a *Analysis) Offers(id ID) (offers []Offer) {
	if a.outranks[entrance{id, None}] != nil {
		return nil
	}
	for _, action := range a.requests(a.Event(id), true) {
		if claims, possible := a.chance(id, action); possible {
			offers = append(offers, Offer{a.action(action), claims})
		}
	}
	return offers
}

// unfillable returns a role of an event that nobody can ever play, or -1.
func (a *Analysis) unfillable(id ID) int {
	for role := range a.Event(id).RoleNames {
		if !a.inherits(id, role) && !a.canHold(id, a.Filling(id, role)...) {
			return role
		}
	}
	return -1
}

// Filling returns what a role needs: its test, and someone present who is not the hero.
func (a *Analysis) Filling(id ID, role int) []Claim {
	hero := rule.Term{Test: rule.Compare(heroPresent, rule.AtLeast, 0), Source: "a hero"}
	present := a.presence(rule.FirstRole+rule.Actor(role), world.Nobody)
	return []Claim{{Condition: a.Event(id).Roles[role].Test}, present, {Condition: rule.Condition{{hero}}}}
}
