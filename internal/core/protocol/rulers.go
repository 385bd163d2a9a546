package protocol

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/save"
)

// Ruler is a reign that has ended.
type Ruler struct {
	Monarch string `json:"monarch"`
	Dynasty int    `json:"dynasty"`
	Years   int    `json:"years"`
	Until   int    `json:"until"`   // the year in which it ended
	Death   string `json:"death"`   // the key of the epitaph
	Epitaph string `json:"epitaph"` // in the language in force, unless its card is gone or reworded
}

// Rulers returns the line of rulers, the first one first.
func (s *Session) Rulers() []Ruler { return s.describeRulers(s.rulers) }

func (s *Session) lastRuler() Ruler { return s.describeRulers(s.rulers[len(s.rulers)-1:])[0] }

func (s *Session) describeRulers(rulers []save.Ruler) []Ruler {
	line := make([]Ruler, len(rulers))
	_, byKey := s.epitaphRows()
	for i, r := range rulers {
		if row, known := byKey[r.Death]; known && s.isEpitaphOf(row, r) {
			r.Epitaph = s.epitaph(row, r)
		} else if s.Language() == s.content.Language {
			r.Epitaph = cmp.Or(r.Source, r.Epitaph)
		}
		line[i] = Ruler{s.monarch(r.Dynasty), int(r.Dynasty), int(r.Years), int(r.Until), r.Death, r.Epitaph}
	}
	return line
}

func (s *Session) epitaphRows() (rows []deck.Row, byKey map[string]deck.Row) {
	byKey = map[string]deck.Row{}
	for i := range s.content.Deck.Cards {
		if card := &s.content.Deck.Cards[i]; card.Epitaph {
			rows, byKey[card.Key] = append(rows, deck.Row(i)), deck.Row(i)
		}
	}
	return rows, byKey
}

// restoreRulers finds each ruler's epitaph by its words, since renumbering gives its key to another card.
func (s *Session) restoreRulers(saved []save.Ruler, renames alias.History) {
	s.rulers = slices.Clone(saved)
	rows, byKey := s.epitaphRows()
	for i := range s.rulers {
		r := &s.rulers[i]
		r.Death = renames.Of(alias.Card, r.Death)
		if row, known := byKey[r.Death]; known && s.adopt(row, r) {
			continue
		}
		for _, row := range rows {
			if s.adopt(row, r) {
				break
			}
		}
	}
}

// adopt makes a row the ruler's epitaph if it has their epitaph's words, and reports whether it does.
func (s *Session) adopt(row deck.Row, r *save.Ruler) bool {
	if !s.isEpitaphOf(row, *r) {
		read, fits := s.readEpitaph(row, *r)
		if !fits {
			return false
		}
		*r = read
	}
	r.Death = s.content.Deck.Cards[row].Key
	return true
}

func (s *Session) isEpitaphOf(row deck.Row, r save.Ruler) bool {
	return len(r.Numbers) == len(s.numberSlots(row)) && s.speaking(nil).epitaph(row, r) == cmp.Or(r.Source, r.Epitaph)
}
