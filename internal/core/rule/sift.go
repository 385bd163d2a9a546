package rule

import (
	"math"

	"github.com/cardloom/cardloom/internal/core/world"
)

// Sift returns those among some characters of a block for whom the condition holds while they play a part.
// It gives what trying each of them would, but settles a plain term for all of them at once.
// actors must have a place for the part, which it uses and then puts back.
func (c Condition) Sift(w *world.State, actors Actors, part Actor, block int, among world.People) (fit world.People) {
	if len(c) == 0 {
		return among
	}
	for _, group := range c {
		left := among &^ fit
		for i := 0; i < len(group) && left != 0; i++ {
			left &= group[i].sift(w, actors, part, block, left)
		}
		fit |= left
	}
	return fit
}

// sift may say anything of those who are not among the ones asked about.
func (t *Test) sift(w *world.State, actors Actors, part Actor, block int, among world.People) (fit world.People) {
	c := &t.plain
	switch isSubject, isOther := c.Subject.Actor == part, c.Other.Actor == part; {
	case t.sides != nil || c.Op == Multiple || isSubject && isOther:
	case isSubject:
		return c.Op.sift(w, world.Field(c.Subject.Slot), c.Other.Read(w, actors)+c.Number, block)
	case isOther:
		return mirrored[c.Op].sift(w, world.Field(c.Other.Slot), c.Subject.Read(w, actors)-c.Number, block)
	case t.Holds(w, actors):
		return among
	default:
		return 0
	}
	before := actors[part-Bearer]
	for ; among != 0; among &= among - 1 {
		actors[part-Bearer] = among.First(block)
		fit |= among & -among * world.People(OneIf(t.Holds(w, actors)))
	}
	actors[part-Bearer] = before
	return fit
}

// sift returns those of a block for whom `field op value` holds.
func (op Op) sift(w *world.State, field world.Field, value int32, block int) world.People {
	next := min(value, math.MaxInt32-1) + 1
	switch op {
	case Above:
		return w.AtLeast(field, next, block)
	case AtLeast:
		return w.AtLeast(field, value, block)
	case Below:
		return ^w.AtLeast(field, value, block)
	case AtMost:
		return ^w.AtLeast(field, next, block)
	case Equals:
		return w.AtLeast(field, value, block) &^ w.AtLeast(field, next, block)
	}
	return ^Equals.sift(w, field, value, block)
}

// Split returns two conditions that both hold exactly when c does. The first has every term that passes match, and
// the second none of those. Terms that are joined by an `or` stay together.
func (c Condition) Split(match func(*Term) bool) (matching, rest Condition) {
	switch {
	case !c.Any(match):
		return nil, c
	case len(c) > 1:
		return c, nil
	}
	var with, without Group
	for _, term := range c[0] {
		if match(&term) {
			with = append(with, term)
		} else {
			without = append(without, term)
		}
	}
	return Condition{with}, rest.And(without...)
}

// NeedsActors reports whether the term can differ with who plays its parts.
func (t *Term) NeedsActors() bool { return t.Reads(func(o Operand) bool { return o.Actor != Fixed }) }
