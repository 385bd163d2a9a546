package deck

import (
	"sort"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/world"
)

// landmarks is how many rows a save remembers besides those that it needs. They show whether
// ids have been renumbered since, and whose save it is.
const landmarks = 8

// keyedRow is the little that a save must look at of every row.
type keyedRow struct {
	row   Row
	marks [2]world.Slot // those that say that this very row was seen, and not only its pool
}

func rowsByKey(cards []Card) []keyedRow {
	return lists.Map(lists.InOrder(len(cards), func(row Row) string { return cards[row].Key }), func(row Row) keyedRow {
		keyed := keyedRow{row, cards[row].Marks}
		if cards[row].Key != cards[row].Name {
			keyed.marks[0] = world.Nothing
		}
		return keyed
	})
}

// Keyed returns the row that has a key, and whether there is one.
func (c *Content) Keyed(key string) (Row, bool) {
	for row := c.Authored; row < len(c.Cards); row++ {
		if c.Cards[row].Key == key {
			return Row(row), true
		}
	}
	at := sort.Search(len(c.byKey), func(i int) bool { return c.Cards[c.byKey[i].row].Key >= key })
	if at == len(c.byKey) || c.Cards[c.byKey[at].row].Key != key {
		return 0, false
	}
	return c.byKey[at].row, true
}

// remember notes how to find a save's rows without their keys: those wanted, seen or locked, and the landmarks.
func (d *Deck) remember(room *SaveRoom) {
	// They count back from the last row, which any insertion or deletion moves.
	for row := d.Authored - 1; row >= 0; row -= 1 + d.Authored/landmarks {
		room.wanted[row] = true
	}
	room.fingerprints, room.contexts, room.traits = room.fingerprints[:0], room.contexts[:0], room.traits[:0]
	values := d.world.Values
	for _, k := range d.byKey {
		if !room.wanted[k.row] && values[k.marks[0]]|values[k.marks[1]] == 0 && !d.locks.barred(k.row) {
			continue
		}
		card := d.Cards[k.row].Face
		if card.Fingerprint == "" {
			continue
		}
		if card.Fingerprint != card.Key {
			room.fingerprints.Add(card.Key, card.Fingerprint)
		}
		if card.Fingerprint == card.Wording {
			room.contexts.Add(card.Key, card.Context)
		}
		room.traits.Add(card.Key, card.Traits)
	}
}
