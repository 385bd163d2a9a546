package sim

import (
	"cmp"
	"strings"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// rowNames returns, by key, what an author would call each row whose key is only an id or a hash.
// No two rows are called alike.
func rowNames(cards []deck.Card) map[string]string {
	bearers := map[string]int{}
	for i := range cards {
		bearers[cards[i].Name]++
	}
	names, called := map[string]string{}, map[string]int{}
	for i := range cards {
		card := &cards[i]
		name, question := card.Name, diag.Quote(strings.Join(strings.Fields(card.Question.Source), " "))
		switch hasName := card.Name != card.Key || !isBare(card.Key); {
		case !hasName && card.Question.Source != "":
			name = question
		case bearers[name] > 1 && strings.HasPrefix(card.Key, "#"):
			name += " " + question
		}
		names[card.Key] = name
		called[name]++
	}
	for key, name := range names {
		if name == key {
			delete(names, key)
		} else if called[name] > 1 {
			names[key] = name + " (" + key + ")"
		}
	}
	return names
}

// isBare reports whether a key says nothing of its row.
func isBare(key string) bool {
	return strings.HasPrefix(key, "#") || strings.Trim(key, "0123456789") == ""
}

// rowName is "" for all but a row that is not called by its key.
func (m *measurer) rowName(subject target.Subject, key string) string {
	if subject != target.Card && subject != target.Epitaph {
		return ""
	}
	return m.rowNames[key]
}

// Called returns the name to show.
func (s Share) Called() string { return cmp.Or(s.RowName, s.Name) }

// Called returns the name to show.
func (o OneSided) Called() string { return cmp.Or(o.RowName, o.Name) }
