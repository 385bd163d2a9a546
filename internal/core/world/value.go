package world

import (
	"encoding/json"
	"errors"
	"math"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/wire"
)

// finest is the form of a Value's number, which every variable's fits.
var finest = Form{Decimals: MaxDecimals}

// Value is what a slot holds, free of how the content stores it: a number, or the name of a
// named value or a character. It is that in JSON too. The zero Value is 0, and == compares two.
type Value struct {
	steps  int64 // of the finest form
	name   string
	isName bool
}

// Whole returns a whole number as a Value.
func Whole(n int64) Value {
	return Value{steps: min(max(n, -MaxValue), MaxValue) * int64(finest.Unit())}
}

// NumberOf returns the Value nearest to a number from outside the game.
func NumberOf(f float64) Value {
	if math.IsNaN(f) {
		return Value{}
	}
	return Value{steps: int64(math.Round(min(max(f, -MaxValue), MaxValue) * float64(finest.Unit())))}
}

// Named returns a name as a Value.
func Named(name string) Value { return Value{name: name, isName: true} }

// Name returns the name, and whether v is one.
func (v Value) Name() (string, bool) { return v.name, v.isName }

// Int returns the whole part of a number, and 0 for a name.
func (v Value) Int() int { return int(v.steps / int64(finest.Unit())) }

// Plus returns a number with a whole one added.
func (v Value) Plus(n int) Value {
	v.steps += Whole(int64(n)).steps
	return v
}

// Plain returns a float64 or a string, as decoding its JSON would.
func (v Value) Plain() any {
	if v.isName {
		return v.name
	}
	return v.number().Float()
}

func (v Value) number() exact.Decimal { return exact.Decimal{Digits: v.steps, Exponent: -MaxDecimals} }

func (v Value) String() string {
	if v.isName {
		return v.name
	}
	return finest.Digits(v.steps)
}

// MarshalJSON writes a number or a string.
func (v Value) MarshalJSON() ([]byte, error) { return v.AppendJSON(nil), nil }

// AppendJSON adds what MarshalJSON writes.
func (v Value) AppendJSON(out []byte) []byte {
	switch {
	case v.isName:
		return wire.Quote(out, v.name)
	case v.steps%int64(finest.Unit()) == 0:
		return wire.Trim(wire.Int(out, "", int64(v.Int())))
	}
	return append(out, v.String()...)
}

// UnmarshalJSON rounds a number, since a program that a save passed through may write 0.35 as 0.34999999999999998.
func (v *Value) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		*v = Named("")
		return json.Unmarshal(data, &v.name)
	}
	number, err := strconv.ParseFloat(string(data), 64)
	if string(data) != "null" && (err != nil || math.Abs(number) > math.MaxInt32) {
		return errors.New("a variable in it is neither a name nor a number that a game can hold")
	}
	*v = NumberOf(number)
	return nil
}

// ValueOf returns what a stored value of a slot stands for.
func (s *Schema) ValueOf(slot Slot, stored int32) Value {
	form := s.Slots[slot].Form
	if form.Type != Number {
		return Named(s.Spell(form, stored))
	}
	return Value{steps: int64(stored) * int64(finest.Unit()/form.Unit())}
}

// Stored returns what a slot would store for a value, within its limits, and whether it can hold such a value.
// A number stands for the named value in that place, counting from 0, and 0 for Nobody. So a
// variable that was a plain number keeps its meaning when its author gives its values names.
func (s *Schema) Stored(slot Slot, v Value) (stored int32, fits bool) {
	def := &s.Slots[slot]
	number, whole := def.Store(v.number())
	switch stored = def.clamp(number); {
	case v.isName:
		return s.FindValue(def.Form, v.name)
	case def.Type == NamedValue:
		return stored, whole && int64(stored) == number
	case def.Type == Person:
		return 0, v == Value{}
	}
	return stored, true
}

// Get returns what a slot holds.
func (w *State) Get(slot Slot) Value { return w.ValueOf(slot, w.Values[slot]) }
