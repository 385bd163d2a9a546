package deck

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/world"
)

// TraitSeparator stands between the parts of Face.Traits.
const TraitSeparator = "."

// Finder finds the rows that a save names, in content that may have been edited since.
type Finder struct {
	content *Content
	saved   Saved
	byPrint map[string][]Row // made when it is first needed
	found   map[string]Row   // for each row that the save remembers; NoRow if it is gone
	taken   map[Row]bool
}

// NewFinder returns a finder of a save's rows in content. Seen is the save's list of what was seen.
func NewFinder(content *Content, saved Saved, seen []string) *Finder {
	f := &Finder{content: content, saved: saved, found: map[string]Row{}, taken: map[Row]bool{}}
	var edited []string
	renumbered := false
	for _, key := range saved.Remembered() {
		if row := f.unedited(key); row == NoRow {
			edited = append(edited, key)
		} else {
			f.found[key], f.taken[row] = row, true
			card := &content.Cards[row]
			renumbered = renumbered || saved.Fingerprints.Get(key) != "" && key != card.Key && key != card.Name
		}
	}
	if len(edited) > 0 {
		f.findEdited(edited, seen, renumbered)
	}
	return f
}

// Remembered lists the keys of the rows that a save can find by more than their key.
func (s *Saved) Remembered() []string {
	keys := append(s.Fingerprints.Keys(), s.Traits.Keys()...)
	slices.Sort(keys)
	return slices.Compact(keys)
}

// unedited finds a row by its fingerprint, which is trusted before a key since renumbering gives a key to another card.
func (f *Finder) unedited(key string) Row {
	hash := cmp.Or(f.saved.Fingerprints.Get(key), key)
	keyed, known := f.content.Keyed(key)
	context := f.saved.Contexts.Get(key)
	if known {
		card := &f.content.Cards[keyed]
		if card.Fingerprint == hash && (context == "" || card.Wording == hash && card.Context == context) {
			return keyed // as after no edit, when nothing need look at the other rows
		}
	}
	rows := f.withPrint(hash)
	if alike := f.withPrint(hash + context); len(alike) > 0 {
		rows = alike
	}
	if known && slices.Contains(rows, keyed) {
		return keyed
	}
	if len(rows) > 0 {
		return rows[0]
	}
	return NoRow
}

// withPrint lists the rows that have a fingerprint, or would with more twins or fewer.
func (f *Finder) withPrint(hash string) []Row {
	if !strings.HasPrefix(hash, "#") {
		return nil // it is a name
	}
	if f.byPrint == nil {
		f.byPrint = map[string][]Row{}
		for row := range Row(f.content.Authored) {
			card := &f.content.Cards[row]
			for _, hash := range slices.Compact([]string{card.Wording, card.Fingerprint, card.Wording + card.Context}) {
				f.byPrint[hash] = append(f.byPrint[hash], row)
			}
		}
	}
	return f.byPrint[hash]
}

// findEdited finds reworded rows by their traits, the surest first, and then by their keys where those still mean the same.
func (f *Finder) findEdited(keys, seen []string, renumbered bool) {
	claim := func(find func(key string) (Row, bool)) {
		keys = slices.DeleteFunc(keys, func(key string) bool {
			row, known := find(key)
			if known = known && !f.taken[row]; known {
				f.found[key], f.taken[row] = row, true
			}
			return known
		})
	}
	byTrait, bySeenName := f.byTrait(), f.bySeenName(seen)
	savedTrait := func(key string, part int) string {
		if parts := strings.Split(f.saved.Traits.Get(key), TraitSeparator); part < len(parts) {
			return parts[part]
		}
		return ""
	}
	withTrait := func(key string, part int) (Row, bool) {
		if f.saved.Traits.Get(key) == "" {
			row, known := bySeenName[f.saved.Contexts.Get(key)]
			return row, known && row != NoRow
		}
		row, known := byTrait[trait{part, savedTrait(key, part)}]
		return row, known
	}
	const question, name, rules = 0, 1, 2
	claim(func(key string) (Row, bool) {
		keyed, known := f.content.Keyed(key)
		asked, isAsked := withTrait(key, question)
		named, isNamed := withTrait(key, name)
		return keyed, known && (isAsked && asked == keyed || isNamed && named == keyed)
	})
	claim(func(key string) (Row, bool) { return withTrait(key, question) })
	claim(func(key string) (Row, bool) { return withTrait(key, name) })
	claim(func(key string) (Row, bool) {
		keyed, known := f.content.Keyed(key)
		if !known || f.content.Cards[keyed].Name == key {
			return keyed, known
		}
		// An id stands for its card until there is a sign of renumbering, or nothing else of the card is left.
		// A rename may well have changed all else.
		ruled, isRuled := withTrait(key, rules)
		return keyed, !renumbered && (f.saved.Renamed || savedTrait(key, name) == "" || isRuled && ruled == keyed)
	})
	claim(func(key string) (Row, bool) {
		row, known := withTrait(key, rules)
		return row, known && renumbered
	})
	for _, key := range keys {
		f.found[key] = NoRow
	}
}

// trait is one part of Face.Traits.
type trait struct {
	part int
	hash string
}

func (f *Finder) byTrait() map[trait]Row {
	rows := map[trait]Row{}
	for row := range f.content.Authored {
		for part, hash := range strings.Split(f.content.Cards[row].Traits, TraitSeparator) {
			if hash != "" {
				rows[trait{part, hash}] = Row(row)
			}
		}
	}
	return rows
}

// bySeenName stands in for the traits that a save may lack. It gives, by context, the one row
// whose name was seen and that no fingerprint accounts for; or NoRow if there are several.
func (f *Finder) bySeenName(seen []string) map[string]Row {
	rows := map[string]Row{}
	for _, name := range seen {
		if target, named := f.content.Named[name]; named && len(f.content.Targets[target].Rows) == 1 {
			row := f.content.Targets[target].Rows[0]
			if card := &f.content.Cards[row]; card.Name == name && card.Key != name && !f.taken[row] {
				if _, several := rows[card.Context]; several {
					row = NoRow
				}
				rows[card.Context] = row
			}
		}
	}
	return rows
}

func (f *Finder) row(key string) (Row, bool) {
	if row, remembered := f.found[key]; remembered {
		return row, row != NoRow
	}
	if row := f.unedited(key); row != NoRow {
		return row, true
	}
	row, known := f.content.Keyed(key)
	return row, known
}

// Key returns the key that a saved row has now, or "" if the row is gone.
func (f *Finder) Key(saved string) string {
	if row, known := f.row(saved); known {
		return f.content.Cards[row].Key
	}
	return ""
}

// isReused reports whether a row is gone, and another has its key.
func (f *Finder) isReused(key string) bool {
	_, exists := f.content.Keyed(key)
	return exists && f.Key(key) == ""
}

// Seen returns a save's list of what was seen, with its cards under the ids that they have now.
func (f *Finder) Seen(saved []string) (seen []string) {
	for _, name := range saved {
		row, known := f.row(name)
		if _, isCard := f.saved.Fingerprints.Find(name); !isCard || !known {
			if !f.isReused(name) {
				seen = append(seen, name)
			}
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
