package engine

import (
	"encoding/json"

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

func variables(w *world.State) map[string]Value {
	slots := w.Order().Variables
	values := make(map[string]Value, len(slots))
	for _, slot := range slots {
		values[w.Slots[slot].Name] = w.Get(slot).Plain()
	}
	return values
}

func cast(w *world.State) map[string]Character {
	all, order := make(map[string]Character, len(w.Cast)), w.Order()
	for _, who := range order.Cast {
		all[w.ID(who)] = character(w, order, who)
	}
	return all
}

func character(w *world.State, order *world.Order, who world.Who) Character {
	c := Character{w.Present(who), map[string]Value{}, map[string]int{}}
	for _, field := range order.Stats {
		if slot := w.SlotOf(who, field); w.Slots[slot].Kind == world.Stat {
			value := w.Get(slot)
			c.Values[w.Fields[field]] = value.Plain()
			if _, isName := value.Name(); !isName {
				c.Stats[w.Fields[field]] = value.Int()
			}
		}
	}
	return c
}

func wholeNumbers(values map[string]Value) map[string]int {
	if values == nil {
		return nil
	}
	numbers := make(map[string]int, len(values))
	for name, value := range wire.ObjectOf(values).All() {
		if number, is := value.(float64); is {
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
	for id, c := range wire.ObjectOf(v.Cast).All() {
		v.Cast[id] = Character{c.Present, c.Values, wholeNumbers(c.Values)}
	}
	return err
}
