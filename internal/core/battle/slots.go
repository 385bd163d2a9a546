package battle

import "slices"

// Slot is a place beside the board for a Field, which then takes none on it. 0 is the board itself.
// The cards of a slot are listed in the zone Board, and their powers work as there.
type Slot uint8

const (
	Weapon   Slot = 1 // gives its player its attack and keywords, and loses one durability to each attack
	MaxSlots      = 15
)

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
	if slot == 0 {
		return len(s.Side(player).Zones[Board]) < int(s.BoardSize) || s.countIn(player, 0) < s.BoardSize
	}
	return s.Slots[slot].Size == 1 || s.countIn(player, slot) < s.Slots[slot].Size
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

// places returns the first and the last place that a card can be played to. Both are 0 if it needs none.
func (s *State) places(def *Def) (first, last int32) {
	if !s.Positions || def.Kind == Spell || def.Slot != 0 {
		return 0, 0
	}
	return 1, s.countIn(s.Active, 0) + 1
}

// PlaceOf returns where an entity stands among those of its side, from 1 on the left. It is 0 for one in a slot.
func (s *State) PlaceOf(id ID) (place int32) {
	if card := &s.Cards[id]; card.Zone == Board && card.Kind != Player && card.Slot() == 0 {
		board := s.Side(card.Owner()).Zones[Board]
		for _, other := range board[:slices.Index(board, id)+1] {
			place += int32(oneIf(s.Cards[other].Slot() == 0))
		}
	}
	return place
}

// moveLastTo moves a player's newest entity left, to a place.
func (s *State) moveLastTo(player ID, place int32) {
	board := s.Side(player).Zones[Board]
	for at, stands := len(board)-1, s.countIn(player, 0); stands > place; at-- {
		stands -= int32(oneIf(s.Cards[board[at-1]].Slot() == 0))
		board[at-1], board[at] = board[at], board[at-1]
	}
}

func (s *State) neighbours(id ID) (left, right ID) {
	card := &s.Cards[id]
	if card.Zone != Board || card.Kind == Player || card.Slot() != 0 {
		return 0, 0
	}
	passed := false
	for _, other := range s.Side(card.Owner()).Zones[Board] {
		switch {
		case other == id:
			passed = true
		case s.Cards[other].Slot() != 0:
		case passed:
			return left, other
		default:
			left = other
		}
	}
	return left, 0
}
