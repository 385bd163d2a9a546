package check

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// storyFacts is what the rules about a story look up, gathered once.
type storyFacts struct {
	cards         []deck.Card // the author's
	cardCounts    []int       // by character: how many cards name them as the speaker
	names         *nameIndex
	steps         []stepAt   // of every outcome
	chainsTo      [][]stepAt // by target
	arrivals      map[world.Who][]stepAt
	removals      map[world.Who][]stepAt // under rule.Late, those of whoever plays a part
	doomedRows    map[deck.Row]bool      // as far as worked out
	doomedTargets map[int32]bool
	causeEnds     []pillarEnds // by row
}

// stepAt is one step of an outcome, with what stands around it.
type stepAt struct {
	*rule.Step
	group  rule.Sequence
	owner  game.Owner
	onShow bool // it runs as its card comes to the table
}

func (p *pass) gatherStoryFacts() {
	c := p.content
	p.storyFacts = storyFacts{
		cards: c.Deck.Cards[:c.Deck.Authored], cardCounts: make([]int, len(c.Schema.Cast)),
		chainsTo: make([][]stepAt, len(c.Deck.Targets)), causeEnds: make([]pillarEnds, c.Deck.Authored),
		arrivals: map[world.Who][]stepAt{}, removals: map[world.Who][]stepAt{},
		doomedRows: map[deck.Row]bool{}, doomedTargets: map[int32]bool{},
	}
	idle := p.idleCopies()
	for _, outcome := range p.Outcomes {
		card := p.cardOf(outcome.Owner)
		onShow := card != nil && len(card.OnShow) > 0 && &card.OnShow[0] == &outcome.Rule[0]
		for _, group := range outcome.Rule {
			for _, step := range group.Steps {
				if idle[step] {
					continue
				}
				d := stepAt{step, group, outcome.Owner, onShow}
				switch p.steps = append(p.steps, d); d.Verb {
				case rule.Chain:
					p.chainsTo[d.Intent.Target] = append(p.chainsTo[d.Intent.Target], d)
				case rule.Arrive:
					p.arrivals[d.whom()] = append(p.arrivals[d.whom()], d)
				case rule.Leave, rule.Kill:
					p.removals[d.whom()] = append(p.removals[d.whom()], d)
				}
			}
		}
	}
	for row := range p.cards {
		if speaker := p.cards[row].Speaker; speaker >= 0 {
			p.cardCounts[speaker]++
		}
		p.causeEnds[row] = p.endsWhere(row, oneStep)
	}
	p.names = indexNames(p)
}

// idleCopies returns what stands for a step such as kill_lover, for each character whom the variable never holds.
func (p *pass) idleCopies() map[*rule.Step]bool {
	idle := map[*rule.Step]bool{}
	if len(p.content.Schema.Persons) == 0 {
		return idle
	}
	a := p.values()
	for id := range flow.ID(len(a.Nodes)) {
		if fork := a.Nodes[id].Fork; a.IsImplied(id) && !a.Possible(id) && fork.First.Intent != nil {
			idle[fork.First] = true
		}
	}
	return idle
}

// whom returns who arrives or leaves, or rule.Late if that is known only in play.
func (d stepAt) whom() world.Who {
	if d.Actor != rule.Fixed {
		return rule.Late
	}
	return d.Intent.Who
}

// cardOf returns the card that is an owner, or nil.
func (p *pass) cardOf(owner game.Owner) *deck.Card {
	if owner.Kind != game.OfCard {
		return nil
	}
	return &p.cards[owner.Index]
}

func (p *pass) unsureOfCard(card *deck.Card) bool { return p.Unsure(card.Name) || p.Unsure(card.Key) }

// nextCard returns the chain of a group that may name the very next card, or nil. Of two, the later wins.
func nextCard(group rule.Sequence) (chain *rule.Step, sure bool) {
	for i, step := range group.Steps {
		if step.Verb == rule.Chain && step.Intent.Delay == 0 {
			chain, sure = step, step == &group[i]
		}
	}
	return chain, sure
}

func mayChainOn(group rule.Sequence) bool {
	chain, _ := nextCard(group)
	return chain != nil
}

// firstStep returns the first step of a group with a verb, or nil.
func firstStep(group rule.Sequence, verb rule.Verb) *rule.Step {
	for _, step := range group.Steps {
		if step.Verb == verb {
			return step
		}
	}
	return nil
}

// allows reports whether a group's tests of a slot may all hold while that has a value.
func allows(group rule.Group, slot world.Slot, value int32) bool {
	at := func(o rule.Operand) rule.Range {
		if o.Is(slot) {
			return rule.Exactly(value)
		}
		return rule.AnyNumber
	}
	return !slices.ContainsFunc(group, func(t rule.Term) bool { return t.ReadsSlot(slot) && !t.May(true, at) })
}

// ownerWords names where a rule stands, for a message.
func (p *pass) ownerWords(owner game.Owner) string {
	noun := map[game.OwnerKind]string{
		game.OfCard: "card", game.OfEvent: "event", game.OfEffect: "effect", game.OfObjective: "objective",
		game.OfEncounter: "encounter",
	}[owner.Kind]
	if card := p.cardOf(owner); card != nil && isNameless(card) {
		noun = "card that asks"
	} else if noun == "" {
		return "the opening"
	}
	return "the " + noun + " " + diag.Quote(p.ownerName(owner))
}

// isNameless reports whether a card has only a hash for a name.
func isNameless(card *deck.Card) bool { return strings.HasPrefix(card.Name, "#") }

// ownerName is what ownerWords calls an owner by.
func (p *pass) ownerName(owner game.Owner) string {
	switch c, card := p.content, p.cardOf(owner); {
	case card != nil && isNameless(card):
		return card.Question.Source
	case card != nil:
		return card.Name
	case owner.Kind == game.OfEvent:
		return c.Events.Events[owner.Index].Name
	case owner.Kind == game.OfEffect:
		return c.Deck.Effects[owner.Index].Tag
	case owner.Kind == game.OfObjective:
		return c.Deck.Objectives[owner.Index].Name
	case owner.Kind == game.OfEncounter:
		return c.Battle.Encounters[owner.Index].ID
	}
	return ""
}
