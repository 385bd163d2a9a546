package engine

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/session"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/wire"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Value is what a variable or a stat holds: a number, which in Go is a float64, or a string.
// The string is a named value or a character's id, and is empty for nobody.
type Value any

// Resource is a variable that the game shows to the player.
type Resource struct {
	Name  string `json:"name"`
	Label string `json:"label"` // to show
	Art   string `json:"art"`
	Value Value  `json:"value"`
	Text  string `json:"text"` // the value, to show
}

// Character is the state of one of the cast.
type Character struct {
	Present bool             `json:"present"`
	Values  map[string]Value `json:"stats"`
	Stats   map[string]int   `json:"-"` // the whole part of each of Values that is a number
}

func (r reader) resources() []Resource {
	all := []Resource{}
	for _, def := range r.Game.World.Resources {
		all = append(all, r.resource(def, r.Game.World.Values[def.Slot]))
	}
	return all
}

func (r reader) resource(def world.Resource, stored int32) Resource {
	w := r.Game.World
	slot, value := &w.Slots[def.Slot], w.ValueOf(def.Slot, stored)
	return Resource{slot.Name, r.Fill(def.Label, session.Setting{}), def.Art, value.Plain(), r.Show(slot.Form, stored)}
}

// worldValue takes a float64 or a string.
func worldValue(value Value) world.Value {
	if name, is := value.(string); is {
		return world.Named(text.Fold(name))
	}
	return world.NumberOf(value.(float64))
}

// servedView is a View as a reply has it. What only an author sees is in lists, which are far quicker than maps.
type servedView struct {
	View
	Values wire.Object[world.Value]     `json:"vars,omitzero"`
	Cast   wire.Object[servedCharacter] `json:"cast,omitzero"`
}

type servedCharacter struct {
	Present bool                     `json:"present"`
	Values  wire.Object[world.Value] `json:"stats"`
}

func (r reader) servedView() servedView {
	v := servedView{View: r.view()}
	if r.Author {
		v.Values, v.Cast = r.variables(), r.cast()
	}
	return v
}

func (r reader) variables() wire.Object[world.Value] {
	w := r.Game.World
	slots := w.Order().Variables
	values := r.room.values(len(slots))
	for _, slot := range slots {
		values.Add(w.Slots[slot].Name, w.Get(slot))
	}
	return values
}

func (r reader) cast() wire.Object[servedCharacter] {
	w := r.Game.World
	order := w.Order()
	all := make(wire.Object[servedCharacter], 0, len(w.Cast))
	stats := r.room.values(len(w.Cast) * len(order.Stats)) // for all to share
	for _, who := range order.Cast {
		c, first := &w.Cast[who], len(stats)
		for _, field := range order.Stats {
			if slot := c.Slots[field]; w.Slots[slot].Kind == world.Stat {
				stats.Add(w.Fields[field], w.Get(slot))
			}
		}
		all.Add(c.ID, servedCharacter{w.Present(who), stats[first:]})
	}
	return all
}

// withMaps returns the view as Go's callers have it.
func (v servedView) withMaps() View {
	if v.Values == nil {
		return v.View
	}
	v.View.Values, v.View.Vars = plainValues(v.Values)
	v.View.Cast = make(map[string]Character, len(v.Cast))
	for id, c := range v.Cast.All() {
		values, numbers := plainValues(c.Values)
		v.View.Cast[id] = Character{c.Present, values, numbers}
	}
	return v.View
}

func plainValues(listed wire.Object[world.Value]) (values map[string]Value, numbers map[string]int) {
	values, numbers = make(map[string]Value, len(listed)), make(map[string]int, len(listed))
	for name, value := range listed.All() {
		values[name] = value.Plain()
		if _, isName := value.Name(); !isName {
			numbers[name] = value.Int()
		}
	}
	return values, numbers
}

func wholeNumbers(values map[string]Value) map[string]int {
	if values == nil {
		return nil
	}
	numbers := make(map[string]int, len(values))
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if number, is := values[name].(float64); is {
			numbers[name] = int(number)
		}
	}
	return numbers
}

// UnmarshalJSON also fills in Vars and each character's Stats.
func (v *View) UnmarshalJSON(data []byte) error {
	type fields View
	err := json.Unmarshal(data, (*fields)(v))
	v.Vars = wholeNumbers(v.Values)
	for _, id := range slices.Sorted(maps.Keys(v.Cast)) {
		c := v.Cast[id]
		v.Cast[id] = Character{c.Present, c.Values, wholeNumbers(c.Values)}
	}
	return err
}
