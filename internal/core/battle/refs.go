package battle

// ref is a card as something aimed at it knew it. A card that has left the
// board since is a stranger to it: amounts read its ghost, and effects skip it.
type ref struct {
	ID    ID    `json:"id"`
	Seen  int32 `json:"seen,omitempty"`  // the clock when it was aimed
	Reach int32 `json:"reach,omitempty"` // the clock up to which effects follow its moves
}

// ghost is an entity as it was when it left the board.
type ghost struct {
	Card
	id    ID
	left  int32
	place int32 // with positions, the gap that it left
}

// context is what the words of an effect, a filter or an amount refer to.
type context struct {
	Self     ref   `json:"self,omitzero"`
	Target   ref   `json:"target,omitzero"`
	Subject  ref   `json:"subject,omitzero"`
	Other    ref   `json:"other,omitzero"`
	Owner    ID    `json:"owner,omitempty"`
	Amount   int32 `json:"amount,omitempty"`   // of the event or the window, or the energy spent
	Previous int16 `json:"previous,omitempty"` // the number of the effect before, among those of the action
	layer    layer
}

func (s *State) ref(id ID) ref { return ref{id, s.clock, s.clock} }

// asSeen returns r for another's use: that its own list may follow it off the board gives no one else that right.
func (r ref) asSeen() ref { return ref{r.ID, r.Seen, r.Seen} }

func (s *State) contextOf(holder ID) context {
	return context{Self: s.ref(holder), Owner: s.Cards[holder].Owner()}
}

// stands reports whether r's card has not left the board since.
func (s *State) stands(r ref) bool { return r.ID != 0 && s.Cards[r.ID].leftAt <= r.Reach }

// unmoved reports whether r's card has not moved at all since.
func (s *State) unmoved(r ref) bool { return r.ID != 0 && s.Cards[r.ID].movedAt <= r.Reach }

// lastKnown returns r's card, or its ghost and when that left.
func (s *State) lastKnown(r ref) (card *Card, left int32) {
	if g := s.ghostOf(r); g != nil {
		return &g.Card, g.left
	}
	return &s.Cards[r.ID], 0
}

// ghostOf is nil unless r's card has left the board since.
func (s *State) ghostOf(r ref) *ghost {
	if s.Cards[r.ID].leftAt > r.Seen {
		for i := range s.ghosts {
			if g := &s.ghosts[i]; g.id == r.ID && g.left > r.Seen {
				return g
			}
		}
	}
	return nil
}

// follow lets the list of effects that has just moved a card go on reaching it, and so the steps that its handler has queued.
func (s *State) follow(id ID) {
	reach := func(r *ref) {
		if r.ID == id {
			r.Reach = s.clock
		}
	}
	for at := s.listBelow(len(s.steps)); ; at = s.listBelow(at) {
		list := &s.steps[at]
		for _, r := range [...]*ref{&list.In.Self, &list.In.Target, &list.In.Subject, &list.In.Other} {
			reach(r)
		}
		if at == 0 || !s.Lists[list.List].Nested {
			for i := list.Base; int(i) < len(s.hits); i++ {
				reach(&s.hits[i].To)
			}
			return
		}
	}
}

// listBelow returns the place of the nearest list under a step, or 0.
func (s *State) listBelow(at int) int {
	for at--; at > 0 && s.steps[at].Kind != listStep; {
		at--
	}
	return max(at, 0)
}
