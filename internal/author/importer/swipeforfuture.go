package importer

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

var futureColumns = []string{
	"card_name", "card_type", "character", "text_of_card", "swipe_left_text", "swipe_right_text", "left_effect", "right_effect",
	"left_step", "right_step", "image_desc", "location", "title", "weight", "when", "require",
}

const unweighted = "0.000001"

// swipeForFuture converts a workbook: sheets of cards, and _params, _flags and _characters.
type swipeForFuture struct {
	*game
	rows    []*futureCard
	byName  map[string]*futureCard
	numbers map[string]*number // by lower-case name
	started map[string]bool    // the flags that start set
	restart string             // the epitaph that == leads to, once one is needed
}

type futureCard struct {
	card
	record
	due   string             // the flag that a step to it sets
	flags [2]map[string]bool // what yes and no do to flags
}

func readSwipeForFuture(name, title string, data []byte, findings *diag.List) *game {
	tables := source.ReadWorkbook(name, data, findings)
	if findings.Blocked() {
		return nil
	}
	g := newGame("Swipe For Future", name, title)
	if bytes.Contains(data, []byte("xl/comments")) {
		g.notes.add(Dropped, "Comments on the workbook's cells.")
	}
	return convertSheets(g, tables, findings)
}

func convertSheets(g *game, tables []*source.Table, findings *diag.List) *game {
	f := swipeForFuture{game: g, byName: map[string]*futureCard{}, numbers: map[string]*number{}, started: map[string]bool{}}
	var params, flags []record
	for _, t := range tables {
		switch sheet := strings.ToLower(t.Sheet); {
		case sheet == "_params":
			params = g.records(t, []string{"name", "value", "icon", "iconsize", "note"}, "name", findings)
		case sheet == "_flags":
			flags = g.records(t, []string{"name", "value", "note"}, "name", findings)
		case sheet == "_characters":
			g.notes.add(Dropped, "The sheet _characters, which holds links to pictures: no file is copied or fetched.")
		case strings.HasPrefix(sheet, "_") || !holdsCards(t):
			g.notes.add(Dropped, "Sheets that hold no cards.", t.Sheet)
		default:
			for _, r := range g.records(t, futureColumns, "text_of_card", findings) {
				f.rows = append(f.rows, &futureCard{record: r})
			}
		}
	}
	if len(f.rows) == 0 && !findings.Blocked() {
		findings.Add(diag.MissingColumn, diag.Place{File: g.origin}, `no sheet has cards under a heading "Text of card", so this is no Swipe For Future workbook`, knownFormats)
	}
	f.readParams(params)
	f.readFlags(flags)
	if findings.Blocked() {
		return nil
	}
	f.scanNumbers(params == nil)
	for _, c := range f.rows {
		f.readTextAndWeight(c)
	}
	f.markSteps()
	for _, c := range f.rows {
		f.readRules(c)
	}
	f.noteUnreached()
	f.guardAgainstRunningOut()
	f.notes.add(Changed, "The workbook has no game over: a stat just stops at 0 or 100. Here that ends the reign, with Cardloom's own epitaph.")
	f.noteSpeakerRule()
	return g
}

// holdsCards asks for two headings, so that a misspelt one is reported and a sheet of notes is not.
func holdsCards(t *source.Table) bool {
	known := func(heading string) bool {
		return slices.Contains(futureColumns, heading) && strings.Contains(heading, "_")
	}
	top := t.FindHeader(known)
	return top >= 0 && len(t.Rows[top]) > 1
}

// readTextAndWeight reads all of a card but its rules.
func (f *swipeForFuture) readTextAndWeight(c *futureCard) {
	written := c.text("card_name")
	key := strings.ToLower(written)
	c.name = f.cardNames.of(cmp.Or(key, c.where()), cmp.Or(written, firstWords(c.text("text_of_card"))))
	if key != "" {
		f.byName[key] = c // a step leads to the last row of a name
	}
	c.question, c.yes.caption, c.no.caption = c.text("text_of_card"), c.text("swipe_right_text"), c.text("swipe_left_text")
	c.group = c.table.Sheet
	if speaker := c.text("character"); speaker != "" {
		_, known := f.castNames.byKey[strings.ToLower(speaker)]
		if c.bearer = f.castNames.of(strings.ToLower(speaker), speaker); !known {
			f.cast = append(f.cast, character{c.bearer, speaker})
		}
	}
	for _, column := range []string{"Card Type", "Title", "Location", "Image Desc"} {
		if said := c.text(source.Heading(column)); said != "" {
			c.remark = joinFilled("; ", c.remark, column+": "+said)
			f.notes.add(Changed, "Columns that are kept only in the notes column, which players do not see.", column)
		}
	}
	if weight := c.number("weight"); weight > 0 {
		c.weight = f.weight(weight, c.where())
	} else {
		c.weight = unweighted
		f.notes.add(Changed, "A card with no weight comes only when nothing else can, so it weighs "+unweighted+".", c.where())
	}
	f.cards = append(f.cards, &c.card)
}

var futureDirections = [2]string{"right", "left"}

// markSteps gives a flag to each card that a step leads to. A step is no chain: it only lets its card be drawn.
func (f *swipeForFuture) markSteps() {
	for _, c := range f.rows {
		for _, direction := range futureDirections {
			written := c.text(direction + "_step")
			switch next := f.stepOf(c, direction); {
			case written == "":
			case next == nil:
				f.notes.add(Dropped, "Steps that name no card, which the source ignores too.", c.where()+" "+strconv.Quote(written))
			case next.due == "":
				next.due = f.variableNames.fresh("due_" + next.name)
				f.notes.add(Changed, "A step sets a due_ flag, which lets its card be drawn once among the others, as in the source. To make it come next, write a chain.")
			}
		}
	}
}

func (f *swipeForFuture) stepOf(c *futureCard, direction string) *futureCard {
	return f.byName[strings.ToLower(c.text(direction+"_step"))]
}
