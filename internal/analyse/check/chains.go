package check

import (
	"slices"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

var deckRules = []checkRule{
	{"no-cause-card", diag.Warning, "A pillar's end has no cause card, though others have.", findEndsWithoutCause},
	{"starts-at-end", diag.Warning, "A pillar starts at 0 or 100.", findPillarsAtAnEnd},
	{absentSpeaker, diag.Warning, "An `add_` makes the speaker of everyday cards start absent.", findHiddenSpeakers},
	{"absent-cause", diag.Warning, "The speaker of a cause card can be away when it is needed.", findAbsentCauses},
	{"split-chain", diag.Warning, "An `or` leaves a chain in only one of its groups.", findSplitChains},
	{"ignored-conditions", diag.Warning, "A chain shows a card whatever its conditions say.", findIgnoredConditions},
	{"speaker-blocks", diag.Warning, "A forced card is kept out by its own speaker.", findBlockingSpeakers},
}

// isChained reports whether any chain names a card, by its name or by its id.
func (p *pass) isChained(card *deck.Card) bool {
	byID, hasID := p.content.Deck.Named[card.Key]
	return len(p.chainsTo[card.Pool]) > 0 || hasID && len(p.chainsTo[byID]) > 0
}

// findSplitChains finds `a or b and >next`, whose author most likely wanted the chain after either.
func findSplitChains(p *pass) {
	for _, outcome := range p.Outcomes {
		var chains []*rule.Step
		unchained := 0
		for _, group := range outcome.Rule {
			if chain := firstStep(group, rule.Chain); chain != nil {
				chains = append(chains, chain)
			} else if !slices.ContainsFunc(group, leadsElsewhere) {
				unchained++
			}
		}
		if len(chains) == 1 && unchained > 0 && !outcome.Partial {
			p.report(p.Step(chains[0]), `"or" splits the whole outcome, so this chain is made only when its own group comes up`,
				"to make it always, write it in every group")
		}
	}
}

// leadsElsewhere reports whether a step says what comes next in another way than a chain, or could not be read.
func leadsElsewhere(step rule.Step) bool {
	return step.Verb == rule.End || step.Verb == rule.Event || step.Verb == rule.Battle || step.Verb == rule.Cue && step.Intent.Name == ""
}

func findIgnoredConditions(p *pass) {
	// A row's conditions count when it is drawn, is a cause card, is one of a pool, or is postponed.
	counted, direct := make([]bool, len(p.cards)), map[deck.Row][]deed{}
	for target, chains := range p.chainsTo {
		rows := p.content.Deck.Targets[target].Rows
		counts := len(chains) > 0 && len(rows) > 1
		for _, d := range chains {
			if counts = counts || d.Intent.Delay > 0; len(rows) == 1 && d.Intent.Delay == 0 {
				direct[rows[0]] = append(direct[rows[0]], d)
			}
		}
		for _, row := range rows {
			counted[row] = counted[row] || counts
		}
	}
	for row := range p.cards {
		card, chains := &p.cards[row], direct[deck.Row(row)]
		term := p.firstTestOfTheWorld(card)
		if len(chains) == 0 || term == nil || p.unsureOfCard(card) {
			continue
		}
		if !counted[row] && !comesFromDeck(card) && p.causeEnds[row] == 0 {
			p.report(p.Term(term), "these conditions are never looked at: only chains lead here, and a chain to a single row always shows it",
				"remove them, or add a row of the same name for when they fail")
		} else if at := slices.IndexFunc(chains, func(d deed) bool { return !p.seesTo(d, card.Condition) }); at >= 0 {
			p.report(p.Term(term), "the chain from "+p.ownerWords(chains[at].owner)+" shows this card even when these conditions fail",
				"add a row of the same name for when they fail, or chain to a hidden copy with no conditions")
		}
	}
}

// firstTestOfTheWorld returns the first term that does more than choose among speakers or keep the card from the deck, or nil.
func (p *pass) firstTestOfTheWorld(card *deck.Card) *rule.Term {
	for _, group := range card.Condition {
		for i := range group {
			left := group[i].Left
			if v := p.names.of(left); left.Actor == rule.Fixed && !left.IsConstant() && (v == nil || v.name != parkingFlag) {
				return &group[i]
			}
		}
	}
	return nil
}

// seesTo reports whether whoever makes a chain has plainly taken care of one group of its card's conditions:
// they need the same terms themselves, or bring them about.
func (p *pass) seesTo(chain deed, condition rule.Condition) bool {
	from, schema := p.cardOf(chain.owner), p.content.Schema
	var asked []rule.Condition
	switch {
	case from != nil && (comesFromDeck(from) || p.causeEnds[chain.owner.Index] != 0):
		asked = append(asked, from.Condition)
	case chain.owner.Kind == compile.OfEvent && len(p.content.Events.Events[chain.owner.Index].Conditions) > 0:
		asked = conditionsOf(&p.content.Events.Events[chain.owner.Index])
	default:
		return true // what holds here was settled further up
	}
	cared := func(t rule.Term) bool {
		slot := t.Left.Slot
		if t.Left.Actor != rule.Fixed || slot == world.Nothing {
			return true
		}
		if from != nil && (slices.Contains(from.Marks[:], slot) || slot == schema.SlotOf(from.Speaker, world.FieldPresent) && holdsWith(&t.Test, 1)) {
			return true
		}
		return slices.ContainsFunc(asked, func(c rule.Condition) bool { return c.Any(func(own *rule.Test) bool { return own.Left == t.Left }) }) ||
			slices.ContainsFunc(chain.group, func(step rule.Step) bool { return p.enables(&step, &t.Test) })
	}
	return slices.ContainsFunc(condition, func(group []rule.Term) bool {
		return !slices.ContainsFunc(group, func(t rule.Term) bool { return !cared(t) })
	})
}

// conditionsOf lists what an event, its choices and their results ask of the world.
func conditionsOf(e *scheduler.Event) (all []rule.Condition) {
	for i := range e.Conditions {
		all = append(all, e.Conditions[i].Test)
	}
	for _, choice := range e.Choices {
		all = append(all, choice.If)
		for _, result := range choice.Results {
			all = append(all, result.If)
		}
	}
	return all
}

// enables reports whether a step can be what makes a term hold.
func (p *pass) enables(step *rule.Step, t *rule.Test) bool {
	switch step.Verb {
	case rule.Set, rule.Add, rule.Clear:
		return step.Target.Actor == t.Left.Actor && step.Target.Slot == t.Left.Slot && mayBringAbout(step, t)
	case rule.Arrive, rule.Leave, rule.Kill:
		return compares(t, p.content.Schema.SlotOf(step.Intent.Who, world.FieldPresent)) && holdsWith(t, 1) == (step.Verb == rule.Arrive)
	}
	return false
}
