package check

import (
	"slices"
	"sync"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// speakerSlot is a slot that the cards of one speaker change.
type speakerSlot struct {
	speaker world.Who
	slot    world.Slot
}

// speakerIndex is what the cards of each speaker do just before the deck is drawn from again.
type speakerIndex struct {
	changes map[speakerSlot][]stepAt
	marks   map[speakerSlot]int // the row that leaves a seen_ mark
	cards   map[world.Who]int
}

// mostPerName bounds the look at one speaker's changes to one variable, which keeps the rule linear.
const mostPerName = 16

func (p *pass) indexSpeakers() speakerIndex {
	s := speakerIndex{map[speakerSlot][]stepAt{}, map[speakerSlot]int{}, map[world.Who]int{}}
	for _, d := range p.steps {
		card := p.cardOf(d.owner)
		if card == nil || card.Speaker < 0 || d.Intent != nil || d.Target.Actor != rule.Fixed {
			continue
		}
		key := speakerSlot{card.Speaker, d.Target.Slot}
		if len(s.changes[key]) < mostPerName && !mayChainOn(d.group) {
			s.changes[key] = append(s.changes[key], d)
		}
	}
	chains := func(o rule.Outcome) bool { return len(o) > 0 && lists.Every(o, mayChainOn) }
	for row := range p.cards {
		card := &p.cards[row]
		if chains(card.Yes.Outcome) && chains(card.No.Outcome) {
			continue
		}
		if card.Drawable() && !card.Forced || card.Hidden && p.isChained(card) {
			s.cards[card.Speaker]++
		}
		for _, mark := range card.Marks {
			s.marks[speakerSlot{card.Speaker, mark}] = row
		}
	}
	return s
}

// findBlockingSpeakers finds forced cards that must wait, since nobody speaks twice in a row or while they are away.
func findBlockingSpeakers(p *pass) {
	speakers := sync.OnceValue(p.indexSpeakers)
	for row := range p.cards {
		card := &p.cards[row]
		if !card.Forced || card.Hidden || card.Speaker < 0 {
			continue
		}
		id, at := p.content.Schema.ID(card.Speaker), p.Card(row).Field("bearer")
		s, speaker := speakers(), diag.Quote(id)
		const otherSpeaker = "give it another speaker or none, or chain to it"
		if why := p.whyAlwaysAway(row); why != "" {
			p.report(at, "this forced card cannot show while "+speaker+" is away, and "+why, otherSpeaker, id)
		} else if p.causeEnds[row] != 0 || !card.Condition.IsPlain() {
			continue // death does not ask who spoke last, and the rest goes by plain terms
		} else if opener, found := p.ownOpener(s, row); found {
			p.report(at, "this forced card cannot follow "+p.ownerWords(opener)+
				", which brings it on, since "+speaker+" speaks both", otherSpeaker, id, p.ownerName(opener))
		} else if s.cards[card.Speaker]+s.cards[deck.Anyone] > 0 && p.lastsOneTurn(card.Condition) {
			p.report(at,
				"this forced card has one turn in which to show, and misses it if "+speaker+" spoke the card before",
				"give it no speaker, or let its conditions hold from that turn on and lock it", id)
		}
	}
}

// whyAlwaysAway says how a card's speaker is away whenever it could show, or "" if they need not be.
func (p *pass) whyAlwaysAway(row int) string {
	card, schema := &p.cards[row], p.content.Schema
	presence, own := schema.SlotOf(card.Speaker, world.FieldPresent), game.Owner{Kind: game.OfCard, Index: row}
	switch {
	case p.isChained(card) || p.unsureOfCard(card) || p.Unsure(schema.ID(card.Speaker)):
	case len(card.Condition) > 0 &&
		!slices.ContainsFunc(card.Condition, func(group rule.Group) bool { return allows(group, presence, 1) }):
		return "its conditions ask for just that"
	case schema.Slots[presence].Start == 0 &&
		!slices.ContainsFunc(p.arrivals[card.Speaker], func(d stepAt) bool { return d.owner != own }):
		return "no other card or event brings them"
	}
	return ""
}

// ownOpener returns another card of the same speaker whose answer is what makes a forced card's conditions hold.
func (p *pass) ownOpener(s speakerIndex, row int) (game.Owner, bool) {
	card, schema := &p.cards[row], p.content.Schema
	for _, group := range card.Condition {
		for i := range group {
			t, _ := group[i].Plain()
			def := t.Subject.Def(schema)
			if def.Kind == world.Internal || def.Kind == world.Pillar || def.Timer ||
				t.Other.Is(world.Nothing) && t.HoldsAt(def.Start) || waitsOnTime(group, schema) {
				continue
			}
			key := speakerSlot{card.Speaker, t.Subject.Slot}
			if opener, marks := s.marks[key]; marks && opener != row {
				return game.Owner{Kind: game.OfCard, Index: opener}, true
			}
			for _, d := range s.changes[key] {
				if d.owner.Index != row && group[i].HelpedBy(d.Verb, d.Amount, true) && !shuts(d.group, group) {
					return d.owner, true
				}
			}
		}
	}
	return game.Owner{}, false
}

// shuts reports whether some steps set anything that a group needs otherwise, so that it can hold only later.
func shuts(steps rule.Sequence, group rule.Group) bool {
	return rule.Outcome{steps}.Any(func(step *rule.Step) bool {
		value, isNumber := step.Amount.Number()
		return step.Verb == rule.Set && isNumber && step.Target.Actor == rule.Fixed &&
			!allows(group, step.Target.Slot, value)
	})
}

// waitsOnTime reports whether a group needs a timer to have run, so that it is not meant to hold at once.
func waitsOnTime(group rule.Group, schema *world.Schema) bool {
	waits := func(o rule.Operand) bool { return o.Def(schema).Timer && !allows(group, o.Slot, 1) }
	return rule.Condition{group}.Reads(waits)
}

// lastsOneTurn reports whether each group of a condition holds for a single turn, other than a reign's first.
func (p *pass) lastsOneTurn(condition rule.Condition) bool {
	isOneTurn := func(t rule.Term) bool {
		c, _ := t.Plain()
		def := c.Subject.Def(p.content.Schema)
		isClock := c.Subject.Is(world.Turn) || c.Subject.Is(world.Age) || c.Subject.Is(world.Year) || def.Timer
		return isClock && c.Other.Is(world.Nothing) &&
			(c.Op == rule.Equals && c.Number > def.Start || c.Op == rule.Multiple && c.Number > 1)
	}
	return len(condition) > 0 && lists.Every(condition, func(group rule.Group) bool {
		_, oldest := flow.Bounds(group, world.Age)
		return oldest > 0 && slices.ContainsFunc(group, isOneTurn)
	})
}

// mostRemovalsTried bounds the steps, such as del_bearer, that are tried on each character.
const mostRemovalsTried = 64

// removalsOfParts returns the steps that remove whoever plays a part, where that may be a given character.
func (p *pass) removalsOfParts(who world.Who, isHero bool) []stepAt {
	all := p.removals[rule.Late]
	return lists.Filter(all[:min(len(all), mostRemovalsTried)], func(d stepAt) bool {
		if card := p.cardOf(d.owner); card != nil {
			return p.mayPlay(who, d.Actor, card.Condition)
		} else if d.Actor >= rule.FirstRole {
			roles, role := p.content.Events.Events[d.owner.Index].Roles, int(d.Actor-rule.FirstRole)
			return role >= len(roles) || p.mayPlay(who, d.Actor, roles[role].Test) // or else it is a choice's
		}
		return isHero
	})
}

// mayPlay reports whether a character can pass a part's test, going by the stats that nothing changes.
func (p *pass) mayPlay(who world.Who, part rule.Actor, test rule.Condition) bool {
	schema := p.content.Schema
	return test.May(true, func(o rule.Operand) rule.Range {
		if stat := p.names.of(o); o.Actor == part && stat != nil && !stat.builtIn && len(stat.changes) == 0 {
			return rule.Exactly(schema.Slots[schema.SlotOf(who, world.Field(o.Slot))].Start)
		}
		return rule.AnyNumber
	})
}
