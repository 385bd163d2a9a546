package world

import "github.com/cardloom/cardloom/internal/core/lists"

// Order lists a schema's names alphabetically, so that a save or a view is built in the order of its JSON.
type Order struct {
	Variables, Seen, Done []Slot // the pillars are among the variables
	Cast                  []Who
	Stats                 []Field
	tallies               []namedTally
	slots, fields         int // how many the schema had
}

type namedTally struct {
	Tally
	slot Slot
}

// SortNames prepares the schema's Order, once it has all its names.
func (s *Schema) SortNames() { s.order = s.Order() }

// Order returns the order of the schema's names. It is slow if a name has been added since SortNames.
func (s *Schema) Order() *Order {
	if o := s.order; o != nil && o.slots == len(s.Slots) && o.fields == len(s.Fields) {
		return o
	}
	o := &Order{slots: len(s.Slots), fields: len(s.Fields)}
	slotsOf := func(kind, or Kind) (slots []Slot) {
		for i := range s.Slots {
			if s.Slots[i].Kind == kind || s.Slots[i].Kind == or {
				slots = append(slots, Slot(i))
			}
		}
		sorted := lists.InOrder(len(slots), func(i Slot) string { return s.Slots[slots[i]].Name })
		for place, i := range sorted {
			sorted[place] = slots[i]
		}
		return sorted
	}
	o.Variables, o.Seen, o.Done = slotsOf(Variable, Pillar), slotsOf(Seen, Seen), slotsOf(Done, Done)
	o.Cast = lists.InOrder(len(s.Cast), func(who Who) string { return s.Cast[who].ID })
	listed := s.Tallies.Listed
	for _, i := range lists.InOrder(len(listed), func(i Slot) string { return listed[i].Of }) {
		o.tallies = append(o.tallies, namedTally{listed[i], s.Tallies.Slots[listed[i]]})
	}
	for _, field := range lists.InOrder(len(s.Fields), func(field Field) string { return s.Fields[field] }) {
		if field >= FieldVote {
			o.Stats = append(o.Stats, field)
		}
	}
	return o
}
