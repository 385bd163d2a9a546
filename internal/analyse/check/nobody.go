package check

import (
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// findMissingBearers finds bearer and hero where that is nobody, who reads 0 and cannot be changed.
func findMissingBearers(p *pass) {
	say := func(owner game.Owner, at input.Node, result string) {
		if card := p.cardOf(owner); card == nil {
			p.report(at, p.ownerWords(owner)+" has no bearer, so "+result, "name a character instead")
		} else if !p.unsureOfCard(card) {
			p.report(at, "nobody speaks this card, so "+result, "give it a bearer, or name a character instead")
		}
	}
	for _, condition := range p.Conditions {
		for t := range condition.Rule.Terms {
			if c, isPlain := t.Plain(); isPlain && c.Subject.Is(world.Nothing) && t.Test != compile.FaultyTest {
				say(condition.Owner, p.Term(t), "this reads 0")
			}
		}
	}
	for _, d := range p.steps {
		if change := d.AsChange(p.content.Schema); change.Intent == nil && change.Target.Is(world.Nothing) {
			say(d.owner, p.Step(d.Step), "this changes nothing")
		}
	}
	for row := range p.cards {
		if card := &p.cards[row]; card.Speaker == world.Nobody {
			question := p.content.Templates.Of(card.Question.Source)
			for node, placeholder := range rule.Placeholders(p.content.Schema, nil, question) {
				if placeholder.Actor == rule.Bearer {
					at := p.Card(row).Field("question").Find(node.Name)
					say(game.Owner{Kind: game.OfCard, Index: row}, at, "players will read a gap or a 0 here")
				}
			}
		}
	}
}
