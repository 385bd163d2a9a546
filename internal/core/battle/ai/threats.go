package ai

import "github.com/cardloom/cardloom/internal/core/battle"

// threats is what a card, a fighter or a status can do toward the attacker's win, when its holder has some role.
type threats struct {
	played    offence
	abilities []offence
	answers   offence // its responses from a hand

	// While it is in play:
	active   bool    // any of these is more than nothing
	standing offence // its auras and responses, and the triggers that can run only so often
	entering offence // its triggers on its own entry, and its auras on those who are there already
	ending   offence // when its own countdown ends
	ticking  offence // at each step of that
	watching offence // at each step of any countdown
}

// onEntry is what comes with one that is not yet in play, apart from what waits on a countdown.
func (t *threats) onEntry() offence {
	o := t.standing
	o.add(&t.entering, 1)
	for i := range t.abilities {
		o.add(&t.abilities[i], 1)
	}
	return o
}

// arrival is all that may come of one that an effect brings, whose countdown no survey will read.
func (t *threats) arrival() offence {
	o := t.onEntry()
	o.add(&t.ending, 1)
	o.mark(unbounded, t.ticking.matters() || t.watching.matters())
	return o
}

// fromHand is all that may come of playing a card, beside its own attack and its countdown.
func (t *threats) fromHand() offence {
	o := t.onEntry()
	o.add(&t.played, 1)
	return o
}

// remembered works something out once.
func remembered(known map[int32]*threats, id int32, work func() threats) *threats {
	if known[id] == nil {
		known[id] = &threats{active: true, standing: offence{is: unbounded}}
		t := work()
		for _, o := range [...]*offence{&t.standing, &t.entering, &t.ending, &t.ticking, &t.watching} {
			t.active = t.active || *o != offence{}
		}
		known[id] = &t
	}
	return known[id]
}

func (a *appraiser) card(id battle.DefID, holder role) *threats {
	return remembered(a.cards[holder], int32(id), func() (t threats) {
		def := &a.Defs[id]
		a.addTriggers(&t, def.Triggers, holder)
		t.addAuras(def.Auras, holder)
		for i := range def.Responses {
			a.addResponse(&t, &def.Responses[i], holder)
		}
		if t.standing.mark(unbounded, len(def.Moves) > 0); holder == defender {
			return t
		}
		t.played = a.usable(def.Effects, def.If)
		t.entering.mark(unbounded, def.Slot == battle.Weapon)
		t.entering.mark(reacts, len(def.If) > 0)
		for _, ability := range def.Abilities {
			t.abilities = append(t.abilities, a.usable(ability.Effects, ability.If))
		}
		return t
	})
}

func (a *appraiser) usable(list battle.ListID, conditions []battle.Comparison) offence {
	o := a.list(list, attacker)
	o.mark(reacts, len(conditions) > 0)
	return o
}

func (a *appraiser) status(id int32, holder role) *threats {
	return remembered(a.statuses[holder], id, func() (t threats) {
		status := &a.Statuses[id]
		if a.addTriggers(&t, status.Triggers, holder); status.ForGiver {
			a.addTriggers(&t, status.Triggers, 1-holder)
		}
		t.addAuras(status.Auras, holder)
		t.standing.mark(unbounded, len(status.Modifies) > 0)
		return t
	})
}

// addResponse leaves out the defender's, which the AI takes to be unused unless they answer by themselves.
func (a *appraiser) addResponse(t *threats, r *battle.Response, holder role) {
	answersEnemy := r.Timing == battle.OnAttack && r.Of.Who == battle.Filtered && r.Of.Filter.Side == battle.Enemy
	if holder == defender && !r.Auto || holder == attacker && answersEnemy {
		return
	}
	o := a.list(r.Effects, holder)
	if o.mark(reacts, o.matters()); r.From == battle.Hand {
		t.answers.add(&o, 1)
	} else {
		t.standing.add(&o, 2) // it is ready again as the next turn starts
	}
}

// addTriggers files each under how often it can run, from now until the defender's turn has started.
func (a *appraiser) addTriggers(t *threats, triggers []battle.Trigger, holder role) {
	for i := range triggers {
		trigger := &triggers[i]
		on, own := trigger.On, trigger.Of.Who == battle.Self
		if trigger.Of.Who == battle.Owner &&
			(on == battle.TurnStarted && holder == attacker || on == battle.TurnEnded && holder == defender) {
			continue
		}
		run, into := a.list(trigger.Effects, holder), &t.standing
		if !run.matters() {
			continue
		}
		run.mark(reacts, !waitsForTime(*trigger))
		run.mark(unbounded, trigger.Zone != battle.Board)
		switch run.is |= builds; {
		case own && on == battle.Entered:
			into = &t.entering
		case own && on == battle.CountdownEnded:
			into = &t.ending
		case own && on == battle.CountdownChanged:
			into = &t.ticking
		case on == battle.CountdownEnded, on == battle.CountdownChanged:
			into = &t.watching
		case trigger.Once, on == battle.TurnStarted, on == battle.TurnEnded:
		case own && (on == battle.Destroyed || on == battle.Left || on == battle.Attacked):
		case own && on == battle.SupplyGenerated:
		default:
			run.is |= unbounded
		}
		// What a countdown sets off is counted last, so it must not feed what is counted before.
		run.mark(unbounded, into != &t.standing && into != &t.entering && run.hurries+run.energy > 0)
		into.add(&run, 1)
	}
}

func (t *threats) addAuras(auras []battle.Aura, holder role) {
	o := &t.standing
	for i := range auras {
		aura := &auras[i]
		to, steady := reachOf(&aura.To, holder), aura.To.IsFixed() && len(aura.If) == 0
		attack, mine := int64(aura.Attack), to.hits(attacker, battle.AnyKind)
		o.mark(unbounded, aura.AttackBy != nil && mine || aura.Cost != nil || len(aura.Modifies) > 0)
		switch {
		case !mine || attack == 0:
		case attack > 0 && steady:
			o.boostNew, t.entering.boostAll = o.boostNew+attack, t.entering.boostAll+attack
		default: // it may come to hold, or its holder may go
			o.boostAll, o.is = o.boostAll+max(attack, -attack), o.is|reacts
		}
		if mine {
			o.addKeywords(aura.Keywords, many)
			o.mark(hastens, aura.Keywords&barring != 0)
		}
		if to.hits(defender, battle.Creature) && (aura.Health != 0 || aura.HealthBy != nil || aura.Keywords != 0) {
			o.removals, o.is = many, o.is|reacts
		}
		o.mark(reacts, !steady || mine && aura.Keywords&barring != 0)
	}
}
