package rule

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/world"
)

// Formula is an amount that stands by itself, as a weight or in a text, and what kind of thing it comes to.
//
// A number is its true value: a variable that stores 35 for 0.35 counts as 0.35. It is shown with as many decimals
// as the finest variable in it has. A named value or a character is what a variable of that Form would store.
type Formula struct {
	Amount
	world.Form
	Source string
}

// Stored returns the present value as a variable of the formula's form would store it: a number is cut toward 0.
func (f *Formula) Stored(w *world.State, actors Actors) int64 {
	return f.Exact(w, nil, actors).CutTimes(int64(f.Unit()))
}

// Range returns what the amount can come to as the world stands. That is more than one number if it rolls, or if it
// is a fraction.
func (a *Amount) Range(w *world.State, actors Actors) Range {
	if a.node == nil || a.node.any((*node).rolls) {
		return a.Bounds(func(o Operand) Range { return Exactly(o.Read(w, actors)) })
	}
	value := a.Exact(w, nil, actors)
	return between(false, value).rounded()
}

func (n *node) rolls() bool {
	isRoll := func(a Amount) bool { return a.spread > 0 }
	return n.kind == rolled || n.kind == chance || slices.ContainsFunc(n.parts, isRoll) ||
		n.condition.Any(func(t *Term) bool { return t.sides != nil && slices.ContainsFunc(t.sides[:], isRoll) })
}

// IsPositive returns the term that the formula is above 0, as a weight must be to give a chance.
func (f *Formula) IsPositive() Term {
	return Term{Test: newTest(f.Amount, Above, Number(0)), Source: f.Source + ">0"}
}

// Formula links a parsed amount of any kind.
func (l *Linker) Formula(parsed ParsedFormula, scope *Scope) Formula {
	v := l.value(parsed.ParsedAmount, scope)
	if literal, is := parsed.literal(); is {
		v.Decimals = uint8(min(literal.Places(), world.MaxDecimals))
	}
	return Formula{v.Amount, v.Form, parsed.Source}
}

// Number links a parsed amount that must be a number.
func (l *Linker) Number(parsed ParsedFormula, scope *Scope) Formula {
	v := l.number(parsed.ParsedAmount, scope)
	return Formula{v.Amount, v.Form, parsed.Source}
}

// ComesTo returns the test that Stored gives a number.
func (f *Formula) ComesTo(stored int32) Test {
	scaled := f.times(int64(f.Unit()), 1)
	if _, _, isOperand := scaled.Operand(); isOperand || f.Type != world.Number {
		return newTest(scaled, Equals, Number(stored))
	}
	from, to := newTest(scaled, Above, Number(stored-1)), newTest(scaled, Below, Number(stored+1))
	if stored > 0 {
		from = newTest(scaled, AtLeast, Number(stored))
	} else if stored < 0 {
		to = newTest(scaled, AtMost, Number(stored))
	}
	return Condition{{{Test: from}, {Test: to}}}.Bracketed()
}
