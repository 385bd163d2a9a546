package price

import "github.com/cardloom/cardloom/internal/core/battle"

// Guesses at what only the situation can tell.
const (
	usualAmount     = 2
	usualRecipients = 2
)

const whetherIf = "whether its condition holds"

// Ability returns the worth of one use of an ability, before its cost.
func (p *Pricer) Ability(a *battle.Ability) Worth { return p.List(a.Effects, usualAmount) }

// Response returns the worth of one use of a response, before its cost.
func (p *Pricer) Response(r *battle.Response) Worth {
	worth := p.Ability(&r.Ability)
	if r.Cancel {
		worth = worth.Plus(guess(p.UsualCreature()/2, "what it stops"))
	}
	return worth
}

// List returns the worth of one run of a list, for a holder with so many stacks of any status that it counts.
func (p *Pricer) List(id battle.ListID, stacks int32) (sum Worth) {
	list := &p.content.Lists[id]
	for i := range list.Effects {
		sum = sum.Plus(p.Effect(&list.Effects[i], &list.Scope, stacks))
	}
	return sum
}

// Effect returns the worth of one effect of a list.
func (p *Pricer) Effect(e *battle.Effect, in *battle.Scope, stacks int32) Worth {
	use := battle.Use{Effect: e, Prices: &p.Prices, Pricer: p, Kinds: battle.Creature}
	use.N, use.Depends = Estimate(&e.Amount, stacks)
	to, count, depends := p.content.Describe(e.To, in), int64(1), ""
	switch use.Zone = battle.Board; {
	case to == nil:
		depends = battle.WhatItHits
	case e.To.Who == battle.Subject:
		use.Side, use.Kinds = to.Side, to.Kinds
	default:
		use.Side, use.Kinds, use.Zone = to.Side, to.Kinds, to.Zone
	}
	if e.To.Who == battle.Filtered {
		count, depends = howMany(to)
	}
	if e.Manner&battle.Splits != 0 {
		count = 1
	}
	worth := e.Type.Row().Price(use)
	// If it can reach either side, its owner aims it where it does them good.
	if use.Side == battle.Enemy || use.Side == battle.AnySide && worth.Points < 0 {
		worth.Points = -worth.Points
	}
	worth = worth.Times(count*battle.Whole, depends)
	if e.Until != battle.Lasting {
		worth = worth.Times(battle.Whole/2, "what happens while it lasts")
	}
	if e.Repeat != nil {
		times, depends := Estimate(e.Repeat, stacks)
		worth = worth.Times(min(max(times, 0), battle.MaxEffects)*battle.Whole, depends)
	}
	if len(e.If) > 0 {
		worth = worth.Times(battle.Whole, whetherIf).Plus(p.List(e.Else, stacks)).Times(battle.Whole/2, "")
	}
	return worth
}

// Estimate returns an amount, or a guess at it and why that is one.
func Estimate(a *battle.Amount, stacks int32) (n int64, depends string) {
	switch n, depends = int64(a.Times), "its amount"; a.Source {
	case battle.Number:
		return n, ""
	case battle.FromStacks:
		n *= int64(stacks)
	case battle.Rolled:
		n = n * int64(a.Low+a.High) / 2
	case battle.FromSpent:
		n *= battle.UsualStat
	default:
		n *= usualAmount
	}
	if n /= int64(max(a.Divide, 1)); a.Plus != nil {
		more, _ := Estimate(a.Plus, stacks)
		n += more
	}
	return min(max(n, -battle.MaxNumber), battle.MaxNumber), depends
}

// howMany returns the number of recipients that a filter gives an effect.
func howMany(f *battle.Filter) (count int64, depends string) {
	switch {
	case f.Side == battle.AnySide && f.Pick != battle.Choose:
		return 1, "whose side it hits more"
	case f.Kinds == battle.Player:
		return 1, ""
	case f.Pick == battle.All && (f.Is != 0 || f.Slot == battle.Weapon):
		return 1, battle.WhatItHits
	case f.Pick == battle.All:
		return usualRecipients, "how many it reaches"
	}
	return int64(f.Count), ""
}

func (p *Pricer) bonus(b battle.Bonus, stacks int64) int64 {
	return (int64(b.Attack)*p.Attack+int64(b.Health)*p.Health)*stacks + p.KeywordsWorth(b.Keywords)
}

// Status prices one addition of a status.
func (p *Pricer) Status(id, stacks, turns int32) Worth {
	status := &p.content.Statuses[id]
	if stacks < 0 && status.Signed {
		return p.Status(id, -stacks, turns).Times(-battle.Whole, "")
	}
	stacks = max(stacks, 0)
	if fades := &status.Fades; turns == 0 && fades.At != battle.Never && !status.Absorbs {
		turns = (stacks + fades.Stacks - 1) / fades.Stacks
	}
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
			run := p.List(status.Triggers[i].Effects, stacks)
			worth = worth.Plus(run.Times(times, "who has the status, and for how long"))
		}
		delete(p.statuses, id)
	}
	if len(status.Auras)+len(status.Modifies) > 0 {
		worth = worth.Plus(guess(p.Standing(status)*int64(min(stacks, battle.UsualStat)),
			"who has the status, and for how long"))
	}
	if status.Resists {
		worth = worth.Plus(guess(int64(stacks)*p.Draw, "what it stops"))
	}
	if status.StopsDraws {
		worth = worth.Plus(guess(-p.Draw/2, "what would have been drawn"))
	}
	if worth == (Worth{}) {
		worth.Depends = "what reads the status"
	}
	return worth
}

// Card prices a card without the effects of playing it.
func (p *Pricer) Card(id battle.DefID) Worth {
	if id == 0 {
		return guess(p.UsualCreature(), "which card it is")
	}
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
