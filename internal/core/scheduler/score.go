package scheduler

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Score is what an event's conditions come to.
type Score struct {
	Multiplier exact.Decimal
	numbers    exact.Decimal  // the sum of the scores that are numbers
	amounts    exact.Fraction // and of those that are amounts, which may be thirds that cancel out
	varied     bool
	rank       int32
}

var noScore = Score{Multiplier: exact.One}

// apply adds a score, multiplies a multiplier, and keeps the highest priority.
func (s *Score) apply(e *Effect) {
	s.numbers, s.rank = s.numbers.Add(e.Score), max(s.rank, e.rank)
	if e.Multiplier != exact.One {
		s.Multiplier = s.Multiplier.Mul(e.Multiplier)
	}
}

// applyNow is apply for an effect that may vary.
func (s *Score) applyNow(e *Effect, w *world.State, hero world.Who) {
	if s.apply(e); e.ScoreAmount != nil {
		s.amounts, s.varied = s.amounts.Add(e.ScoreAmount.Exact(w, nil, rule.Actors{hero})), true
	}
	if e.MultiplierAmount != nil {
		s.Multiplier, s.varied = s.Multiplier.Mul(e.MultiplierAmount.Exact(w, nil, rule.Actors{hero}).Decimal()), true
	}
}

// Sum returns that of the scores.
func (s *Score) Sum() exact.Decimal {
	if !s.varied {
		return s.numbers
	}
	return s.amounts.Add(s.numbers.Fraction()).Decimal()
}

// A weight with an amount in it stops at heaviestAmount, and is counted to amountPlaces where there is room.
var heaviestAmount = exact.Decimal{Digits: 1, Exponent: 18}

const amountPlaces = 18

// Weight is the score times the multiplier.
func (s *Score) Weight() exact.Decimal {
	weight := s.Sum().Mul(s.Multiplier)
	if s.varied && weight.Compare(heaviestAmount) > 0 {
		return heaviestAmount
	}
	return weight
}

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
	if e.HasAmounts() {
		return larger(most.Weight(), heaviestAmount), max(places+scorePlaces, amountPlaces)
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
