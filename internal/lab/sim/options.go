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

// prompt is a card or an event. Its options are its answers, each as far as its own row tells what it does.
type prompt struct {
	at           counter
	first, count int32 // of its options
	otherStakes  bool  // they differ in more than pillars
}

// dangerAfter returns that of the pillars as an option leaves them.
func (l *layout) dangerAfter(option int, levels []int32) int32 {
	sum, shifts, pillars := l.risks[option], l.shifts[option*len(levels):][:len(levels)], l.danger.pillars[:len(levels)]
	for i, level := range levels {
		sum += pillars[i].at(int64(level) + int64(shifts[i]))
	}
	return sum
}

// dangerOfYesOverNo returns by how much a card's yes leaves more danger than its no.
func (l *layout) dangerOfYesOverNo(row int, levels []int32) int32 {
	if !l.danger.isTabled {
		return l.dangerAfter(2*row, levels) - l.dangerAfter(2*row+1, levels)
	}
	lead := l.risks[2*row] - l.risks[2*row+1]
	shifts, pillars := l.shifts[2*row*len(levels):], l.danger.pillars[:len(levels)]
	yes, no := shifts[:len(levels)], shifts[len(levels):][:len(levels)]
	for i, level := range levels {
		p := &pillars[i]
		at := level - int32(p.first)
		lead += p.table[at+yes[i]] - p.table[at+no[i]]
	}
	return lead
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

// offersOfChoice counts the first of some actions with those after it that are the same choice, for other characters.
func offersOfChoice(legal []game.Action) int {
	count := 1
	for count < len(legal) && legal[0].Kind == game.Choose && legal[count].Choice == legal[0].Choice {
		count++
	}
	return count
}

func (l *layout) listPrompts() {
	c := l.content
	add := func(summaries ...summary) {
		p := prompt{first: int32(len(l.risks)), count: int32(len(summaries))}
		for _, s := range summaries {
			l.risks = append(l.risks, 2*death*rule.OneIf(s.fatal))
			for pillar := range c.Schema.Pillars {
				span := c.Schema.Pillars[pillar].Span()
				l.shifts = append(l.shifts, int32(min(max(s.moved[pillar]/summaryUnit, -span), span)))
			}
			p.otherStakes = p.otherStakes || s.rest != summaries[0].rest
		}
		l.prompts = append(l.prompts, p)
	}
	for row := range c.Deck.Cards {
		add(summariseSide(c, &c.Deck.Cards[row].Yes), summariseSide(c, &c.Deck.Cards[row].No))
	}
	for i := range c.Events.Events {
		summarise := func(choice scheduler.Choice) summary { return summariseChoice(c, &choice) }
		add(lists.Map(c.Events.Events[i].Choices, summarise)...)
	}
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
			test, then, _, isBranch := step.Branches()
			switch by, isFixed := step.Amount.Fixed(); {
			case isBranch && len(test) == 0: // brackets
				s.read(c, then, chance)
			case step.Verb == rule.Add && isFixed && step.Target.Def(c.Schema).Kind == world.Pillar:
				s.move(step.Target.Slot, int32(by.Low), uint32(by.High-by.Low), chance)
			case step.Verb == rule.Cue:
			case step.Verb.Picks():
				s.rest += step.Intent.Spelt()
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
