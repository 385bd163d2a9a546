package check

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/markup"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// mayNameBearer tells a term about the bearer from one of numbers alone, which reads no slot either.
var mayNameBearer = regexp.MustCompile(`(?i)bearer|hero|^[^<>=%]*$`)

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
			if c, isPlain := t.Plain(); isPlain && c.Subject.Is(world.Nothing) && t.Test != compile.FaultyTest &&
				mayNameBearer.MatchString(t.Source) {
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
			question := cmp.Or(p.content.Texts.Of(card.Question.Source, nil), &markup.Text{})
			for _, piece := range question.Pieces { // one that stands in a branch may be there for this very case
				if (piece.Kind == markup.Value || piece.Kind == markup.Title) && namesBearer(question.Name(&piece)) {
					at := p.Card(row).Field("question").Find(question.Name(&piece))
					say(game.Owner{Kind: game.OfCard, Index: row}, at, "players will read a gap or a 0 here")
				}
			}
		}
	}
}

func namesBearer(placeholder string) bool {
	who, _, _ := strings.Cut(placeholder, ".")
	return rule.IsBearerWord(who)
}
