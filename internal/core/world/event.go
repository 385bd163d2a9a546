package world

// EventKind says what happened, and so what an event's fields mean.
type EventKind uint8

const (
	Changed       EventKind = iota // the slot Subject went From one value To another
	Cue                            // named
	ChainDropped                   // named
	EffectStarted                  // the effect Subject
	EffectEnded                    // the effect Subject
	ReignEnded                     // on the card Subject, after From years, in the year To
	EventRan                       // the scheduler's event Subject, for the hero From
	BattleStarted                  // of the encounter Subject
	BattleEnded                    // of the encounter Subject, with the result From, on the turn To
	DeckChanged                    // the player had From of the battle card Subject, and has To
	GameOver                       // named by its ending
	RelicGained                    // the status Subject
	NothingToPick                  // for a pick that would have had the game's mode Subject
)

// Event is something that happened in a story. It is a small value with no pointer, since a turn reports several.
type Event struct {
	Kind     EventKind
	Subject  int32
	From, To int32
}

// Report adds an event to those of the present action.
func (w *State) Report(e Event) { w.Events, w.reported = append(w.Events, e), w.reported|e.Kind.Bit() }

// Bit returns the kind's place in a set of kinds.
func (k EventKind) Bit() uint64 { return 1 << (k % 64) }

// MayHave reports whether the present action may have events of a set of kinds. It takes any to have Changed a slot.
func (w *State) MayHave(kinds uint64) bool { return (w.reported|Changed.Bit())&kinds != 0 }

// ReportNamed adds an event that carries a name.
func (w *State) ReportNamed(kind EventKind, name string) {
	w.Report(Event{Kind: kind, Subject: int32(len(w.names))})
	w.names = append(w.names, name)
}

// NameOf returns the name that an event of the present action carries.
func (w *State) NameOf(e Event) string { return w.names[e.Subject] }

// ForgetEvents empties the events and keeps their buffer.
func (w *State) ForgetEvents() {
	w.Forgotten += len(w.Events)
	w.Events, w.names, w.reported = w.Events[:0], w.names[:0], 0
}
