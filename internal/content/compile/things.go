package compile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// thing is a row, an event or an object of a battle: what a finding can be said to stand in.
type thing struct {
	spot  Spot
	names []string
	start position
}

// position orders the places of a game. In a table its line is the row, which a cell's line breaks do not change.
type position struct {
	file, sheet  string
	line, column int
	inTable      bool
}

func positionOf(p diag.Place) position {
	if row, err := strconv.Atoi(strings.TrimLeftFunc(p.Cell, unicode.IsLetter)); err == nil {
		return position{p.File, p.Sheet, row, 0, true}
	}
	return position{p.File, p.Sheet, p.Line, p.Column, false}
}

func (r record) position() position { return position{r.Name, r.Sheet, int(r.row[0].Row) + 1, 0, true} }

func (a position) compare(b position) int {
	return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.sheet, b.sheet), cmp.Compare(a.line, b.line), cmp.Compare(a.column, b.column))
}

// things lists them in reading order.
type things []thing

func (c *compiler) things() things {
	if c.allThings != nil {
		return c.allThings
	}
	all := things{}
	for kind, records := range c.records {
		for i, r := range records {
			names := []string{r.field(tableColumns[kind][0]).Name()}
			if r.kind == cardTable {
				names = []string{c.content.Deck.Cards[i].Name, c.content.Deck.Cards[i].Key}
			}
			all = append(all, thing{Spot{at: r}, names, r.position()})
		}
	}
	for _, e := range c.events {
		all = append(all, thing{Spot{at: e}, []string{attributeOf(e, "name").name()}, positionOf(e.Place())})
	}
	for _, objects := range c.battle.objects {
		for _, o := range objects {
			id, _ := o.get("id").word()
			all = append(all, thing{o.spot(), []string{foldName(id)}, positionOf(o.at.Place())})
		}
	}
	slices.SortStableFunc(all, func(a, b thing) int { return a.start.compare(b.start) })
	c.allThings = all
	return all
}

// before returns the index of the last thing that starts at or before a position, in any file, or -1.
func (all things) before(at position) int {
	after, _ := slices.BinarySearchFunc(all, at, func(t thing, at position) int { return cmp.Or(t.start.compare(at), -1) })
	return after - 1
}

// around returns the thing that a place stands in. An event or an object reaches up to the next.
func (all things) around(place diag.Place) (thing, bool) {
	at := positionOf(place)
	i := all.before(at)
	if i < 0 {
		return thing{}, false
	}
	start := all[i].start
	return all[i], start.file == at.file && start.inTable == at.inTable && (!at.inTable || start == at)
}
