package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (a *Analysis) findReaders() {
	a.readers, a.guessed = make([][]ID, len(a.writers)), make([]bool, len(a.writers))
	for _, tally := range a.schema.Tallies.Listed {
		a.guessed[a.schema.Tallies.Slots[tally]] = true
	}
	a.answerers, a.readAtDeath = map[ID][]ID{}, map[world.Slot]bool{}
	a.noteTextsReadAtDeath()
	for i := range a.Nodes {
		id, n := ID(i), &a.Nodes[i]
		read := func(o rule.Operand) {
			readers := a.readers[a.placeOf(o)]
			if !o.Is(world.Nothing) && (len(readers) == 0 || readers[len(readers)-1] != id) {
				a.readers[a.placeOf(o)] = append(readers, id)
			}
		}
		for o := range n.Condition.Operands {
			if read(o); n.Kind == Objective {
				a.readAtDeath[o.Slot] = true
			}
		}
		for o := range n.Tests.Operands {
			read(o)
		}
		for o := range n.Outcome.Operands {
			read(o)
			a.readAtDeath[o.Slot] = true
		}
		for _, amount := range n.Amounts {
			for o := range amount.Operands {
				read(o)
			}
		}
		for _, w := range n.Writes {
			if w.Verb == rule.Add {
				read(w.Target)
			}
			for o := range w.Amount.Operands {
				read(o)
				a.readAtDeath[o.Slot] = true
			}
			_, isFixed := w.Amount.Fixed()
			if _, _, isOperand := w.Amount.Operand(); w.Maybe || !isFixed && !isOperand {
				a.guessed[a.placeOf(w.Target)] = true
			}
		}
		// A branch is tried together with all that leads to it.
		for _, at := range a.around(id) {
			for _, c := range a.premises(at) {
				for o := range c.Condition.Operands {
					read(o)
				}
			}
		}
		if top := a.Top(id); a.Nodes[top].Kind == Card {
			read(rule.Operand{Slot: a.Card(top).Holder})
		}
		switch n.Kind {
		case Card:
			read(a.speakerField(a.Card(id), world.FieldPresent))
			read(a.speakerField(a.Card(id), world.FieldVote))
		case Event:
			isForEach := func(c scheduler.Choice) bool { return c.Each }
			if len(a.Event(id).Roles) > 0 || slices.ContainsFunc(a.Event(id).Choices, isForEach) {
				read(heroPresent)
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
