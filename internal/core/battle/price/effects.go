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
	usualStat       = 4
)

const (
	whetherIf  = "whether its condition holds"
	whatItHits = "what it hits"
)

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
		worth = worth.plus(Worth{p.usualCreature() / 2, "what it stops"})
	}
	return worth
}

func (p *Pricer) usualCreature() int64 { return usualStat * (p.Attack + p.Health) }

func (p *Pricer) list(list battle.ListID, in scene) (sum Worth) {
	effects := p.content.Lists[list].Effects
	for i := range effects {
		sum = sum.plus(p.effect(&effects[i], in))
	}
	return sum
}

func (p *Pricer) effect(e *battle.Effect, in scene) Worth {
	to := in.recipients(e.To)
	worth := p.forRecipient(e, in, to)
	if to.side == battle.Enemy || to.side == battle.AnySide && worth.Points < 0 {
		worth.Points = -worth.Points
	}
	if worth = worth.times(to.count, to.depends); len(e.If) > 0 {
		worth = worth.times(battle.Whole/2, whetherIf)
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
		one.side, one.depends = battle.AnySide, whatItHits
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

// forRecipient returns what one recipient's side gains by an effect.
func (p *Pricer) forRecipient(e *battle.Effect, in scene, to recipients) Worth {
	n, depends := in.amount(&e.Amount)
	each := func(price int64) Worth { return Worth{price * n, depends}.times(battle.Whole, "") }
	switch e.Type {
	case battle.Damage:
		if to.kinds&battle.Player == 0 && p.toughest > 0 && n > 2*int64(p.toughest) {
			return Worth{-p.usualCreature(), whatItHits} // it is Destroy by another name
		}
		return each(-p.Damage)
	case battle.Heal:
		return each(p.Heal)
	case battle.Draw:
		return each(p.Draw)
	case battle.GenerateEnergy:
		return each(p.Energy)
	case battle.Discard:
		return Worth{Points: -p.Draw}
	case battle.AddKeyword:
		return Worth{Points: p.KeywordsWorth(battle.Keywords(e.Arg))}
	case battle.RemoveKeyword:
		return Worth{-p.KeywordsWorth(battle.Keywords(e.Arg)) / 3, whatItHits}
	case battle.Summon:
		return p.summon(battle.DefID(e.Arg)).times(n*battle.Whole, depends)
	case battle.ModifyStat:
		return p.stat(battle.Stat(e.Arg), to).times(max(n, -1e4)*battle.Whole, depends)
	case battle.AddStatus:
		return p.status(e.Arg, int32(min(max(n, 0), battle.MaxNumber)), e.Turns).times(battle.Whole, depends)
	case battle.Destroy:
		return Worth{-p.usualCreature(), whatItHits}
	case battle.MoveCard:
		return Worth{p.inZone(battle.Zone(e.Arg)) - p.inZone(to.zone), "which card it moves"}
	case battle.ModifyCountdown:
		return Worth{-min(max(n, -UsualLife), UsualLife) * p.Energy / 2, "whose countdown it is"}
	case battle.RemoveStatus:
		return Worth{p.status(e.Arg, 1, 0).Points / -3, whatItHits}
	}
	if to.side == battle.Enemy {
		return Worth{-p.usualCreature(), "its handler"}
	}
	return Worth{p.usualCreature(), "its handler"}
}

func (p *Pricer) inZone(zone battle.Zone) int64 {
	return [battle.NoZone + 1]int64{battle.Hand: p.Draw, battle.Board: p.usualCreature()}[zone]
}

func (p *Pricer) stat(stat battle.Stat, to recipients) Worth {
	switch {
	case stat == battle.StatAttack:
		return Worth{Points: p.Attack}
	case stat == battle.StatHealth && to.kinds == battle.Player:
		return Worth{Points: p.Heal}
	case stat == battle.StatHealth:
		return Worth{Points: p.Health}
	case stat == battle.StatCost:
		return Worth{Points: -p.Energy}
	}
	return Worth{p.Energy * p.Within(UsualLife) / battle.Whole, "how long the fight lasts"}
}

func (p *Pricer) bonus(b battle.Bonus, stacks int64) int64 {
	return (int64(b.Attack)*p.Attack+int64(b.Health)*p.Health)*stacks + p.KeywordsWorth(b.Keywords)
}

func (p *Pricer) status(id, stacks, turns int32) Worth {
	status := &p.content.Statuses[id]
	worth := Worth{Points: p.bonus(status.Bonus, int64(stacks))}
	if status.Absorbs {
		worth.Points += int64(stacks) * p.Health
	}
	if worth = worth.times(battle.Whole, ""); turns > 0 {
		worth = worth.times(battle.Whole*int64(turns)/int64(turns+1), "what happens while it lasts")
	}
	if len(status.Triggers) > 0 && len(p.statuses) < 2 && !p.statuses[id] {
		p.statuses[id] = true
		for i := range status.Triggers {
			times, _ := p.Firings(&status.Triggers[i], turns)
			worth = worth.plus(p.Trigger(&status.Triggers[i], stacks).times(times, "who has the status, and for how long"))
		}
		delete(p.statuses, id)
	}
	if worth == (Worth{}) {
		worth.Depends = "what reads the status"
	}
	return worth
}

// summon prices a card without the effects of playing it, which a summon does not run.
func (p *Pricer) summon(id battle.DefID) Worth {
	worth, known := p.summoned[id]
	if !known {
		p.summoned[id] = Worth{p.usualCreature(), "how often it comes back"} // for a card that summons itself
		for _, part := range p.parts(&p.content.Defs[id], false) {
			worth = worth.plus(part.Worth)
		}
		p.summoned[id] = worth
	}
	return worth
}
