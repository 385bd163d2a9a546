package check

import (
	"iter"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// storyFacts is what the rules about a story look up, gathered once.
type storyFacts struct {
	cards       []deck.Card // the author's
	cardCounts  []int       // by character: how many cards name them as the speaker
	names       *nameIndex
	chainsTo    [][]deed // by target
	arrivals    map[world.Who][]deed
	removals    map[world.Who][]deed // under rule.Late, those of whoever plays a part
	fates       []fate               // by row, as far as worked out
	targetFates []fate
	causeEnds   []pillarEnds // by row
}

// deed is one step of an outcome, with what stands around it.
type deed struct {
	*rule.Step
	group []rule.Step
	owner compile.Owner
}

func gatherStoryFacts(p *pass) storyFacts {
	cards := p.content.Deck.Cards[:p.content.Deck.Authored]
	facts := storyFacts{
		cards: cards, names: indexNames(p), chainsTo: make([][]deed, len(p.content.Deck.Targets)),
		arrivals: map[world.Who][]deed{}, removals: map[world.Who][]deed{},
		fates: make([]fate, len(cards)), targetFates: make([]fate, len(p.content.Deck.Targets)), causeEnds: make([]pillarEnds, len(cards)),
	}
	for d := range p.deeds() {
		switch d.Verb {
		case rule.Chain:
			facts.chainsTo[d.Intent.Target] = append(facts.chainsTo[d.Intent.Target], d)
		case rule.Arrive:
			facts.arrivals[d.whom()] = append(facts.arrivals[d.whom()], d)
		case rule.Leave, rule.Kill:
			facts.removals[d.whom()] = append(facts.removals[d.whom()], d)
		}
	}
	facts.cardCounts = make([]int, len(p.content.Schema.Cast))
	for row := range cards {
		if speaker := cards[row].Speaker; speaker >= 0 {
			facts.cardCounts[speaker]++
		}
		facts.causeEnds[row] = endsCausedBy(&cards[row], p.content.Schema)
	}
	return facts
}

// deeds lists every step of every outcome.
func (p *pass) deeds() iter.Seq[deed] {
	return func(yield func(deed) bool) {
		for _, outcome := range p.Outcomes {
			for _, group := range outcome.Rule {
				for i := range group {
					if !yield(deed{&group[i], group, outcome.Owner}) {
						return
					}
				}
			}
		}
	}
}

// whom returns who arrives or leaves, or rule.Late if that is known only in play.
func (d deed) whom() world.Who {
	if d.Actor != rule.Fixed {
		return rule.Late
	}
	return d.Intent.Who
}

// cardOf returns the card that is an owner, or nil.
func (p *pass) cardOf(owner compile.Owner) *deck.Card {
	if owner.Kind != compile.OfCard {
		return nil
	}
	return &p.cards[owner.Index]
}

func (p *pass) unsureOfCard(card *deck.Card) bool { return p.Unsure(card.Name) || p.Unsure(card.Key) }

// comesFromDeck reports whether a card can be drawn with no chain or death to bring it.
func comesFromDeck(card *deck.Card) bool { return !card.Hidden && (card.Forced || card.Weight > 0) }

// nextCard returns the chain of a group that names the very next card, or nil. Of two, the later wins.
func nextCard(group []rule.Step) (chain *rule.Step) {
	for i := range group {
		if group[i].Verb == rule.Chain && group[i].Intent.Delay == 0 {
			chain = &group[i]
		}
	}
	return chain
}

// firstStep returns the first step of a group with a verb, or nil.
func firstStep(group []rule.Step, verb rule.Verb) *rule.Step {
	for i := range group {
		if group[i].Verb == verb {
			return &group[i]
		}
	}
	return nil
}

// compares reports whether a term compares a slot with a number.
func compares(t *rule.Test, slot world.Slot) bool {
	return t.Left.Actor == rule.Fixed && t.Left.Slot == slot && t.Right.IsConstant()
}

// holdsWith tries a term that compares something with a number, with that thing at a value.
func holdsWith(t *rule.Test, value int32) bool {
	if t.Left.Negate {
		value = -value
	}
	return t.Op.Compare(value, t.Right.Constant)
}

// bounds returns the least and the most that a group of terms lets a slot hold.
func bounds(group []rule.Term, slot world.Slot) (least, most int32) {
	least, most = -world.MaxValue, world.MaxValue
	for i := range group {
		t := &group[i].Test
		if !compares(t, slot) {
			continue
		}
		switch n := t.Right.Constant; t.Op {
		case rule.Above:
			least = max(least, n+1)
		case rule.AtLeast:
			least = max(least, n)
		case rule.Below:
			most = min(most, n-1)
		case rule.AtMost:
			most = min(most, n)
		case rule.Equals:
			least, most = max(least, n), min(most, n)
		}
	}
	return least, most
}

// mayBringAbout reports whether a step that changes what a term reads can be what makes the term hold.
func mayBringAbout(step *rule.Step, t *rule.Test) bool {
	amount := step.Amount.Constant
	switch {
	case step.Verb == rule.Clear:
		return !t.Right.IsConstant() || holdsWith(t, 0)
	case !step.Amount.IsConstant() || !t.Right.IsConstant() || step.Spread > 0:
		return true
	case step.Verb == rule.Set:
		return holdsWith(t, amount)
	case t.Op == rule.Above || t.Op == rule.AtLeast:
		return amount > 0
	case t.Op == rule.Below || t.Op == rule.AtMost:
		return amount < 0
	}
	return true
}

// ownerWords names where a rule stands, for a message.
func (p *pass) ownerWords(owner compile.Owner) string {
	switch c := p.content; owner.Kind {
	case compile.OfCard:
		card := &c.Deck.Cards[owner.Index]
		if strings.HasPrefix(card.Name, "#") { // a hash, for it has no name
			return "the card that asks " + diag.Quote(card.Question.Source)
		}
		return "the card " + diag.Quote(card.Name)
	case compile.OfEvent:
		return "the event " + diag.Quote(c.Events.Events[owner.Index].Name)
	case compile.OfEffect:
		return "the effect " + diag.Quote(c.Deck.Effects[owner.Index].Tag)
	case compile.OfObjective:
		return "the objective " + diag.Quote(c.Deck.Objectives[owner.Index].Name)
	case compile.OfEncounter:
		return "the encounter " + diag.Quote(c.Battle.Encounters[owner.Index].ID)
	}
	return "the opening"
}
