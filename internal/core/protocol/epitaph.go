package protocol

import (
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// dying returns the present ruler with the epitaph on the table, kept so that it can be shown in any language.
func (s *Session) dying() save.Ruler {
	w, row := s.game.World, s.game.Deck.Table.Row
	r := save.Ruler{Dynasty: w.Values[world.Dynasty], Death: s.content.Deck.Cards[row].Key}
	for _, slot := range s.numberSlots(row) {
		r.Numbers = append(r.Numbers, w.Values[slot])
	}
	r.Epitaph = s.epitaph(row, r)
	return s.withSource(row, r)
}

func (s *Session) withSource(row deck.Row, r save.Ruler) save.Ruler {
	if source := s.speaking(nil).epitaph(row, r); source != r.Epitaph {
		r.Source = source
	}
	return r
}

// speaking returns a session that only shows the same game, in another language.
func (s *Session) speaking(catalog *text.Catalog) *Session {
	return &Session{content: s.content, catalog: catalog, playthrough: playthrough{game: s.game}}
}

// epitaph fills a row's question as it was at a ruler's death. They must have a number for each of its numberSlots.
func (s *Session) epitaph(row deck.Row, r save.Ruler) string {
	return s.fill(s.content.Deck.Cards[row].Question, s.atDeath(row, r))
}

func (s *Session) atDeath(row deck.Row, r save.Ruler) setting {
	in := s.onTable(row, world.Nobody)
	in.earlier = []rule.Reading{{Slot: world.Dynasty, Value: r.Dynasty}}
	for i, slot := range s.numberSlots(row)[:len(r.Numbers)] {
		in.earlier = append(in.earlier, rule.Reading{Slot: slot, Value: r.Numbers[i]})
	}
	return in
}

// numberSlots lists the slots whose numbers an epitaph shows, in the order of its source text.
func (s *Session) numberSlots(row deck.Row) (slots []world.Slot) {
	for _, name := range s.content.Templates.Of(s.content.Deck.Cards[row].Question.Source).Names() {
		if slot, isNumber := s.numberSlot(name); isNumber {
			slots = append(slots, slot)
		}
	}
	return slots
}

func (s *Session) numberSlot(placeholder string) (slot world.Slot, isNumber bool) {
	schema := s.game.World.Schema
	p, known := rule.FindPlaceholder(schema, nil, placeholder)
	if !known || p.Shows != rule.ShowsNumber {
		return slot, false
	}
	return p.Value.Locate(schema, rule.Actors{world.Nobody}), true
}

// readEpitaph works out the numbers and source of a ruler who was saved with only the text that was shown.
// It reports whether that text is the row's, in any of the game's languages.
func (s *Session) readEpitaph(row deck.Row, r save.Ruler) (save.Ruler, bool) {
	if r.Source != "" || len(r.Numbers) > 0 {
		return r, false
	}
	for _, language := range s.content.Languages() {
		then, read := s.speaking(s.content.Catalogs[language.Code]), r
		if read.Numbers = then.readNumbers(row, r); then.epitaph(row, read) == r.Epitaph {
			return s.withSource(row, read), true
		}
	}
	return r, false
}

// readNumbers returns what stands in a ruler's epitaph where a row has its numbers. The caller checks the result.
func (s *Session) readNumbers(row deck.Row, r save.Ruler) []int32 {
	slots, in := s.numberSlots(row), s.atDeath(row, r)
	numbers, question := make([]int32, len(slots)), s.catalog.Lookup(s.content.Deck.Cards[row].Question)
	rest, from := r.Epitaph, 0
	for node := range s.content.Templates.Of(question).Placeholders() {
		slot, isNumber := s.numberSlot(node.Name)
		if !isNumber {
			continue
		}
		rest, from = strings.TrimPrefix(rest, s.fillText(question[from:node.Start], in)), node.End
		after := strings.TrimLeft(strings.TrimPrefix(rest, "-"), "0123456789")
		n, err := strconv.ParseInt(rest[:len(rest)-len(after)], 10, 32)
		if err != nil {
			break
		}
		for i := range slots {
			if slots[i] == slot {
				numbers[i] = int32(n)
			}
		}
		rest = after
	}
	return numbers
}
