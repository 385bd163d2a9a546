package importer

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/world"
)

// game is a deck in Cardloom's terms, whatever format it came from.
type game struct {
	format, origin  string // the tool, and the name of the file or folder
	title, language string
	pillars         []variable
	variables       []variable
	cast            []character
	cards           []*card
	effects         [][]string // rows of effects.csv

	credit   []string
	licences map[string][]byte
	notes    notes

	variableNames, cardNames, castNames *names
}

type variable struct {
	name, remark string
	label        string // of a pillar
	start        int
}

type character struct{ id, name string }

type card struct {
	name, bearer  string
	when          condition
	weight        string
	question      string
	yes, no       side
	only          string
	group, remark string
}

type side struct {
	caption string
	changes map[string]int // by pillar
	steps   []string
}

const (
	epitaph = "end"
	forced  = "max"
	// blank stands for text that is empty in the source, where an empty cell would show Yes or No.
	blank = "…"
	// tinyWeight is the weight of a card that is meant to come only when no other can.
	tinyWeight = "0.000000001"
)

func newGame(format, origin, title string) *game {
	g := &game{format: format, origin: origin, title: title, licences: map[string][]byte{}}
	g.variableNames, g.cardNames, g.castNames = newNames("var", &g.notes), newNames("card", &g.notes), newNames("character", &g.notes)
	return g
}

func (c *card) sides() [2]*side { return [2]*side{&c.yes, &c.no} }

func (c *card) texts() [3]*string { return [3]*string{&c.question, &c.yes.caption, &c.no.caption} }

// always makes both answers do the same.
func (c *card) always(steps ...string) {
	for _, s := range c.sides() {
		s.steps = append(s.steps, steps...)
	}
}

func (s *side) change(pillar string, by int) {
	if s.changes == nil {
		s.changes = map[string]int{}
	}
	s.changes[pillar] = by
}

// addCard appends a card that the source does not have, with answers that differ in nothing.
func (g *game) addCard(c *card, why string) *card {
	c.yes.caption, c.no.caption, c.remark = blank, blank, "Added on import. "+why
	g.cards = append(g.cards, c)
	g.notes.add(Added, why, c.name)
	return c
}

// endReignWhenOutOfCards keeps the game from getting stuck where the source would have no card to show.
func (g *game) endReignWhenOutOfCards(when condition) {
	g.addCard(&card{
		name: g.cardNames.fresh("story_ends"), bearer: epitaph, when: when, weight: tinyWeight,
		question: "There is nothing left to decide. The story begins again.",
	}, "An epitaph ends the reign when no other card can be drawn; its weight is too small to matter otherwise.")
}

// The range of weights that leaves tinyWeight negligible, and their sum exact.
const lightest, heaviest = 0.001, 1_000_000

func (g *game) weight(w float64, where string) string {
	kept := math.Round(min(max(w, lightest), heaviest)*1e6) / 1e6
	if kept != w {
		g.notes.add(Changed, "Weights are kept between 0.001 and 1,000,000, to six decimal places.", where)
	}
	return strconv.FormatFloat(kept, 'f', -1, 64)
}

// whole makes a number fit the world.
func (g *game) whole(n float64, where string) int {
	kept := math.Round(min(max(n, -world.MaxValue), world.MaxValue))
	if kept != n {
		g.notes.add(Changed, "Numbers are rounded to whole ones, of at most 1,000,000,000.", where)
	}
	return int(kept)
}

func (g *game) noteSpeakerRule() {
	if len(g.cast) > 0 {
		g.notes.add(Changed, "Cardloom does not draw the same speaker twice in a row while it has another card.")
	}
}

func joinFilled(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
