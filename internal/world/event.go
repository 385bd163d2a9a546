package world

// EventKind says what happened, and so what an event's fields mean.
type EventKind uint8

const (
	Changed       EventKind = iota // the slot Subject went From one value To another
	Cue                            // Name
	ChainDropped                   // Name
	EffectStarted                  // the effect Subject
	EffectEnded                    // the effect Subject
	ReignEnded                     // on the card Subject, after From years, in the year To
	GameOver                       // with the ending Name
)

// Event is something that happened in a story. It is a small value, so that reporting it allocates nothing.
type Event struct {
	Kind     EventKind
	Subject  int32
	From, To int32
	Name     string
}

// Report adds an event to those of the present action.
func (w *State) Report(e Event) { w.Events = append(w.Events, e) }

// ForgetEvents empties the events and keeps their buffer.
func (w *State) ForgetEvents() {
	w.Forgotten += len(w.Events)
	w.Events = w.Events[:0]
}
