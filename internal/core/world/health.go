package world

// The names under which a story reads and changes the health that the player carries from fight to fight.
const (
	HealthOwner   = "battle"
	HealthName    = HealthOwner + ".health"
	MaxHealthName = HealthOwner + ".max_health"
)

// Health says where a world keeps that health. In a game that carries none, every slot is Nothing.
type Health struct {
	Now, Max Slot
	// Printed holds the health that the player's battle character was written with.
	Printed Slot
	// Of has each battle character's printed health, by the number that an outcome names them with.
	Of []int32
}

// AddHealth adds the slots of carried health, which is never more than most.
func (s *Schema) AddHealth(most int32) {
	s.Health = Health{Now: s.Variable(HealthName), Max: s.Variable(MaxHealthName)}
	s.Health.Printed = s.add(SlotDef{Max: most, Owner: Nobody})
	s.Resets = append(s.Resets, s.Health.Printed)
	for least, slot := range []Slot{s.Health.Now, s.Health.Max} {
		def := &s.Slots[slot]
		def.Min, def.Max, def.Start, def.IsHealth = int32(least), most, 1, true
	}
}

// StartHealth gives each battle character's printed health, and whom the player begins as.
func (s *Schema) StartHealth(of []int32, usual int32) {
	s.Health.Of = of
	for _, slot := range []Slot{s.Health.Now, s.Health.Max, s.Health.Printed} {
		s.SetStart(slot, int64(of[usual]))
	}
}

// assignHealth is Assign for health or its maximum. Raising the maximum does not heal.
func (w *State) assignHealth(slot Slot, value int64) {
	if slot == w.Health.Max {
		w.Set(slot, value)
		value = int64(w.Values[w.Health.Now])
	}
	w.Set(w.Health.Now, min(value, int64(w.Values[w.Health.Max])))
}

// TakeHealthOf moves health and its maximum by as much as a battle character's differs from the last one's.
// So wounds stay, though they never kill the newcomer.
func (w *State) TakeHealthOf(character int32) {
	h := &w.Health
	if h.Now == Nothing {
		return
	}
	more, now := int64(h.Of[character]-w.Values[h.Printed]), int64(w.Values[h.Now])
	w.Set(h.Printed, int64(h.Of[character]))
	w.Add(h.Max, more)
	w.assignHealth(h.Now, max(now+more, min(now, 1)))
}

// FitHealth readies the health of a restored world, whose player fights as that battle character.
func (w *State) FitHealth(character int32) {
	if h := &w.Health; h.Now != Nothing {
		w.Set(h.Printed, int64(h.Of[character]))
		w.assignHealth(h.Now, int64(w.Values[h.Now]))
	}
}
