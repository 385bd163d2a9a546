package world

import "github.com/cardloom/cardloom/internal/core/text"

// State is a world in play: the store of values, and the events of the present action.
type State struct {
	*Schema
	Values []int32
	// Frozen has a bit for each pillar's slot that refuses changes.
	Frozen uint64

	Events []Event
	// Forgotten counts the events that came before Events, so that a reader can keep its place.
	Forgotten int
	names     []string // that Events carry
	reported  uint64   // the kinds of Events, as bits, but for Changed

	wasLast [2]Slot // the WasLast tallies that are 1
	cast    castCache
}

// New returns a world at its starting values.
func New(schema *Schema) *State { return Of(schema, make([]int32, 0, len(schema.Slots))) }

// Of returns a world that holds these values, and has worked out nothing from them.
func Of(schema *Schema, values []int32) *State {
	w := &State{Values: values}
	w.Adopt(schema)
	return w
}

// Adopt moves the world to a schema that has all of its names and perhaps more.
func (w *State) Adopt(schema *Schema) {
	w.Schema = schema
	w.cast.reset(len(schema.Fields))
	for slot := len(w.Values); slot < len(schema.Slots); slot++ {
		w.Values = append(w.Values, schema.Slots[slot].Start)
	}
}

// Value returns what a name holds, or 0 for an unknown one.
func (w *State) Value(name string) Value { return w.Get(w.Named[text.Fold(name)]) }

// Set gives a slot a value, as far as its limits allow.
func (w *State) Set(slot Slot, value int64) {
	if w.Frozen>>uint32(slot)&1 == 0 {
		w.store(slot, w.Slots[slot].clamp(value))
	}
}

// Add changes a slot by an amount, as far as its limits allow.
func (w *State) Add(slot Slot, amount int64) { w.Set(slot, int64(w.Values[slot])+amount) }

// Mark records that something was seen or done.
func (w *State) Mark(slot Slot) {
	if slot != Nothing {
		w.store(slot, 1)
	}
}

// Assign is Set by an outcome, which also starts a timer.
func (w *State) Assign(slot Slot, value int64) {
	if w.Slots[slot].IsHealth {
		w.assignHealth(slot, value)
		return
	}
	w.Set(slot, value)
	if w.Slots[slot].Timer {
		w.Values[slot+1] = 1
	}
}

// Clear sets a slot to 0 and stops it if it is a timer.
func (w *State) Clear(slot Slot) {
	w.Assign(slot, 0)
	if w.Slots[slot].Timer {
		w.Values[slot+1] = 0
	}
}

func (w *State) store(slot Slot, value int32) {
	if old := w.Values[slot]; old != value {
		w.Values[slot] = value
		w.cast.revisions[w.columnOf[slot]]++
		w.Events = append(w.Events, Event{Kind: Changed, Subject: int32(slot), From: old, To: value})
	}
}

// PassTurn adds 1 to the clocks and the running timers.
func (w *State) PassTurn() {
	clocks, events := (*[Year + 1]int32)(w.Values), w.Events
	for slot := Turn; slot <= Year; slot++ {
		if now := clocks[slot]; now < MaxValue {
			clocks[slot], events = now+1, append(events, Event{Changed, int32(slot), now, now + 1})
		}
	}
	w.Events = events
	for _, timer := range w.Timers {
		if w.Values[timer+1] != 0 {
			w.Add(timer, int64(w.Slots[timer].Unit()))
		}
	}
}

// NewReign restores all that does not outlive a ruler, frozen or not.
func (w *State) NewReign() {
	w.Add(Dynasty, 1)
	w.store(Age, 0)
	values, defs := w.Values, w.Slots
	for _, slot := range w.Resets {
		if def := &defs[slot]; values[slot] != def.Start || def.Timer { // most are as they were
			w.restore(slot)
		}
	}
	for i := range w.Cast {
		if w.Cast[i].Keep || w.Killed(Who(i)) {
			continue
		}
		for _, slot := range w.Cast[i].Slots {
			if !w.Slots[slot].Keep {
				w.restore(slot)
			}
		}
	}
}

func (w *State) restore(slot Slot) {
	def := &w.Slots[slot]
	w.store(slot, def.Start)
	if def.Timer {
		w.Values[slot+1] = 0
	}
}

// CopyFrom makes w stand as another world does, reusing its memory.
func (w *State) CopyFrom(from *State) {
	w.Schema, w.Frozen, w.Forgotten, w.reported = from.Schema, from.Frozen, from.Forgotten, from.reported
	w.cast.reset(len(w.Fields))
	w.Values, w.wasLast = append(w.Values[:0], from.Values...), from.wasLast
	w.Events, w.names = append(w.Events[:0], from.Events...), append(w.names[:0], from.names...)
}
