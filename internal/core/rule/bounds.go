package rule

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Range is the numbers from Low to High.
type Range struct{ Low, High int64 }

// AnyNumber stands for no bounds at all.
var AnyNumber = Range{-1 << 40, 1 << 40}

// Exactly returns the range of one number.
func Exactly(n int32) Range { return Range{int64(n), int64(n)} }

// Bounds returns a range with all that the amount can come to, given one for each operand that it reads.
// A fraction counts as both of the whole numbers beside it.
func (a Amount) Bounds(of func(Operand) Range) Range {
	if fixed, is := a.Fixed(); is {
		return fixed
	} else if a.node == nil {
		return of(a.operand)
	}
	return a.node.span(of).rounded()
}

// rounded returns the range from the whole number at or below the span to the one at or above it.
func (s span) rounded() Range {
	if s.endless {
		return AnyNumber
	}
	within := func(n int64) int64 { return min(max(n, AnyNumber.Low), AnyNumber.High) }
	return Range{within(s.low.Floor()), within(s.high.Ceil())}
}

// span is a Range with exact ends.
type span struct {
	low, high exact.Fraction
	whole     bool // only whole numbers occur in it
	endless   bool // nothing is known
}

var endless = span{endless: true}

func (r Range) span() span {
	return span{low: exact.Whole(r.Low), high: exact.Whole(r.High), whole: true}
}

// between returns the span from the least of some numbers to the greatest.
func between(whole bool, first exact.Fraction, others ...exact.Fraction) span {
	s := span{low: first, high: first, whole: whole}
	for _, n := range others {
		s.low, s.high = least.join(s.low, n), greatest.join(s.high, n)
	}
	return s
}

func (s span) isPoint() bool { return !s.endless && s.low.Compare(s.high) == 0 }

func (s span) hasZero() bool { return s.low.Sign() <= 0 && s.high.Sign() >= 0 }

func (a Amount) span(of func(Operand) Range) span {
	if a.node == nil {
		return a.Bounds(of).span()
	}
	return a.node.span(of)
}

func (n *node) span(of func(Operand) Range) span {
	switch n.kind {
	case constant:
		value := n.value(nil, nil, nil)
		return between(value.IsWhole(), value)
	case truth:
		return Range{int64(OneIf(!n.condition.May(false, of))), int64(OneIf(n.condition.May(true, of)))}.span()
	case counted:
		return n.countRange(of).span()
	case held:
		return n.heldRange(of).span()
	case playing:
		return Range{0, world.MaxValue}.span()
	case translated:
		picked := n.parts[0].Bounds(of).within(len(n.numbers))
		numbers := n.numbers[picked.Low : picked.High+1]
		return Range{slices.Min(numbers), slices.Max(numbers)}.span()
	}
	if n.kind == remainder {
		return n.parts[0].span(of).remainder(n.parts[1].span(of))
	}
	s := n.parts[0].span(of)
	if n.kind == chance {
		always, never := s.low.Compare(exact.Whole(100)) >= 0, s.high.Sign() <= 0
		return Range{int64(OneIf(always && !s.endless)), int64(OneIf(!never || s.endless))}.span()
	}
	for _, part := range n.parts[1:] {
		s = n.kind.joinSpans(s, part.span(of))
	}
	if s.endless {
		return s
	}
	switch n.kind {
	case sum, product, least, greatest:
		return s
	case negative:
		return between(s.whole, s.high.Neg(), s.low.Neg())
	case inverse:
		return s.inverse()
	case absolute:
		if s.hasZero() {
			return between(s.whole, exact.Fraction{}, s.low.Abs(), s.high)
		}
		return between(s.whole, s.low.Abs(), s.high.Abs())
	case rounded:
		return between(true, s.low.Round(), s.high.Round())
	case floored:
		return between(true, floor(s.low), floor(s.high))
	case ceiled:
		return between(true, floor(s.low.Neg()).Neg(), floor(s.high.Neg()).Neg())
	case rolled:
		return Range{int64(storable(s.low.Cut())), int64(storable(s.high.Cut()))}.span()
	}
	return endless
}

// joinSpans is join for all that two parts can come to. For a roll it gives all that lies between them.
func (k nodeKind) joinSpans(a, b span) span {
	whole := a.whole && b.whole
	switch {
	case a.endless || b.endless:
		return endless
	case k == product:
		return between(whole, a.low.Mul(b.low), a.low.Mul(b.high), a.high.Mul(b.low), a.high.Mul(b.high))
	case k == rolled:
		return between(whole, a.low, a.high, b.low, b.high)
	}
	return span{low: k.join(a.low, b.low), high: k.join(a.high, b.high), whole: whole}
}

func (s span) inverse() span {
	switch {
	case s.isPoint() || !s.hasZero():
		return between(false, s.low.Inverse(), s.high.Inverse())
	case s.whole: // so none is nearer to 0 than 1 and -1, but for 0 itself
		return between(false, exact.Whole(int64(s.low.Sign())), exact.Whole(int64(s.high.Sign())))
	}
	return endless
}

// remainder knows only of a divisor that is above 0.
func (s span) remainder(by span) span {
	if by.endless || by.low.Sign() <= 0 {
		return endless
	}
	whole := s.whole && by.whole
	return between(whole, exact.Fraction{}, by.high.Add(oneIf(whole).Neg()))
}

// within returns the part of r that can be a place among so many.
func (r Range) within(places int) Range {
	low := min(max(r.Low, 0), int64(places-1))
	return Range{low, min(max(r.High, low), int64(places-1))}
}

func (n *node) heldRange(of func(Operand) Range) Range {
	slots := n.columns[0].slots
	holds, values := n.parts[0].Bounds(of).within(len(slots)+1), Range{AnyNumber.High, AnyNumber.Low}
	for stored := holds.Low; stored <= holds.High; stored++ {
		var own Range // what is read of nobody
		if stored > 0 {
			own = of(Operand{Slot: slots[world.WhoIn(int32(stored))]})
		}
		values = Range{min(values.Low, own.Low), max(values.High, own.High)}
	}
	return values
}

// countRange tries each character. The first column of a count is that of who is present.
func (n *node) countRange(of func(Operand) Range) (count Range) {
	for who, presence := range n.columns[0].slots {
		ofThem := func(o Operand) Range {
			if o.Actor == n.actor {
				at := slices.IndexFunc(n.columns, func(c column) bool { return c.field == world.Field(o.Slot) })
				o = Operand{Slot: n.columns[at].slots[who]}
			}
			return of(o)
		}
		present := of(Operand{Slot: presence})
		count.Low += int64(OneIf(present.Low > 0 && !n.condition.May(false, ofThem)))
		count.High += int64(OneIf(present.High > 0 && n.condition.May(true, ofThem)))
	}
	return count
}

// May reports whether the test may hold, or may fail, while each operand stays in a range. Only its no is certain.
func (t *Test) May(hold bool, of func(Operand) Range) bool {
	left, right := t.amounts()
	a, b, op := left.span(of), right.span(of), t.plain.Op
	switch {
	case a.endless || b.endless:
		return true
	case op == Multiple:
		return !a.isPoint() || !b.isPoint() || op.compareExact(a.low, b.low) == hold
	}
	for sign := a.low.Compare(b.high); sign <= a.high.Compare(b.low); sign++ {
		if op.Compare(int32(sign), 0) == hold {
			return true
		}
	}
	return false
}

// May is Test.May for a condition.
func (c Condition) May(hold bool, of func(Operand) Range) bool {
	mustFail := func(t Term) bool { return !t.May(true, of) }
	mayFail := func(t Term) bool { return t.May(false, of) }
	if hold {
		return len(c) == 0 || slices.ContainsFunc(c, func(g Group) bool { return !slices.ContainsFunc(g, mustFail) })
	}
	return len(c) > 0 && !slices.ContainsFunc(c, func(g Group) bool { return !slices.ContainsFunc(g, mayFail) })
}
