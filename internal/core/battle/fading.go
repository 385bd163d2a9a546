package battle

// FadesAt is when a status loses stacks by itself.
type FadesAt uint8

const (
	Never       FadesAt = iota
	AtStart             // of its holder's turn, before the triggers
	AtEnd               // of its holder's turn, after the triggers
	AtRoundsEnd         // which is that of the enemy's turn
)

// FadesAtNames are in the order of the moments, from AtStart.
var FadesAtNames = []string{"turn_start", "turn_end", "round_end"}

// Fading is how a status goes by itself.
type Fading struct {
	At     FadesAt
	Stacks int32 // MaxNumber for all
	If     []Comparison
}

// fade takes stacks from the statuses that fade now. One that is new in the enemy's turn outlasts that round.
func (s *State) fade(now FadesAt) {
	faded := false
	for at := range s.Stacks {
		st := &s.Stacks[at]
		fading, in := &s.Statuses[st.Status].Fades, s.contextOf(st.Holder)
		switch {
		case fading.At != now || st.left != 0 || now != AtRoundsEnd && in.Owner != s.Active:
		case st.spared:
			st.spared = false
		case s.isFirstOfItsStatus(at) && s.holds(fading.If, &in):
			faded = s.drain(st.Holder, st.Status, fading.Stacks) > 0 || faded
		}
	}
	if faded {
		s.dropEmptyStacks()
	}
}
