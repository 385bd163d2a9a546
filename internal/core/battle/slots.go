package battle

import "slices"

// Slot is a place beside the board for a Field, which then takes none on it. 0 is the board itself.
// The cards of a slot are listed in the zone Board, and their powers work as there.
type Slot uint8

// Weapon gives its player its attack and keywords, and loses one durability to each attack.
const Weapon Slot = 1

// MaxSlots is how many a game may have.
const MaxSlots = 15

// SlotRule is a slot's name, and how many cards it holds. In one that holds one, a new card destroys the old.
type SlotRule struct {
	Name string
	Size int32
}

// SlotName is "" for the board itself.
func (c *Settings) SlotName(slot Slot) string { return c.Slots[slot].Name }

// Slot returns where a card stands while it is on the board.
func (c *Card) Slot() Slot { return Slot(c.marks >> slotShift) }

func (s *State) countIn(player ID, slot Slot) (count int32) {
	for _, id := range s.Side(player).Zones[Board] {
		count += int32(oneIf(s.Cards[id].Slot() == slot))
	}
	return count
}

func (s *State) hasRoom(player ID, slot Slot) bool {
	kept := int32(0) // for the card that is being played
	if play := s.announced(player); play != nil && s.Cards[play.In.Self.ID].Slot() == slot {
		kept = 1
	}
	if slot == 0 {
		return int32(len(s.Side(player).Zones[Board]))+kept < s.BoardSize || s.countIn(player, 0)+kept < s.BoardSize
	}
	return s.Slots[slot].Size == 1 || s.countIn(player, slot)+kept < s.Slots[slot].Size
}

// hasFreePlace is a quick test, which counts the cards in slots too, that the active player has room.
func (s *State) hasFreePlace() bool { return len(s.Side(s.Active).Zones[Board]) < int(s.BoardSize) }

// arrive is what follows from a card's coming to a side of the board, however it came.
func (s *State) arrive(id ID) {
	card := &s.Cards[id]
	if slot := card.Slot(); slot != 0 && s.Slots[slot].Size == 1 {
		for _, old := range s.Side(card.Owner()).Zones[Board] {
			if old != id && s.Cards[old].Slot() == slot {
				s.doom(old)
			}
		}
	}
}

// WeaponOf returns a player's weapon, or 0.
func (s *State) WeaponOf(player ID) ID {
	for _, id := range slices.Backward(s.Side(player).Zones[Board]) {
		if s.Cards[id].Slot() == Weapon {
			return id
		}
	}
	return 0
}
