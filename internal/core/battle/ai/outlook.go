package ai

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// punch is the most that a list of effects can add to the damage that the enemy player takes this turn.
type punch struct {
	damage  int64
	hastens bool // it lets a creature attack that could not
	wild    bool // it makes combinations, so that no number bounds what it adds
}

func (p punch) matters() bool { return p != punch{} }

// punchOf leaves out what only clears the way, since the outlook already assumes that the way is clear.
func punchOf(content *battle.Content, list battle.ListID, target *battle.Filter) (p punch) {
	for _, e := range content.Lists[list].Effects {
		stat, keyword, amount := battle.Stat(e.Arg), battle.Keywords(e.Arg), int64(e.Amount.Times)
		atEnemy, simple := mayReachEnemy(e.To, target), e.Amount.Source == battle.Number && e.To.Who != battle.Filtered
		add := func(damage int64) { p.damage, p.wild = p.damage+max(damage, 0), p.wild || !simple }
		switch e.Type {
		case battle.Damage:
			if atEnemy {
				add(amount)
			}
		case battle.ModifyStat:
			switch {
			case stat == battle.StatAttack:
				add(amount)
			case stat == battle.StatHealth && atEnemy:
				add(-amount)
			case stat == battle.StatCost:
				p.wild = true
			}
		case battle.AddKeyword:
			p.hastens = p.hastens || keyword == battle.Charge
		case battle.RemoveKeyword:
			p.hastens = p.hastens || keyword == battle.CannotAttack
		case battle.Draw:
			p.wild = p.wild || atEnemy // fatigue
		case battle.AddStatus:
			status := &content.Statuses[e.Arg]
			p.wild = p.wild || status.Attack > 0 || status.Keywords&battle.Charge != 0 || len(status.Triggers) > 0
		case battle.Heal, battle.Destroy, battle.Discard, battle.ModifyCountdown:
			// These can set a trigger off, and then the trigger is what is wild.
		default:
			p.wild = true
		}
	}
	return p
}

// mayReachEnemy is whether the effect's owner could hit the other player with it.
func mayReachEnemy(to battle.Selector, target *battle.Filter) bool {
	if to.Who == battle.Filtered {
		target = to.Filter
	} else if to.Who != battle.Target {
		return to.Who != battle.Owner && to.Who != battle.Self
	}
	return target != nil && target.Kinds&battle.Player != 0 && target.Side != battle.Ally
}

// triggersMatter is whether any could bring a win nearer. They are judged for both sides, since a curse hurts its own holder.
func triggersMatter(content *battle.Content, triggers []battle.Trigger) bool {
	return slices.ContainsFunc(triggers, func(t battle.Trigger) bool {
		return punchOf(content, t.Effects, nil).matters() || slices.ContainsFunc(content.Lists[t.Effects].Effects, func(e battle.Effect) bool {
			return e.Type == battle.Damage || e.Type == battle.Draw && t.On != battle.Played || e.Type == battle.ModifyStat && e.Amount.Times < 0
		})
	})
}

// threats is what a card or a fighter can do toward a win.
type threats struct {
	played    punch
	abilities []punch
	standing  bool // its triggers or auras matter, whoever holds it
	responds  bool // its responses do, for its owner
}

func threatsOf(content *battle.Content, def *battle.Def) threats {
	t := threats{played: punchOf(content, def.Effects, def.Target), standing: triggersMatter(content, def.Triggers)}
	for _, aura := range def.Auras {
		t.standing = t.standing || aura.Attack != 0 || aura.Keywords&(battle.Charge|battle.CannotAttack) != 0
	}
	for _, ability := range def.Abilities {
		t.abilities = append(t.abilities, punchOf(content, ability.Effects, ability.Target))
	}
	for _, r := range def.Responses {
		t.responds = t.responds || punchOf(content, r.Effects, r.Target).matters()
	}
	t.played.wild = t.played.wild || t.standing || slices.ContainsFunc(t.abilities, punch.matters)
	return t
}

// outlook is how near the active player is to winning this turn.
type outlook struct {
	margin int64 // the damage that they might yet deal, less the enemy's health; Guards are left out
	guards int64 // the health of those
	wild   int64 // how many things in play the margin cannot account for
}

// hopeless is sure: no line from here wins.
func (o outlook) hopeless() bool { return o.wild == 0 && o.margin < 0 }

// likely allows each wild thing a card's usual worth.
func (o outlook) likely() bool { return o.margin+usualStat*o.wild >= 0 }

func (o *outlook) countWild(is bool) {
	if is {
		o.wild++
	}
}

func (k *knowledge) outlookOf(s *battle.State, me battle.ID) outlook {
	enemy, mine := me.Opponent(), s.Side(me)
	o := outlook{margin: -int64(s.Cards[enemy].Health)}
	if len(s.Side(enemy).Zones[battle.Deck]) == 0 {
		o.margin += int64(s.Side(enemy).Fatigue) + 1
	}
	for _, st := range s.Stacks {
		o.countWild(k.statuses[st.Status].matters)
	}
	o.countWild(k.defs[s.Cards[enemy].Def].standing)
	for _, id := range s.Side(enemy).Zones[battle.Board] {
		card := &s.Cards[id]
		o.countWild(k.defs[card.Def].standing)
		o.guards += shield(card)
	}
	hastens := k.addPowers(&o, s, me)
	for _, id := range mine.Zones[battle.Board] {
		hastens = k.addPowers(&o, s, id) || hastens
	}
	hastens = k.addHand(&o, s, mine, hastens)
	for _, id := range mine.Zones[battle.Board] {
		if card := &s.Cards[id]; card.CanAttack() || hastens && !card.Attacked {
			o.margin += int64(card.Attack())
		}
	}
	return o
}

func (k *knowledge) addPowers(o *outlook, s *battle.State, holder battle.ID) (hastens bool) {
	card := &s.Cards[holder]
	t := &k.defs[card.Def].threats
	o.countWild(t.standing || t.responds)
	for i, use := range t.abilities {
		if card.UsedAbilities>>i&1 == 0 && s.Def(holder).Abilities[i].Cost <= s.Side(card.Owner()).Energy {
			o.countWild(use.wild)
			o.margin, hastens = o.margin+use.damage, hastens || use.hastens
		}
	}
	return hastens
}

// addHand bounds the hand twice: by all that it holds, and by the best that each energy can buy.
func (k *knowledge) addHand(o *outlook, s *battle.State, mine *battle.Side, hastens bool) bool {
	for _, id := range mine.Zones[battle.Hand] {
		t, affordable := &k.defs[s.Cards[id].Def].threats, s.Cards[id].Cost <= mine.Energy
		o.countWild(t.responds || affordable && t.played.wild)
		hastens = hastens || affordable && t.played.hastens
	}
	var all, atBestRate int64
	for _, id := range mine.Zones[battle.Hand] {
		card := &s.Cards[id]
		damage, cost := k.defs[card.Def].played.damage, int64(card.Cost)
		if hastens || card.Has(battle.Charge) {
			damage += int64(card.Attack())
		}
		switch {
		case cost == 0:
			o.margin += damage
		case card.Cost <= mine.Energy:
			all, atBestRate = all+damage, max(atBestRate, (damage*int64(mine.Energy)+cost-1)/cost)
		}
	}
	o.margin += min(all, atBestRate)
	return hastens
}
