package sim

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// prompt is a card or an event.
type prompt struct {
	at           counter
	first, count int32 // of its options
	otherStakes  bool  // they differ in more than pillars
}

// option is what an answer does, as far as its own row tells.
type option struct {
	shifts []int32 // the mean change to each pillar
	risk   int32   // of chaining straight to an epitaph
}

// danger returns that of the pillars as an option leaves them.
func (o *option) danger(d *danger, levels []int32) int32 {
	sum := o.risk
	for pillar, level := range levels {
		sum += d.at(pillar, level, o.shifts[pillar])
	}
	return sum
}

// asked returns the card or the event that a game is waiting on, or nil.
func (l *layout) asked(g *game.Game) *prompt {
	switch g.Mode {
	case game.ModeDeck:
		return &l.prompts[g.Deck.Table.Row]
	case game.ModeEvent:
		return &l.prompts[len(g.Deck.Cards)+int(g.Open.Event)]
	}
	return nil
}

// answer returns which of its prompt's options an action is: for a card yes, then no.
func answer(a *game.Action) int32 { return a.Choice + rule.OneIf(a.Sign == deck.No) }

func promptsOf(c *game.Content) (prompts []prompt, options []option) {
	add := func(summaries ...summary) {
		p := prompt{first: int32(len(options)), count: int32(len(summaries))}
		for _, s := range summaries {
			o := option{risk: 2 * death * rule.OneIf(s.fatal)}
			for i := range c.Schema.Pillars {
				o.shifts = append(o.shifts, within(&c.Schema.Pillars[i], s.moved[i]/summaryUnit))
			}
			options = append(options, o)
			p.otherStakes = p.otherStakes || s.rest != summaries[0].rest
		}
		prompts = append(prompts, p)
	}
	for row := range c.Deck.Cards {
		add(summariseSide(c, &c.Deck.Cards[row].Yes), summariseSide(c, &c.Deck.Cards[row].No))
	}
	for i := range c.Events.Events {
		summarise := func(choice scheduler.Choice) summary { return summariseChoice(c, &choice) }
		add(lists.Map(c.Events.Events[i].Choices, summarise)...)
	}
	return prompts, options
}

// within cuts a change to what could move a pillar from one end to the other.
func within(pillar *world.PillarDef, change int64) int32 {
	return int32(min(max(change, -pillar.Span()), pillar.Span()))
}

// summary is an option while it is being worked out.
type summary struct {
	moved [world.MaxPillars]int64 // in parts of a summaryUnit
	fatal bool
	rest  string // all else that it does
}

const summaryUnit = 1 << 20

func summariseSide(c *game.Content, side *deck.Side) (s summary) {
	for _, change := range side.Changes {
		if s.move(change.Pillar, change.Least, change.Spread, summaryUnit); change.Varies != nil {
			s.rest += fmt.Sprintf("%d %x;", change.Pillar, change.Varies.Signature())
		}
	}
	s.read(c, side.Outcome, summaryUnit)
	return s
}

func summariseChoice(c *game.Content, choice *scheduler.Choice) (s summary) {
	s.read(c, choice.Do, summaryUnit)
	var total exact.Wide
	for _, result := range choice.Results {
		total = total.Add(result.Weight)
	}
	for i, result := range choice.Results {
		if result.If != nil {
			s.rest += fmt.Sprintf("if %p;", &choice.Results[i]) // it depends on the world, so it is like no other
		}
		if !result.Weight.IsZero() {
			s.read(c, result.Do, int64(result.Weight.Share(total)*summaryUnit))
		}
	}
	return s
}

func (s *summary) move(pillar world.Slot, least int32, spread uint32, chance int64) {
	s.moved[pillar-world.FirstPillar] += (2*int64(least) + int64(spread)) * chance / 2
}

// read takes in an outcome that runs with a chance, in parts of a summaryUnit.
func (s *summary) read(c *game.Content, outcome rule.Outcome, chance int64) {
	for _, steps := range outcome {
		chance := chance / int64(len(outcome))
		for _, step := range steps {
			switch by, isFixed := step.Amount.Fixed(); {
			case step.Verb == rule.Add && isFixed && step.Target.Def(c.Schema).Kind == world.Pillar:
				s.move(step.Target.Slot, int32(by.Low), uint32(by.High-by.Low), chance)
			case step.Verb == rule.Cue:
			case step.Intent != nil:
				s.fatal = s.fatal || chance == summaryUnit && isFatal(c, step.Intent)
				s.rest += fmt.Sprint(step.Actor, *step.Intent)
			default:
				s.rest += step.Signature()
			}
		}
	}
}

func isFatal(c *game.Content, intent *rule.Intent) bool {
	if intent.Verb != rule.Chain || intent.Delay > 0 {
		return false
	}
	rows := c.Deck.Targets[intent.Target].Rows
	return len(rows) > 0 && !slices.ContainsFunc(rows, func(row deck.Row) bool { return !c.Deck.Cards[row].Epitaph })
}
