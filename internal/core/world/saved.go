package world

import (
	"errors"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/text"
)

// Saved is a world by name, so that it outlives edits to the content.
type Saved struct {
	Vars    map[string]Value          `json:"vars,omitempty"`
	People  []string                  `json:"people,omitempty"` // those of Vars that name a character
	Timers  []string                  `json:"timers,omitempty"` // those that are running
	Cast    map[string]SavedCharacter `json:"cast,omitempty"`
	Seen    []string                  `json:"seen,omitempty"`
	Done    []string                  `json:"done,omitempty"`
	Tallies SavedTallies              `json:"tallies,omitzero"`
	// Added holds the names that an author brought in during play. The content
	// never had them, so its lack of them is no reason to drop them.
	Added []Naming `json:"added,omitempty"`
}

// SavedCharacter is what play can change of a character.
type SavedCharacter struct {
	Present *bool            `json:"present,omitempty"`
	Killed  bool             `json:"killed,omitempty"`
	Stats   map[string]Value `json:"stats,omitempty"`
}

// Save returns the world by name; content is the schema that it started from.
// With changesOnly, values that stand as they started are left out. Without it
// a variable is saved even at 0, or a starting value added later would change it.
func (w *State) Save(content *Schema, changesOnly bool) Saved {
	worthSaving := func(slot Slot) bool {
		def := &w.Slots[slot]
		// A word in the cast's table describes someone, so an edit to it should reach the games in progress.
		return w.Values[slot] != def.Start || !changesOnly && def.Start != 0 && def.Type != NamedValue
	}
	saved := Saved{Vars: map[string]Value{}, Cast: map[string]SavedCharacter{}, Added: slices.Clip(w.Namings[len(content.Namings):])}
	for i := range w.Slots {
		def := &w.Slots[i]
		if def.Timer && w.Values[i+1] != 0 {
			saved.Timers = append(saved.Timers, def.Name)
		}
		if !worthSaving(Slot(i)) && (changesOnly || def.Kind != Pillar && def.Kind != Variable) {
			continue
		}
		switch def.Kind {
		case Variable, Pillar:
			if saved.Vars[def.Name] = w.Get(Slot(i)); def.Type == Person {
				saved.People = append(saved.People, def.Name)
			}
		case Seen:
			saved.Seen = append(saved.Seen, def.MarkName())
		case Done:
			saved.Done = append(saved.Done, def.MarkName())
		}
	}
	slices.Sort(saved.People)
	saved.Tallies = w.saveTallies()
	slices.Sort(saved.Timers)
	slices.Sort(saved.Seen)
	slices.Sort(saved.Done)
	for i, c := range w.Cast {
		character := SavedCharacter{Killed: w.Killed(Who(i)), Stats: map[string]Value{}}
		if !changesOnly || worthSaving(c.Slots[FieldPresent]) {
			character.Present = new(w.Present(Who(i)))
		}
		for field := FieldVote; int(field) < len(c.Slots); field++ {
			if worthSaving(c.Slots[field]) {
				character.Stats[w.Fields[field]] = w.Get(c.Slots[field])
			}
		}
		if character.Present != nil || character.Killed || len(character.Stats) > 0 {
			saved.Cast[c.ID] = character
		}
	}
	return saved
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
	for _, name := range slices.Sorted(maps.Keys(saved.Vars)) {
		slot, known := w.FindVariable(name)
		put(name, known, slot, saved.Vars[name])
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
	for _, id := range slices.Sorted(maps.Keys(saved.Cast)) {
		who, character := w.Find(id), saved.Cast[id]
		if who == Nobody {
			dropped = append(dropped, id)
			continue
		}
		for _, stat := range slices.Sorted(maps.Keys(character.Stats)) {
			field, known := w.ByName[stat]
			put(id+"."+stat, known, w.SlotOf(who, field), character.Stats[stat])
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
	return s, nil
}
