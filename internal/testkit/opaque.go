package testkit

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
)

// MakeOpaque wraps one in so many of a game's terms, amounts and steps in nodes that no tool can see into.
// The game plays as before, and its rules keep their places in the files.
func MakeOpaque(c *game.Content, seed uint64, oneIn int) {
	d := newDice(seed)
	for part := range c.Parts() {
		if part.Condition != nil {
			for term := range part.Condition.Terms {
				if d.IntN(oneIn) == 0 {
					term.Test = rule.Condition{{*term}}.Bracketed()
				}
			}
		} else if part.Outcome != nil {
			for _, step := range slices.Collect(part.Outcome.Steps) {
				if d.IntN(oneIn) == 0 {
					step.Amount = step.Amount.Negated().Negated()
					*step = rule.If(nil, rule.Outcome{{*step}}, nil)
				}
			}
		}
	}
	prepareAgain(c)
}

// AddBranches puts about half of a game's steps under conditions of the same game, which changes how it plays.
func AddBranches(c *game.Content, seed uint64) {
	d, last := newDice(seed), rule.Condition(nil)
	for part := range c.Parts() {
		if part.Condition != nil && len(*part.Condition) > 0 {
			last = *part.Condition
		} else if part.Outcome != nil {
			for _, step := range writtenSteps(*part.Outcome) {
				var branches [2]rule.Outcome
				if branches[d.IntN(2)] = (rule.Outcome{{*step}}); d.IntN(2) == 0 {
					*step = rule.If(last, branches[0], branches[1])
				}
			}
		}
	}
}

// writtenSteps has a step such as lover.wealth+1 itself, where Outcome.Steps has copies of it that play never runs.
func writtenSteps(outcome rule.Outcome) (steps []*rule.Step) {
	for _, sequence := range outcome {
		for i := range sequence {
			if _, then, otherwise, isIf := sequence[i].Branches(); isIf {
				steps = slices.Concat(steps, writtenSteps(then), writtenSteps(otherwise))
			} else {
				steps = append(steps, &sequence[i])
			}
		}
	}
	return steps
}

func prepareAgain(c *game.Content) {
	for i := range c.Events.Events {
		var tests []rule.Condition
		for _, role := range c.Events.Events[i].Roles {
			tests = append(tests, role.Test)
		}
		c.Events.Events[i].Roles = scheduler.NewRoles(tests)
	}
	c.Deck.Cards = c.Deck.Cards[:c.Deck.Authored]
	c.Deck.Prepare(c.Schema)
	c.Events.Prepare()
}
