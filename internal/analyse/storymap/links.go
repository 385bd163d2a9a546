package storymap

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (b *builder) linkCards() {
	for row, node := range b.rows {
		card := &b.Deck.Cards[row]
		b.condition(node, card.Condition, Unlocks)
		// A speaker who has to arrive first is as good as a condition.
		if card.Speaker >= 0 && node.Drawn {
			if speaker := &b.Schema.Cast[card.Speaker]; b.Schema.Slots[speaker.Slots[world.FieldPresent]].Start == 0 {
				b.add(b.node(Character, speaker.ID).ID, node.ID, Unlocks, "")
			}
		}
		if card.Only != deck.No {
			b.outcome(node, card.Yes.Outcome, "yes")
		}
		if card.Only != deck.Yes {
			b.outcome(node, card.No.Outcome, "no")
		}
	}
}

func (b *builder) linkEvents() {
	for i, node := range b.events {
		event := &b.Events.Events[i]
		for _, c := range event.Conditions {
			b.condition(node, c.Test, gateOf(c))
		}
		for _, role := range event.Roles {
			b.condition(node, role.Test, Unlocks)
		}
		b.outcome(node, event.Do, "")
		for _, choice := range event.Choices {
			b.condition(node, choice.If, Sways)
			b.outcome(node, choice.Do, choice.Text.Source)
			for _, result := range choice.Results {
				b.condition(node, result.If, Sways)
				b.outcome(node, result.Do, choice.Text.Source)
			}
		}
	}
}

// gateOf says what it does to an event that a condition holds.
func gateOf(c scheduler.Condition) EdgeKind {
	switch {
	case c.Failure.Multiplier.Digits == 0:
		return Unlocks
	case c.Success.Multiplier.Digits == 0:
		return Blocks
	}
	return Sways
}

func (b *builder) linkOthers() {
	for i, node := range b.battles {
		e := &b.Battle.Encounters[i]
		for _, modifiers := range b.Battle.ModifiersOf(e) {
			for _, modifier := range modifiers {
				b.condition(node, modifier.If, Sways)
			}
		}
		b.change(node, rule.Operand{Slot: b.BattleWon}, Sets, "win")
		b.outcome(node, e.OnWin, "win")
		b.outcome(node, e.OnLoss, "loss")
	}
	for _, e := range b.Deck.Effects {
		b.outcome(b.node(Effect, e.Tag), e.Custom, "each turn")
	}
	for i, o := range b.Deck.Objectives {
		b.read(b.objectives[i], rule.Operand{Slot: o.Parent}, Unlocks, "")
		b.condition(b.objectives[i], o.Condition, Unlocks)
	}
	// Last, since only an action that some outcome asks for is a node.
	for i, node := range b.events {
		for _, c := range b.Events.Events[i].Conditions {
			if c.Kind != scheduler.OnAction || gateOf(c) == Blocks {
				continue
			}
			if action := b.byID[string(Action)+":"+b.Events.Actions[c.Action].Name]; action != nil {
				b.add(action.ID, node.ID, Offers, "")
			}
		}
	}
}

var opposite = map[EdgeKind]EdgeKind{Unlocks: Blocks, Blocks: Unlocks, Sways: Sways}

// condition links all that a condition reads to a node. A term that holds at 0 works the other way round.
func (b *builder) condition(node *Node, condition rule.Condition, holding EdgeKind) {
	for _, group := range condition {
		for _, term := range group {
			kind, label := holding, term.Source
			if term.Right.IsConstant() && term.Op != rule.Multiple && term.Op.Compare(term.Left.Constant, term.Right.Constant) {
				kind = opposite[kind]
			}
			if term.Right == (rule.Operand{}) && (term.Op == rule.Above || term.Op == rule.AtMost) && !term.Left.Negate {
				label = "" // a flag, of which the line says all
			}
			b.read(node, term.Left, kind, label)
			b.read(node, term.Right, kind, label)
		}
	}
}

func (b *builder) read(node *Node, o rule.Operand, kind EdgeKind, label string) {
	for _, from := range b.holders(o) {
		if from != node {
			b.add(from.ID, node.ID, kind, label)
		}
	}
}

func (b *builder) change(node *Node, o rule.Operand, kind EdgeKind, label string) {
	for _, to := range b.holders(o) {
		b.add(node.ID, to.ID, kind, label)
	}
}

// holders returns the nodes that a value stands for. A stat is one node, whoever has it.
func (b *builder) holders(o rule.Operand) []*Node {
	stat := ""
	if o.Actor != rule.Fixed {
		stat = b.Schema.Fields[o.Slot]
	} else {
		switch def := &b.Schema.Slots[o.Slot]; {
		case b.marks[o.Slot] != nil:
			return b.marks[o.Slot]
		case def.Kind == world.Variable && o.Slot >= world.FirstPillar:
			return []*Node{b.node(Variable, def.Name)}
		case def.Kind == world.Presence:
			return []*Node{b.node(Character, b.Schema.ID(def.Owner))}
		case def.Kind == world.Stat:
			stat = strings.TrimPrefix(def.Name, b.Schema.ID(def.Owner)+".")
		}
	}
	if b.Schema.ByName[stat] <= world.FieldVote {
		return nil
	}
	return []*Node{b.node(Variable, "."+stat)}
}

func (b *builder) outcome(node *Node, outcome rule.Outcome, when string) {
	for _, group := range outcome {
		for i := range group {
			b.step(node, &group[i], when)
		}
	}
}

func (b *builder) step(node *Node, step *rule.Step, when string) {
	link := func(to *Node, kind EdgeKind) { b.add(node.ID, to.ID, kind, when) }
	switch intent := step.Intent; step.Verb {
	case rule.Set, rule.Add, rule.Clear:
		b.change(node, step.Target, b.directionOf(step), when)
		b.read(node, step.Amount, Sways, "")
	case rule.Arrive, rule.Leave, rule.Kill:
		if step.Actor == rule.Fixed && intent.Who != world.Nobody {
			link(b.node(Character, b.Schema.ID(intent.Who)), cmp.Or(map[rule.Verb]EdgeKind{rule.Arrive: Sets}[step.Verb], Clears))
		}
	case rule.Chain:
		if intent.Delay == 0 {
			link(b.target(intent.Target), Chains)
		} else {
			b.add(node.ID, b.target(intent.Target).ID, Postpones, strings.TrimSpace(when+" after "+strconv.Itoa(int(intent.Delay))))
		}
	case rule.Destroy:
		if to := b.target(intent.Target); to != node {
			link(to, Destroys)
		}
	case rule.Event:
		link(b.events[intent.Target], Calls)
	case rule.Action:
		link(b.node(Action, intent.Name), Calls)
	case rule.Battle:
		link(b.battles[intent.Target], Calls)
	case rule.End:
		link(b.node(Ending, intent.Name), Calls)
	}
}

func (b *builder) directionOf(step *rule.Step) EdgeKind {
	startsTimer := step.Verb == rule.Set && step.Target.Actor == rule.Fixed && b.Schema.Slots[step.Target.Slot].Timer
	lowers := step.Amount.Negate || step.Amount.IsConstant() && int64(step.Amount.Constant)+int64(step.Spread) <= 0
	if step.Verb == rule.Clear || lowers && !startsTimer {
		return Clears
	}
	return Sets
}
