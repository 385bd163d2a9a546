package compile

import (
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// Written is a condition, an outcome or an amount, and where it stands. Rule shares its terms with the content.
type Written[R any] struct {
	Rule    R
	Owner   game.Owner
	Roles   []string // that it may name
	Partial bool     // an outcome of which a step could not be read

	hasTraits bool // the first terms of each group come from its card's bearer cell
	text      input.Node
}

// Node returns the cell, attribute or value that holds the rule.
func (w Written[R]) Node() input.Node { return w.text }

// Parser returns one that reads the rule again as it was read.
func (w Written[R]) Parser(p *Project) rule.Parser {
	return rule.Parser{Schema: p.Content.Schema, Roles: w.Roles}
}

// makeRoomForRules sizes the lists of rules once. Growing them would leave four times their size behind.
func (c *compiler) makeRoomForRules() {
	cards := len(c.input.Records[input.Cards])
	conditions, outcomes := cards/2, cards
	for _, event := range c.input.Events {
		for e := range event.All {
			for a := range e.Attributes {
				switch a.Name {
				case "test", "if", "show_if", traitAttribute:
					conditions++
				case "do":
					outcomes++
				}
			}
		}
	}
	const others = 64 // the opening, effects and encounters, of which most games have few
	c.project.Conditions = slices.Grow(c.project.Conditions, conditions+others)
	c.project.Outcomes = slices.Grow(c.project.Outcomes, outcomes+others)
}

// Unread is a part of a rule that could not be parsed.
type Unread struct {
	In          input.Node
	Part        rule.Span // of its Code
	InCondition bool
}

// FaultyTest stands in for a term with an error. It always holds.
var FaultyTest = rule.Compare(rule.Operand{}, rule.AtLeast, 0)

// termAt is a term's place in Project.Conditions.
type termAt struct{ rule, group, term int }

// Term returns where a term of the content was written. It goes by the term's address, so pass &group[i] and no copy.
func (p *Project) Term(term *rule.Term) input.Node {
	if p.terms == nil {
		p.terms = map[*rule.Term]termAt{}
		for r, written := range p.Conditions {
			for g, group := range written.Rule {
				for t := range group {
					p.terms[&group[t]] = termAt{r, g, t}
				}
			}
		}
	}
	at, known := p.terms[term]
	if !known {
		return input.Node{}
	}
	written, n := p.Conditions[at.rule], at.term
	if written.hasTraits {
		cell := p.Card(written.Owner.Index).Field("bearer")
		bearer, _ := rule.ParseBearer(cell.Code())
		if n < len(bearer.Traits) {
			return cell.Within(bearer.Traits[n].Span)
		}
		n -= len(bearer.Traits)
	}
	if parsed, _ := written.Parser(p).Condition(written.text.Code()); !written.IsTrait() && at.group < len(parsed) {
		return written.text.Within(parsed[at.group][n].Span)
	}
	return written.Node()
}

// IsTrait reports whether a condition is written as the name of a trait alone.
func (w Written[R]) IsTrait() bool {
	a, is := w.text.Of.(source.Attribute)
	return is && a.Name == traitAttribute
}

// Step is Term for a step of an outcome.
func (p *Project) Step(step *rule.Step) input.Node {
	if p.steps == nil {
		p.steps = map[*rule.Step]int{}
		for r, written := range p.Outcomes {
			for _, steps := range written.Rule {
				for i, within := range steps.Steps {
					p.steps[&steps[i]], p.steps[within] = r, r
				}
			}
		}
	}
	at, known := p.steps[step]
	if !known {
		return input.Node{}
	}
	written := p.Outcomes[at].text
	parsed, _ := p.Outcomes[at].Parser(p).Outcome(written.Code())
	return written.Within(parsed.SpanOf(step, p.Outcomes[at].Rule))
}
