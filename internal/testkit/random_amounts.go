package testkit

import (
	"slices"
	"strings"
)

// usesAmounts reports whether the random game of a seed has arithmetic, brackets, ifs and tallies.
func usesAmounts(seed uint64) bool { return seed%5 >= 3 }

// grammar is the plain terms and steps of one kind of random game, out of which longer rules are made.
type grammar struct {
	*dice
	variable, term, step func() string
}

// expands reports whether the next rule is to be a longer one, and if so goes one level down until done is called.
func (d *dice) expands() (does bool, done func()) {
	if !d.amounts || d.depth == 2 || d.IntN(4) > 0 {
		return false, nil
	}
	d.depth++
	return true, func() { d.depth-- }
}

// comma is the wide one, which rules read as any other and which needs no quotes in a table.
const comma = "，"

func (g grammar) played() string { return g.one(slices.Concat(g.cards, g.events, []string{"ann"})...) }

func (g grammar) atom() string {
	switch g.IntN(10) {
	case 0:
		return g.one("times(", "since(") + g.played() + ")"
	case 1:
		return "count(" + g.one("it.skill", "it.skill>"+g.variable(), "it!=bearer and !it.vote", "has_it") + ")"
	case 2, 3:
		return g.one("1", "2", "3", "0.5", "gold/25")
	}
	return g.variable()
}

func (g grammar) amount() string {
	switch a, b := g.atom(), g.atom(); g.IntN(8) {
	case 0:
		return g.one("min(", "max(") + a + comma + " " + b + ")"
	case 1:
		return g.one("abs(", "round(", "-(", "floor(", "ceil(", "mod(turn"+comma+" ") + a + g.one("-", "/") + b + ")"
	case 2:
		return "(" + a + g.one("+", "-") + b + ")" + g.one("*", "/") + g.atom()
	case 3:
		return a
	default:
		return a + g.one("+", "-", "*", "/") + b
	}
}

func (g grammar) longTerm() string {
	switch g.IntN(6) {
	case 0, 1:
		return g.one("", "!") + "(" + g.term() + g.one(" and ", " or ") + g.term() + ")"
	case 2:
		return g.one("", "!") + "last(" + g.one(slices.Concat(g.cards, g.who)...) + ")"
	}
	return g.amount() + g.one(">", "<", "=", "!=", ">=", "<=", "%") + g.one("1", "2", "1.5", g.amount())
}

func (g grammar) longStep() string {
	switch g.IntN(6) {
	case 0:
		return "(" + g.step() + g.one(" and ", " or ") + g.step() + ")"
	case 1, 2:
		test := g.one(g.term(), g.term(), "chance(40)", "1?4>"+g.variable())
		return "(if " + test + " then " + g.step() + g.maybe(2, " else "+g.step()) + ")"
	}
	return g.variable() + g.one("+", "-", "=", "*", "/") + "(" + g.amount() + ")" + g.maybe(4, "+0?"+g.one("1", "b"))
}

// cell returns what a pillar's cell or a weight holds: at times an amount, and else what is given.
func (g grammar) cell(plain string, rolls bool) string {
	if !g.amounts || g.IntN(5) > 0 {
		return plain
	}
	// With no arithmetic a variable that nothing else names would be refused.
	amount := "(" + g.amount() + ")*" + g.one("1", "3")
	if rolls {
		return amount + g.one("", "", "+-2?2", "?")
	}
	return strings.ReplaceAll(amount, "-(", "3-(") + g.one("", "+1")
}

func (d *dice) grammar() grammar { return grammar{d, d.variable, d.term, d.step} }

func (d sparseDice) grammar() grammar { return grammar{d.dice, d.variable, d.term, d.step} }
