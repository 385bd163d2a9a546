package game

import (
	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/world"
)

// Set applies an author's outcomes, taking no turn, and draws the card on the
// table again. If they have faults it returns those and changes nothing.
func (g *Game) Set(outcomes string) []rule.Fault {
	parsed, faults := rule.ParseOutcome(outcomes)
	if len(faults) > 0 {
		return faults
	}
	linker := rule.Linker{Schema: g.World.Schema, Shared: true}
	outcome := linker.Outcome(parsed, &rule.Scope{
		Bearer: rule.Late,
		Find: func(verb rule.Verb, name rule.Word) (int32, *rule.Fault) {
			return g.Content.Find(&linker, verb, name)
		},
	})
	if len(linker.Faults) > 0 {
		return linker.Faults
	}
	g.forgetEvents()
	g.World.Adopt(linker.Schema)
	hero := append(g.World.Heroes(nil), world.Nobody)[0]
	g.Deck.Run(outcome, rule.Actors{hero})
	g.Deck.Settle()
	if g.Mode == ModeOver {
		g.Deck.Passed = g.Deck.Passed[:0]
		return nil
	}
	g.proceed()
	return nil
}
