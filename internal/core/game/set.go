package game

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Set applies an author's outcomes for the first hero, taking no turn. The
// events that they ask for play at once, and a card on the table is drawn
// again: if the same one comes back unasked, its on_show does not run twice.
// If they have faults it returns those and changes nothing.
func (g *Game) Set(outcomes string) []rule.Fault {
	outcome, faults := g.link(outcomes)
	if len(faults) > 0 {
		return faults
	}
	g.forgetEvents()
	interrupted, asked, ending := g.Open, g.agenda.asked, g.Ending
	g.Open, g.agenda.asked, g.Ending = noScene, nil, ""
	g.run(outcome, rule.Actors{append(g.Heroes(), world.Nobody)[0]})
	g.Deck.Settle()
	if g.Mode == ModeDeck && !g.Deck.JustChained() {
		g.takenBack = takenBack{true, g.Deck.Table, asked, ending}
	}

	switch ours := g.agenda.asked; {
	case g.Mode == ModeOver:
		g.Ending, g.agenda = ending, agenda{}
		return nil
	case g.Ending != "":
	case interrupted != noScene && (!slices.ContainsFunc(ours, task.isDue) || ending != ""):
		if ending == "" {
			g.agenda.queueAsked()
		}
		g.Open, g.agenda.asked, g.Ending = interrupted, asked, ending
	case interrupted != noScene:
		g.agenda.asked = append(append(ours, task{Scene: interrupted, kind: resumeTask}), asked...)
		fallthrough
	default:
		g.agenda.queueAsked()
	}
	g.Deck.ClearTable()
	g.proceed()
	g.takenBack = takenBack{}
	return nil
}

// takenBack is a card that was on the table, and what its on_show asked for.
type takenBack struct {
	is     bool
	table  deck.Table
	asked  []task
	ending string
}

// link reads an author's outcomes, and gives the world any new names in them.
func (g *Game) link(outcomes string) (rule.Outcome, []rule.Fault) {
	linker := g.Linker()
	parsed, faults := rule.Parser{Schema: linker.Schema}.Outcome(outcomes)
	if len(faults) > 0 {
		return nil, faults
	}
	outcome := linker.Outcome(parsed, &rule.Scope{
		Bearer: rule.Late,
		Find: func(verb rule.Verb, name rule.Word) (int32, *rule.Fault) {
			target, fault := g.Content.Find(linker, verb, name)
			if fault != nil && fault.Code.Severity() == diag.Warning {
				fault = nil
			}
			return target, fault
		},
	})
	if len(linker.Faults) == 0 {
		if linker.Schema != g.World.Schema {
			linker.Schema.SortNames()
		}
		g.World.Adopt(linker.Schema)
	}
	return outcome, linker.Faults
}
