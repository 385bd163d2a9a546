package rule

import (
	"github.com/cardloom/cardloom/internal/core/world"
)

// Sift returns those among some characters of a block for whom the condition holds while they play a part.
// It gives what trying each of them would, but settles most terms for all of them at once.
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
	case t.gap != nil:
		if term := t.gap.soleTermOf(part); term != nil {
			op := c.Op
			if term.times < 0 {
				op = mirrored[op]
			}
			floor, ceiling := t.gap.root(term, w, actors)
			return op.sift(w, world.Field(term.Slot), floor, ceiling, block)
		}
	case t.sides != nil || c.Op == Multiple || isSubject == isOther:
	case isSubject:
		value := c.Other.Read(w, actors) + c.Number
		return c.Op.sift(w, world.Field(c.Subject.Slot), value, value, block)
	default:
		value := c.Subject.Read(w, actors) - c.Number
		return mirrored[c.Op].sift(w, world.Field(c.Other.Slot), value, value, block)
	}
	if !t.Reads(func(o Operand) bool { return o.Actor == part }) {
		return among * world.People(OneIf(t.Holds(w, actors)))
	}
	before := actors[part-Bearer]
	for ; among != 0; among &= among - 1 {
		actors[part-Bearer] = among.First(block)
		fit |= among & -among * world.People(OneIf(t.Holds(w, actors)))
	}
	actors[part-Bearer] = before
	return fit
}

// sift returns those of a block for whom `field op number` holds, given the number rounded down and up.
func (op Op) sift(w *world.State, field world.Field, floor, ceiling int32, block int) world.People {
	switch op {
	case Above:
		return w.AtLeast(field, floor+1, block)
	case AtLeast:
		return w.AtLeast(field, ceiling, block)
	case Equals:
		return w.AtLeast(field, ceiling, block) &^ w.AtLeast(field, floor+1, block)
	}
	return ^opposite[op].sift(w, field, floor, ceiling, block)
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
