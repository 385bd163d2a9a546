package rule

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// node makes one number out of others. It is no interface, since content is plain data and a turn allocates nothing.
// A new kind needs a case in value. With one in span too, the checker can tell more about it.
type node struct {
	kind      nodeKind
	actor     Actor
	parts     []Amount
	condition Condition
	numbers   []int64
	columns   []column
	linear    *linear // if it is one
	label     string  // if it has one, an explanation gives the node's value under it, and not what lies below
}

type nodeKind uint8

const (
	negative   nodeKind = iota // of its one part
	truth                      // 1 if its condition holds, else 0
	constant                   // the first of its numbers over the second
	sum                        // of its parts
	product                    // of its parts
	inverse                    // 1 over its one part, or 0 for 0
	least                      // of its parts
	greatest                   // of its parts
	absolute                   // its one part, without a sign
	rounded                    // its one part, to the nearest whole number
	floored                    // its one part, down to a whole number
	ceiled                     // its one part, up to a whole number
	remainder                  // what is left of its first part after whole multiples of its second
	rolled                     // a whole number at random, from one of its two parts to the other
	chance                     // 1 as many times in 100 as its one part says, else 0
	counted                    // how many present characters meet its condition, as its actor
	held                       // its one column's value for the character whom its one part stands for
	playing                    // who plays its actor, as a variable would store them
	translated                 // the one of its numbers that its one part picks
)

// column is where each character of the content keeps a field. A character whom an author adds in play is not in it.
type column struct {
	field world.Field
	slots []world.Slot // by world.Who
}

func (n *node) value(w *world.State, r *rng.Rand, actors Actors) exact.Fraction {
	if n.linear != nil {
		return exact.Ratio(n.linear.numerator(w, actors), n.linear.over)
	}
	switch n.kind {
	case constant:
		return exact.FromTerms(n.numbers[0], n.numbers[1])
	case truth:
		return oneIf(n.condition.holds(w, r, actors))
	case counted:
		return exact.Whole(n.count(w, r, actors))
	case playing:
		return exact.Whole(int64(world.StoredWho(actors.Who(n.actor))))
	}
	value := n.parts[0].Exact(w, r, actors)
	switch n.kind {
	case negative:
		return value.Neg()
	case inverse:
		return value.Inverse()
	case absolute:
		return value.Abs()
	case rounded:
		return value.Round()
	case floored:
		return floor(value)
	case ceiled:
		return floor(value.Neg()).Neg()
	case remainder:
		by := n.parts[1].Exact(w, r, actors)
		return value.Add(by.Mul(floor(value.Mul(by.Inverse()))).Neg())
	case rolled:
		from, to := storable(value.Cut()), storable(n.parts[1].Value(w, r, actors))
		return exact.Whole(int64(min(from, to)) + Roll(r, Spread(min(from, to), max(from, to))))
	case chance:
		const parts = 1_000_000_000_000_000 // of each of the 100
		return oneIf(int64(r.Below(100*parts)) < value.CutTimes(parts))
	case held:
		return exact.Whole(int64(w.Values[w.SlotOf(world.WhoIn(int32(value.Cut())), n.columns[0].field)]))
	case translated:
		return exact.Whole(n.numbers[value.Cut()])
	}
	for i := 1; i < len(n.parts); i++ {
		value = n.kind.join(value, n.parts[i].Exact(w, r, actors))
	}
	return value
}

// join takes one more part into a node that may have many.
func (k nodeKind) join(a, b exact.Fraction) exact.Fraction {
	switch {
	case k == sum:
		return a.Add(b)
	case k == product:
		return a.Mul(b)
	case (a.Compare(b) < 0) == (k == least):
		return a
	}
	return b
}

func (n *node) count(w *world.State, r *rng.Rand, actors Actors) (count int64) {
	var room [16]world.Who // more than any rule has parts, so that nothing is allocated
	company := Actors(room[:0])
	for part := Bearer; part <= n.actor; part++ {
		company = append(company, actors.Who(part))
	}
	if r == nil {
		for block := range w.CastBlocks() {
			count += int64(n.condition.Sift(w, company, n.actor, block, w.PresentIn(block)).Count())
		}
		return count
	}
	// It may roll, and then the order matters.
	for who := range world.Who(len(w.Cast)) {
		if company[n.actor-Bearer] = who; w.Present(who) && n.condition.holds(w, r, company) {
			count++
		}
	}
	return count
}

func (n *node) reads(match func(Operand) bool) bool {
	for _, part := range n.parts {
		if part.Reads(match) {
			return true
		}
	}
	for _, c := range n.columns {
		if slices.ContainsFunc(c.slots, func(slot world.Slot) bool { return match(Operand{Slot: slot}) }) {
			return true
		}
	}
	switch n.kind {
	case playing:
		// It reads no slot. This tells that it depends on who plays the part.
		return match(Operand{Slot: world.Slot(world.FieldPresent), Actor: n.actor})
	case counted:
		return n.condition.Reads(func(o Operand) bool { return o.Actor != n.actor && match(o) })
	}
	return n.condition.Reads(match)
}

// any reports whether the node, or one below it, passes match.
func (n *node) any(match func(*node) bool) bool {
	return n != nil && (match(n) || slices.ContainsFunc(n.parts, func(a Amount) bool { return a.node.any(match) }) ||
		n.condition.Any(func(t *Term) bool { return t.anyNode(match) }))
}

// floor is Fraction.Floor for a number of any size.
func floor(n exact.Fraction) exact.Fraction {
	nearest := n.Round()
	return nearest.Add(oneIf(nearest.Compare(n) > 0).Neg())
}

func oneIf(is bool) exact.Fraction { return exact.Whole(int64(OneIf(is))) }

// storable stops a number where going further could change neither a comparison with a slot nor a sum with one.
func storable(n int64) int32 { return int32(min(max(n, -largestLiteral), largestLiteral)) }
