package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

var ownerKinds = [...]game.OwnerKind{
	Opening: game.OfOpening, Card: game.OfCard, Event: game.OfEvent, Objective: game.OfObjective,
	Encounter: game.OfEncounter, Effect: game.OfEffect,
}

// fill gives a card, an event or the like its rules and its children.
func (g *Graph) fill(id ID) {
	g.implyWrites(id)
	at := id
	for part := range g.Content.PartsOf(game.Owner{Kind: ownerKinds[g.Nodes[id].Kind], Index: int(g.Nodes[id].Index)}) {
		switch in := part.Section; {
		case part.Text != nil:
		case part.Amount != nil:
			g.Nodes[id].Amounts = append(g.Nodes[id].Amounts, part.Amount.Amount)
		case in == game.InAnswer || in == game.InVerdict:
			child := g.add([...]Kind{Side, Verdict}[rule.OneIf(in == game.InVerdict)], part.Item, id)
			g.implyWrites(child)
			g.setOutcome(child, *part.Outcome)
		case part.Outcome != nil:
			g.setOutcome(at, *part.Outcome)
		case part.Field == "show_if":
			g.Nodes[at].Condition = bothConditions(*part.Condition, g.Nodes[at].Condition)
		case in == game.InChoice:
			at = g.add(Choice, part.Item, id)
			g.Nodes[at].Condition = *part.Condition
		case in == game.InResult:
			at = g.add(Result, part.Result, g.Nodes[id].Children[part.Item])
			g.Nodes[at].Condition = *part.Condition
		case in == game.InOwner:
			g.Nodes[id].Condition = *part.Condition
		default:
			g.Nodes[id].Tests = append(g.Nodes[id].Tests, *part.Condition...)
		}
	}
	if n := &g.Nodes[id]; n.Kind == Effect {
		effect := &g.Content.Deck.Effects[n.Index]
		if n.Condition = (rule.Condition{{rule.IsPositive(g.Content.Schema, effect.Variable)}}); effect.Length > 0 {
			g.imply(id, rule.Clear, effect.Variable, rule.Number(0))
		}
	}
}

// bothConditions returns the condition that needs two to hold.
func bothConditions(a, b rule.Condition) rule.Condition {
	switch {
	case len(a) == 0:
		return b
	case len(b) == 0:
		return a
	case len(a) == 1:
		return b.And(a[0]...)
	case len(b) == 1:
		return a.And(b[0]...)
	}
	return b.And(rule.Term{Test: a.Bracketed(), Source: "(" + a.String() + ")"})
}

// implyWrites adds the writes that the rules make before a node's outcome, whatever that says.
func (g *Graph) implyWrites(id ID) {
	c, n, one := g.Content, &g.Nodes[id], rule.Number(1)
	switch n.Kind {
	case Card:
		n.Children, n.Writes = make([]ID, 0, 2), make([]Write, 0, 2)
		for _, mark := range g.Card(id).Marks {
			g.imply(id, rule.Set, mark, one)
		}
		seen := g.speakerField(g.Card(id), world.FieldSeen)
		g.write(Write{By: id, If: id, Group: everyGroup, Target: seen, Amount: one})
		g.implyTallies(id, g.Card(id).Speaker, g.Card(id).Marks[0], g.Card(id).Marks[1])
	case Side:
		side := g.Card(n.Parent).Side(deck.Sign(1 - 2*n.Index))
		n.Writes = make([]Write, 0, len(side.Changes)+len(side.Outcome))
		for _, change := range side.Changes {
			g.imply(id, rule.Add, change.Pillar, change.Amount())
		}
	case Event:
		g.imply(id, rule.Set, g.Event(id).Seen, one)
		g.implyTallies(id, world.Nobody, g.Event(id).Seen)
	case Objective:
		g.imply(id, rule.Set, c.Deck.Objectives[n.Index].Done, one)
	case Verdict:
		g.imply(id, rule.Set, c.BattleWon, rule.Number(1-n.Index))
		g.mayAdd(id, c.Schema.Health.Now, anyLoss)
		for _, status := range c.Battle.Tied {
			g.imply(id, rule.Add, c.Battle.Statuses[status].Variable, rule.Rolled(-2*battle.MaxNumber, 4*battle.MaxNumber))
		}
	case Effect:
		for _, drift := range c.Deck.Effects[n.Index].Drifts {
			if drift.Varies != nil {
				g.imply(id, rule.Add, drift.Pillar, drift.Varies.Amount)
				continue
			}
			fraction := drift.Amount % deck.Point
			least := int32(drift.Amount/deck.Point) - rule.OneIf(fraction < 0)
			g.imply(id, rule.Add, drift.Pillar, rule.Rolled(least, uint32(rule.OneIf(fraction != 0))))
		}
	}
}

func (g *Graph) speakerField(card *deck.Card, field world.Field) rule.Operand {
	return rule.FieldOf(g.Content.Schema, rule.Actor(rule.OneIf(card.Speaker == deck.Anyone)), card.Speaker, field)
}

func (g *Graph) imply(id ID, verb rule.Verb, slot world.Slot, amount rule.Amount) {
	g.write(Write{By: id, If: id, Group: everyGroup, Target: rule.Operand{Slot: slot}, Amount: amount, Verb: verb})
}

func (g *Graph) write(w Write) {
	if !w.Target.Is(world.Nothing) {
		g.Nodes[w.By].Writes = append(g.Nodes[w.By].Writes, w)
	}
}

func (g *Graph) addCall(call Call) {
	// Anything may happen before a postponed event, and the end of a reign drops it.
	call.Maybe = call.Maybe || call.Verb != rule.Chain && call.Delay > 0
	switch call.Verb {
	case rule.Chain:
		if rows := g.Content.Deck.Targets[call.Target].Rows; len(rows) == 1 && call.Delay == 0 {
			call.To = g.Find(Card, int32(rows[0]))
		} else {
			call.To = g.pool(call.Target)
		}
	case rule.Event:
		call.To = g.Find(Event, call.Target)
	case rule.Action:
		call.To = g.action(g.Content.Events.FindAction(call.Name))
	case rule.Battle:
		call.To = g.Find(Encounter, call.Target)
	case rule.Reward, rule.Shop, rule.Remove, rule.Upgrade, rule.Relic:
		call.To = g.pick(call.Intent)
	case rule.End:
		call.To = g.ending(call.Name)
	default:
		return
	}
	g.Nodes[call.From].Calls, g.Nodes[call.To].Callers = append(g.Nodes[call.From].Calls, call), append(g.Nodes[call.To].Callers, call)
}

// overruled returns the step of the same group that keeps a call from playing: an end, or a later chain.
func (g *Graph) overruled(call Call) *rule.Step {
	const mostCompared = 64
	steps := g.Nodes[call.From].Outcome[call.Group]
	if len(steps) > mostCompared {
		return nil
	}
	for i, step := range slices.Backward(steps) {
		later := int32(i) > call.Index
		switch {
		case step.Verb == rule.End && (later || call.Verb != rule.End),
			later && step.Verb == rule.Chain && step.Intent.Delay == 0 && call.Immediate():
			return &steps[i]
		}
	}
	return nil
}

// Immediate reports whether the call is a chain that names the very next card.
func (c Call) Immediate() bool { return c.Verb == rule.Chain && c.Delay == 0 }
