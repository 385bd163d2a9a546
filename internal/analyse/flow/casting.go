package flow

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// heroSet says who can be the hero of an event. Each set holds those before it.
type heroSet uint8

const (
	heroesOnly heroSet = iota
	guestsToo          // whom some outcome names, or who speaks a card that asks for an event
	anyoneAtAll
)

// findHeroes works out who can be the hero of each event. A call hands its own hero on to the event that it asks for.
func (a *Analysis) findHeroes() {
	cast := a.schema.Cast
	unmarked := !slices.ContainsFunc(cast, func(c world.Character) bool { return c.Hero })
	for who := range world.Who(len(cast)) {
		a.everyone = append(a.everyone, who)
	}
	a.suitableFor = map[partTests][]world.Who{}
	isGuest := make([]bool, len(cast))
	a.heroSetOf = make([]heroSet, len(a.Nodes))
	var widened []ID
	widen := func(id ID, to heroSet) {
		if a.heroSetOf[id] < to {
			a.heroSetOf[id], widened = to, append(widened, id)
		}
	}
	handsOn := map[ID][]ID{}
	for id := range ID(len(a.Nodes)) {
		n := &a.Nodes[id]
		for _, call := range n.Calls {
			switch part := call.Step.Actor; {
			case call.Verb == rule.Chain || call.Verb == rule.End:
			case part > rule.Bearer:
				if slices.ContainsFunc(a.suitable(id, part), func(who world.Who) bool { return !cast[who].Hero }) {
					widen(call.To, anyoneAtAll)
				}
			case part == rule.Bearer && (n.Kind == Side || n.Kind == Card):
				widen(call.To, anyoneAtAll)
			case part == rule.Bearer:
				handsOn[a.Top(id)] = append(handsOn[a.Top(id)], call.To)
			case call.Who >= 0 && !cast[call.Who].Hero:
				isGuest[call.Who] = true
				widen(call.To, guestsToo)
			}
		}
	}
	for i, ofActions := 0, heroesOnly; i < len(widened); i++ {
		id, set := widened[i], a.heroSetOf[widened[i]]
		for _, next := range slices.Concat(handsOn[id], a.answerers[id]) {
			widen(next, set)
		}
		if a.Nodes[id].Kind != Action || set <= ofActions {
			continue
		}
		ofActions = set
		for event := range a.ofKind(Event) {
			if answersAny(a.Event(event)) {
				widen(event, set)
			}
		}
	}
	for _, who := range a.everyone {
		isHero := unmarked || cast[who].Hero
		for c, belongs := range [...]bool{isHero, isHero || isGuest[who], true} {
			if belongs {
				a.heroSets[c] = append(a.heroSets[c], who)
			}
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
		for o := range c.Condition.Operands {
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
			if s.patience--; who != world.Nobody && !a.isChosen(id, part) && slices.Contains(company[:], who) {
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

// isChosen reports whether a part is that of a choice for each character, who may have another part too.
func (a *Analysis) isChosen(id ID, part rule.Actor) bool {
	top := a.Top(id)
	return a.Nodes[top].Kind == Event && int(part)-int(rule.FirstRole) >= len(a.Event(top).Roles)
}

// Candidates returns who might play a part in a node.
func (a *Analysis) Candidates(id ID, part rule.Actor) []world.Who {
	may := a.everyone
	switch top := a.Top(id); {
	case part != rule.Bearer:
		return may
	case a.Nodes[top].Kind == Event:
		may = a.heroSets[a.heroSetOf[top]]
	case a.Nodes[top].Kind == Card && a.Card(top).Holder != world.Nothing:
		held := a.Values(a.Card(top).Holder)
		may = lists.Filter(may, func(who world.Who) bool { return held.Has(int64(world.StoredWho(who))) })
	}
	if a.Nodes[id].Kind == Branch { // a chain or a call brings it on even when there is no bearer to be had
		may = append(slices.Clip(may), world.Nobody)
	}
	return may
}

// suitable returns who might play one of the parts after the bearer's in a node: pass a role's test, or be offered by a
// choice for each character. Nodes that ask the same share the answer, which takes as long as the cast is large.
func (a *Analysis) suitable(id ID, part rule.Actor) []world.Who {
	tests := a.testsOf(id, part)
	key := partTests{part, tests[0].Signature(), tests[1].Signature()}
	suitable, known := a.suitableFor[key]
	if !known {
		suitable = lists.Filter(a.everyone, func(who world.Who) bool {
			return a.mayPass(tests[0], part, who) && a.mayPass(tests[1], part, who)
		})
		a.suitableFor[key] = suitable
	}
	return suitable
}

// partTests is a part, and the signatures of its testsOf.
type partTests struct {
	part          rule.Actor
	first, second string
}

// testsOf returns what a character must pass to play a part in a node.
func (a *Analysis) testsOf(id ID, part rule.Actor) (tests [2]rule.Condition) {
	switch top, role := a.Top(id), int(part-rule.FirstRole); {
	case a.Nodes[top].Kind != Event:
	case a.isChosen(top, part):
		for a.Nodes[id].Kind != Choice { // only what stands in a choice can name its character
			id = a.Nodes[id].Parent
		}
		choice := &a.Event(top).Choices[a.Nodes[id].Index]
		tests[0], tests[1] = choice.ShowIf, choice.If
	case !a.inherits(top, role):
		tests[0] = a.Event(top).Roles[role].Test
	}
	return tests
}

// mayPass goes by the traits and stats that never change.
func (a *Analysis) mayPass(test rule.Condition, part rule.Actor, who world.Who) bool {
	return test.May(true, func(o rule.Operand) rule.Range {
		if o.Actor == part && world.Field(o.Slot) > world.FieldVote {
			stat := rule.FieldOf(a.schema, rule.Fixed, who, world.Field(o.Slot))
			if named, cast := a.Writers(stat); len(named)+len(cast) == 0 && !a.volatile(stat.Slot) {
				return rule.Exactly(stat.Def(a.schema).Start)
			}
		}
		return rule.AnyNumber
	})
}

// inherits reports whether an event can be called by one with a role of the same name, whose player then stays, untested.
func (a *Analysis) inherits(event ID, role int) bool {
	return slices.ContainsFunc(a.Nodes[event].Callers, func(call Call) bool {
		return slices.Contains(a.RoleNames(call.From), a.Event(event).RoleNames[role])
	})
}

// RoleNames returns the parts, after the hero's, that the rules of a node can name.
func (g *Graph) RoleNames(id ID) []string {
	switch n := &g.Nodes[id]; n.Kind {
	case Event:
		return g.Event(id).RoleNames
	case Choice:
		return g.Event(n.Parent).Choices[n.Index].RoleNames
	case Result, Branch:
		return g.RoleNames(n.Parent)
	}
	return nil
}

// presence returns the claim that a character, or whoever plays a part, is present.
func (a *Analysis) presence(part rule.Actor, who world.Who) Claim {
	present := rule.FieldOf(a.schema, part, who, world.FieldPresent)
	source := cmp.Or(present.Def(a.schema).Name, "someone who is present")
	return Claim{Condition: rule.Condition{{{Test: rule.Compare(present, rule.Above, 0), Source: source}}}}
}

// Showing returns what a card needs, unless a chain names it alone: its conditions, then its speaker.
func (a *Analysis) Showing(id ID) []Claim {
	card := a.Card(id)
	if card.Speaker == world.Nobody {
		return []Claim{{Condition: card.Condition}}
	}
	present := a.presence(a.speakerField(card, world.FieldPresent).Actor, card.Speaker)
	if card.Holder != world.Nothing {
		isHeld := Claim{Condition: rule.Condition{{rule.IsPositive(a.schema, card.Holder)}}}
		return []Claim{isHeld, {Condition: card.Condition}, present}
	}
	return []Claim{{Condition: card.Condition}, present}
}

func (a *Analysis) canShow(id ID) bool { return a.canHold(id, a.Showing(id)...) }

// Drawn reports whether the deck itself may give a card, by its weight or at a death.
func (a *Analysis) Drawn(id ID) bool {
	return a.Card(id).Drawable() && a.outranks[entrance{id, None}] == nil && a.mayWeigh(id) || a.IsCause(id)
}

// Weighing returns the claim that a card's weight is above 0. It is empty unless that is an amount.
func (g *Graph) Weighing(id ID) Claim {
	if weight := g.Card(id).WeightAmount; weight != nil {
		return Claim{Condition: rule.Condition{{weight.IsPositive()}}}
	}
	return Claim{}
}

func (a *Analysis) mayWeigh(id ID) bool {
	return a.Card(id).WeightAmount == nil || a.canHold(id, a.Weighing(id))
}

// IsCause reports whether a card may come as a cause card.
func (a *Analysis) IsCause(id ID) bool { return a.dying && a.isCause[a.Nodes[id].Index] }

// hasEntrance reports whether anything ever looks at a card's conditions and could then take it.
func (a *Analysis) hasEntrance(id ID) bool {
	return a.Drawn(id) || slices.ContainsFunc(a.Nodes[id].Pools, func(pool ID) bool { return a.live[pool] && a.outranks[entrance{id, pool}] == nil })
}
