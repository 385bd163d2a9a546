package compile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (c *compiler) linkEffects() {
	pillars := c.pillarHeadings("")
	for _, s := range sheetsOf(c.records[effectTable]) {
		for _, col := range s.others {
			if !slices.Contains(pillars, col.heading) {
				c.unknownColumn(s, col, pillars)
			}
		}
	}
	tags := map[string]bool{}
	for _, r := range c.records[effectTable] {
		tag := r.field("tag")
		name := tag.Name()
		owner := "effect:" + name
		c.owner = Owner{OfEffect, len(c.effectRows)}
		outcomes := len(c.project.Outcomes)
		effect := deck.Effect{
			Tag: name, Art: r.field("art").Text,
			Title:       message(owner, "title", cmp.Or(r.field("title").Text, labelFor(name))),
			Description: message(owner, "description", r.field("description").Text),
			Length:      c.turns(r.field("length"), "a number of turns, or nothing for no limit"),
			Only:        c.only(r.field("only")),
			Custom:      c.outcome(r.field("custom"), c.scope(world.Nobody)),
		}
		for i, pillar := range pillars {
			if !effectTable.knows(pillar) {
				c.drift(&effect, world.FirstPillar+world.Slot(i), r.field(pillar))
			}
		}
		if !c.required(tag) || !c.name(name, tag.place) {
			c.project.Outcomes = c.project.Outcomes[:outcomes]
			c.doubtWords(r.field("custom").Text)
			continue
		}
		if tags[name] {
			c.report(diag.Repeated, tag, "there is already an effect with the tag "+diag.Quote(name), "")
		}
		tags[name], effect.Variable = true, c.schema.Variable(name)
		c.content.Deck.Effects = append(c.content.Deck.Effects, effect)
		c.effectRows = append(c.effectRows, r)
	}
}

// driftPlaces is the number of zeros in deck.Point.
const driftPlaces = 9

func (c *compiler) drift(effect *deck.Effect, pillar world.Slot, f field) {
	switch f.Name() {
	case "":
	case "lock":
		effect.Freezes |= 1 << pillar
	default:
		n, _ := c.number(f, strings.TrimSuffix(f.Text, "*"), "a number to add each turn, or lock")
		// More than a pillar's whole range does what the range does.
		const most = (world.PillarMax + 1) * deck.Point
		if amount := min(max(n.Scaled(driftPlaces), -most), most); amount != 0 {
			effect.Drifts = append(effect.Drifts, deck.Drift{Pillar: pillar, Amount: amount})
		}
	}
}
