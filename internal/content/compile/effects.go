package compile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (c *compiler) linkEffects() {
	pillars := c.pillarHeadings("")
	for _, col := range c.input.Others[input.Effects] {
		if !slices.Contains(pillars, col.Heading) {
			col.ReportColumn(pillars)
		}
	}
	tags := map[string]bool{}
	for _, r := range c.input.Records[input.Effects] {
		tag := r.Field("tag")
		name := tag.Name()
		owner := "effect:" + name
		c.owner = game.Owner{Kind: game.OfEffect, Index: len(c.effectRows)}
		outcomes := len(c.project.Outcomes)
		effect := deck.Effect{
			Tag: name, Art: r.Field("art").Text,
			Title:       input.Message(owner, "title", cmp.Or(r.Field("title").Text, input.LabelFor(name))),
			Description: input.Message(owner, "description", r.Field("description").Text),
			Length:      r.Field("length").Turns("a number of turns, or nothing for no limit"),
			Only:        only(r.Field("only")),
			Custom:      c.outcome(input.NodeOf(r.Field("custom")), c.scope(world.Nobody)),
		}
		for i, pillar := range pillars {
			if !input.Effects.Knows(pillar) {
				drift(&effect, world.FirstPillar+world.Slot(i), r.Field(pillar))
			}
		}
		if !tag.Filled() || !c.name(name, tag.Place) {
			c.project.Outcomes = c.project.Outcomes[:outcomes]
			c.MarkUnsure(r.Field("custom").Text)
			continue
		}
		if tags[name] {
			tag.Report(diag.Repeated, "there is already an effect with the tag "+diag.Quote(name), "")
		}
		tags[name], effect.Variable = true, c.schema.Variable(name)
		c.content.Deck.Effects = append(c.content.Deck.Effects, effect)
		c.effectRows = append(c.effectRows, r)
	}
}

// driftPlaces is the number of zeros in deck.Point.
const driftPlaces = 9

func drift(effect *deck.Effect, pillar world.Slot, f input.Field) {
	switch f.Name() {
	case "":
	case "lock":
		effect.Freezes |= 1 << pillar
	default:
		n, _ := f.Number(strings.TrimSuffix(f.Text, "*"), "a number to add each turn, or lock")
		// More than a pillar's whole range does what the range does.
		const most = (world.PillarMax + 1) * deck.Point
		if amount := min(max(n.Scaled(driftPlaces), -most), most); amount != 0 {
			effect.Drifts = append(effect.Drifts, deck.Drift{Pillar: pillar, Amount: amount})
		}
	}
}
