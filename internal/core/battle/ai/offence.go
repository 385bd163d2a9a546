package ai

import "github.com/cardloom/cardloom/internal/core/battle"

// role is the part that a holder's player has in a search for a win.
type role uint8

const (
	attacker role = iota // whose turn it is
	defender
)

// offence is the most that something can do toward the attacker's win in this turn. It never says too little.
type offence struct {
	face, clear         int64 // damage that can reach the defender, and damage that can reach only a creature
	faceEach, clearEach int64 // more of those, for each of the attacker's entities
	sweep               int64 // damage to each creature of the defender
	removals            int64 // how many Guards it can take out of the way, whatever their health
	boost, boostAll     int64 // attack for one attacker, and for each
	boostNew            int64 // attack for each creature that has yet to arrive
	ready, sleeping     bodies
	energy              int64
	hurries             int64 // steps of a countdown
	draws               int64 // by the defender, toward fatigue
	is                  quality
}

// bodies is new creatures on the attacker's side.
type bodies struct{ count, attack int64 }

// quality is what no number says of an offence.
type quality uint8

const (
	hastens   quality = 1 << iota // it lets a creature attack that could not
	overflows                     // it lets an attack on a Guard reach the defender
	pierces                       // armour may not stop it
	builds                        // idle cards, their order or the turn's end may help
	reacts                        // any action may help, even an attack on a creature that is not in the way
	unbounded                     // it makes combinations, so that no number bounds what it adds
)

// plain reports whether each action does only what its own offence says.
func (q quality) plain() bool { return q&(builds|reacts|unbounded) == 0 }

// many stands for "all of them" in a count, and caps each sum so that no product overflows.
const many = 1 << 24

func (o *offence) matters() bool { return *o != offence{is: o.is & (builds | reacts)} }

// add adds so many times another offence.
func (o *offence) add(other *offence, times int64) {
	if times <= 0 {
		return
	}
	plus := func(sum *int64, n int64) { *sum = min(*sum+n*times, many) }
	plus(&o.face, other.face)
	plus(&o.clear, other.clear)
	plus(&o.faceEach, other.faceEach)
	plus(&o.clearEach, other.clearEach)
	plus(&o.sweep, other.sweep)
	plus(&o.removals, other.removals)
	plus(&o.boost, other.boost)
	plus(&o.boostAll, other.boostAll)
	plus(&o.boostNew, other.boostNew)
	plus(&o.ready.count, other.ready.count)
	plus(&o.ready.attack, other.ready.attack)
	plus(&o.sleeping.count, other.sleeping.count)
	plus(&o.sleeping.attack, other.sleeping.attack)
	plus(&o.energy, other.energy)
	plus(&o.hurries, other.hurries)
	plus(&o.draws, other.draws)
	o.is |= other.is
}

func (o *offence) mark(q quality, is bool) {
	if is {
		o.is |= q
	}
}

// addBody counts a creature that joins the attacker's board.
func (o *offence) addBody(attack int32, has battle.Keywords) {
	joins := &o.sleeping
	if has&hastening != 0 {
		joins = &o.ready
	}
	joins.count, joins.attack = joins.count+1, joins.attack+int64(attack)
	o.addKeywords(has&^hastening, 1)
}

// addKeywords counts keywords on so many of the attacker's creatures.
func (o *offence) addKeywords(has battle.Keywords, holders int64) {
	o.mark(hastens, has&hastening != 0)
	o.mark(overflows, has&overflowing != 0)
	o.mark(unbounded, has&repeating != 0) // what raises its attack counts more than once
	if has&killing != 0 {
		o.removals += holders
	}
}

// reach is whom an effect or an aura may be for.
type reach struct {
	kinds [2]battle.Kind // by role
	count int64          // on each side
}

func (r reach) hits(side role, kinds battle.Kind) bool { return r.kinds[side]&kinds != 0 }

// reachOf is that of a filter whose owner has a role. With no filter it is anybody.
func reachOf(f *battle.Filter, owner role) reach {
	if f == nil {
		return reach{[2]battle.Kind{battle.AnyKind, battle.AnyKind}, 1}
	}
	r := reach{count: 1}
	if f.Side != battle.Enemy {
		r.kinds[owner] = f.Kinds
	}
	if f.Side != battle.Ally {
		r.kinds[1-owner] = f.Kinds
	}
	return r
}

// appraiser works out offences from a game's data.
type appraiser struct {
	*battle.Content
	// Those that are known or being worked out, by role. Until one is known it is unbounded, since it may bring itself.
	cards, statuses [2]map[int32]*threats
}

func newAppraiser(content *battle.Content) *appraiser {
	return &appraiser{content, [2]map[int32]*threats{{}, {}}, [2]map[int32]*threats{{}, {}}}
}

// list is the offence of one run of a list.
func (a *appraiser) list(id battle.ListID, owner role) (o offence) {
	list := &a.Lists[id]
	for i := range list.Effects {
		e := &list.Effects[i]
		one, times := a.effect(e, &list.Scope, owner), int64(1)
		if one.matters() {
			if e.Repeat != nil {
				times = max(1, int64(e.Repeat.Times))
				one.mark(unbounded, e.Repeat.Source != battle.Number)
			}
			one.mark(reacts, len(e.If) > 0 || isChoosy(e.To.Filter) || isChoosy(list.Target) ||
				list.Target != nil && e.To.Who != battle.Target)
		}
		o.add(&one, times)
	}
	return o
}

// isChoosy reports whether what a filter takes depends on more than what is printed on the cards.
func isChoosy(f *battle.Filter) bool {
	return f != nil && (!f.IsFixed() || f.Pick != battle.All && f.Pick != battle.Choose)
}

func (a *appraiser) recipients(to battle.Selector, in *battle.Scope, owner role) reach {
	r := reachOf(a.Describe(to, in), owner)
	switch {
	case in.Status >= 0 && (to.Who == battle.Self || to.Who == battle.Subject):
		r = reachOf(nil, owner)
		if to.Who == battle.Self && !a.Statuses[in.Status].ForGiver {
			r.kinds[1-owner] = 0
		}
	case to.Who == battle.Previous, to.Who == battle.Filtered && to.Filter.Pick == battle.All:
		r.count = many
	case to.Who == battle.Filtered:
		r.count = max(1, int64(to.Filter.Count))
	}
	return r
}

func (a *appraiser) effect(e *battle.Effect, in *battle.Scope, owner role) (o offence) {
	impact, to, n := e.Impact(), a.recipients(e.To, in, owner), int64(e.Amount.Times)
	fixed := e.Amount.Source == battle.Number
	if !fixed {
		n = max(n, -n, 1) // it may have either sign
	}
	rises, falls := !fixed || n > 0, !fixed || n < 0
	size := max(n, -n)
	switch {
	case impact.Unknown:
		o.is = unbounded
	case impact.Raises.Has(battle.Damaged), impact.ShiftsStat(battle.StatHealth) && falls:
		o.addDamage(size, to)
		o.mark(pierces, o.face > 0 && (impact.Shifts || e.Manner&battle.Pierces != 0))
		if countsAttackers(&e.Amount, owner) && to.count == 1 {
			o.faceEach, o.clearEach, o.face, o.clear = o.face, o.clear, 0, 0
			o.mark(builds, o.matters())
			return o
		}
	case impact.ShiftsStat(battle.StatAttack) && rises:
		o.addBoost(size, to)
	case impact.ShiftsStat(battle.StatEnergy) && rises && to.hits(attacker, battle.Player):
		o.energy = size
	case impact.ShiftsStat(battle.StatCost) && falls && to.hits(attacker, battle.AnyCard):
		o.energy = min(size*min(to.count, int64(a.HandLimit)), many)
	case impact.ShiftsStat(battle.StatCountdown):
		if o.hurries, o.is = size, builds; to.hits(defender, battle.Creature) {
			o.removals = to.count
		}
	case impact.Raises.Has(battle.Drew) && to.hits(defender, battle.Player):
		o.draws = size
	case impact.AddsStacks:
		o = a.addedStatus(e.Arg, size, to)
		o.mark(unbounded, fixed && falls)
	case impact.RemovesStacks:
		return a.removedStatus(&a.Statuses[e.Arg], to)
	case impact.Makes != 0 && impact.Raises.Has(battle.Entered):
		o = a.summoned(impact.Makes, size, to)
	case impact.Gains|impact.Loses != 0 && to.hits(attacker, battle.AnyKind):
		o.addKeywords(impact.Gains, to.count)
		o.mark(hastens, impact.Loses&barring != 0)
		fallthrough
	case impact.Loses != 0, impact.Gains != 0:
		if to.hits(defender, battle.Creature) && (impact.Loses != 0 || impact.Gains&hiding != 0) {
			o.removals += to.count
		}
	case impact.Raises.Has(battle.Destroyed), impact.Moves, impact.Silences, impact.Sets, impact.Swaps:
		if to.hits(defender, battle.Entity) {
			o.removals = to.count
		}
		mine := to.hits(attacker, battle.AnyKind)
		o.mark(builds, mine)
		o.mark(unbounded, mine && !impact.Raises.Has(battle.Destroyed) || impact.Raises.Has(battle.Entered) ||
			impact.Sets && to.hits(defender, battle.Player) || impact.Moves && a.leavesDeck(e, in))
	case impact.Makes != 0, impact.Takes:
		o.is = unbounded
	}
	o.mark(unbounded, !fixed && o.matters())
	return o
}

// leavesDeck reports whether an effect may move a card out of a deck, and so bring fatigue nearer.
func (a *appraiser) leavesDeck(e *battle.Effect, in *battle.Scope) bool {
	from := a.Describe(e.To, in)
	return from == nil || from.Zone == battle.Deck
}

// countsAttackers reports whether an amount is at most the number of the attacker's entities, times its factor.
func countsAttackers(n *battle.Amount, owner role) bool {
	if n.Source != battle.Counted || n.Plus != nil || n.Filter.Zone != battle.Board {
		return false
	}
	counted := reachOf(n.Filter, owner)
	return !counted.hits(defender, battle.AnyKind) && !counted.hits(attacker, battle.Player)
}

func (o *offence) addDamage(n int64, to reach) {
	o.mark(builds, to.hits(attacker, battle.AnyKind)) // it may make room on the board, or call for healing first
	face, creature := to.hits(defender, battle.Player), to.hits(defender, battle.Creature)
	if face {
		o.face += n
	}
	if creature && to.count > 1 {
		o.sweep += n
	} else if creature && !face {
		o.clear += n
	}
}

func (o *offence) addBoost(n int64, to reach) {
	switch {
	case n <= 0 || !to.hits(attacker, battle.AnyKind):
	case to.count > 1:
		o.boostAll += n
	default:
		o.boost += n
	}
}

func (a *appraiser) summoned(card battle.DefID, count int64, to reach) (o offence) {
	for side := range role(2) {
		if to.hits(side, battle.Player) {
			one := a.card(card, side).arrival()
			if def := &a.Defs[card]; side == attacker {
				one.addBody(def.Attack, def.Keywords)
			} else if def.Keywords&blocking != 0 {
				one.removals++ // an attack may overflow a weaker Guard than any that stands now
			}
			o.add(&one, count)
		}
	}
	return o
}

func (a *appraiser) addedStatus(id int32, stacks int64, to reach) (o offence) {
	status := &a.Statuses[id]
	o.addBoost(min(int64(status.Attack)*stacks, many), to)
	if to.hits(attacker, battle.AnyKind) {
		o.addKeywords(status.Keywords, to.count)
	}
	if status.Health < 0 {
		o.addDamage(min(-int64(status.Health)*stacks, many), to)
	}
	for side := range role(2) {
		if to.hits(side, battle.AnyKind) {
			held := a.status(id, side).arrival()
			held.mark(unbounded, to.count > 1 && held.matters())
			o.add(&held, 1)
		}
	}
	return o
}

func (a *appraiser) removedStatus(status *battle.Status, to reach) (o offence) {
	if to.hits(defender, battle.Creature) && (status.Health > 0 || status.Keywords != 0) {
		o.removals = to.count
	}
	mine := to.hits(attacker, battle.AnyKind)
	o.mark(pierces, status.Absorbs && to.hits(defender, battle.Player))
	o.mark(hastens, mine && status.Keywords&barring != 0)
	o.mark(unbounded, mine && status.Attack < 0)
	o.mark(builds, len(status.Triggers) > 0 || status.Keywords != 0)
	return o
}
