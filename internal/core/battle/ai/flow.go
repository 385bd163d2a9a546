package ai

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/price"
)

// flow is what a card, a move or a turn of some power does for its side in a race. Each is in thousandths.
type flow struct {
	damage, hits int64
	block        int64 // armour and healing
	might        int64 // lasting damage that it adds to each later hit
	bleed        int64 // damage to its own holder
	other        int64 // all else, as the damage that has the same price
}

// mostFlow keeps the products of absurd cards within 64 bits.
const mostFlow = 10_000 * battle.Whole

// add adds so many thousandths of another flow.
func (f *flow) add(other *flow, share int64) {
	plus := func(sum *int64, n int64) { *sum = min(max(*sum+n*share/battle.Whole, -mostFlow), mostFlow) }
	plus(&f.damage, other.damage)
	plus(&f.hits, other.hits)
	plus(&f.block, other.block)
	plus(&f.might, other.might)
	plus(&f.bleed, other.bleed)
	plus(&f.other, other.other)
}

// worth is all of it as damage, for one who has a usual fight ahead.
func (f *flow) worth() int64 {
	return f.damage + f.block + f.other + f.might*battle.UsualStat - f.bleed
}

// change is what modifications do to each hit.
type change struct{ add, percent int64 } // for each stack, and once; percent is 0 for none

// pace is what a card, a fighter or a status brings to a race.
type pace struct {
	played            flow
	cost              int64 // in thousandths; 0 if it cannot be played
	eachTurn, byStack flow  // while it is in play
	dealt, taken      change
}

// paces is what the AI knows of a game's cards for a race.
type paces struct {
	*price.Pricer
	content  *battle.Content // in which a turn draws no card, since none that is drawn could be looked at
	defs     []pace
	statuses []pace
}

func learnPaces(content *battle.Content) *paces {
	p := &paces{Pricer: price.New(content), content: new(*content), statuses: make([]pace, len(content.Statuses))}
	p.content.DrawPerTurn = 0
	// A race has its own scale: armour is as good as damage, and an energy is worth the damage that it buys here.
	p.Damage, p.Health, p.Heal = battle.Whole, battle.Whole, battle.Whole
	var damage, cost int64
	for i := range content.Defs {
		if def := &content.Defs[i]; def.Cost > 0 {
			if f := p.flowOf(def.Effects, battle.UsualStacks); f.damage > 0 {
				damage, cost = damage+f.damage, cost+int64(def.Cost)
			}
		}
	}
	p.Energy = max(damage/max(cost, 1)*2/3, battle.Whole)
	p.Draw = p.Energy / 2
	for i := range content.Defs {
		p.defs = append(p.defs, p.paceOf(&content.Defs[i]))
	}
	for i := range content.Statuses {
		p.statuses[i] = p.paceOfStatus(&content.Statuses[i])
	}
	return p
}

func (p *paces) flowOf(id battle.ListID, stacks int32) (sum flow) {
	list := &p.content.Lists[id]
	for i := range list.Effects {
		e := &list.Effects[i]
		impact, to, share := e.Impact(), p.content.Describe(e.To, &list.Scope), int64(battle.Whole)
		n, _ := price.Estimate(&e.Amount, stacks)
		n = min(max(n*battle.Whole, -mostFlow), mostFlow)
		if e.Repeat != nil {
			times, _ := price.Estimate(e.Repeat, stacks)
			share *= min(max(times, 0), battle.MaxEffects)
		}
		if len(e.If) > 0 {
			share /= 2
		}
		var f flow
		switch own := to != nil && to.Side == battle.Ally; {
		case impact.Raises.Has(battle.Damaged) && own:
			f.bleed = n
		case impact.Raises.Has(battle.Damaged):
			f.damage, f.hits = n, battle.Whole
		case own && (impact.Raises.Has(battle.Healed) || impact.AddsStacks && p.content.Statuses[e.Arg].Absorbs):
			f.block = n
		case own && impact.AddsStacks && e.Turns == 0 && mightOf(&p.content.Statuses[e.Arg]) != 0:
			f.might = n * mightOf(&p.content.Statuses[e.Arg])
		default:
			f.other, share = p.Effect(e, &list.Scope, stacks).Points, battle.Whole
		}
		sum.add(&f, share)
	}
	return sum
}

// mightOf is what each stack of a status adds to its holder's hits for good.
func mightOf(status *battle.Status) int64 {
	if status.Fades.At != battle.Never {
		return 0
	}
	return changeOf(status.Modifies, battle.DamageDealt).add + int64(status.Attack)
}

func changeOf(all []battle.Modification, what battle.Modified) (c change) {
	for i := range all {
		if m := &all[i]; m.What == what {
			add, _ := price.Estimate(&m.Add, 1)
			c.add, c.percent = c.add+add, c.percent+int64(m.Percent)-100
			if m.AtMost != nil {
				c.percent -= 60 // a limit takes most of a usual hit
			}
		}
	}
	return change{min(max(c.add, -1000), 1000), min(max(c.percent, -100), 1000)}
}

// eachTurnOf adds up what some triggers do in a round.
func (p *paces) eachTurnOf(triggers []battle.Trigger, stacks int32) (sum flow) {
	for i := range triggers {
		t := &triggers[i]
		share := int64(battle.Whole)
		switch own := t.Of.Who == battle.Self; {
		case t.Once, t.Zone != battle.Board, t.On == battle.BattleStarted, t.On == battle.Victory,
			own && (t.On == battle.Entered || t.On == battle.Destroyed || t.On == battle.Left):
			continue
		case t.On == battle.CountdownEnded:
			share /= battle.UsualLife
		case len(t.If) > 0:
			share /= 2
		}
		run := p.flowOf(t.Effects, stacks)
		run.hits = 0 // what adds to each hit is mostly for cards and moves
		sum.add(&run, share)
	}
	return sum
}

func (p *paces) paceOf(def *battle.Def) pace {
	c := pace{eachTurn: p.eachTurnOf(def.Triggers, battle.UsualStacks)}
	for i := range def.Auras {
		c.eachTurn.other += p.Aura(&def.Auras[i])
	}
	for i := range def.Abilities {
		c.eachTurn.other += p.Surplus(p.Ability(&def.Abilities[i]), def.Abilities[i].Cost)
	}
	c.eachTurn.other += int64(def.Supply) * p.Energy
	var weights int64
	for i := range def.Moves {
		weights += moveWeight(&def.Moves[i])
	}
	for i := range def.Moves {
		move := p.flowOf(def.Moves[i].Effects, battle.UsualStacks)
		c.eachTurn.add(&move, moveWeight(&def.Moves[i])*battle.Whole/max(weights, 1))
	}
	if def.HandRules&battle.Barred == 0 && (def.Effects != 0 || def.Kind&battle.Entity != 0) {
		c.played, c.cost = p.flowOf(def.Effects, battle.UsualStacks), max(int64(def.Cost)*battle.Whole, battle.Whole/4)
		c.played.other += (c.eachTurn.worth() + int64(def.Attack)*battle.Whole) * battle.UsualLife
	}
	if def.CostsAll {
		c.cost = battle.UsualStat * battle.Whole
	}
	return c
}

// moveWeight is how often a move comes in a long fight. One that only others lead to is taken to be as common as any.
func moveWeight(m *battle.Move) int64 {
	if m.Once || m.First && m.Weight == 0 {
		return 0
	}
	return int64(max(m.Weight, 1))
}

func (p *paces) paceOfStatus(status *battle.Status) pace {
	c := pace{
		eachTurn: p.eachTurnOf(status.Triggers, 0), byStack: p.eachTurnOf(status.Triggers, 1),
		dealt: changeOf(status.Modifies, battle.DamageDealt), taken: changeOf(status.Modifies, battle.DamageTaken),
	}
	c.byStack.add(&c.eachTurn, -battle.Whole)
	if c.dealt == (change{}) && c.taken == (change{}) {
		c.byStack.other += p.Standing(status)
	}
	if c == (pace{}) && !status.Absorbs && status.Bonus == (battle.Bonus{}) {
		// Only other rules read it. A card that gives it is there for a reason, which is as much as can be told.
		if c.eachTurn.other = p.Energy / 3; status.Harmful {
			c.eachTurn.other = -p.Energy / 3
		}
	}
	return c
}
