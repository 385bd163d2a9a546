// Package world holds what every rule set of a story shares: the variables and the cast.
//
// Everything that a condition can read is a whole number in a numbered slot: a
// variable, a character's presence or stat, whether a card was seen. One kind
// of change is then all that a selector has to watch.
package world

import (
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/lists"
)

// Limits of a world.
const (
	MaxValue   = 1_000_000_000
	MaxPillars = 32
	// MaxCastSlots bounds characters times stats, since every character has every stat.
	MaxCastSlots = 500_000
)

// Slot is the place of one value.
type Slot int32

// The slots that every world has. The pillars follow them.
const (
	Nothing Slot = iota // reads 0 and cannot be changed
	Turn
	Age
	Year
	Dynasty
	FirstPillar
)

// Kind says what a slot holds.
type Kind uint8

const (
	Internal Kind = iota // Nothing, or the rules' own, such as whether the timer in the slot before is running
	Variable
	Pillar
	Presence
	Death
	Stat
	Seen
	Done
)

// SlotDef describes a slot.
type SlotDef struct {
	Min, Max, Start int32
	Kind            Kind
	Timer           bool // the next slot says whether it is running
	Keep            bool // survives a new reign
	Shown           bool // it is one of the Resources
	IsHealth        bool // it is Health.Now or Health.Max
	Owner           Who
	Form
	Name string // as a condition spells it: "gold", "has_miller", "miller.wealth"
}

// Schema gives every name its slot. Names are only ever added, so a slot keeps its meaning.
type Schema struct {
	Slots   []SlotDef
	Named   map[string]Slot // by SlotDef.Name
	Pillars []PillarDef
	Safe    []SafeRange // by pillar
	Timers  []Slot
	Resets  []Slot // the variables that a new reign restores

	Resources  []Resource
	ValueLists []ValueList
	Persons    []Slot // the variables that hold a character

	Cast   []Character
	ByID   map[string]Who
	Fields []string // what each character has: see Field
	Forms  []Form   // by Field
	ByName map[string]Field
	// Columns is the Slots of the Cast the other way round: by Field, then by Who.
	Columns  [][]Slot
	columnOf []Field // by slot: 1 more than the field that it is of someone, or 0

	Tallies Tallies
	Health  Health
	Namings []Naming // in order
	order   *Order
}

// Naming is the addition of one name to a schema.
type Naming struct {
	Variable  string `json:"variable,omitempty"`
	Stat      string `json:"stat,omitempty"`
	Character string `json:"character,omitempty"`
}

// NewSchema returns a schema with the built-in variables and these pillars.
func NewSchema(pillars []PillarDef) *Schema {
	s := &Schema{
		Named: map[string]Slot{}, Pillars: pillars, ByID: map[string]Who{},
		Fields: []string{FieldVote: "vote"}, ByName: map[string]Field{"vote": FieldVote},
		Forms: make([]Form, FieldVote+1), Columns: make([][]Slot, FieldVote+1),
	}
	s.add(SlotDef{Owner: Nobody})
	for _, name := range []string{"turn", "age", "year", "dynasty"} {
		s.add(SlotDef{Name: name, Kind: Variable, Min: -MaxValue, Max: MaxValue, Keep: true, Owner: Nobody})
	}
	s.Slots[Dynasty].Start = 1
	s.Named["overall"] = Turn
	for _, p := range pillars {
		low, high := p.Safe()
		s.Safe = append(s.Safe, SafeRange{low, uint32(high - low)})
		s.add(SlotDef{
			Name: p.Name, Kind: Pillar, Min: p.Min, Max: p.Max, Start: p.Start, Keep: Keeps(p.Name), Owner: Nobody,
		})
	}
	return s
}

// Keeps reports whether a name asks to survive a new reign.
func Keeps(name string) bool { return strings.HasSuffix(name, "_keep") }

// Variable returns the slot of a variable, adding it if it is new.
func (s *Schema) Variable(name string) Slot {
	if slot, known := s.Named[name]; known {
		return slot
	}
	s.Namings = append(s.Namings, Naming{Variable: name})
	return s.addNumber(name, name, Variable, Nobody)
}

// FindVariable returns the slot of a variable or pillar, if there is one of that name.
func (s *Schema) FindVariable(name string) (Slot, bool) {
	slot := s.Named[name]
	return slot, s.Slots[slot].Kind == Variable || s.Slots[slot].Kind == Pillar
}

// SeenMark returns the slot that remembers a card, an event or a speaker of that name.
func (s *Schema) SeenMark(name string) Slot { return s.mark(seenPrefix+name, Seen) }

// DoneMark returns the slot that remembers an objective.
func (s *Schema) DoneMark(name string) Slot { return s.mark(donePrefix+name, Done) }

const (
	seenPrefix = "seen_"
	donePrefix = "done_"
)

// HasMark reports whether a Seen or a Done slot remembers something of that name.
func (s *Schema) HasMark(name string) bool {
	return s.Slots[s.Named[seenPrefix+name]].Kind == Seen || s.Slots[s.Named[donePrefix+name]].Kind == Done
}

// MarkName returns the name of what a Seen or Done slot remembers.
func (d *SlotDef) MarkName() string { return d.Name[len(seenPrefix):] }

// Resets reports whether the slot is a variable or a pillar that a new reign restores.
func (d *SlotDef) Resets() bool { return !d.Keep && (d.Kind == Variable || d.Kind == Pillar) }

// Restores reports whether a new reign gives a slot its starting value, unless it is of someone who was killed.
func (s *Schema) Restores(slot Slot) bool {
	def := &s.Slots[slot]
	return slot != Nothing && !def.Keep && (def.Owner == Nobody || !s.Cast[def.Owner].Keep)
}

// SetStart gives a slot its starting value, within the slot's limits.
func (s *Schema) SetStart(slot Slot, value int64) {
	s.Slots[slot].Start = s.Slots[slot].clamp(value)
}

// Clone returns a schema to which names can be added without touching s.
func (s *Schema) Clone() *Schema {
	c := *s
	c.Slots, c.Timers, c.Resets = slices.Clip(s.Slots), slices.Clip(s.Timers), slices.Clip(s.Resets)
	c.Named, c.ByID, c.ByName = maps.Clone(s.Named), maps.Clone(s.ByID), maps.Clone(s.ByName)
	c.Fields, c.Namings, c.Cast = slices.Clip(s.Fields), slices.Clip(s.Namings), slices.Clone(s.Cast)
	c.Forms, c.columnOf = slices.Clip(s.Forms), slices.Clone(s.columnOf)
	c.Columns = lists.Map(s.Columns, slices.Clip[[]Slot])
	for i := range c.Cast {
		c.Cast[i].Slots = slices.Clip(c.Cast[i].Slots)
	}
	return &c
}

func (s *Schema) mark(name string, kind Kind) Slot {
	if slot, known := s.Named[name]; known {
		return slot
	}
	return s.add(SlotDef{Name: name, Kind: kind, Max: 1, Keep: true, Owner: Nobody})
}

// addNumber adds a variable or a stat, which behaves as the prefix and suffix of own say.
func (s *Schema) addNumber(name, own string, kind Kind, owner Who) Slot {
	def := SlotDef{
		Name: name, Kind: kind, Owner: owner, Min: -MaxValue, Max: MaxValue,
		Timer: strings.HasPrefix(own, "inc_"), Keep: Keeps(own),
	}
	if strings.HasPrefix(own, "nb_") {
		def.Min = 0
	}
	slot := s.add(def)
	if def.Timer {
		s.Timers = append(s.Timers, slot)
		s.add(SlotDef{Max: 1, Keep: true, Owner: owner})
	}
	return slot
}

func (s *Schema) add(def SlotDef) Slot {
	slot := Slot(len(s.Slots))
	s.Slots, s.columnOf = append(s.Slots, def), append(s.columnOf, 0)
	if def.Name != "" {
		s.Named[def.Name] = slot
	}
	if def.Resets() {
		s.Resets = append(s.Resets, slot)
	}
	return slot
}

func (d *SlotDef) clamp(value int64) int32 {
	return int32(min(max(value, int64(d.Min)), int64(d.Max)))
}
