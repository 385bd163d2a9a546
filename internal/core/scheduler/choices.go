package scheduler

import (
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Choice is one answer to an event.
type Choice struct {
	ShowIf  rule.Condition // while it fails the choice is hidden, even if it has a reason to be locked
	If      rule.Condition
	Do      rule.Outcome
	Results []Result
	Reply   *rule.Remark // unless a result has one
	// Each says that it is offered once for every present character, who may have another part in the event too.
	Each      bool
	RoleNames []string // the event's, and then that character's

	Text, Note text.Message
	Locked     text.Message // why it cannot be chosen while If fails. With no reason it is then not shown.
}

// Result is one way in which a choice can turn out.
type Result struct {
	If     rule.Condition
	Weight exact.Wide    // in its choice's own unit. With an Amount, it is 1.
	Amount *rule.Formula // the weight, if that is worked out at each roll
	Do     rule.Outcome
	Reply  *rule.Remark
}

// A result's weight is below 10^ResultMagnitude. With ResultPlaces there is room for the sum of as many of the heaviest
// as a file can hold, and that is the unit of a choice that has an amount.
const (
	ResultMagnitude = 13
	ResultPlaces    = exact.WideDigits - ResultMagnitude - 7
)

func (r *Result) weight(w *world.State, actors rule.Actors) exact.Wide {
	if r.Amount == nil {
		return r.Weight
	}
	weight := r.Amount.Exact(w, nil, actors).Decimal()
	if weight.Digits > 0 && weight.Magnitude() > ResultMagnitude {
		weight = exact.Decimal{Digits: 1, Exponent: ResultMagnitude}
	}
	return weight.Units(ResultPlaces)
}

// Roll picks, by weight, one of the results that hold. It returns nil if none of them has a weight.
func (c *Choice) Roll(w *world.State, r *rng.Rand, actors rule.Actors) *Result {
	var total exact.Wide
	for i := range c.Results {
		if c.Results[i].If.Holds(w, actors) {
			total = total.Add(c.Results[i].weight(w, actors))
		}
	}
	if total.IsZero() {
		return nil
	}
	var hit bool
	for i, roll := 0, total.Roll(r); ; i++ {
		if result := &c.Results[i]; result.If.Holds(w, actors) {
			if roll, hit = roll.Sub(result.weight(w, actors)); hit {
				return result
			}
		}
	}
}
