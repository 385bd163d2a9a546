package scheduler

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Score is what an event's conditions come to.
type Score struct {
	Sum, Multiplier exact.Decimal
	rank            int32
}

var noScore = Score{Multiplier: exact.One}

// apply adds a score, multiplies a multiplier, and keeps the highest priority.
func (s *Score) apply(e *Effect) {
	s.Sum, s.rank = s.Sum.Add(e.Score), max(s.rank, e.rank)
	if e.Multiplier != exact.One {
		s.Multiplier = s.Multiplier.Mul(e.Multiplier)
	}
}

// Weight is the score times the multiplier.
func (s *Score) Weight() exact.Decimal { return s.Sum.Mul(s.Multiplier) }

func (c *Condition) succeeds(w *world.State, request Request) bool {
	switch c.Kind {
	case OnAction:
		return c.Action == request.Action
	case OnWorld:
		return c.Test.Holds(w, rule.Actors{request.Hero})
	}
	return c.Custom(Situation{w, request})
}

func (c *Condition) effect(succeeded bool) *Effect {
	if succeeded {
		return &c.Success
	}
	return &c.Failure
}

// Gate reports whether one result of the condition leaves its event no chance, and which result the event needs.
func (c *Condition) Gate() (isGate, needsSuccess bool) {
	needsSuccess = c.Failure.Multiplier.Digits == 0
	return needsSuccess || c.Success.Multiplier.Digits == 0, needsSuccess
}

// Heaviest returns a number that the event's weight cannot exceed, and the most decimal places that it can have.
func (e *Event) Heaviest() (weight exact.Decimal, places int) {
	larger := func(a, b exact.Decimal) exact.Decimal {
		return slices.MaxFunc([]exact.Decimal{b.Abs(), a.Abs()}, exact.Decimal.Compare)
	}
	most, scorePlaces := noScore, 0
	for i := range e.Conditions {
		success, failure := &e.Conditions[i].Success, &e.Conditions[i].Failure
		most.apply(&Effect{Score: larger(success.Score, failure.Score), Multiplier: larger(success.Multiplier, failure.Multiplier)})
		scorePlaces = max(scorePlaces, success.Score.Places(), failure.Score.Places())
		places += max(success.Multiplier.Places(), failure.Multiplier.Places())
	}
	return most.Weight(), places + scorePlaces
}

// UsualAction returns the action for which the event was most likely written.
func (e *Event) UsualAction() ActionID {
	if action := gatingAction(e); action != OtherAction {
		return action
	}
	for i := range e.Conditions {
		if c := &e.Conditions[i]; c.Kind == OnAction && c.Success.Multiplier.Digits != 0 {
			return c.Action
		}
	}
	return EndOfTurn
}
