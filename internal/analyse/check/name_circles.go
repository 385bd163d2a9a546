package check

import (
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/markup"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// findNamesInCircles finds a character's name or title that shows itself, directly or through others.
func findNamesInCircles(p *pass) {
	schema, start := p.content.Schema, world.New(p.content.Schema)
	const open, closed = 1, 2
	states, inCircle := map[text.Key]int{}, map[text.Key]bool{}
	var visit func(m text.Message, who world.Who)
	visit = func(m text.Message, who world.Who) {
		t := p.content.Texts.Of(m.Source, nil)
		if t == nil || states[m.Key] != 0 {
			inCircle[m.Key] = inCircle[m.Key] || states[m.Key] == open
			return
		}
		states[m.Key] = open
		for piece := range t.All() {
			_, _, isVariable := piece.Value.Operand()
			if _, isFixed := piece.Value.Constant(); piece.Value.Type != world.Person || isVariable && !isFixed {
				continue
			}
			if shown := world.WhoIn(int32(piece.Value.Stored(start, rule.Actors{who}))); piece.Kind == markup.Title {
				visit(schema.Cast[shown].Title, shown)
			} else if piece.Kind == markup.Value {
				visit(schema.Cast[shown].Name, shown)
			}
		}
		states[m.Key] = closed
	}
	for who, c := range schema.Cast {
		visit(c.Name, world.Who(who))
		visit(c.Title, world.Who(who))
	}
	for who, c := range schema.Cast {
		for _, m := range []text.Message{c.Name, c.Title} {
			if at, _ := p.Character(world.Who(who)); inCircle[m.Key] {
				p.report(at.Field(m.Field),
					"this "+m.Field+" shows itself, so players will see "+diag.Quote(m.Source)+" as it is written",
					"write the words out")
			}
		}
	}
}
