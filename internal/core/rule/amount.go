package rule

import (
	"encoding/binary"
	"slices"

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

// node makes one number out of others. It is no interface, since content is plain data and a turn allocates nothing.
// A new kind needs a case in value. With one in bounds too, the checker can tell more about it; a part's bounds may
// be AnyNumber, whose square overflows.
type node struct {
	kind      nodeKind
	parts     []Amount
	condition Condition
}

type nodeKind uint8

const (
	negative nodeKind = iota // of its one part
	truth                    // 1 if its condition holds, else 0
)

func (n *node) value(w *world.State, r *rng.Rand, actors Actors) int64 {
	switch n.kind {
	case negative:
		return -n.parts[0].Value(w, r, actors)
	case truth:
		return int64(OneIf(n.condition.Holds(w, actors)))
	}
	panic("rule: a node has no value")
}

func (n *node) bounds(of func(Operand) Range) Range {
	switch n.kind {
	case negative:
		part := n.parts[0].Bounds(of)
		return Range{-part.High, -part.Low}
	case truth:
		return Range{int64(OneIf(!n.condition.May(false, of))), int64(OneIf(n.condition.May(true, of)))}
	}
	return AnyNumber
}

// Range is the numbers from Low to High.
type Range struct{ Low, High int64 }

// AnyNumber stands for no bounds at all.
var AnyNumber = Range{-1 << 40, 1 << 40}

// Exactly returns the range of one number.
func Exactly(n int32) Range { return Range{int64(n), int64(n)} }

// Number returns the amount that is n.
func Number(n int32) Amount { return Amount{least: n} }

// Rolled returns the amount that is least, and at random up to spread more.
func Rolled(least int32, spread uint32) Amount { return Amount{least: least, spread: spread} }

// Negated returns the amount that is as far below 0 as a is above.
func (a Amount) Negated() Amount {
	if fixed, is := a.Fixed(); is {
		return Rolled(int32(-fixed.High), a.spread)
	}
	return Amount{node: &node{kind: negative, parts: []Amount{a}}}
}

// Value works the amount out. Only an outcome's can roll, so for any other r may be nil.
func (a *Amount) Value(w *world.State, r *rng.Rand, actors Actors) int64 {
	if a.node != nil {
		return a.node.value(w, r, actors)
	}
	return int64(a.operand.Read(w, actors)+a.least) + Roll(r, a.spread)
}

// Bounds returns a range with all that the amount can come to, given one for each operand that it reads.
func (a Amount) Bounds(of func(Operand) Range) Range {
	if fixed, is := a.Fixed(); is {
		return fixed
	} else if a.node == nil {
		return of(a.operand)
	}
	return a.node.bounds(of)
}

// Fixed returns the range of a number or a roll.
func (a Amount) Fixed() (_ Range, is bool) {
	return Range{int64(a.least), int64(a.least) + int64(a.spread)}, a.node == nil && a.operand.Is(world.Nothing)
}

// Number returns the one number that the amount always is, if it is written so.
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
	for _, part := range a.node.parts {
		if part.Reads(match) {
			return true
		}
	}
	return a.node.condition.Reads(match)
}

// For returns the amount with its parts given to the actors.
func (a Amount) For(s *world.Schema, actors Actors) Amount {
	if a.operand = a.operand.For(s, actors); a.node != nil {
		a.node = &node{a.node.kind, slices.Clone(a.node.parts), a.node.condition.For(s, actors)}
		for i, part := range a.node.parts {
			a.node.parts[i] = part.For(s, actors)
		}
	}
	return a
}

func (a Amount) appendSignature(key []byte) []byte {
	if a.node == nil {
		return appendNumbers(key, -1, int64(a.operand.Slot), int64(a.operand.Actor), int64(a.least), int64(a.spread))
	}
	key = appendNumbers(key, int64(a.node.kind), int64(len(a.node.parts)))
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
