package price

import "github.com/cardloom/cardloom/internal/core/battle"

// scene is what the words of an effect can refer to.
type scene struct {
	target  *battle.Filter
	subject battle.Selector
	stacks  int32 // what an amount that counts stacks is taken to read
}

// Guesses at what only the situation can tell.
const (
	usualAmount     = 2
	usualRecipients = 2
)

const whetherIf = "whether its condition holds"

// Trigger returns the worth of one run of a trigger, for a holder with so many stacks of any status that it counts.
func (p *Pricer) Trigger(t *battle.Trigger, stacks int32) Worth {
	return p.list(t.Effects, scene{subject: t.Of, stacks: stacks})
}

// Ability returns the worth of one use of an ability, before its cost.
func (p *Pricer) Ability(a *battle.Ability) Worth {
	return p.list(a.Effects, scene{target: a.Target, stacks: usualAmount})
}

// Response returns the worth of one use of a response, before its cost.
func (p *Pricer) Response(r *battle.Response) Worth {
	worth := p.list(r.Effects, scene{r.Target, r.Of, usualAmount})
	if r.Cancel {
		worth = worth.Plus(guess(p.UsualCreature()/2, "what it stops"))
	}
	return worth
}

func (p *Pricer) list(list battle.ListID, in scene) (sum Worth) {
	effects := p.content.Lists[list].Effects
	for i := range effects {
		sum = sum.Plus(p.effect(&effects[i], in))
	}
	return sum
}

func (p *Pricer) effect(e *battle.Effect, in scene) Worth {
	to := in.recipients(e.To)
	use := battle.Use{Effect: e, Prices: &p.Prices, Pricer: p, Side: to.side, Kinds: to.kinds, Zone: to.zone}
	use.N, use.Depends = in.amount(&e.Amount)
	worth := e.Type.Row().Price(use)
	if to.side == battle.Enemy || to.side == battle.AnySide && worth.Points < 0 {
		worth.Points = -worth.Points
	}
	if worth = worth.Times(to.count, to.depends); len(e.If) > 0 {
		worth = worth.Times(battle.Whole/2, whetherIf)
	}
	return worth
}

// recipients is who an effect reaches. With AnySide, its owner aims it at the side where it does them good.
type recipients struct {
	side    battle.Allegiance
	kinds   battle.Kind
	zone    battle.Zone
	count   int64 // in thousandths
	depends string
}

func (in scene) recipients(to battle.Selector) recipients {
	one := recipients{side: battle.Ally, kinds: battle.Creature, zone: battle.Board, count: battle.Whole}
	switch {
	case to.Who == battle.Self:
	case to.Who == battle.Owner:
		one.kinds = battle.Player
	case to.Who == battle.Opponent:
		one.side, one.kinds = battle.Enemy, battle.Player
	case to.Who == battle.Target && in.target != nil:
		one.side, one.kinds, one.zone = in.target.Side, in.target.Kinds, in.target.Zone
	case to.Who == battle.Subject && in.subject.Who <= battle.Opponent:
		return in.recipients(in.subject)
	case to.Who == battle.Subject && in.subject.Filter != nil:
		one.side, one.kinds = in.subject.Filter.Side, in.subject.Filter.Kinds
	case to.Who == battle.Filtered:
		return matched(to.Filter)
	default:
		one.side, one.depends = battle.AnySide, battle.WhatItHits
	}
	return one
}

func matched(f *battle.Filter) recipients {
	to := recipients{side: f.Side, kinds: f.Kinds, zone: f.Zone, count: int64(f.Count) * battle.Whole}
	switch {
	case f.Side == battle.AnySide && f.Pick != battle.Choose:
		to.count, to.depends = battle.Whole, "whose side it hits more"
	case f.Kinds == battle.Player:
		to.count = battle.Whole
	case f.Pick == battle.All:
		to.count, to.depends = usualRecipients*battle.Whole, "how many it reaches"
	}
	return to
}

func (in scene) amount(a *battle.Amount) (n int64, depends string) {
	switch a.Source {
	case battle.Number:
		return int64(a.Times), ""
	case battle.FromStacks:
		return int64(a.Times) * int64(in.stacks), "its amount"
	}
	return int64(a.Times) * usualAmount, "its amount"
}

func (p *Pricer) bonus(b battle.Bonus, stacks int64) int64 {
	return (int64(b.Attack)*p.Attack+int64(b.Health)*p.Health)*stacks + p.KeywordsWorth(b.Keywords)
}

// Status prices one addition of a status.
func (p *Pricer) Status(id, stacks, turns int32) Worth {
	status := &p.content.Statuses[id]
	worth := Worth{Points: p.bonus(status.Bonus, int64(stacks))}
	if status.Absorbs {
		worth.Points += int64(stacks) * p.Health
	}
	if worth = worth.Times(battle.Whole, ""); turns > 0 {
		worth = worth.Times(battle.Whole*int64(turns)/int64(turns+1), "what happens while it lasts")
	}
	if len(status.Triggers) > 0 && len(p.statuses) < 2 && !p.statuses[id] {
		p.statuses[id] = true
		for i := range status.Triggers {
			times, _ := p.Firings(&status.Triggers[i], turns)
			run := p.Trigger(&status.Triggers[i], stacks)
			worth = worth.Plus(run.Times(times, "who has the status, and for how long"))
		}
		delete(p.statuses, id)
	}
	if worth == (Worth{}) {
		worth.Depends = "what reads the status"
	}
	return worth
}

// Card prices a card without the effects of playing it.
func (p *Pricer) Card(id battle.DefID) Worth {
	worth, known := p.cards[id]
	if !known {
		p.cards[id] = guess(p.UsualCreature(), "how often it comes back") // for a card that summons itself
		for _, part := range p.parts(&p.content.Defs[id], false) {
			worth = worth.Plus(part.Worth)
		}
		p.cards[id] = worth
	}
	return worth
}
