package studio

import (
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
)

// A row with no name of its own has a hash of its words for a key, so to fix a typo in it would take it off the table.
// The studio sees both versions of the deck, and so can follow the row where a save alone cannot.

// rowPosition is where a row stands: so many rows after the last that both versions have.
type rowPosition struct {
	after string
	rows  int
	name  string
}

// positionsOf finds the rows that one version has and the other lacks.
func positionsOf(cards, others []deck.Card) map[rowPosition]string {
	shared := make(map[string]bool, len(others))
	for i := range others {
		shared[others[i].Key] = true
	}
	positions, at := map[rowPosition]string{}, rowPosition{}
	for i := range cards {
		if card := &cards[i]; shared[card.Key] {
			at = rowPosition{after: card.Key}
		} else {
			if at.rows, at.name = at.rows+1, card.Name; strings.HasPrefix(at.name, "#") {
				at.name = "" // it has none
			}
			positions[at] = card.Key
		}
	}
	return positions
}

// rekey changes, in every moment, the key of each row that an edit has reworded where it stood.
// A hash is too long to stand in a save by chance.
func (t *timeline) rekey(before, after *game.Content) {
	was, is := before.Deck.Cards[:before.Deck.Authored], after.Deck.Cards[:after.Deck.Authored]
	var pairs []string
	arrived := positionsOf(is, was)
	for at, old := range positionsOf(was, is) {
		if key := arrived[at]; strings.HasPrefix(old, "#") && strings.HasPrefix(key, "#") {
			pairs = append(pairs, old, key)
		}
	}
	if len(pairs) == 0 {
		return
	}
	rekeyed := strings.NewReplacer(pairs...).Replace
	for _, m := range t.moments {
		t.bytes -= len(m.save)
		m.save = []byte(rekeyed(string(m.save)))
		t.bytes += len(m.save)
		m.Prompt.Key, m.chosen.Set = rekeyed(m.Prompt.Key), rekeyed(m.chosen.Set)
		for i := range m.steps {
			m.steps[i].Set = rekeyed(m.steps[i].Set)
		}
	}
}
