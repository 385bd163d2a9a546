package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/deck"
	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/scheduler"
	"github.com/cardloom/cardloom/internal/world"
)

// findHeroes lists those for whom an event could be: the heroes, and whoever an outcome asks for one for.
func (a *Analysis) findHeroes() {
	cast := a.schema.Cast
	asked := make([]bool, len(cast))
	anyone := !slices.ContainsFunc(cast, func(c world.Character) bool { return c.Hero })
	for id := range a.Nodes {
		n := &a.Nodes[id]
		for _, call := range n.Calls {
			switch part := n.Outcome[call.Group][call.Step].Actor; {
			case call.Verb == rule.Chain || call.Verb == rule.End:
			case part > rule.Bearer || part == rule.Bearer && n.Kind == Side:
				anyone = true
			case call.Who >= 0:
				asked[call.Who] = true
			}
		}
	}
	for who := range world.Who(len(cast)) {
		if a.everyone = append(a.everyone, who); anyone || cast[who].Hero || asked[who] {
			a.heroes = append(a.heroes, who)
		}
	}
}

// canHold reports whether claims can be true together, with some characters in a node's parts.
func (a *Analysis) canHold(id ID, claims ...Claim) bool { return a.canHoldIn(&a.solver, id, claims) }

func (a *Analysis) canHoldIn(s *solver, id ID, claims []Claim) bool {
	s.patience = patience
	return a.casting(s, id, partsOf(claims), func() bool { return s.all(claims, done) })
}

func partsOf(claims []Claim) (parts uint) {
	for _, c := range claims {
		for o := range operands(c.Condition) {
			parts |= 1 << o.Actor
		}
	}
	return parts
}

// casting tries each way to give the parts, a bit for each, to different characters.
func (a *Analysis) casting(s *solver, id ID, parts uint, then func() bool) bool {
	if parts>>rule.Bearer == 0 {
		return then()
	}
	company := scheduler.Alone(world.Nobody)
	s.actors = company[:]
	defer func() { s.actors = nil }()
	var from func(part rule.Actor) bool
	from = func(part rule.Actor) bool {
		switch {
		case parts>>part == 0:
			return then()
		case parts>>part&1 == 0:
			return from(part + 1)
		}
		for _, who := range a.Candidates(id, part) {
			if s.patience--; who != world.Nobody && slices.Contains(company[:], who) {
				continue
			}
			if company[part-rule.Bearer] = who; s.gaveUp() || from(part+1) {
				return true
			}
			company[part-rule.Bearer] = world.Nobody
		}
		return false
	}
	return from(rule.Bearer)
}

// Candidates returns who might play a part in a node.
func (a *Analysis) Candidates(id ID, part rule.Actor) []world.Who {
	if part == rule.Bearer && a.Nodes[a.Top(id)].Kind == Event {
		return a.heroes
	}
	return a.everyone
}

// presence returns the claim that a character, or whoever plays a part, is present.
func (a *Analysis) presence(part rule.Actor, who world.Who) Claim {
	source := "someone who is present"
	if part == rule.Fixed {
		source = "has_" + a.schema.ID(who)
	}
	return Claim{Condition: rule.Condition{{{Test: rule.Test{Left: a.characterField(part, who, world.FieldPresent)}, Source: source}}}}
}

// Showing returns what a card needs, unless a chain names it alone: its conditions, then its speaker.
func (a *Analysis) Showing(id ID) []Claim {
	card := a.Card(id)
	if card.Speaker == world.Nobody {
		return []Claim{{Condition: card.Condition}}
	}
	return []Claim{{Condition: card.Condition}, a.presence(a.speakerField(card, world.FieldPresent).Actor, card.Speaker)}
}

func (a *Analysis) canShow(id ID) bool { return a.canHold(id, a.Showing(id)...) }

// availability returns Showing as one condition with no parts to play. It is empty if the card can always show.
func (a *Analysis) availability(id ID) (either rule.Condition) {
	card := a.Card(id)
	speakers := []world.Who{card.Speaker}
	switch card.Speaker {
	case world.Nobody:
		return card.Condition
	case deck.Anyone:
		speakers = a.everyone
	}
	for _, who := range speakers {
		for _, group := range card.Condition.And(a.presence(rule.Fixed, who).Condition[0]...) {
			for i := range group {
				group[i].Left, group[i].Right = bind(a.schema, group[i].Left, rule.Actors{who}), bind(a.schema, group[i].Right, rule.Actors{who})
			}
			either = append(either, group)
		}
	}
	if len(either) == 0 {
		return rule.Condition{{{}}} // with no cast there is no speaker: 0>0
	}
	return either
}

// Drawn reports whether the deck itself may give a card, by its weight or at a death.
func (a *Analysis) Drawn(id ID) bool {
	return a.Card(id).Drawable() && a.outranks[entrance{id, None}] == nil || a.Mourns(id)
}

// Mourns reports whether a card may come as a cause card.
func (a *Analysis) Mourns(id ID) bool { return a.dying && a.isCause[a.Nodes[id].Index] }

// hasEntrance reports whether anything ever looks at a card's conditions and could then take it.
func (a *Analysis) hasEntrance(id ID) bool {
	return a.Drawn(id) || slices.ContainsFunc(a.Nodes[id].Pools, func(pool ID) bool { return a.live[pool] && a.outranks[entrance{id, pool}] == nil })
}
