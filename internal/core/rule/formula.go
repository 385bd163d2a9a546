package rule

import (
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
