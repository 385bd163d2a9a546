package rule

import "github.com/cardloom/cardloom/internal/core/world"

// Actor is a part that some character plays when a rule runs: the bearer, or a role.
type Actor uint8

const (
	Fixed     Actor = iota // no part: the character, if there is one, was known at loading
	Bearer                 // the one whose card or event this is
	FirstRole              // an event's roles follow, in order

	noActor Actor = 255 // past every part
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

// Operand is what a name in a rule stands for: something to read or to change. Its zero value reads 0.
type Operand struct {
	Slot  world.Slot // with an Actor, that character's world.Field instead
	Actor Actor
}

// FieldOf returns the operand for a field of whoever plays a part, or with Fixed of a character.
func FieldOf(s *world.Schema, part Actor, who world.Who, field world.Field) Operand {
	if part != Fixed {
		return Operand{Actor: part, Slot: world.Slot(field)}
	}
	return Operand{Slot: s.SlotOf(who, field)}
}

// Locate returns the slot that o reads.
func (o Operand) Locate(s *world.Schema, actors Actors) world.Slot {
	if o.Actor == Fixed {
		return o.Slot
	}
	return s.SlotOf(actors.Who(o.Actor), world.Field(o.Slot))
}

// For returns o with its part given to one of the actors.
func (o Operand) For(s *world.Schema, actors Actors) Operand {
	return Operand{Slot: o.Locate(s, actors)}
}

// Read returns o's present value.
func (o Operand) Read(w *world.State, actors Actors) int32 {
	return w.Values[o.Locate(w.Schema, actors)]
}

// Def describes o's slot. For a part, which has no one slot, it describes world.Nothing.
func (o Operand) Def(s *world.Schema) *world.SlotDef { return &s.Slots[o.Locate(s, nil)] }

// Is reports whether o is that very slot.
func (o Operand) Is(slot world.Slot) bool { return o == Operand{Slot: slot} }

func (o Operand) passes(match func(Operand) bool) bool { return o != Operand{} && match(o) }
