package compile

import (
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// OwnerKind is a kind of thing that has conditions or outcomes.
type OwnerKind uint8

const (
	OfOpening OwnerKind = iota
	OfCard
	OfEvent
	OfEffect
	OfObjective
	OfEncounter
)

// Owner is the card, event, lasting effect, objective or encounter in which a rule stands.
type Owner struct {
	Kind  OwnerKind
	Index int
}

// Written is a condition or an outcome, and where it stands. Rule shares its terms with the content.
type Written[R any] struct {
	Rule    R
	Owner   Owner
	Partial bool // an outcome of which a step could not be read

	text   input.Node
	bearer input.Node // the cell that the first terms of each group come from, if any do
}

// Node returns the cell, attribute or value that holds the rule.
func (w Written[R]) Node() input.Node { return w.text }

// FaultyTest stands in for a term with an error. It always holds.
var FaultyTest = rule.Test{Op: rule.AtLeast}

// WrittenFilter is a filter of a battle, and where it stands.
type WrittenFilter struct {
	*battle.Filter
	Node input.Node
	Key  string // that it stands under: to, of, target or count
}

// termAt is a term's or a step's place in Project.Conditions or Project.Outcomes.
type termAt struct{ rule, group, term int32 }

func indexTerms[R ~[][]T, T any](rules []Written[R]) map[*T]termAt {
	index := map[*T]termAt{}
	for r, written := range rules {
		for g, group := range written.Rule {
			for t := range group {
				index[&group[t]] = termAt{int32(r), int32(g), int32(t)}
			}
		}
	}
	return index
}

// Term returns where a term of the content was written. It goes by the term's address, so pass &group[i] and no copy.
func (p *Project) Term(term *rule.Term) input.Node {
	if p.terms == nil {
		p.terms = indexTerms(p.Conditions)
	}
	at, known := p.terms[term]
	if !known {
		return input.Node{}
	}
	written, n := p.Conditions[at.rule], int(at.term)
	if written.bearer.Of != nil {
		bearer, _ := rule.ParseBearer(written.bearer.Code())
		if n < len(bearer.Traits) {
			return written.bearer.Within(bearer.Traits[n].Span)
		}
		n -= len(bearer.Traits)
	}
	if parsed, _ := rule.ParseCondition(written.text.Code()); !written.IsTrait() && int(at.group) < len(parsed) {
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
		p.steps = indexTerms(p.Outcomes)
	}
	at, known := p.steps[step]
	if !known {
		return input.Node{}
	}
	written := p.Outcomes[at.rule].text
	parsed, _ := rule.ParseOutcome(written.Code())
	return written.Within(parsed[at.group][at.term].Span)
}
