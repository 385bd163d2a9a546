package rule

import (
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Verb is what a step of an outcome does.
type Verb uint8

const (
	// The applicator does these itself.
	Set Verb = iota
	Add
	Clear

	// These become intents.
	Arrive
	Leave
	Kill
	Chain
	Destroy
	Event
	Action
	Battle
	Character
	Gain
	Lose
	End
	Cue
)

// Step is one term of an outcome.
type Step struct {
	Verb   Verb
	Actor  Actor   // who an intent is for, unless that is Intent.Who
	Spread uint32  // up to this much more than Amount, at random
	Target Operand // what Set, Add and Clear change
	Amount Operand
	Intent *Intent
}

// Outcome is groups of steps, of which one group runs, each as likely as the others.
type Outcome [][]Step

// Intent is what an outcome wants done that is not a change to a variable. The orchestrator routes it.
type Intent struct {
	Verb   Verb
	Named  bool      // an event or action was asked `for` Who, who must be present
	Who    world.Who // the character who arrives, leaves or is the hero
	Target int32     // the card, event or action, as Scope.Find numbered it
	Delay  int32     // how many cards come before a chain
	Name   string
}

// Roll returns a random amount from 0 to spread, and does not roll for a spread of 0.
func Roll(r *rng.Rand, spread uint32) int64 {
	if spread == 0 {
		return 0
	}
	return int64(r.Below(uint64(spread) + 1))
}

// Spread returns how far a range reaches above its low end.
func Spread(low, high int32) uint32 { return uint32(int64(high) - int64(low)) }

// Apply is the applicator: it runs one group of o, changing variables and appending intents for all else.
func (o Outcome) Apply(w *world.State, r *rng.Rand, actors Actors, intents []Intent) []Intent {
	if len(o) == 0 {
		return intents
	}
	steps := o[r.Index(len(o))]
	for i := range steps {
		step := &steps[i]
		if step.Intent != nil {
			intents = append(intents, *step.Intent)
			if step.Actor != Fixed {
				intents[len(intents)-1].Who = actors.Who(step.Actor)
			}
			continue
		}
		slot := step.Target.Locate(w.Schema, actors)
		if step.Verb == Clear {
			w.Clear(slot)
			continue
		}
		value := int64(step.Amount.Read(w, actors)) + Roll(r, step.Spread)
		if step.Verb == Add {
			value += int64(w.Values[slot])
		}
		w.Assign(slot, value)
	}
	return intents
}
