package world

import (
	"errors"
	"slices"

	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/wire"
)

// Saved is a world by name, so that it outlives edits to the content.
type Saved struct {
	Vars    wire.Object[Value]          `json:"vars,omitempty"`
	People  []string                    `json:"people,omitempty"` // those of Vars that name a character
	Timers  []string                    `json:"timers,omitempty"` // those that are running
	Cast    wire.Object[SavedCharacter] `json:"cast,omitempty"`
	Seen    []string                    `json:"seen,omitempty"`
	Done    []string                    `json:"done,omitempty"`
	Tallies SavedTallies                `json:"tallies,omitzero"`
	// Added holds the names that an author brought in during play. The content
	// never had them, so its lack of them is no reason to drop them.
	Added []Naming `json:"added,omitempty"`
}

// SavedCharacter is what play can change of a character.
type SavedCharacter struct {
	Present *bool              `json:"present,omitempty"`
	Killed  bool               `json:"killed,omitempty"`
	Stats   wire.Object[Value] `json:"stats,omitempty"`
}

// SaveRoom is the memory of a save's long lists. The next save in it writes over them.
type SaveRoom struct {
	vars, stats wire.Object[Value]
	cast        wire.Object[SavedCharacter]
	present     []bool
	seen, done  []string
}

// Save returns the world by name; content is the schema that it started from.
// With changesOnly, values that stand as they started are left out. Without it
// a variable is saved even at 0, or a starting value added later would change it.
func (w *State) Save(content *Schema, changesOnly bool, room *SaveRoom) Saved {
	order := w.Order()
	room.vars = slices.Grow(room.vars[:0], len(order.Variables))
	room.seen, room.done = w.appendMarks(room.seen[:0], order.Seen), w.appendMarks(room.done[:0], order.Done)
	saved := Saved{
		Vars: room.vars, Cast: w.saveCast(order, changesOnly, room),
		Seen: room.seen, Done: room.done, Tallies: w.saveTallies(order),
		Added: slices.Clip(w.Namings[len(content.Namings):]),
	}
	for _, slot := range order.Variables {
		if def := &w.Slots[slot]; !changesOnly || w.Values[slot] != def.Start {
			if saved.Vars.Add(def.Name, w.Get(slot)); def.Type == Person {
				saved.People = append(saved.People, def.Name)
			}
		}
	}
	for _, slot := range w.Timers {
		if w.Values[slot+1] != 0 {
			saved.Timers = append(saved.Timers, w.Slots[slot].Name)
		}
	}
	slices.Sort(saved.Timers)
	return saved
}

func (w *State) appendMarks(names []string, marks []Slot) []string {
	for _, slot := range marks {
		if w.Values[slot] != 0 {
			names = append(names, w.Slots[slot].MarkName())
		}
	}
	return names
}

func (w *State) saveCast(order *Order, changesOnly bool, room *SaveRoom) wire.Object[SavedCharacter] {
	worthSaving := func(slot Slot) bool {
		def := &w.Slots[slot]
		// A word in the cast's table describes someone, so an edit to it should reach the games in progress.
		return w.Values[slot] != def.Start || !changesOnly && def.Start != 0 && def.Type != NamedValue
	}
	room.present = slices.Grow(room.present[:0], len(w.Cast))[:len(w.Cast)]
	cast, present, stats := slices.Grow(room.cast[:0], len(w.Cast)), room.present, room.stats[:0]
	for _, who := range order.Cast {
		c, character := &w.Cast[who], SavedCharacter{Killed: w.Killed(who)}
		if !changesOnly || worthSaving(c.Slots[FieldPresent]) {
			present[who], character.Present = w.Present(who), &present[who]
		}
		first := len(stats)
		for _, field := range order.Stats {
			if worthSaving(c.Slots[field]) {
				stats.Add(w.Fields[field], w.Get(c.Slots[field]))
			}
		}
		if len(stats) > first {
			character.Stats = slices.Clip(stats[first:])
		}
		if character.Present != nil || character.Killed || character.Stats != nil {
			cast.Add(c.ID, character)
		}
	}
	room.cast, room.stats = cast, stats
	return cast
}

// Restore rebuilds a saved world, and lists the names that the content no longer has.
func Restore(content *Schema, saved Saved) (w *State, dropped []string, err error) {
	schema, err := content.with(saved.Added)
	if err != nil {
		return nil, nil, err
	}
	w = New(schema)
	put := func(name string, known bool, slot Slot, value Value) {
		switch stored, fits := w.Stored(slot, value); {
		case known && fits:
			w.Values[slot] = stored
		case value == Value{}, value == Named(""):
		case known:
			dropped = append(dropped, name+"="+value.String())
		default:
			dropped = append(dropped, name)
		}
	}
	for name, value := range saved.Vars.All() {
		slot, known := w.FindVariable(name)
		put(name, known, slot, value)
	}
	for _, name := range saved.Timers {
		if slot := w.Named[name]; w.Slots[slot].Timer {
			w.Values[slot+1] = 1
		}
	}
	for _, name := range saved.Seen {
		slot := w.Named[seenPrefix+name]
		put(name, w.Slots[slot].Kind == Seen, slot, Whole(1))
	}
	for _, name := range saved.Done {
		slot := w.Named[donePrefix+name]
		put(name, w.Slots[slot].Kind == Done, slot, Whole(1))
	}
	for id, character := range saved.Cast.All() {
		who := w.Find(id)
		if who == Nobody {
			dropped = append(dropped, id)
			continue
		}
		for stat, value := range character.Stats.All() {
			field, known := w.ByName[stat]
			put(id+"."+stat, known, w.SlotOf(who, field), value)
		}
		switch {
		case character.Killed:
			w.Kill(who)
		case character.Present != nil && *character.Present:
			w.Arrive(who)
		case character.Present != nil:
			w.Leave(who)
		}
	}
	w.restoreTallies(saved.Tallies)
	w.ForgetEvents()
	return w, dropped, nil
}

// with adds names in their first order, which is the order of a new reign's events.
func (s *Schema) with(added []Naming) (*Schema, error) {
	if len(added) > 0 {
		s = s.Clone()
	}
	for _, name := range added {
		switch {
		case name.Variable != "":
			s.Variable(name.Variable)
		case s.CastFull():
			return nil, errors.New("it adds more characters and stats than a game may have")
		case name.Stat != "":
			s.Stat(name.Stat)
		case name.Character != "" && s.Find(text.Fold(name.Character)) == Nobody:
			s.AddCharacter(NewCharacter(name.Character), false)
		}
	}
	if len(added) > 0 {
		s.SortNames()
	}
	return s, nil
}
