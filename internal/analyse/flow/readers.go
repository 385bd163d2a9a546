package flow

import (
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (a *Analysis) findReaders() {
	a.readers, a.answerers, a.glimpsed = make([][]ID, len(a.writers)), map[ID][]ID{}, map[world.Slot]bool{}
	for i := range a.Nodes {
		id, n := ID(i), &a.Nodes[i]
		read := func(o rule.Operand) {
			if readers := a.readers[a.placeOf(o)]; !o.IsConstant() && (len(readers) == 0 || readers[len(readers)-1] != id) {
				a.readers[a.placeOf(o)] = append(readers, id)
			}
		}
		conditions := []rule.Condition{n.Condition}
		if n.Kind == Event {
			conditions = a.Conditions(id)
		}
		for _, c := range conditions {
			for o := range operands(c) {
				if read(o); n.Kind == Objective {
					a.glimpsed[o.Slot] = true
				}
			}
		}
		for _, w := range n.Writes {
			read(w.Amount)
			if w.Verb == rule.Add {
				read(w.Target)
			}
			if !w.Amount.IsConstant() {
				a.glimpsed[w.Amount.Slot] = true
			}
		}
		switch n.Kind {
		case Card:
			read(a.speakerField(a.Card(id), world.FieldPresent))
			read(a.speakerField(a.Card(id), world.FieldVote))
		case Event:
			if len(a.Event(id).Roles) > 0 {
				read(a.characterField(rule.Bearer, world.Nobody, world.FieldPresent))
			}
			for _, action := range namedActions(a.Event(id)) {
				a.answerers[a.action(action)] = append(a.answerers[a.action(action)], id)
			}
		case Effect:
			for i := range n.Writes {
				a.effectWrites = append(a.effectWrites, &n.Writes[i])
			}
		case Objective:
			read(rule.Operand{Slot: a.Content.Deck.Objectives[n.Index].Parent})
		}
	}
}

// Conditions returns a node's own conditions. An event has one for each <condition>, nil unless it tests the world, then one for each role.
func (g *Graph) Conditions(id ID) []rule.Condition {
	if g.Nodes[id].Kind != Event {
		return []rule.Condition{g.Nodes[id].Condition}
	}
	event := g.Event(id)
	all := make([]rule.Condition, 0, len(event.Conditions)+len(event.Roles))
	for i := range event.Conditions {
		all = append(all, event.Conditions[i].Test)
	}
	for _, role := range event.Roles {
		all = append(all, role.Test)
	}
	return all
}
