package rule

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Op is a comparison.
type Op uint8

const (
	Above Op = iota
	Below
	Equals
	Differs
	AtLeast
	AtMost
	Multiple
)

// Compare reports whether `a op b` holds. Which op comes next is hard to foresee, so it does not branch on that.
func (op Op) Compare(a, b int32) bool {
	if op == Multiple {
		return a == 0 || b != 0 && a%b == 0
	}
	return holdsWhen>>(3*uint(op)%32+uint(OneIf(a >= b)+OneIf(a > b)))&1 != 0
}

// holdsWhen has three bits for each Op: whether it holds while a is above b, at it, and below it.
const holdsWhen uint32 = 0b100<<(3*Above) | 0b001<<(3*Below) | 0b010<<(3*Equals) | 0b101<<(3*Differs) |
	0b110<<(3*AtLeast) | 0b011<<(3*AtMost)

// Comparison is a plain test: of an operand against a number, or against another operand.
type Comparison struct {
	Subject Operand
	Op      Op
	Number  int32
	Other   Operand // instead of the number, unless it is world.Nothing
}

// HoldsAt reports whether a comparison with a number holds while its subject has a value.
func (c Comparison) HoldsAt(value int32) bool { return c.Op.Compare(value, c.Number) }

// Test compares two amounts. Nearly every test is plain, and is kept as its Comparison. Equal ones are equal values.
type Test struct {
	plain Comparison // of a test that is not plain, only the Op
	sides *[2]Amount // nil for a plain test
	gap   *linear    // of a test that is not plain, as gapOf
}

// Compare returns the test of an operand against a number.
func Compare(subject Operand, op Op, number int32) Test {
	return Test{plain: Comparison{Subject: subject, Op: op, Number: number}}
}

// newTest returns `left op right`, as a plain test if it can be one.
func newTest(left Amount, op Op, right Amount) Test {
	subject, negated, isOperand := left.Operand()
	number, isNumber := right.Number()
	switch {
	case isOperand && !negated && right.node == nil && right.spread == 0:
		return Test{plain: Comparison{subject, op, right.least, right.operand}}
	case isOperand && isNumber:
		return Compare(subject, mirrored[op], -number)
	}
	return Test{Comparison{Op: op}, &[2]Amount{left, right}, gapOf(left, op, right)}
}

// What stands for a comparison once both of its sides are negated, and what holds whenever it fails.
var (
	mirrored = [...]Op{Below, Above, Equals, Differs, AtMost, AtLeast, Multiple}
	opposite = [...]Op{AtMost, AtLeast, Differs, Equals, Below, Above}
)

func (t *Test) amounts() (left, right Amount) {
	if t.sides != nil {
		return t.sides[0], t.sides[1]
	}
	return Amount{operand: t.plain.Subject}, Amount{operand: t.plain.Other, least: t.plain.Number}
}

// Sides returns the two amounts that the test compares.
func (t *Test) Sides() (left, right Amount) { return t.amounts() }

// Plain returns the test as a comparison, if it is one. Of any other test a tool can know only what it Reads, and
// whether it Holds or May; its comparison is then about world.Nothing.
func (t *Test) Plain() (_ Comparison, is bool) { return t.plain, t.sides == nil }

// Limit is Plain for a comparison with a number, such as gold>5.
func (t *Test) Limit() (_ Comparison, is bool) {
	return t.plain, t.sides == nil && t.plain.Other.Is(world.Nothing)
}

// Holds reports whether the test holds now.
func (t *Test) Holds(w *world.State, actors Actors) bool { return t.holds(w, nil, actors) }

// holds takes a generator for the tests in an outcome's if, which alone may roll.
func (t *Test) holds(w *world.State, r *rng.Rand, actors Actors) bool {
	c := &t.plain
	switch {
	case t.sides == nil:
		return c.Op.Compare(c.Subject.Read(w, actors), c.Other.Read(w, actors)+c.Number)
	case t.gap != nil:
		return c.Op.Compare(int32(min(max(t.gap.numerator(w, actors), -1), 1)), 0)
	}
	return c.Op.compareExact(t.sides[0].Exact(w, r, actors), t.sides[1].Exact(w, r, actors))
}

func (op Op) compareExact(a, b exact.Fraction) bool {
	if op == Multiple {
		return a.Sign() == 0 || b.Sign() != 0 && a.Mul(b.Inverse()).IsWhole()
	}
	return op.Compare(int32(a.Compare(b)), 0)
}

// Brackets returns the condition that the test stands for, if it is one in brackets, and whether a ! turns it around.
func (t *Test) Brackets() (_ Condition, negated, is bool) {
	left, right := t.amounts()
	op := t.plain.Op
	if left.node == nil || left.node.kind != truth || right != Number(0) || op != Above && op != AtMost {
		return nil, false, false
	}
	return left.node.condition, op == AtMost, true
}

// Rolls reports whether the test is left to chance, as only one in an outcome's if can be. Holds is not for those.
func (t *Test) Rolls() bool { return t.sides != nil && (t.sides[0].rolls() || t.sides[1].rolls()) }

func (a Amount) rolls() bool {
	if n := a.node; n != nil {
		return n.kind == rolled || n.kind == chance || slices.ContainsFunc(n.parts, Amount.rolls) ||
			n.condition.Any(func(t *Term) bool { return t.Rolls() })
	}
	return a.spread != 0
}

func (t *Test) anyNode(match func(*node) bool) bool {
	return t.sides != nil && (t.sides[0].node.any(match) || t.sides[1].node.any(match))
}

// HelpedBy reports whether a change to something that the test reads may bring it nearer to holding, or to failing.
func (t *Test) HelpedBy(verb Verb, amount Amount, hold bool) bool {
	limit, isLimit := t.Limit()
	by, isFixed := amount.Fixed()
	switch {
	case !isLimit || !isFixed:
		return true
	case verb != Add:
		return t.May(hold, func(Operand) Range { return by })
	case limit.Op == Equals || limit.Op == Differs || limit.Op == Multiple:
		return by != Range{}
	case limit.HoldsAt(limit.Number+1) == hold:
		return by.High > 0
	}
	return by.Low < 0
}

// Opposite returns the test that holds whenever t fails, if one comparison can say that.
func (t *Test) Opposite() (_ Test, can bool) {
	if t.plain.Op == Multiple {
		return Test{}, false
	}
	turned := *t
	turned.plain.Op = opposite[t.plain.Op]
	return turned, true
}

// Reads reports whether the test reads an operand that passes match. It tries them in the order written.
func (t *Test) Reads(match func(Operand) bool) bool {
	if t.sides != nil {
		return t.sides[0].Reads(match) || t.sides[1].Reads(match)
	}
	return t.plain.Subject.passes(match) || t.plain.Other.passes(match)
}

// ReadsSlot reports whether the test names a slot.
func (t *Test) ReadsSlot(slot world.Slot) bool {
	return t.Reads(func(o Operand) bool { return o.Is(slot) })
}

// Operands yields what the test reads.
func (t *Test) Operands(yield func(Operand) bool) { t.Reads(func(o Operand) bool { return !yield(o) }) }
