package ai

import "github.com/cardloom/cardloom/internal/core/battle"

// outlook is how near the active player is to winning this turn.
type outlook struct {
	margin    int64 // the most damage that they might yet deal, less what the enemy can take
	promise   int64 // the same if every Guard had to be worn down by attacks, which ranks lines better
	unbounded int64 // how many things in play the margin cannot account for
	is        quality
}

// hopeless is sure: no line from here wins.
func (o outlook) hopeless() bool { return o.unbounded == 0 && o.margin < 0 }

// likely allows a card's usual worth for each unbounded thing, and for each pair of them, since they combine.
func (o outlook) likely() bool { return o.margin+battle.UsualStat*o.unbounded*(o.unbounded+1)/2 >= 0 }

// harm is damage, counted in three ways.
type harm struct {
	direct int64 // to the defender, while a Guard stands
	total  int64 // to the defender, once none does
	work   int64 // to the defender and the Guards together
}

// option is something that the attacker can pay for.
type option struct {
	offence
	cost int64
	card battle.ID // if it is played from the hand
}

// survey adds up the offence in a state.
type survey struct {
	*knowledge
	state    *battle.State
	outlook  outlook
	free     offence  // all that needs no energy
	options  []option // and the rest
	all      offence  // both together
	clocks   []clock
	clearing bool  // it is won by killing every creature, as if all were Guards
	timed    int64 // how many cards have a countdown

	attackers, entities int64
	guards, wall        int64 // how many, and the damage that it takes to get past them
	weakest, toughest   int64 // the health of one
}

// clock is a card whose triggers wait on countdowns.
type clock struct {
	*threats
	countdown int64
	holder    role
}

func (k *knowledge) outlookOf(s *battle.State, me battle.ID) outlook {
	v := &k.survey
	*v = survey{knowledge: k, state: s, weakest: many, options: v.options[:0], clocks: v.clocks[:0]}
	for i := 0; k.lurks && i < len(s.Cards); i++ {
		if card := &s.Cards[i]; k.defs[card.Def].lurks && card.Zone != battle.Deck {
			v.note(&offence{is: unbounded}, 1)
		}
	}
	if v.clearing = s.Clear && me == 1; s.Deckless && me == 1 {
		v.note(&offence{is: unbounded}, 1) // the enemies' whole turn is part of ending the player's
	}
	v.addSide(me, attacker)
	v.addSide(me.Opponent(), defender)
	armour := int64(0)
	for _, st := range s.Stacks {
		holder := defender
		if s.Cards[st.Holder].Owner() == me {
			holder = attacker
		} else if is := &s.Statuses[st.Status]; st.Holder.IsPlayer() && is.Absorbs && is.Fades.At == battle.Never {
			armour += int64(st.Stacks)
		}
		v.addHolder(k.statuses[st.Status].threats[holder], s.Cards[st.Holder].Countdown, holder)
	}
	energy := v.addHand(s.Side(me))
	v.addClocks()
	v.addAttacks(me)

	wall := v.wall
	if v.all.is&overflows != 0 && !v.clearing {
		v.wall = min(wall, v.weakest)
	}
	most := v.mostHarm(energy)
	needed := int64(s.Cards[me.Opponent()].Health) - v.fatigue(s.Side(me.Opponent()))
	if v.all.is&pierces == 0 {
		needed += armour
	}
	v.outlook.margin = max(most.direct, min(most.total, most.work-v.wall)) - needed
	if v.outlook.promise = most.total - wall - needed; v.clearing {
		v.outlook.margin, v.outlook.promise = most.work-wall, most.work-wall
	}
	if v.outlook.is = v.all.is; s.PlayersAttack || v.entities > int64(s.BoardSize) && v.newAttackers(&v.all).count > 0 {
		v.outlook.is |= reacts // a creature that dies makes room for another
	}
	return v.outlook
}

func (v *survey) addFree(o *offence, times int64) {
	if times > 0 {
		v.free.add(o, times)
		v.note(o, times)
	}
}

func (v *survey) note(o *offence, times int64) {
	if v.all.add(o, times); o.is&unbounded != 0 {
		v.outlook.unbounded++
	}
}

func (v *survey) addHolder(t *threats, countdown int32, holder role) {
	if t.active {
		v.addFree(&t.standing, 1)
		v.addClock(t, countdown, holder)
	}
}

func (v *survey) addClock(t *threats, countdown int32, holder role) {
	if t.ending.is|t.ticking.is|t.watching.is != 0 {
		v.clocks = append(v.clocks, clock{t, int64(countdown), holder})
	}
}

func (v *survey) addSide(player battle.ID, holder role) {
	v.addCard(player, holder)
	for _, id := range v.state.Side(player).Zones[battle.Board] {
		v.addCard(id, holder)
		if holder == attacker {
			v.entities++
		} else if card := &v.state.Cards[id]; isGuard(card) || v.clearing && card.Kind == battle.Creature {
			health := int64(card.Health)
			if card.Has(shielding) {
				health++
			}
			v.guards, v.wall = v.guards+1, v.wall+health
			v.weakest, v.toughest = min(v.weakest, health), max(v.toughest, health)
		}
	}
}

func (v *survey) addCard(id battle.ID, holder role) {
	card := &v.state.Cards[id]
	t := v.defs[card.Def].threats[holder]
	v.addHolder(t, card.Countdown, holder)
	v.timed += int64(min(card.Countdown, 1))
	for i := range t.abilities {
		if card.UsedAbilities>>i&1 == 0 {
			v.options = append(v.options, option{t.abilities[i], int64(v.state.Def(id).Abilities[i].Cost), 0})
		}
	}
}

// addHand lists what the hand can do, drops all that no energy could pay for, and returns the most energy to be had.
func (v *survey) addHand(mine *battle.Side) (energy int64) {
	for _, id := range mine.Zones[battle.Hand] {
		card := &v.state.Cards[id]
		w := &v.defs[card.Def]
		if answers := &w.threats[attacker].answers; answers.is != 0 {
			v.addFree(answers, 1)
		}
		v.options = append(v.options, option{w.fromHand, int64(card.Cost), id})
		if card.Kind&battle.Entity != 0 {
			v.options[len(v.options)-1].addBody(card.Attack(), card.Keywords())
			v.timed += int64(min(card.Countdown, 1))
		}
	}
	energy = int64(mine.Energy) + v.free.energy
	for i := range v.options {
		energy += v.options[i].energy
	}
	affordable := v.options[:0]
	for i := range v.options {
		if o := &v.options[i]; o.cost <= energy {
			v.note(&o.offence, 1)
			affordable = append(affordable, *o)
			if card := &v.state.Cards[o.card]; o.card != 0 {
				v.addClock(v.defs[card.Def].threats[attacker], card.Countdown, attacker)
			}
		}
	}
	v.options = affordable
	return min(energy, many)
}

// addClocks counts what countdowns can set off. The defender's also take a step as the next turn starts.
func (v *survey) addClocks() {
	hurried := v.all.hurries
	for _, c := range v.clocks {
		steps := hurried + int64(c.holder)
		if c.countdown > 0 && c.countdown <= steps {
			v.addFree(&c.ending, 1)
		}
		v.addFree(&c.ticking, steps*min(c.countdown, 1))
		if steps = hurried; c.watching.face+c.watching.faceEach+c.watching.draws > 0 {
			steps++ // nothing else is of use once the turn is over
		}
		v.addFree(&c.watching, min(steps*(v.timed+v.all.ready.count+v.all.sleeping.count), many))
	}
}

func (v *survey) addAttacks(me battle.ID) {
	var attacks offence
	add := func(card *battle.Card) {
		v.attackers++
		attacks.boost += int64(card.Attack()) * int64(card.AttacksLeft())
		attacks.addKeywords(card.Keywords()&^hastening, 1)
	}
	for _, id := range v.state.Side(me).Zones[battle.Board] {
		card := &v.state.Cards[id]
		if card.CanAttack() || v.all.is&hastens != 0 && card.Kind == battle.Creature && card.AttacksLeft() > 0 {
			add(card)
		}
	}
	if player := &v.state.Cards[me]; v.state.PlayersAttack && player.AttacksLeft() > 0 {
		add(player)
	}
	v.addFree(&attacks, 1)
}

// fatigue is the damage of the defender's draws from an empty deck, with those that start the next turn.
func (v *survey) fatigue(theirs *battle.Side) int64 {
	if v.state.EmptyDeck != battle.Fatigues || v.state.Deckless && v.state.Active == 1 {
		return 0
	}
	short := max(v.all.draws+int64(v.state.DrawPerTurn)-int64(len(theirs.Zones[battle.Deck])), 0)
	v.all.mark(builds, short > 0)
	return short*int64(theirs.Fatigue) + short*(short+1)/2
}

// mostHarm bounds the options twice: by all of them together, and by the best that each energy can buy.
func (v *survey) mostHarm(energy int64) harm {
	v.attackers += v.newAttackers(&v.all).count
	v.entities += v.all.ready.count + v.all.sleeping.count
	sum := v.harmOf(&v.free)
	var all, atBestRate harm
	for i := range v.options {
		h, cost := v.harmOf(&v.options[i].offence), v.options[i].cost
		if cost <= 0 {
			sum = sum.plus(h)
		} else if h.work > 0 {
			bought := func(n int64) int64 { return min(n, many) * energy / cost }
			all = all.plus(h)
			atBestRate.direct = max(atBestRate.direct, bought(h.direct))
			atBestRate.total = max(atBestRate.total, bought(h.total))
			atBestRate.work = max(atBestRate.work, bought(h.work))
		}
	}
	return sum.plus(harm{
		min(all.direct, atBestRate.direct), min(all.total, atBestRate.total), min(all.work, atBestRate.work),
	})
}

func (h harm) plus(other harm) harm {
	return harm{h.direct + other.direct, h.total + other.total, h.work + other.work}
}

func (v *survey) newAttackers(o *offence) bodies {
	if v.all.is&hastens == 0 {
		return o.ready
	}
	return bodies{o.ready.count + o.sleeping.count, o.ready.attack + o.sleeping.attack}
}

func (v *survey) harmOf(o *offence) harm {
	joining := v.newAttackers(o)
	face := o.face + o.faceEach*v.entities
	attack := joining.attack + joining.count*v.all.boostNew + o.boostAll*v.attackers + o.boost*min(v.attackers, 1)
	clearing := o.clear + o.clearEach*v.entities + o.sweep*v.guards + min(o.removals, v.guards)*v.toughest
	return harm{face, face + attack, face + attack + min(clearing, v.wall)}
}
