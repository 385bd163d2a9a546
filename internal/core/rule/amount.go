package rule

import (
	"encoding/binary"
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Amount is a tree that comes to a number. A leaf is a number, a roll or an operand, and its zero value is 0.
//
// An amount reads the world only through operands. That is how the watchlist knows when to work it out again, and
// how the tools know what it depends on.
type Amount struct {
	operand Operand
	least   int32
	spread  uint32 // up to this much more, at random
	node    *node  // nil for a leaf
}

// Number returns the amount that is n.
func Number(n int32) Amount { return Amount{least: n} }

// Rolled returns the amount that is least, and at random up to spread more.
func Rolled(least int32, spread uint32) Amount { return Amount{least: least, spread: spread} }

// Negated returns the amount that is as far below 0 as a is above.
func (a Amount) Negated() Amount {
	if fixed, is := a.Fixed(); is {
		return Rolled(int32(-fixed.High), a.spread)
	}
	return combine(negative, a)
}

// combine returns a node of parts, or the number that it comes to if they are all constant.
func combine(kind nodeKind, parts ...Amount) Amount {
	n := &node{kind: kind, parts: parts}
	varies := func(a Amount) bool { _, is := a.Constant(); return !is }
	if kind != rolled && kind != chance && !slices.ContainsFunc(parts, varies) {
		if folded, fits := constantOf(n.value(nil, nil, nil)); fits {
			return folded
		}
	}
	n.linear = n.findLinear()
	return Amount{node: n}
}

func constantOf(number exact.Fraction) (_ Amount, fits bool) {
	above, below, fits := number.Terms()
	if below == 1 && above == int64(storable(above)) {
		return Number(int32(above)), fits
	}
	return Amount{node: &node{kind: constant, numbers: []int64{above, below}}}, fits
}

// times returns a × above/below. It cancels a factor where it can, so that a rule about decimals stays plain.
func (a Amount) times(above, below int64) Amount {
	if above == below {
		return a
	}
	factor, _ := constantOf(exact.Ratio(above, below))
	switch n := a.node; {
	case n != nil && n.kind == negative:
		return n.parts[0].times(above, below).Negated()
	case n != nil && n.kind == product && len(n.parts) == 2 && combine(product, n.parts[1], factor) == Number(1):
		return n.parts[0]
	}
	return combine(product, a, factor)
}

// Exact works the amount out. Only an outcome's or a pillar cell's can roll, so for any other r may be nil.
func (a *Amount) Exact(w *world.State, r *rng.Rand, actors Actors) exact.Fraction {
	switch {
	case a.node != nil:
		return a.node.value(w, r, actors)
	case a.operand.Is(world.Nothing):
		return exact.Whole(int64(a.least) + Roll(r, a.spread))
	}
	return exact.Whole(int64(a.operand.Read(w, actors)))
}

// Value is Exact, cut toward 0.
func (a *Amount) Value(w *world.State, r *rng.Rand, actors Actors) int64 {
	return a.AddedTo(0, w, r, actors)
}

// AddedTo returns the sum of a number and the amount. It is the sum that is cut toward 0.
func (a *Amount) AddedTo(n int32, w *world.State, r *rng.Rand, actors Actors) int64 {
	switch {
	case a.node == nil:
		return int64(n) + int64(a.operand.Read(w, actors)+a.least) + Roll(r, a.spread)
	case a.node.linear != nil:
		l := a.node.linear
		return (int64(n)*l.over + l.numerator(w, actors)) / l.over
	}
	return a.node.value(w, r, actors).Add(exact.Whole(int64(n))).Cut()
}

// Constant returns the one number that the amount always is, whole or not, if it is written so.
func (a Amount) Constant() (_ exact.Fraction, is bool) {
	if a.node != nil && a.node.kind == constant {
		return a.node.value(nil, nil, nil), true
	}
	return exact.Whole(int64(a.least)), a == Number(a.least)
}

// Fixed returns the range of a number or a roll.
func (a Amount) Fixed() (_ Range, is bool) {
	return Range{int64(a.least), int64(a.least) + int64(a.spread)}, a.node == nil && a.operand.Is(world.Nothing)
}

// Number returns the one whole number that the amount always is, if it is written so.
func (a Amount) Number() (_ int32, is bool) { return a.least, a == Number(a.least) }

// Operand returns what the amount reads, if it is just that, or that negated.
func (a Amount) Operand() (o Operand, negated, is bool) {
	if a.node != nil && a.node.kind == negative {
		a, negated = a.node.parts[0], true
	}
	return a.operand, negated, a == Amount{operand: a.operand}
}

// Reads reports whether the amount reads an operand that passes match. It tries them in the order written.
func (a Amount) Reads(match func(Operand) bool) bool {
	if a.node == nil {
		return a.operand.passes(match)
	}
	return a.node.reads(match)
}

// Operands yields what the amount reads.
func (a Amount) Operands(yield func(Operand) bool) {
	a.Reads(func(o Operand) bool { return !yield(o) })
}

// NeedsActors reports whether the amount can differ with who plays its parts.
func (a Amount) NeedsActors() bool { return a.Reads(func(o Operand) bool { return o.Actor != Fixed }) }

// For returns the amount with its parts given to the actors.
func (a Amount) For(s *world.Schema, actors Actors) Amount { return a.cast(s, actors, noActor) }

// cast is For, but leaves the parts from open on as they are. Those belong to a count.
func (a Amount) cast(s *world.Schema, actors Actors, open Actor) Amount {
	switch {
	case a.node == nil && a.operand.Actor < open:
		a.operand = a.operand.For(s, actors)
	case a.node == nil:
	case a.node.kind == playing && a.node.actor < open:
		return Number(world.StoredWho(actors.Who(a.node.actor)))
	default:
		n := *a.node
		if n.kind == counted {
			open = min(open, n.actor)
		}
		n.parts, n.condition = slices.Clone(n.parts), n.condition.cast(s, actors, open)
		for i, part := range n.parts {
			n.parts[i] = part.cast(s, actors, open)
		}
		n.linear, a.node = n.findLinear(), &n
	}
	return a
}

// Signature is the same for two amounts exactly when they are worked out alike.
func (a Amount) Signature() string { return string(a.appendSignature(nil)) }

func (a Amount) appendSignature(key []byte) []byte {
	if a.node == nil {
		return appendNumbers(key, -1, int64(a.operand.Slot), int64(a.operand.Actor), int64(a.least), int64(a.spread))
	}
	key = appendNumbers(key, int64(a.node.kind), int64(a.node.actor), int64(len(a.node.parts)),
		int64(len(a.node.numbers)))
	if key = appendNumbers(key, a.node.numbers...); a.node.kind == held {
		key = appendNumbers(key, int64(a.node.columns[0].field))
	}
	for _, part := range a.node.parts {
		key = part.appendSignature(key)
	}
	return a.node.condition.appendSignature(key)
}

func appendNumbers(key []byte, numbers ...int64) []byte {
	for _, n := range numbers {
		key = binary.AppendVarint(key, n)
	}
	return key
}

// Roll returns a random amount from 0 to spread, and does not roll for a spread of 0.
func Roll(r *rng.Rand, spread uint32) int64 {
	if spread == 0 {
		return 0
	}
	return int64(r.Below(uint64(spread) + 1))
}

// Spread returns how far a range reaches above its low end.
func Spread(low, high int32) uint32 { return uint32(int64(high) - int64(low)) }
