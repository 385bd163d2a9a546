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
	If      rule.Condition
	Do      rule.Outcome
	Results []Result
	Reply   *rule.Remark // unless a result has one
	Text    text.Message
}

// Result is one way in which a choice can turn out.
type Result struct {
	If     rule.Condition
	Weight exact.Wide // in its choice's own unit
	Do     rule.Outcome
	Reply  *rule.Remark
}

// continueChoice is what an event offers when it can offer nothing else.
var continueChoice = Choice{Text: text.Words.Continue}

// Offer returns the choice of that number, or nil if it is not offered now.
func (e *Event) Offer(number int, w *world.State, actors rule.Actors) *Choice {
	if 0 <= number && number < len(e.Choices) && e.Choices[number].If.Holds(w, actors) {
		return &e.Choices[number]
	}
	if number != 0 {
		return nil
	}
	for i := range e.Choices {
		if e.Choices[i].If.Holds(w, actors) {
			return nil
		}
	}
	return &continueChoice
}

// Roll picks, by weight, one of the results that hold. It returns nil if none of them has a weight.
func (c *Choice) Roll(w *world.State, r *rng.Rand, actors rule.Actors) *Result {
	var total exact.Wide
	for i := range c.Results {
		if c.Results[i].If.Holds(w, actors) {
			total = total.Add(c.Results[i].Weight)
		}
	}
	if total.IsZero() {
		return nil
	}
	var hit bool
	for i, roll := 0, total.Roll(r); ; i++ {
		if result := &c.Results[i]; result.If.Holds(w, actors) {
			if roll, hit = roll.Sub(result.Weight); hit {
				return result
			}
		}
	}
}
