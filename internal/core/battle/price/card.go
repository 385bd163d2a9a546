package price

import (
	"fmt"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// Part is one piece of a card.
type Part struct {
	Name string
	Worth
}

// Parts splits a card into its body, keywords, supply, effects and powers.
func (p *Pricer) Parts(def *battle.Def) []Part { return p.parts(def, true) }

func (p *Pricer) parts(def *battle.Def, played bool) (parts []Part) {
	add := func(name string, worth Worth) { parts = append(parts, Part{name, worth}) }
	addEffects := func(prefix string, id battle.ListID, times int64, depends string) {
		list := &p.content.Lists[id]
		for _, e := range list.Effects {
			add(prefix+p.nameOf(&e), p.Effect(&e, &list.Scope, usualAmount).Times(times, depends))
		}
	}
	if def.Kind == battle.Creature {
		body := p.bonus(battle.Bonus{Attack: def.Attack, Health: def.Health + def.HealthSpread/2}, 1)
		add(fmt.Sprintf("body %d/%d", def.Attack, def.Health), Worth{Points: body})
		if def.Countdown > 0 {
			lost := body * p.After(def.Countdown) / battle.Whole / 2
			add(fmt.Sprint("leaves after ", def.Countdown), guess(-lost, "whether it would have lived longer"))
		}
	}
	if def.Slot == battle.Weapon {
		add(fmt.Sprintf("weapon %d/%d", def.Attack, def.Health), Worth{Points: p.Weapon(def.Attack, def.Health)})
	}
	for bit, keyword := range battle.KeywordNames {
		if def.Keywords>>bit&1 != 0 {
			add(keyword, Worth{Points: p.Keywords[bit]})
		}
	}
	if played && def.CostsAll {
		add("costs all", guess(-battle.UsualStat*p.Energy, "the energy that is left"))
	}
	if played && len(def.If) > 0 {
		add("needs a condition", guess(-p.Energy/2, whetherIf))
	}
	for bit, name := range battle.HandRuleNames {
		if rule := def.HandRules & (1 << bit); played && rule != 0 {
			add(name, guess(p.handRules(rule), "when it is drawn"))
		}
	}
	for i := range def.Moves {
		move := &def.Moves[i]
		name := "move " + p.content.MoveName(move.ID)
		times := p.Within(battle.UsualLife) * shareOf(def, move) / battle.Whole
		add(name, p.List(move.Effects, usualAmount).Times(times, howLong))
	}
	if def.Supply > 0 {
		times, depends := p.Firings(&battle.Trigger{On: battle.SupplyGenerated}, def.Countdown)
		add(fmt.Sprint("supply ", def.Supply), Worth{Points: int64(def.Supply) * p.Energy}.Times(times, depends))
	}
	if played {
		addEffects("", def.Effects, battle.Whole, "")
	}
	for i := range def.Triggers {
		t := &def.Triggers[i]
		times, depends := p.Firings(t, def.Countdown)
		if def.Hidden || t.Zone != battle.Board {
			times, depends = min(times, battle.Whole), howOften
		}
		addEffects(battle.EventNames[t.On]+": ", t.Effects, times, depends)
	}
	for i := range def.Abilities {
		add("ability", guess(p.Surplus(p.Ability(&def.Abilities[i]), def.Abilities[i].Cost), "how often it is used"))
	}
	for i := range def.Responses {
		r := &def.Responses[i]
		add(battle.TimingNames[r.Timing]+" response", guess(p.Response(r).Points, "what it answers"))
	}
	for i := range def.Auras {
		add("aura", guess(p.Aura(&def.Auras[i]), "how many it reaches"))
	}
	return parts
}

// shareOf guesses how much of the time a holder makes one of its moves.
func shareOf(def *battle.Def, move *battle.Move) int64 {
	total := int64(0)
	for i := range def.Moves {
		total += int64(max(def.Moves[i].Weight, 1))
	}
	return battle.Whole * int64(max(move.Weight, 1)) / total
}

// handRules guesses at what they give a card: a part of a draw, for better or worse.
func (p *Pricer) handRules(rules battle.HandRules) (points int64) {
	for bit, sixths := range [...]int64{2, -1, 1, -6} {
		points += p.Draw * sixths / 6 * int64(rules>>bit&1)
	}
	return points
}

// Surplus guesses at what a power gives beyond its cost. Energy that would have gone unspent often pays for it.
func (p *Pricer) Surplus(use Worth, cost int32) int64 {
	return max(0, use.Points-int64(cost)*p.Energy/2)
}

// Weapon is the worth of the damage in one. It is less than a spell's, since its player is struck back.
func (p *Pricer) Weapon(attack, durability int32) int64 {
	return int64(attack) * int64(min(durability, longestWait)) * p.Damage * 2 / 3
}

// Aura guesses at what an aura gives its owner.
func (p *Pricer) Aura(aura *battle.Aura) int64 {
	reach := [...]int64{battle.AnySide: 0, battle.Ally: usualRecipients, battle.Enemy: -usualRecipients}[aura.To.Side]
	switch {
	case aura.To.Is.Has(battle.Opponent):
		reach = -1
	case aura.To.Is != 0:
		reach = 1
	case aura.To.Beside != 0:
		reach = usualRecipients
	}
	each := p.bonus(aura.Bonus, 1) + p.modifications(aura.Modifies) +
		optional(aura.AttackBy)*p.Attack + optional(aura.HealthBy)*p.Health -
		min(max(optional(aura.Cost), -battle.UsualStat), battle.UsualStat)*p.Energy
	each += p.handRules(aura.HandRules)
	if len(aura.If) > 0 {
		each /= 2
	}
	return reach * each
}

func optional(a *battle.Amount) (n int64) {
	if a != nil {
		n, _ = Estimate(a, usualAmount)
	}
	return n
}

// modifications guesses at what they give their recipient, by what they make of one usual hit or healing.
func (p *Pricer) modifications(all []battle.Modification) (points int64) {
	for i := range all {
		m := &all[i]
		becomes := max(0, battle.UsualStat+optional(&m.Add)) * int64(m.Percent) / 100
		if m.AtMost != nil {
			becomes = min(becomes, max(0, optional(m.AtMost)))
		}
		if m.AtLeast != nil {
			becomes = max(becomes, optional(m.AtLeast))
		}
		change := min(max(becomes, -battle.UsualStat), 3*battle.UsualStat) - battle.UsualStat
		switch m.What {
		case battle.DamageDealt:
			points += change * p.Damage
		case battle.StacksGained:
			points += change * p.Health
		case battle.DamageTaken, battle.HealthLost:
			points -= change * p.Damage
		case battle.HealingGiven: // its giver can aim what has become damage at the enemy
			points += (max(change+battle.UsualStat, -change-battle.UsualStat) - battle.UsualStat) * p.Heal
		default:
			points += change * p.Heal
		}
	}
	return points
}

// Standing guesses at what a status's auras and modifications give its holder.
func (p *Pricer) Standing(status *battle.Status) int64 {
	points := p.modifications(status.Modifies)
	for i := range status.Auras {
		points += p.Aura(&status.Auras[i])
	}
	return points
}

// nameOf gives an effect in the words of its JSON.
func (p *Pricer) nameOf(e *battle.Effect) string {
	standard := e.Type.Row()
	name := standard.Name
	switch standard.Arg {
	case battle.CardArg:
		if e.From == nil {
			name += " " + p.content.Defs[e.Arg].ID
		}
	case battle.ZoneArg:
		name += " to " + battle.ZoneNames[e.Arg]
	case battle.StatArg:
		name += " " + battle.StatNames[e.Arg]
	case battle.KeywordArg:
		name += " " + battle.Keywords(e.Arg).IDs()[0]
	case battle.StatusArg:
		name += " " + p.content.Statuses[e.Arg].ID
	}
	if n := e.Amount.Times; e.Amount.Source == battle.Number && standard.DefaultAmount != battle.NoAmount && n != standard.DefaultAmount {
		name += " " + strconv.Itoa(int(n))
	}
	return name
}
