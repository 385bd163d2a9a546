package world

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Limits of declared variables.
const (
	MaxDecimals   = 4
	MaxValueLists = 1 << 16
)

// NobodyWord is how an author may spell Nobody, unless a character has that id.
const NobodyWord = "nobody"

// Type says what the whole number in a slot stands for.
type Type uint8

const (
	Number     Type = iota // times 10^Decimals: 0.35 with 2 decimals is 35
	NamedValue             // a place in a ValueList
	Person                 // a character: see StoredWho
)

// Form says how to read what a slot stores. The zero Form is a whole number.
// Two slots can be compared or copied as they are stored if their forms are equal.
type Form struct {
	Type     Type
	Decimals uint8  // of a Number
	List     uint16 // of a NamedValue: which of Schema.ValueLists
}

// ValueList holds the named values of one variable or stat. A stat's first has
// no name: it is that of an empty cell, and what is read of Nobody.
type ValueList struct {
	Of     string // the variable or stat
	IsStat bool
	Names  []string
	Texts  []text.Message // what a player reads for each
	ByName map[string]int32
}

// Add lists a value, unless it is there already, and returns its place.
func (l *ValueList) Add(name, shown string) int32 {
	if at, known := l.ByName[name]; known {
		return at
	}
	owner := "variable:"
	if l.IsStat {
		owner = "stat:"
	}
	l.ByName[name] = int32(len(l.Names))
	l.Names = append(l.Names, name)
	l.Texts = append(l.Texts, text.Message{Key: text.Key{Owner: owner + l.Of, Field: "=" + name}, Source: shown})
	return l.ByName[name]
}

// StoredWho returns what a slot stores to hold a character. Nobody is 0.
func StoredWho(who Who) int32 { return int32(who) + 1 }

// WhoIn returns the character that a stored value stands for.
func WhoIn(stored int32) Who { return Who(stored - 1) }

// Unit returns what a slot of this form stores for the number 1.
func (f Form) Unit() int32 { return [MaxDecimals + 1]int32{1, 10, 100, 1000, 10_000}[f.Decimals] }

// Decimal returns the number that a stored value stands for.
func (f Form) Decimal(stored int32) exact.Decimal {
	return exact.Decimal{Digits: int64(stored), Exponent: -int(f.Decimals)}.Trimmed()
}

// Store returns what is stored for a number, cut toward 0, and whether nothing was cut.
func (f Form) Store(number exact.Decimal) (stored int64, whole bool) {
	for whole = true; number.Places() > int(f.Decimals) && number.Digits != 0; number.Exponent++ {
		whole, number.Digits = whole && number.Digits%10 == 0, number.Digits/10
	}
	return number.Scaled(int(f.Decimals)), whole
}

// Digits writes a stored number with a point, and with no 0 at the end of its decimals.
func (f Form) Digits(stored int64) string {
	unit, size := int64(f.Unit()), max(stored, -stored)
	digits := strconv.FormatInt(size/unit, 10)
	if size%unit != 0 {
		digits += "." + strings.TrimRight(strconv.FormatInt(unit+size%unit, 10)[1:], "0")
	}
	if stored < 0 {
		return "-" + digits
	}
	return digits
}

// Spell returns a stored value as a rule spells it: "0.35", "smith", "miller". Nobody and a stat's empty cell are "".
func (s *Schema) Spell(f Form, stored int32) string {
	switch f.Type {
	case NamedValue:
		return s.ValueLists[f.List].Names[stored]
	case Person:
		return s.ID(WhoIn(stored))
	}
	return f.Digits(int64(stored))
}

// Text returns what a player reads for a named value or a character. It is empty for Nobody and for a number.
func (s *Schema) Text(f Form, stored int32) text.Message {
	switch {
	case f.Type == NamedValue:
		return s.ValueLists[f.List].Texts[stored]
	case f.Type == Person && stored > 0:
		return s.Cast[WhoIn(stored)].Name
	}
	return text.Message{}
}

// FindValue returns what is stored for the folded name of a named value or a character, if the form has it.
func (s *Schema) FindValue(f Form, name string) (stored int32, known bool) {
	switch f.Type {
	case NamedValue:
		stored, known = s.ValueLists[f.List].ByName[name]
	case Person:
		stored = StoredWho(s.Find(name))
		known = stored > 0 || name == "" || name == NobodyWord
	}
	return stored, known
}

// ValueNames lists the names that FindValue knows, in order, for a message or a menu.
func (s *Schema) ValueNames(f Form) (names []string) {
	switch f.Type {
	case NamedValue:
		names = slices.DeleteFunc(slices.Clone(s.ValueLists[f.List].Names), func(n string) bool { return n == "" })
	case Person:
		for i := range s.Cast {
			names = append(names, s.Cast[i].ID)
		}
	}
	return names
}

// AddValueList starts the list of a variable or a stat, and returns the form of a slot that holds its values.
func (s *Schema) AddValueList(of string, isStat bool) Form {
	list := ValueList{Of: of, IsStat: isStat, ByName: map[string]int32{}}
	if isStat {
		list.Add("", "")
	}
	s.ValueLists = append(s.ValueLists, list)
	return Form{Type: NamedValue, List: uint16(len(s.ValueLists) - 1)}
}

// SetForm declares what a variable or a stat holds, and gives it the limits that go with that.
// A list of values must be complete.
func (s *Schema) SetForm(slot Slot, f Form) {
	def := &s.Slots[slot]
	switch def.Form = f; f.Type {
	case NamedValue:
		def.Min, def.Max = 0, int32(len(s.ValueLists[f.List].Names)-1)
	case Person:
		def.Min, def.Max, s.Persons = 0, int32(len(s.Cast)), append(s.Persons, slot)
	}
}

// PersonVariable returns the slot of the variable of that name, if it holds a character.
func (s *Schema) PersonVariable(name string) (Slot, bool) {
	slot := s.Named[name]
	return slot, s.Slots[slot].Type == Person
}

// Holder returns the character whom a variable holds.
func (w *State) Holder(slot Slot) Who { return WhoIn(w.Values[slot]) }

// Resource is a variable that the player is shown.
type Resource struct {
	Slot  Slot
	Label text.Message
	Art   string
}
