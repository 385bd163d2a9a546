package game

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// SavedReadings are the values that a text was shown with, by name.
type SavedReadings struct {
	Values map[string]world.Value `json:"values,omitempty"`
	People []string               `json:"people,omitempty"` // those that name a character, for a rename to follow
}

// SaveReadings names what some slots held.
func SaveReadings(s *world.Schema, readings []rule.Reading) (saved SavedReadings) {
	for _, r := range readings {
		def := &s.Slots[r.Slot]
		if r.Slot == world.Nothing {
			continue
		} else if saved.Values == nil {
			saved.Values = map[string]world.Value{}
		}
		if saved.Values[def.Name] = s.ValueOf(r.Slot, r.Value); def.Type == world.Person {
			saved.People = append(saved.People, def.Name)
		}
	}
	saved.People = set(saved.People)
	return saved
}

// In returns the readings of those slots that a schema still has, and that can still hold them.
func (saved SavedReadings) In(s *world.Schema) (readings []rule.Reading) {
	for _, name := range slices.Sorted(maps.Keys(saved.Values)) {
		slot, known := s.Named[name]
		if stored, fits := s.Stored(slot, saved.Values[name]); known && fits {
			readings = append(readings, rule.Reading{Slot: slot, Value: stored})
		}
	}
	return readings
}
