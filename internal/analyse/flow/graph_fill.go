package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// fill gives a node its rules and its parts.
func (g *Graph) fill(id ID) {
	c, index := g.Content, g.Nodes[id].Index
	switch g.Nodes[id].Kind {
	case Opening:
		g.setRules(id, nil, c.Opening)
	case Card:
		g.fillCard(id, g.Card(id))
	case Event:
		event := g.Event(id)
		g.imply(id, rule.Set, event.Seen, 1, 0)
		g.setRules(id, nil, event.Do)
		for i := range event.Choices {
			choice, parent := &event.Choices[i], g.add(Choice, i, id)
			g.setRules(parent, choice.If, choice.Do)
			for j := range choice.Results {
				g.setRules(g.add(Result, j, parent), choice.Results[j].If, choice.Results[j].Do)
			}
		}
	case Objective:
		g.imply(id, rule.Set, c.Deck.Objectives[index].Done, 1, 0)
		g.setRules(id, c.Deck.Objectives[index].Condition, nil)
	case Encounter:
		for lost, outcome := range []rule.Outcome{c.Battle.Encounters[index].OnWin, c.Battle.Encounters[index].OnLoss} {
			verdict := g.add(Verdict, lost, id)
			g.imply(verdict, rule.Set, c.BattleWon, int32(1-lost), 0)
			g.setRules(verdict, nil, outcome)
		}
	case Effect:
		g.fillEffect(id, &c.Deck.Effects[index])
	}
}

func (g *Graph) fillCard(id ID, card *deck.Card) {
	g.Nodes[id].Condition = card.Condition
	for _, mark := range card.Marks {
		g.imply(id, rule.Set, mark, 1, 0)
	}
	if card.Speaker != world.Nobody {
		g.write(Write{By: id, Group: everyGroup, Target: g.speakerField(card, world.FieldSeen), Amount: rule.Operand{Constant: 1}})
	}
	for no, side := range []*deck.Side{&card.Yes, &card.No} {
		answer := g.add(Side, no, id)
		g.Nodes[answer].Writes = make([]Write, 0, len(side.Changes))
		for _, change := range side.Changes {
			g.imply(answer, rule.Add, change.Pillar, change.Least, change.Spread)
		}
		g.setRules(answer, nil, side.Outcome)
	}
}

func (g *Graph) speakerField(card *deck.Card, field world.Field) rule.Operand {
	return g.characterField(rule.Actor(rule.OneIf(card.Speaker == deck.Anyone)), card.Speaker, field)
}

func (g *Graph) characterField(part rule.Actor, who world.Who, field world.Field) rule.Operand {
	if part != rule.Fixed {
		return rule.Operand{Actor: part, Slot: world.Slot(field)}
	}
	return rule.Operand{Slot: g.Content.Schema.SlotOf(who, field)}
}

func (g *Graph) fillEffect(id ID, effect *deck.Effect) {
	for _, drift := range effect.Drifts {
		least, fraction := int32(drift.Amount/deck.Point), drift.Amount%deck.Point
		g.imply(id, rule.Add, drift.Pillar, least-rule.OneIf(fraction < 0), uint32(rule.OneIf(fraction != 0)))
	}
	g.setRules(id, rule.Condition{{rule.IsPositive(g.Content.Schema, effect.Variable)}}, effect.Custom)
	if effect.Length > 0 {
		g.imply(id, rule.Clear, effect.Variable, 0, 0)
	}
}

// imply adds a write that the rules make, whatever the outcome says.
func (g *Graph) imply(id ID, verb rule.Verb, slot world.Slot, amount int32, spread uint32) {
	g.write(Write{id, everyGroup, rule.Operand{Slot: slot}, rule.Operand{Constant: amount}, spread, verb})
}

func (g *Graph) write(w Write) {
	if !w.Target.IsConstant() {
		g.Nodes[w.By].Writes = append(g.Nodes[w.By].Writes, w)
	}
}

func (g *Graph) setRules(id ID, condition rule.Condition, outcome rule.Outcome) {
	g.Nodes[id].Condition, g.Nodes[id].Outcome = condition, outcome
	for group, steps := range outcome {
		for i, step := range steps {
			w := Write{id, int32(group), step.Target, step.Amount, step.Spread, step.Verb}
			switch step.Verb {
			case rule.Set, rule.Add:
				g.write(w)
			case rule.Clear:
				w.Amount, w.Spread = rule.Operand{}, 0
				g.write(w)
			case rule.Arrive, rule.Leave, rule.Kill:
				w.Verb, w.Target = rule.Set, g.characterField(step.Actor, step.Intent.Who, world.FieldPresent)
				w.Amount = rule.Operand{Constant: rule.OneIf(step.Verb == rule.Arrive)}
				g.write(w)
			case rule.Destroy:
				for _, row := range g.Content.Deck.Targets[step.Intent.Target].Rows {
					g.destroyable[row] = true
				}
			default:
				g.addCall(Call{From: id, Group: int32(group), Step: int32(i), Intent: step.Intent})
			}
		}
	}
}

func (g *Graph) addCall(call Call) {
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
		later := int32(i) > call.Step
		switch {
		case step.Verb == rule.End && (later || call.Verb != rule.End),
			later && step.Verb == rule.Chain && step.Intent.Delay == 0 && call.Immediate():
			return &steps[i]
		}
	}
	return nil
}

// StepOf returns the step that makes a call.
func (g *Graph) StepOf(call Call) *rule.Step {
	return &g.Nodes[call.From].Outcome[call.Group][call.Step]
}

// Immediate reports whether the call is a chain that names the very next card.
func (c Call) Immediate() bool { return c.Verb == rule.Chain && c.Delay == 0 }

// operands yields what a condition reads.
func operands(c rule.Condition) func(func(rule.Operand) bool) {
	return func(yield func(rule.Operand) bool) {
		c.Any(func(t *rule.Test) bool {
			return !t.Left.IsConstant() && !yield(t.Left) || !t.Right.IsConstant() && !yield(t.Right)
		})
	}
}
