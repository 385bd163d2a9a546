package session

import (
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/world"
)

// dying returns the present ruler with the epitaph on the table, kept so that it can be shown in any language.
func (r Reader) dying() save.Ruler {
	w, row := r.Game.World, r.Game.Deck.Table.Row
	ruler := save.Ruler{Dynasty: w.Values[world.Dynasty], Death: r.Content.Deck.Cards[row].Key}
	for _, slot := range r.numberSlots(row) {
		ruler.Numbers = append(ruler.Numbers, w.Values[slot])
	}
	ruler.Epitaph = r.epitaph(row, ruler)
	return r.withSource(row, ruler)
}

func (r Reader) withSource(row deck.Row, ruler save.Ruler) save.Ruler {
	if source := r.in(nil).epitaph(row, ruler); source != ruler.Epitaph {
		ruler.Source = source
	}
	return ruler
}

// epitaph fills a row's question as it was at a ruler's death. They must have a number for each of its numberSlots.
func (r Reader) epitaph(row deck.Row, ruler save.Ruler) string {
	return r.Fill(r.Content.Deck.Cards[row].Question, r.atDeath(row, ruler))
}

func (r Reader) atDeath(row deck.Row, ruler save.Ruler) Setting {
	in := r.onTable(row, world.Nobody)
	in.earlier = []rule.Reading{{Slot: world.Dynasty, Value: ruler.Dynasty}}
	for i, slot := range r.numberSlots(row)[:len(ruler.Numbers)] {
		in.earlier = append(in.earlier, rule.Reading{Slot: slot, Value: ruler.Numbers[i]})
	}
	return in
}

// numberSlots lists the slots whose numbers an epitaph shows, in the order of its source text.
func (r Reader) numberSlots(row deck.Row) (slots []world.Slot) {
	for _, name := range r.Content.Templates.Of(r.Content.Deck.Cards[row].Question.Source).Names() {
		if slot, isNumber := r.numberSlot(name); isNumber {
			slots = append(slots, slot)
		}
	}
	return slots
}

func (r Reader) numberSlot(placeholder string) (slot world.Slot, isNumber bool) {
	schema := r.Game.World.Schema
	p, known := rule.FindPlaceholder(schema, nil, placeholder)
	if !known || p.Shows != rule.ShowsNumber {
		return slot, false
	}
	return p.Value.Locate(schema, rule.Actors{world.Nobody}), true
}

// readEpitaph works out the numbers and source of a ruler who was saved with only the text that was shown.
// It reports whether that text is the row's, in any of the game's languages.
func (r Reader) readEpitaph(row deck.Row, ruler save.Ruler) (save.Ruler, bool) {
	if ruler.Source != "" || len(ruler.Numbers) > 0 {
		return ruler, false
	}
	for _, language := range r.Content.Languages() {
		then, read := r.in(r.Content.Catalogs[language.Code]), ruler
		if read.Numbers = then.readNumbers(row, ruler); then.epitaph(row, read) == ruler.Epitaph {
			return r.withSource(row, read), true
		}
	}
	return ruler, false
}

// readNumbers returns what stands in a ruler's epitaph where a row has its numbers. The caller checks the result.
func (r Reader) readNumbers(row deck.Row, ruler save.Ruler) []int32 {
	slots, in := r.numberSlots(row), r.atDeath(row, ruler)
	numbers, question := make([]int32, len(slots)), r.Catalog.Lookup(r.Content.Deck.Cards[row].Question)
	rest, from := ruler.Epitaph, 0
	for node := range r.Content.Templates.Of(question).Placeholders() {
		slot, isNumber := r.numberSlot(node.Name)
		if !isNumber {
			continue
		}
		rest, from = strings.TrimPrefix(rest, r.fillText(question[from:node.Start], in)), node.End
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
