package compile

import (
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

	text   ruleText
	bearer ruleText // the cell that the first terms of each group come from, if any do
}

// Spot returns the cell, attribute or value that holds the rule.
func (w Written[R]) Spot() Spot { return Spot{at: w.text} }

// FaultyTest stands in for a term with an error. It always holds.
var FaultyTest = rule.Test{Op: rule.AtLeast}

// WrittenFilter is a filter of a battle, and where it stands.
type WrittenFilter struct {
	*battle.Filter
	Spot Spot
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
func (p *Project) Term(term *rule.Term) Spot {
	if p.terms == nil {
		p.terms = indexTerms(p.Conditions)
	}
	at, known := p.terms[term]
	if !known {
		return Spot{}
	}
	written, n := p.Conditions[at.rule], int(at.term)
	if written.bearer != nil {
		bearer, _ := rule.ParseBearer(written.bearer.code())
		if n < len(bearer.Traits) {
			return Spot{written.bearer, bearer.Traits[n].Span}
		}
		n -= len(bearer.Traits)
	}
	if parsed, _ := rule.ParseCondition(written.text.code()); !isTrait(written.text) && int(at.group) < len(parsed) {
		return Spot{written.text, parsed[at.group][n].Span}
	}
	return written.Spot()
}

func isTrait(written ruleText) bool {
	a, is := written.(attribute)
	return is && a.Name == traitAttribute
}

// Step is Term for a step of an outcome.
func (p *Project) Step(step *rule.Step) Spot {
	if p.steps == nil {
		p.steps = indexTerms(p.Outcomes)
	}
	at, known := p.steps[step]
	if !known {
		return Spot{}
	}
	written := p.Outcomes[at.rule].text
	parsed, _ := rule.ParseOutcome(written.code())
	return Spot{written, parsed[at.group][at.term].Span}
}
