package ai

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// offence is the most that a list of effects can add to the damage that the enemy player takes this turn.
type offence struct {
	damage    int64
	hastens   bool // it lets a creature attack that could not
	unbounded bool // it makes combinations, so that no number bounds what it adds
}

func (o offence) matters() bool { return o != offence{} }

// offenceOf leaves out what only clears the way, since the outlook already assumes that the way is clear.
func offenceOf(content *battle.Content, list battle.ListID) (o offence) {
	for _, e := range content.Lists[list].Effects {
		impact, amount := e.Impact(), int64(e.Amount.Times)
		atEnemy := mayReachEnemy(e.To, content.Lists[list].Target)
		simple := e.Amount.Source == battle.Number && e.To.Who != battle.Filtered && e.To.Who != battle.Previous &&
			e.Repeat == nil
		add := func(damage int64) { o.damage, o.unbounded = o.damage+max(damage, 0), o.unbounded || !simple }
		switch {
		case impact.Unknown:
			o.unbounded = true
		case impact.Raises.Has(battle.Damaged) && atEnemy, impact.ShiftsStat(battle.StatAttack):
			add(amount)
		case impact.ShiftsStat(battle.StatHealth) && atEnemy:
			add(-amount)
		case impact.AddsStacks:
			status := &content.Statuses[e.Arg]
			o.unbounded = o.unbounded || status.Attack > 0 || status.Keywords&(hastening|repeating) != 0 ||
				len(status.Triggers)+len(status.Auras)+len(status.Modifies) > 0
		case impact.Raises.Has(battle.Drew) && atEnemy, // fatigue
			impact.ShiftsStat(battle.StatCost), impact.ShiftsStat(battle.StatEnergy), impact.Gains&repeating != 0,
			impact.Makes != 0, impact.Moves, impact.RemovesStacks, impact.Sets, impact.Swaps, impact.Silences,
			impact.Takes:
			// Any other effect can only set a trigger off, and then the trigger is what is unbounded.
			o.unbounded = true
		}
		o.hastens = o.hastens || impact.Gains&hastening != 0 || impact.Loses&barring != 0
	}
	return o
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
		hurts := func(e battle.Effect) bool {
			impact := e.Impact()
			return impact.Raises.Has(battle.Damaged) || impact.Raises.Has(battle.Drew) && t.On != battle.Played ||
				impact.Shifts && impact.Stat != battle.StatCountdown && e.Amount.Times < 0
		}
		return offenceOf(content, t.Effects).matters() ||
			slices.ContainsFunc(content.Lists[t.Effects].Effects, hurts)
	})
}

// threats is what a card or a fighter can do toward a win.
type threats struct {
	played    offence
	abilities []offence
	standing  bool // its triggers or auras matter, whoever holds it
	responds  bool // its responses do, for its owner
}

func threatsOf(content *battle.Content, def *battle.Def) threats {
	t := threats{played: offenceOf(content, def.Effects), standing: triggersMatter(content, def.Triggers)}
	for _, aura := range def.Auras {
		t.standing = t.standing || aura.Attack != 0 || aura.Keywords&(hastening|repeating|barring) != 0 ||
			aura.AttackBy != nil || aura.Cost != nil || len(aura.Modifies) > 0
	}
	for _, ability := range def.Abilities {
		t.abilities = append(t.abilities, offenceOf(content, ability.Effects))
	}
	for _, r := range def.Responses {
		t.responds = t.responds || offenceOf(content, r.Effects).matters()
	}
	t.played.unbounded = t.played.unbounded || t.standing || def.Slot == battle.Weapon ||
		slices.ContainsFunc(t.abilities, offence.matters)
	return t
}

// outlook is how near the active player is to winning this turn.
type outlook struct {
	margin    int64 // the damage that they might yet deal, less the enemy's health; Guards are left out
	guards    int64 // the health of those
	unbounded int64 // how many things in play the margin cannot account for
}

// hopeless is sure: no line from here wins.
func (o outlook) hopeless() bool { return o.unbounded == 0 && o.margin < 0 }

// likely allows each unbounded thing a card's usual worth.
func (o outlook) likely() bool { return o.margin+battle.UsualStat*o.unbounded >= 0 }

func (o *outlook) countUnbounded(is bool) {
	if is {
		o.unbounded++
	}
}

// attacksOf returns the damage of a creature's attacks. With several, what raises its attack counts more than once.
func (o *outlook) attacksOf(card *battle.Card) int64 {
	o.countUnbounded(card.AttacksLeft() > 1)
	return int64(card.Attack()) * int64(card.AttacksLeft())
}

func (k *knowledge) outlookOf(s *battle.State, me battle.ID) outlook {
	enemy, mine := me.Opponent(), s.Side(me)
	o := outlook{margin: -int64(s.Cards[enemy].Health)}
	if len(s.Side(enemy).Zones[battle.Deck]) == 0 {
		o.margin += int64(s.Side(enemy).Fatigue) + 1
	}
	for _, st := range s.Stacks {
		o.countUnbounded(k.statuses[st.Status].matters)
	}
	o.countUnbounded(k.lurks)
	o.countUnbounded(k.defs[s.Cards[enemy].Def].standing)
	for _, id := range s.Side(enemy).Zones[battle.Board] {
		card := &s.Cards[id]
		o.countUnbounded(k.defs[card.Def].standing)
		o.guards += shield(card)
	}
	hastens := k.addPowers(&o, s, me)
	for _, id := range mine.Zones[battle.Board] {
		hastens = k.addPowers(&o, s, id) || hastens
	}
	hastens = k.addHand(&o, s, mine, hastens)
	for _, id := range mine.Zones[battle.Board] {
		if card := &s.Cards[id]; card.CanAttack() || hastens && card.AttacksLeft() > 0 {
			o.margin += o.attacksOf(card)
		}
	}
	if s.PlayersAttack {
		o.margin += o.attacksOf(&s.Cards[me])
	}
	return o
}

func (k *knowledge) addPowers(o *outlook, s *battle.State, holder battle.ID) (hastens bool) {
	card := &s.Cards[holder]
	t := &k.defs[card.Def].threats
	o.countUnbounded(t.standing || t.responds)
	for i, use := range t.abilities {
		if card.UsedAbilities>>i&1 == 0 && s.Def(holder).Abilities[i].Cost <= s.Side(card.Owner()).Energy {
			o.countUnbounded(use.unbounded)
			o.margin, hastens = o.margin+use.damage, hastens || use.hastens
		}
	}
	return hastens
}

// addHand bounds the hand twice: by all that it holds, and by the best that each energy can buy.
func (k *knowledge) addHand(o *outlook, s *battle.State, mine *battle.Side, hastens bool) bool {
	for _, id := range mine.Zones[battle.Hand] {
		t, affordable := &k.defs[s.Cards[id].Def].threats, s.Cards[id].Cost <= mine.Energy
		o.countUnbounded(t.responds || affordable && t.played.unbounded)
		hastens = hastens || affordable && t.played.hastens
	}
	var all, atBestRate int64
	for _, id := range mine.Zones[battle.Hand] {
		card := &s.Cards[id]
		damage, cost := k.defs[card.Def].played.damage, int64(card.Cost)
		if hastens || card.Has(hastening) {
			damage += o.attacksOf(card)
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
