package deck

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/world"
)

// remember returns a row's key, and notes in the save how to find the row without it.
func (s *Saved) remember(card *Card) string {
	if card.Fingerprint == "" {
		return card.Key
	}
	if card.Fingerprint != card.Key {
		s.Fingerprints[card.Key] = card.Fingerprint
	}
	if card.Fingerprint == card.Wording {
		s.Contexts[card.Key] = card.Context
	}
	return card.Key
}

// seenByKey reports whether the world remembers this very row as seen, and not only its pool.
func (c *Card) seenByKey(w *world.State) bool {
	return w.Values[c.Marks[1]] != 0 || c.Key == c.Name && w.Values[c.Marks[0]] != 0
}

// Finder finds the rows that a save names, in content that may have been edited since.
type Finder struct {
	content *Content
	saved   Saved
	byKey   map[string]Row
	byPrint map[string][]Row // by each fingerprint that a row has, or would have with more twins or fewer
}

// NewFinder returns a finder of a save's rows in content.
func NewFinder(content *Content, saved Saved) *Finder {
	f := &Finder{content, saved, make(map[string]Row, len(content.Cards)), map[string][]Row{}}
	for i := range content.Cards {
		card, row := &content.Cards[i], Row(i)
		if f.byKey[card.Key] = row; i >= content.Authored {
			continue
		}
		for _, hash := range slices.Compact([]string{card.Wording, card.Fingerprint, card.Wording + card.Context}) {
			f.byPrint[hash] = append(f.byPrint[hash], row)
		}
	}
	return f
}

// row trusts a fingerprint before a key, since renumbering gives a key to another card.
func (f *Finder) row(key string) (Row, bool) {
	keyed, known := f.byKey[key]
	hash := cmp.Or(f.saved.Fingerprints[key], key)
	rows := f.byPrint[hash]
	if alike := f.byPrint[hash+f.saved.Contexts[key]]; len(alike) > 0 {
		rows = alike
	}
	if len(rows) == 0 || known && slices.Contains(rows, keyed) {
		return keyed, known
	}
	return rows[0], true
}

// Seen returns a save's list of what was seen, with its cards under the ids that they have now.
func (f *Finder) Seen(saved []string) (seen []string) {
	for _, name := range saved {
		row, known := f.row(name)
		if _, isCard := f.saved.Fingerprints[name]; !isCard || !known {
			seen = append(seen, name)
			continue
		}
		card := &f.content.Cards[row]
		if card.Name == name {
			seen = append(seen, name)
		}
		if card.Marks[1] != world.Nothing {
			seen = append(seen, card.Key)
		}
	}
	return seen
}
