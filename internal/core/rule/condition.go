package rule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/world"
)

// Actor is a part that some character plays when a rule runs: the bearer, or a role.
type Actor uint8

const (
	Fixed     Actor = iota // no part: the character, if there is one, was known at loading
	Bearer                 // the one whose card or event this is
	FirstRole              // an event's roles follow, in order
)

// Actors says who plays each part, from Bearer on. A part past its end is played by nobody.
type Actors []world.Who

// Who returns the character who plays a part.
func (a Actors) Who(part Actor) world.Who {
	if at := int(part) - int(Bearer); at >= 0 && at < len(a) {
		return a[at]
	}
	return world.Nobody
}

// Operand is a value in a rule. Its zero value reads 0.
type Operand struct {
	Slot     world.Slot // with an Actor, that character's world.Field instead
	Constant int32      // added to what the slot holds
	Actor    Actor
	Negate   bool
}

// Locate returns the slot that o reads.
func (o Operand) Locate(s *world.Schema, actors Actors) world.Slot {
	if o.Actor == Fixed {
		return o.Slot
	}
	return s.SlotOf(actors.Who(o.Actor), world.Field(o.Slot))
}

// Read returns o's present value.
func (o Operand) Read(w *world.State, actors Actors) int32 {
	return o.given(w.Values[o.Locate(w.Schema, actors)])
}

func (o Operand) given(stored int32) int32 {
	if o.Negate {
		stored = -stored
	}
	return stored + o.Constant
}

// IsConstant reports whether o reads nothing from the world.
func (o Operand) IsConstant() bool { return o.Actor == Fixed && o.Slot == world.Nothing }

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

// Compare reports whether `a op b` holds.
func (op Op) Compare(a, b int32) bool {
	switch op {
	case Above:
		return a > b
	case Below:
		return a < b
	case Equals:
		return a == b
	case Differs:
		return a != b
	case AtLeast:
		return a >= b
	case AtMost:
		return a <= b
	}
	return a == 0 || b != 0 && a%b == 0
}

// Test is one comparison. Equal tests are equal values, so that they can be shared.
type Test struct {
	Left, Right Operand
	Op          Op
}

// Holds reports whether the comparison holds now.
func (t *Test) Holds(w *world.State, actors Actors) bool {
	return t.Op.Compare(t.Left.Read(w, actors), t.Right.Read(w, actors))
}

// Term is a test and the words that its author wrote for it.
type Term struct {
	Test
	Source string
}

// IsPositive returns the term that holds while a slot is above 0.
func IsPositive(s *world.Schema, slot world.Slot) Term {
	return Term{Test{Left: Operand{Slot: slot}, Op: Above}, s.Slots[slot].Name}
}

// Condition holds when all the terms of any of its groups do, or when it has no groups.
type Condition [][]Term

// Holds reports whether the condition holds now.
func (c Condition) Holds(w *world.State, actors Actors) bool {
	for _, group := range c {
		if firstFailing(group, w, actors) == nil {
			return true
		}
	}
	return len(c) == 0
}

func firstFailing(group []Term, w *world.State, actors Actors) *Term {
	for i := range group {
		if !group[i].Holds(w, actors) {
			return &group[i]
		}
	}
	return nil
}

// And returns the condition that also needs every one of terms.
func (c Condition) And(terms ...Term) Condition {
	if len(terms) == 0 {
		return c
	}
	both := make(Condition, max(1, len(c)))
	for i := range both {
		both[i] = append(both[i], terms...)
		if i < len(c) {
			both[i] = append(both[i], c[i]...)
		}
	}
	return both
}

// Any reports whether any of the condition's tests passes match.
func (c Condition) Any(match func(*Test) bool) bool {
	for _, group := range c {
		for i := range group {
			if match(&group[i].Test) {
				return true
			}
		}
	}
	return false
}

// NeedsActors reports whether the condition can differ with who plays its parts.
func (c Condition) NeedsActors() bool {
	return c.Any(func(t *Test) bool { return t.Left.Actor != Fixed || t.Right.Actor != Fixed })
}

// Explain says why a condition fails: the first failing term of each group, with its present values.
func (c Condition) Explain(w *world.State, actors Actors) string {
	var reasons []string
	for _, group := range c {
		if term := firstFailing(group, w, actors); term != nil {
			reasons = append(reasons, term.explain(w, actors))
		}
	}
	return strings.Join(reasons, "; or ")
}

func (t *Term) explain(w *world.State, actors Actors) string {
	values := t.appendValues(nil, w, actors)
	if len(values) == 0 {
		return fmt.Sprintf("needs %s, but that is nobody, who reads 0", t.Source)
	}
	return fmt.Sprintf("needs %s, but %s", t.Source, strings.Join(values, " and "))
}

// Values says why a condition holds: the present values in its first group that does.
func (c Condition) Values(w *world.State, actors Actors) string {
	var values []string
	if at := slices.IndexFunc(c, func(group []Term) bool { return firstFailing(group, w, actors) == nil }); at >= 0 {
		for i := range c[at] {
			values = c[at][i].appendValues(values, w, actors)
		}
	}
	return strings.Join(values, ", ")
}

func (t *Test) appendValues(values []string, w *world.State, actors Actors) []string {
	for _, o := range []Operand{t.Left, t.Right} {
		slot := o.Locate(w.Schema, actors)
		if value := fmt.Sprintf("%s is %d", w.Slots[slot].Name, w.Values[slot]); slot != world.Nothing && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}
