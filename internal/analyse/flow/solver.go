package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Claim says that a condition holds, or that it fails.
type Claim struct {
	Condition rule.Condition
	Fails     bool
}

// solver asks whether claims can be true together, by narrowing each slot's values and taking that back.
// Its "no" is certain. Its "yes" means that it saw nothing against them, or ran out of patience.
//
// Each method takes what must be possible next, as then.
type solver struct {
	schema *world.Schema
	values []Values // by slot
	leads  []lead
	actors rule.Actors

	trail    []narrowing
	assumed  []literal
	current  int // the first of assumed that no write has come after
	opened   int // the first of assumed that may still be in brackets
	patience int
}

type narrowing struct {
	slot world.Slot
	was  Values
}

type literal struct {
	*rule.Test
	holds bool
}

// patience is how many terms one question may try, which keeps the whole analysis linear.
const patience = 4000

func done() bool { return true }

// possible starts a question.
func (s *solver) possible(claims ...Claim) bool {
	s.patience = patience
	return s.all(claims, done)
}

func (s *solver) gaveUp() bool { return s.patience <= 0 }

func (s *solver) all(claims []Claim, then func() bool) bool {
	if len(claims) == 0 {
		inner, after := s.nextBrackets()
		if after == 0 {
			return s.consistent() && then()
		}
		defer func(was int) { s.opened = was }(s.opened)
		s.opened, claims = after, []Claim{inner}
	}
	rest := func() bool { return s.all(claims[1:], then) }
	switch c := claims[0]; {
	case len(c.Condition) == 0:
		return !c.Fails && rest()
	case c.Fails:
		return s.fails(c.Condition, rest)
	default:
		return s.holds(c.Condition, rest)
	}
}

// nextBrackets returns what the first assumption that is still in brackets claims, and the place after it, or 0.
func (s *solver) nextBrackets() (inner Claim, after int) {
	for i := max(s.current, s.opened); i < len(s.assumed); i++ {
		if _, isPlain := s.assumed[i].Plain(); isPlain {
			continue
		}
		if condition, negated, is := s.assumed[i].Brackets(); is {
			return Claim{condition, negated == s.assumed[i].holds}, i + 1
		}
	}
	return inner, 0
}

func (s *solver) holds(c rule.Condition, then func() bool) bool {
	return slices.ContainsFunc(c, func(group rule.Group) bool { return s.assuming(group, true, then) })
}

func (s *solver) fails(groups rule.Condition, then func() bool) bool {
	if len(groups) == 0 {
		return then()
	}
	group, rest := groups[0], func() bool { return s.fails(groups[1:], then) }
	for i := range group {
		if len(group) > 1 && !s.assuming(group[i:i+1], true, done) {
			return rest() // it fails already, so there is nothing to choose
		}
	}
	for i := range group {
		if s.assuming(group[i:i+1], false, rest) {
			return true
		}
	}
	return false
}

func (s *solver) assuming(terms rule.Group, holds bool, then func() bool) bool {
	if s.patience -= len(terms); s.gaveUp() {
		return true
	}
	defer s.undo(len(s.trail), len(s.assumed), s.current)
	for i := range terms {
		l := literal{&terms[i].Test, holds}
		if s.assumed = append(s.assumed, l); !s.narrow(l) {
			return false
		}
	}
	return then()
}

func (s *solver) undo(trail, assumed, current int) {
	for i := len(s.trail) - 1; i >= trail; i-- {
		s.values[s.trail[i].slot] = s.trail[i].was
	}
	s.trail, s.assumed, s.current = s.trail[:trail], s.assumed[:assumed], current
}

// consistent tries each assumption again, now that the later ones have narrowed the values.
func (s *solver) consistent() bool {
	assumed := s.assumed[s.current:]
	for i, l := range assumed {
		if _, isLimit := l.Limit(); !s.narrow(l) || !isLimit && s.opposed(l, assumed[:i]) {
			return false
		}
	}
	s.patience -= len(assumed)
	return s.inStep()
}

// order is a set of the ways in which one number can stand to another.
type order uint8

const (
	less order = 1 << iota
	equal
	greater
	anyOrder = less | equal | greater
)

func (o order) reversed() order { return o&equal | o&less<<2 | o&greater>>2 }

func (l literal) order() (o order) {
	c, isPlain := l.Plain()
	if !isPlain || c.Op == rule.Multiple {
		return anyOrder
	}
	for i := range int32(3) {
		if c.Op.Compare(i, 1) == l.holds {
			o |= 1 << i
		}
	}
	return o
}

// opposed reports whether a comparison of two slots cannot hold beside others of the same two, as in a>b and b>a.
func (s *solver) opposed(l literal, others []literal) bool {
	left, right := s.compared(l)
	allowed := l.order()
	if allowed &= s.clockOrder(left, right); left == right {
		allowed &= equal
	}
	for _, other := range others {
		switch a, b := s.compared(other); {
		case a == world.Nothing || b == world.Nothing:
		case a == left && b == right:
			allowed &= other.order()
		case a == right && b == left:
			allowed &= other.order().reversed()
		}
	}
	s.patience -= len(others)
	return allowed == 0
}

// compared returns the two slots of a plain comparison. A number, and a side of any other test, is world.Nothing.
func (s *solver) compared(l literal) (left, right world.Slot) {
	c, _ := l.Plain()
	return c.Subject.Locate(s.schema, s.actors), c.Other.Locate(s.schema, s.actors)
}

// narrow keeps the values with which a literal is true, and reports whether there are any.
// A test that is not plain narrows nothing, and may be true unless its bounds rule that out.
func (s *solver) narrow(l literal) bool {
	c, isPlain := l.Plain()
	if !isPlain {
		bounds := func(o rule.Operand) rule.Range { return s.values[o.Locate(s.schema, s.actors)].bounds() }
		return l.May(l.holds, bounds)
	}
	subject, other := c.Subject.Locate(s.schema, s.actors), c.Other.Locate(s.schema, s.actors)
	left, right := s.values[subject], exactly(int64(c.Number))
	if other != world.Nothing {
		right = s.values[other]
	}
	if c.Op == rule.Multiple {
		return !right.single() || s.keep(subject, left.multiples(right.Low, l.holds))
	}
	order := l.order()
	left = ordered(left, order, right)
	return s.keep(subject, left) && s.keep(other, ordered(right, order.reversed(), left))
}

// ordered keeps those of the values that can stand so to one of the others.
func ordered(values Values, o order, others Values) Values {
	switch o {
	case less:
		return values.within(-unbounded, others.High-1)
	case less | equal:
		return values.within(-unbounded, others.High)
	case greater:
		return values.within(others.Low+1, unbounded)
	case greater | equal:
		return values.within(others.Low, unbounded)
	case equal:
		return values.common(others)
	}
	if others.single() {
		return values.without(others.Low)
	}
	return values
}

// keep narrows a slot to some values, and reports whether there are any.
func (s *solver) keep(slot world.Slot, values Values) bool {
	if slot != world.Nothing && !values.Empty() {
		s.put(slot, values)
	}
	return !values.Empty()
}

func (s *solver) put(slot world.Slot, values Values) {
	if was := s.values[slot]; was != values {
		s.trail, s.values[slot] = append(s.trail, narrowing{slot, was}), values
	}
}
