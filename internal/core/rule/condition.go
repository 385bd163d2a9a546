package rule

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Condition holds when any of its groups does, or when it has none.
//
// Its groups and their terms are the top of a tree, and are open to the tools. What lies below a term is not:
// brackets, arithmetic and functions all stand inside its Test.
type Condition []Group

// Group holds when all of its terms do.
type Group []Term

// Term is a test and the words that its author wrote for it.
type Term struct {
	Test
	Source string
}

// IsPositive returns the term that holds while a slot is above 0.
func IsPositive(s *world.Schema, slot world.Slot) Term {
	return Term{Compare(Operand{Slot: slot}, Above, 0), s.Slots[slot].Name}
}

// Bracketed returns the condition as one test.
func (c Condition) Bracketed() Test { return newTest(c.truth(), Above, Number(0)) }

func (c Condition) truth() Amount { return Amount{node: &node{kind: truth, condition: c}} }

// Holds reports whether the condition holds now.
func (c Condition) Holds(w *world.State, actors Actors) bool { return c.holds(w, nil, actors) }

func (c Condition) holds(w *world.State, r *rng.Rand, actors Actors) bool {
groups:
	for _, group := range c {
		for i := range group {
			if !group[i].holds(w, r, actors) {
				continue groups
			}
		}
		return true
	}
	return len(c) == 0
}

// FirstFailing returns the first term that does not hold now, or nil.
func (g Group) FirstFailing(w *world.State, actors Actors) *Term {
	for i := range g {
		if !g[i].Holds(w, actors) {
			return &g[i]
		}
	}
	return nil
}

// And returns the condition that also needs every one of terms.
func (c Condition) And(terms ...Term) Condition {
	if len(terms) == 0 {
		return c
	}
	if len(c) == 0 {
		return Condition{slices.Clone(terms)}
	}
	return lists.Map(c, func(group Group) Group { return slices.Concat(terms, group) })
}

// For returns a copy of the condition with its parts given to the actors.
func (c Condition) For(s *world.Schema, actors Actors) Condition { return c.cast(s, actors, noActor) }

func (c Condition) cast(s *world.Schema, actors Actors, open Actor) Condition {
	c = lists.Map(c, slices.Clone[Group])
	for t := range c.Terms {
		left, right := t.amounts()
		t.Test = newTest(left.cast(s, actors, open), t.plain.Op, right.cast(s, actors, open))
	}
	return c
}

// Any reports whether any of the condition's terms passes match.
func (c Condition) Any(match func(*Term) bool) bool {
	for _, group := range c {
		for i := range group {
			if match(&group[i]) {
				return true
			}
		}
	}
	return false
}

// Terms yields the terms of every group.
func (c Condition) Terms(yield func(*Term) bool) { c.Any(func(t *Term) bool { return !yield(t) }) }

// Reads is Test.Reads for a condition.
func (c Condition) Reads(match func(Operand) bool) bool {
	return c.Any(func(t *Term) bool { return t.Reads(match) })
}

// Operands yields what the condition reads.
func (c Condition) Operands(yield func(Operand) bool) {
	c.Reads(func(o Operand) bool { return !yield(o) })
}

// IsPlain reports whether every term is Plain.
func (c Condition) IsPlain() bool { return !c.Any(func(t *Term) bool { return t.sides != nil }) }

// NeedsActors reports whether the condition can differ with who plays its parts.
func (c Condition) NeedsActors() bool { return c.Any((*Term).NeedsActors) }

// Signature is the same for two conditions exactly when they make the same tests.
func (c Condition) Signature() string { return string(c.appendSignature(make([]byte, 0, 64))) }

func (c Condition) appendSignature(key []byte) []byte {
	key = appendNumbers(key, int64(len(c)))
	for _, group := range c {
		key = appendNumbers(key, int64(len(group)))
		for i := range group {
			left, right := group[i].amounts()
			key = right.appendSignature(left.appendSignature(append(key, byte(group[i].plain.Op))))
		}
	}
	return key
}

// String spells the condition as its author would recognise it.
func (c Condition) String() string {
	source := func(t Term) string { return t.Source }
	spell := func(g Group) string { return strings.Join(lists.Map(g, source), " and ") }
	return strings.Join(lists.Map(c, spell), " or ")
}
