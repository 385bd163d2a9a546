package compile

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

const (
	// CastFile is the usual name of the cast's table.
	CastFile = "cast.csv"
	// Undecided starts the note of an absent character of whom the author has yet to say that this is meant.
	Undecided = "undecided"
)

// CastTable is a table of the cast, as an editor needs it.
type CastTable struct {
	*source.Table
	Header  source.Row
	Columns map[string]int // by heading
}

// CastTable returns the table that holds the last listed character, if any is listed.
func (p *Project) CastTable() (CastTable, bool) {
	records := p.c.records[castTable]
	if len(records) == 0 {
		return CastTable{}, false
	}
	last := records[len(records)-1]
	return CastTable{last.Table, last.header, last.columns}, true
}

// Separator returns what the author's spreadsheet puts between the cells of a .csv file.
func (p *Project) Separator() byte {
	for _, s := range p.c.sheets {
		if s.File() != nil && s.Separator() == ';' {
			return ';'
		}
	}
	return ','
}

// readCastBeside gives a game that is one table the cast.csv beside it, unless it has a sheet for its cast.
func (c *compiler) readCastBeside() {
	if !c.oneFile || len(c.sheets) == 0 || len(c.records[castTable]) > 0 {
		return
	}
	table := c.sheets[0].Name
	name := path.Join(path.Dir(table), CastFile)
	if _, err := fs.Stat(c.files, name); err == nil && !strings.EqualFold(name, table) {
		c.readTables(name, castTable)
	}
}

func (c *compiler) declareCast() {
	c.readCastBeside()
	stats := map[*sheet][]string{}
	for _, s := range sheetsOf(c.records[castTable]) {
		stats[s] = c.statColumns(s)
	}
	for _, r := range c.records[castTable] {
		id := r.field("id")
		if !c.required(id) {
			continue
		}
		character := world.NewCharacter(id.Code())
		if name := r.field("name").Text; name != "" {
			character.Name.Source = name
		}
		character.Title.Source, character.Art = r.field("title").Text, r.field("art").Text
		character.Hero, character.Keep = c.flag(r.field("hero"), false), c.flag(r.field("keep"), false)
		present := c.flag(r.field("present"), true)
		switch {
		case character.ID == rule.AnyoneWord || character.ID == rule.EpitaphWord || character.ID == "bearer":
			c.report(diag.BadName, id, "a character cannot have the id "+diag.Quote(character.ID), "that word has a meaning of its own")
		case c.schema.Find(character.ID) != world.Nobody:
			c.report(diag.Repeated, id, "there is already a character with the id "+diag.Quote(character.ID), "")
		case c.castHasRoom(id):
			who := c.schema.AddCharacter(character, present)
			c.castSpots[who] = Spot{at: r}
			c.readStats(r, who, stats[r.sheet])
			if !present && strings.HasPrefix(text.Fold(r.field("notes").Text), Undecided) {
				c.content.Latecomers = append(c.content.Latecomers, who)
			}
		}
	}
}

// statColumns returns the headings of a cast table's stats. A column with nothing but words in it is not one.
func (c *compiler) statColumns(s *sheet) (stats []string) {
	for _, col := range s.others {
		var numbers, words bool
		for _, r := range c.records[castTable] {
			if f := r.field(col.heading); r.sheet == s && f.Text != "" {
				numbers, words = numbers || f.isNumber(), words || !f.isNumber()
			}
		}
		switch {
		case words && col.heading == "notes":
		case words && !numbers:
			c.unknownColumn(s, col, nil)
		case c.name(col.heading, func() diag.Place { return s.Place(col.header) }):
			stats = append(stats, col.heading)
		}
	}
	return stats
}

func (c *compiler) readStats(r record, who world.Who, stats []string) {
	start := func(f field, stat string, value int32) {
		if _, known := c.schema.ByName[stat]; known || c.castHasRoom(f) {
			c.schema.SetStart(c.schema.SlotOf(who, c.schema.Stat(stat)), int64(value))
		}
	}
	traits := r.field("traits")
	for _, trait := range strings.FieldsFunc(text.Fold(traits.code()), partsTraits) {
		if c.name(trait, traits.place) {
			start(traits, trait, 1)
		}
	}
	for _, stat := range stats {
		if f := r.field(stat); f.Text != "" {
			value, _ := c.whole(f, f.Text, "a whole number, since this column is a stat")
			start(f, stat, value)
		} else if _, known := c.schema.ByName[stat]; !known {
			start(f, stat, 0)
		}
	}
}

func partsTraits(r rune) bool {
	return text.Narrow(r) == ',' || text.Narrow(r) == ';' || text.IsBlank(r)
}

func (c *compiler) castHasRoom(f field) bool {
	if c.schema.CastFull() {
		c.report(diag.TooLarge, f, fmt.Sprintf("characters times stats would pass the limit of %d", world.MaxCastSlots), "")
	}
	return !c.schema.CastFull()
}

// declareImpliedCast adds the speakers and arrivals that the cast table lacks: absent if any outcome adds them, else present.
// Events need somebody to be for, so with no table and no speaker they get one hero.
func (c *compiler) declareImpliedCast() {
	arrivals := c.arrivals()
	arrives, listed := map[string]bool{}, slices.Collect(maps.Keys(c.schema.ByID))
	for _, id := range arrivals {
		arrives[id] = true
	}
	for _, r := range c.records[cardTable] {
		f := r.field("bearer")
		if f.Text == "" {
			continue
		}
		bearer, _ := rule.ParseBearer(f.code())
		id := bearer.Speaker.Text
		if id == "bearer" {
			c.report(diag.BadName, f, "a character cannot have the id "+diag.Quote(id), "name the speaker, or write anyone")
		} else if id != "" && id != rule.AnyoneWord && id != rule.EpitaphWord && c.schema.Find(id) == world.Nobody && c.castHasRoom(f) {
			if meant := c.linker.Suggest(id, slices.Values(listed)); meant != "" && !arrives[id] {
				c.report(diag.Ambiguous, f, diag.Quote(id)+" is not in the cast, so this makes a new character", meant)
			}
			spelling := text.Trim(f.code()[bearer.Speaker.Start:bearer.Speaker.End])
			who := c.schema.AddCharacter(world.NewCharacter(spelling), !arrives[id])
			c.castSpots[who] = Spot{at: f}
			if arrives[id] {
				c.content.Latecomers = append(c.content.Latecomers, who)
			}
		}
	}
	if len(c.events) > 0 && len(c.schema.Cast) == 0 {
		c.schema.AddCharacter(world.NewCharacter("hero"), true)
	}
	for _, id := range arrivals {
		// If the cast is full, linking the outcome says so.
		if c.schema.Find(id) == world.Nobody && !c.schema.CastFull() {
			c.schema.AddCharacter(world.NewCharacter(id), false)
		}
	}
}

// arrivals lists whom the outcomes add_, in order.
func (c *compiler) arrivals() (ids []string) {
	ids = appendArrivals(ids, c.manifest.opening.code(), nil)
	for _, r := range c.records[cardTable] {
		ids = appendArrivals(ids, r.field("yes_custom").code(), nil)
		ids = appendArrivals(ids, r.field("no_custom").code(), nil)
	}
	for _, r := range c.records[effectTable] {
		ids = appendArrivals(ids, r.field("custom").code(), nil)
	}
	c.encounterOutcomes(func(outcomes string) { ids = appendArrivals(ids, outcomes, nil) })
	c.eventOutcomes(func(outcomes string, roles []string) { ids = appendArrivals(ids, outcomes, roles) })
	return ids
}

func appendArrivals(ids []string, outcomes string, roles []string) []string {
	if !strings.Contains(strings.ToLower(outcomes), "add_") {
		return ids
	}
	parsed, _ := rule.ParseOutcome(outcomes)
	for _, step := range slices.Concat(parsed...) {
		if id := step.Name.Text; step.Verb == rule.Arrive && !rule.IsBearerWord(id) && !slices.Contains(roles, id) {
			ids = append(ids, id)
		}
	}
	return ids
}
