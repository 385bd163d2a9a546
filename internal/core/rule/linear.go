package rule

import (
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/world"
)

// linear is an amount that only adds up multiples of operands, as most do: (offset + its terms) / over.
// It comes to what the amount's tree does, in a few machine words, and it can be solved for one operand.
type linear struct {
	terms        []linearTerm
	offset, over int64
}

type linearTerm struct {
	Operand
	times int64 // not 0
}

// Within these, no sum of a linear's terms and no step in making one passes 63 bits. Past them there is only the tree.
const (
	maxLinearTerms  = 8
	maxLinearFactor = 1 << 24
	maxLinearOffset = 1 << 36
)

// asLinear returns the amount as a linear, or nil if it is none.
func (a Amount) asLinear() *linear {
	switch {
	case a.node != nil && a.node.kind == constant:
		return (&linear{offset: a.node.numbers[0], over: a.node.numbers[1]}).ifSmall()
	case a.node != nil:
		return a.node.linear
	case a.spread != 0:
		return nil
	case a.operand.Is(world.Nothing):
		return &linear{offset: int64(a.least), over: 1}
	}
	return &linear{terms: []linearTerm{{a.operand, 1}}, over: 1}
}

// findLinear works out the node's linear from those of its parts.
func (n *node) findLinear() (l *linear) {
	if n.kind != negative && n.kind != sum && n.kind != product {
		return nil
	}
	l = n.parts[0].asLinear()
	if n.kind == negative {
		return l.scaled(-1, 1)
	}
	for _, part := range n.parts[1:] {
		switch next := part.asLinear(); {
		case l == nil || next == nil:
			return nil
		case n.kind == sum:
			l = l.plus(next)
		case len(next.terms) == 0:
			l = l.scaled(next.offset, next.over)
		case len(l.terms) == 0:
			l = next.scaled(l.offset, l.over)
		default:
			return nil
		}
	}
	return l
}

// gapOf returns a linear that stands to 0 as left does to right, or nil.
func gapOf(left Amount, op Op, right Amount) *linear {
	if op == Multiple {
		return nil
	}
	// A floor of 0, such as since() has, makes no difference to a comparison with a number above it.
	number, isNumber := right.Number()
	if n := left.node; n != nil && n.kind == greatest && len(n.parts) == 2 && n.parts[1] == Number(0) &&
		isNumber && (number > 0 || number == 0 && (op == Above || op == AtMost)) {
		left = n.parts[0]
	}
	return left.asLinear().plus(right.asLinear().scaled(-1, 1))
}

func (l *linear) scaled(above, below int64) *linear {
	if l == nil || max(above, -above) > maxLinearFactor {
		return nil
	}
	scaled := &linear{offset: l.offset * above, over: l.over * below}
	for _, t := range l.terms {
		scaled.add(t.Operand, t.times*above)
	}
	return scaled.ifSmall()
}

func (l *linear) plus(other *linear) *linear {
	if l == nil || other == nil {
		return nil
	}
	mine, theirs, _ := exact.Ratio(other.over, l.over).Terms() // what brings each to their least common denominator
	total := &linear{offset: l.offset*mine + other.offset*theirs, over: l.over * mine}
	for _, t := range l.terms {
		total.add(t.Operand, t.times*mine)
	}
	for _, t := range other.terms {
		total.add(t.Operand, t.times*theirs)
	}
	return total.ifSmall()
}

func (l *linear) add(o Operand, times int64) {
	if at := slices.IndexFunc(l.terms, func(t linearTerm) bool { return t.Operand == o }); at >= 0 {
		times += l.terms[at].times
		l.terms = slices.Delete(l.terms, at, at+1)
	}
	if times != 0 {
		l.terms = append(l.terms, linearTerm{o, times})
	}
}

func (l *linear) ifSmall() *linear {
	isLarge := func(t linearTerm) bool { return max(t.times, -t.times) > maxLinearFactor }
	if len(l.terms) > maxLinearTerms || l.over > maxLinearFactor || max(l.offset, -l.offset) > maxLinearOffset ||
		slices.ContainsFunc(l.terms, isLarge) {
		return nil
	}
	return l
}

// numerator returns the present value, times over.
func (l *linear) numerator(w *world.State, actors Actors) int64 {
	total := l.offset
	for _, t := range l.terms {
		total += t.times * int64(t.Read(w, actors))
	}
	return total
}

// soleTermOf returns the term that reads a part, if there is just one.
func (l *linear) soleTermOf(part Actor) (sole *linearTerm) {
	for i := range l.terms {
		if l.terms[i].Actor != part {
			continue
		} else if sole != nil {
			return nil
		}
		sole = &l.terms[i]
	}
	return sole
}

// clock returns a term that reads one of the variables that rise at each turn, if l is a linear and has one.
func (l *linear) clock() *linearTerm {
	for i := 0; l != nil && i < len(l.terms); i++ {
		if t := &l.terms[i]; t.Is(world.Turn) || t.Is(world.Age) || t.Is(world.Year) {
			return t
		}
	}
	return nil
}

// root returns the value of a term's operand at which the linear would be 0, rounded down and up. They stop a little
// past what any slot can hold.
func (l *linear) root(t *linearTerm, w *world.State, actors Actors) (floor, ceiling int32) {
	rest, times := l.numerator(w, actors)-t.times*int64(t.Read(w, actors)), t.times
	if times > 0 {
		rest = -rest
	} else {
		times = -times
	}
	low, high := rest, rest
	if times != 1 {
		cut, left := rest/times, rest%times
		low, high = cut-int64(OneIf(left < 0)), cut+int64(OneIf(left > 0))
	}
	const far = math.MaxInt32 - 2
	return int32(min(max(low, -far), far)), int32(min(max(high, -far), far))
}
