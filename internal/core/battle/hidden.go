package battle

// Concealed reports whether it is a hidden Field, of which the other player sees only that it is there.
func (c *Card) Concealed() bool { return c.marks&veil != 0 }

func (c *Card) conceal() { c.marks = c.marks&^veil | marks(c.Owner().Opponent())<<veilShift }

// Blank returns all that can be told of a card that cannot be seen.
func (c *Card) Blank() Card {
	blank := Card{
		Kind: Spell, Number: c.Number, Zone: c.Zone, marks: c.marks & owned, movedAt: c.movedAt, leftAt: c.leftAt,
	}
	if c.Concealed() {
		blank.Kind, blank.marks, blank.Fresh = Field, c.marks, c.Fresh
	}
	return blank
}

// reveal shows a hidden Field that is about to act, which spends it.
func (s *State) reveal(id ID) {
	if card := &s.Cards[id]; card.Concealed() {
		card.marks &^= veil
		s.doom(id)
		s.raise(Revealed, id, ref{}, 0)
	}
}

// isSpent reports whether a hidden Field has acted, and only waits to go.
func (s *State) isSpent(id ID) bool { return s.Cards[id].marks&marked != 0 && s.Def(id).Hidden }
