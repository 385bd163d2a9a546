package rule

import (
	"fmt"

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
	Reward
	Shop
	Remove
	Upgrade
	Relic
	End
	Cue

	Branch // runs one of two outcomes: see If
)

// Outcome is sequences of steps, of which one runs, each as likely as the others.
type Outcome []Sequence

// Sequence is steps that run in order.
type Sequence []Step

// Step is one term of an outcome.
type Step struct {
	Verb   Verb
	Actor  Actor   // who an intent is for, unless that is Intent.Who
	counts bool    // it reads who is present, so the arrivals and departures before it must have happened
	Target Operand // what Set, Add and Clear change
	Amount Amount
	Intent *Intent
	fork   *fork
}

// fork is what a Branch chooses between. The tools see only the steps in it, each of which may run or not.
type fork struct {
	condition       Condition
	then, otherwise Outcome

	// A step about whomever a variable holds is a fork too. Play runs step, for that character.
	// The tools find in then the same step for each member of the cast.
	holder world.Slot
	step   Step
}

// If returns the step that runs one outcome while a condition holds, and else the other. Any of them may be empty.
func If(condition Condition, then, otherwise Outcome) Step {
	return Step{Verb: Branch, fork: &fork{condition: condition, then: then, otherwise: otherwise}}
}

// Branches returns what If was given, if the step is an if or stands for brackets.
func (s *Step) Branches() (_ Condition, then, otherwise Outcome, is bool) {
	if s.fork == nil || s.fork.holder != world.Nothing {
		return nil, nil, nil, false
	}
	return s.fork.condition, s.fork.then, s.fork.otherwise, true
}

// Held returns the variable that a step such as lover.wealth+1 goes through, and the same step for each character.
// The step must be a Branch that has no Branches.
func (s *Step) Held() (variable world.Slot, each Sequence) { return s.fork.holder, s.fork.then[0] }

// Intent is what an outcome wants done that is not a change to a variable. The orchestrator routes it.
type Intent struct {
	Verb   Verb
	Named  bool      // an event or action was asked `for` Who, who must be present
	Who    world.Who // the character who arrives, leaves or is the hero
	Target int32     // the card, event or action, as Scope.Find numbered it
	Delay  int32     // how many cards come before a chain, or turns before an event or an action
	Name   string
	Stock  *Stock // of a verb that Picks
}

// Apply is the applicator: it runs one sequence of o, changing variables and appending intents for all else.
func (o Outcome) Apply(w *world.State, r *rng.Rand, actors Actors, intents []Intent) []Intent {
	if len(o) == 0 {
		return intents
	}
	steps := o[r.Index(len(o))]
	for i := range steps {
		step := &steps[i]
		if step.counts {
			intents = moveCast(w, intents)
		}
		switch f := step.fork; {
		case step.Intent != nil:
			intents = step.Intent.raise(w, intents)
			if step.Actor != Fixed {
				intents[len(intents)-1].Who = actors.Who(step.Actor)
			}
		case f == nil:
			step.change(step.Target.Locate(w.Schema, actors), w, r, actors)
		case f.holder != world.Nothing && f.step.Intent != nil:
			intents = f.step.Intent.raise(w, intents)
			intents[len(intents)-1].Who = w.Holder(f.holder)
		case f.holder != world.Nothing:
			f.step.change(w.SlotOf(w.Holder(f.holder), world.Field(f.step.Target.Slot)), w, r, actors)
		case f.condition.holds(w, r, actors):
			intents = f.then.Apply(w, r, actors, intents)
		default:
			intents = f.otherwise.Apply(w, r, actors, intents)
		}
	}
	return intents
}

func (s *Step) change(slot world.Slot, w *world.State, r *rng.Rand, actors Actors) {
	switch s.Verb {
	case Clear:
		w.Clear(slot)
	case Add:
		w.Assign(slot, s.Amount.AddedTo(w.Values[slot], w, r, actors))
	default:
		w.Assign(slot, s.Amount.Value(w, r, actors))
	}
}

// raise appends the intent. A battle card is counted at once, and a battle character's health taken, so that the next
// step can read them.
func (i *Intent) raise(w *world.State, intents []Intent) []Intent {
	switch i.Verb {
	case Gain, Lose:
		w.Add(w.Tallies.Slots[world.Tally{Counts: world.Copies, Of: i.Name}], int64(2*OneIf(i.Verb == Gain)-1))
	case Character:
		w.TakeHealthOf(i.Target)
	}
	return append(intents, *i)
}

// MoveCast carries out an arrival or a departure, and reports whether the intent is one.
func (i *Intent) MoveCast(w *world.State) bool {
	switch i.Verb {
	case Arrive:
		w.Arrive(i.Who)
	case Leave:
		w.Leave(i.Who)
	case Kill:
		w.Kill(i.Who)
	default:
		return false
	}
	return true
}

// moveCast carries out the arrivals and departures among intents, and returns the rest.
func moveCast(w *world.State, intents []Intent) []Intent {
	rest := intents[:0]
	for i := range intents {
		if !intents[i].MoveCast(w) {
			rest = append(rest, intents[i])
		}
	}
	return rest
}

// Steps yields every step that does something itself, however deep in a Branch.
func (o Outcome) Steps(yield func(*Step) bool) {
	o.Any(func(step *Step) bool { return !yield(step) })
}

// Any reports whether any of the outcome's Steps passes match.
func (o Outcome) Any(match func(*Step) bool) bool {
	for _, steps := range o {
		for i := range steps {
			fork := steps[i].fork
			if fork == nil && match(&steps[i]) || fork != nil && (fork.then.Any(match) || fork.otherwise.Any(match)) {
				return true
			}
		}
	}
	return false
}

// Steps is Outcome.Steps for a sequence, and gives with each step the place of the one in s that is it or holds it.
func (s Sequence) Steps(yield func(int, *Step) bool) {
	for i := range s {
		if (Outcome{s[i : i+1]}).Any(func(step *Step) bool { return !yield(i, step) }) {
			return
		}
	}
}

// Operands yields what the outcome reads: in its amounts, and in the conditions of its branches.
func (o Outcome) Operands(yield func(Operand) bool) {
	o.reads(func(o Operand) bool { return !yield(o) })
}

func (o Outcome) reads(match func(Operand) bool) bool {
	for _, steps := range o {
		for _, step := range steps {
			f := step.fork
			if step.Amount.Reads(match) ||
				f != nil && (f.condition.Reads(match) || f.then.reads(match) || f.otherwise.reads(match)) {
				return true
			}
		}
	}
	return false
}

// AsChange returns an arrival or a departure as the Set of a presence, and any other step as it is.
func (s *Step) AsChange(schema *world.Schema) Step {
	if s.Verb != Arrive && s.Verb != Leave && s.Verb != Kill {
		return *s
	}
	present := FieldOf(schema, s.Actor, s.Intent.Who, world.FieldPresent)
	return Step{Verb: Set, Target: present, Amount: Number(OneIf(s.Verb == Arrive))}
}

// Signature is the same for two changes to a variable exactly when they are alike. A Branch is like no other.
func (s *Step) Signature() string {
	return fmt.Sprintf("%d %v %x %p", s.Verb, s.Target, s.Amount.appendSignature(nil), s.fork)
}
