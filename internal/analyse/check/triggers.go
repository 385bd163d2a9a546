package check

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// The sides of a fight, as bits.
const (
	playerSide uint8 = 1 << iota
	enemySide
	bothSides = playerSide | enemySide
)

// heldTrigger is a trigger in the hands of one side.
type heldTrigger struct {
	*battle.Trigger
	holder group
	name   string
	in     input.Node // its holder
	number int
}

// group is whom an effect is for, or whom a trigger watches.
type group struct {
	sides uint8
	kinds battle.Kind
	def   battle.DefID // 0 for any
	tag   string       // one that they must have
}

// findTriggerLoops finds triggers that can set themselves or each other off, with no if or once to stop them.
func findTriggerLoops(p *pass) {
	triggers := p.unguardedTriggers()
	if len(triggers) == 0 {
		return
	}
	reported := map[*battle.Trigger]bool{}
	for _, loop := range newTriggerGraph(&p.content.Battle, p.newCardPool(), triggers).loops() {
		// Two creatures that only strike back at each other stop when one dies, which is soon.
		if lists.Every(loop, func(i int) bool { return p.onlyStrikesBack(triggers[i]) }) {
			continue
		}
		for n, i := range loop {
			t := triggers[i]
			if reported[t.Trigger] {
				continue
			}
			reported[t.Trigger] = true
			message, other := "this trigger can set itself off again and again", ""
			for _, j := range []int{loop[(n+1)%len(loop)], loop[(n+2)%len(loop)]} {
				if triggers[j].Trigger != t.Trigger {
					other = triggers[j].name
					message = "this trigger and another, of " + diag.Quote(other) +
						", can set each other off again and again"
					break
				}
			}
			p.report(t.in.Item("triggers", t.number), message, `narrow its "of", or give it an "if" or "once": true; `+
				"a loop that never stops ends the battle in a draw", other)
		}
	}
}

// onlyStrikesBack reports whether a trigger answers a creature's damage with damage to the other side alone.
func (p *pass) onlyStrikesBack(t heldTrigger) bool {
	healsOrHitsHolder := func(e battle.Effect) bool {
		to, raises := t.groupOf(e.To), e.Impact().Raises
		mayHitHolder := to.sides&t.holder.sides != 0 && to.kinds&t.holder.kinds != 0
		return raises.Has(battle.Healed) || raises.Has(battle.Damaged) && mayHitHolder
	}
	return t.On == battle.Damaged && t.Of.Who == battle.Self && t.holder.kinds&battle.Creature != 0 &&
		!slices.ContainsFunc(sureEffects(&p.content.Battle, t.Effects), healsOrHitsHolder)
}

// unguardedTriggers lists the triggers that nothing limits, once for each side that can hold them.
func (p *pass) unguardedTriggers() (all []heldTrigger) {
	b := &p.content.Battle
	add := func(triggers []battle.Trigger, holder group, name string, in input.Node) {
		for i := range triggers {
			guarded := isGuarded(b, &triggers[i])
			for _, side := range []uint8{playerSide, enemySide} {
				if holder.sides&side != 0 && !p.Unsure(name) && !guarded {
					all = append(all, heldTrigger{&triggers[i], group{side, holder.kinds, holder.def, ""}, name, in, i})
				}
			}
		}
	}
	for id, sides := range p.sidesOfDefs() {
		def := &b.Defs[id]
		holder := group{sides: sides, kinds: def.Kind, def: battle.DefID(id)}
		if !def.Hidden { // such a card acts once
			add(def.Triggers, holder, def.ID, p.Def(battle.DefID(id)))
		}
	}
	holders := make([]battle.Kind, len(b.Statuses)+1)
	for e, in := range p.effects {
		if e.Impact().AddsStacks {
			holders[e.Arg] |= cmp.Or(b.Describe(e.To, in), &battle.Filter{Kinds: battle.Creature}).Kinds
		}
	}
	for i := range b.Statuses {
		holder := group{sides: bothSides, kinds: cmp.Or(holders[i], battle.Creature)}
		if !b.Statuses[i].ForGiver { // else only a battle can tell whose side its words take
			add(b.Statuses[i].Triggers, holder, b.Statuses[i].ID, p.Status(i))
		}
	}
	return all
}

// allEffects returns the effects of a list, and of the lists within it.
func allEffects(b *battle.Content, list battle.ListID) (all []battle.Effect) {
	for _, e := range b.Lists[list].Effects {
		all = append(append(all, e), allEffects(b, e.Else)...)
		if e.Type.Row().Arg == battle.ListArg {
			all = append(all, allEffects(b, battle.ListID(e.Arg))...)
		}
		for _, option := range e.Options {
			all = append(all, allEffects(b, option.Effects)...)
		}
	}
	return all
}

// sureEffects is allEffects without those behind an inner if, an else or an option, any of which can end a loop.
// Those of a ForEach are for its recipients.
func sureEffects(b *battle.Content, list battle.ListID) (sure []battle.Effect) {
	for _, e := range b.Lists[list].Effects {
		if row := e.Type.Row(); row.Arg != battle.ListArg {
			sure = append(sure, e)
		} else if len(e.If) == 0 && !narrows(e.To) {
			for _, inner := range sureEffects(b, battle.ListID(e.Arg)) {
				if inner.To.Who == battle.Target && row.Takes&battle.TakesNoTo == 0 {
					inner.To = e.To
				}
				sure = append(sure, inner)
			}
		}
	}
	return sure
}

// narrows reports whether a selector asks how a card stands, which a loop may change.
func narrows(s battle.Selector) bool {
	f := s.Filter
	return f != nil && (f.Relations != battle.Relations{} || len(f.Statuses)+len(f.Any)+len(f.None) > 0)
}

func isGuarded(b *battle.Content, t *battle.Trigger) bool {
	list, spendsItself, comesBack := &b.Lists[t.Effects], false, false
	for _, e := range allEffects(b, t.Effects) {
		impact := e.Impact()
		replacesHolder := e.To.Who == battle.Self && (impact.Replaces && impact.Makes != list.Def || impact.Silences)
		spendsItself = spendsItself || replacesHolder || impact.RemovesStacks && e.Arg == list.Status
		comesBack = comesBack || impact.Raises.Has(battle.Entered) || impact.Moves
	}
	leavesForGood := (t.On == battle.Destroyed || t.On == battle.Left) && t.Of.Who == battle.Self && !comesBack
	compares := len(t.If) > 0 || t.By != nil || t.Zone != battle.Board || narrows(t.Of) ||
		t.Of.Who == battle.Filtered && len(t.Of.Filter.Where) > 0
	drawsByLuck := t.On == battle.Drew && t.Of.Who == battle.Filtered && (len(t.Of.Filter.Tags) > 0 || t.Of.Filter.Card != 0)
	return t.Once || compares || drawsByLuck || spendsItself || leavesForGood
}

// sidesOfDefs returns the sides that can have each card or fighter. One in no deck may turn up on either.
func (p *pass) sidesOfDefs() []uint8 {
	b := &p.content.Battle
	sides := make([]uint8, len(b.Defs))
	for side, fighters := range map[uint8]map[string]battle.DefID{playerSide: b.Characters, enemySide: b.Enemies} {
		for _, id := range fighters {
			sides[id] |= side
			for _, card := range b.Defs[id].Deck {
				sides[card] |= side
			}
		}
	}
	for _, card := range p.content.Holdable() {
		sides[card] |= playerSide
	}
	return lists.Map(sides, func(known uint8) uint8 { return cmp.Or(known, bothSides) })
}

// groupOf returns whom a selector of a trigger takes in.
func (t heldTrigger) groupOf(s battle.Selector) group {
	own := t.holder.sides
	switch s.Who {
	case battle.Self:
		return t.holder
	case battle.Owner:
		return group{sides: own, kinds: battle.Player}
	case battle.Opponent:
		return group{sides: bothSides &^ own, kinds: battle.Player}
	case battle.Target, battle.Previous:
		return group{}
	case battle.Subject:
		if t.Of.Who != battle.Subject {
			return t.groupOf(t.Of)
		}
	case battle.Filtered:
		sides := [...]uint8{battle.AnySide: bothSides, battle.Ally: own, battle.Enemy: bothSides &^ own}
		who := group{sides: sides[s.Filter.Side], kinds: s.Filter.Kinds, def: s.Filter.Card}
		if len(s.Filter.Tags) > 0 {
			who.tag = s.Filter.Tags[0]
		}
		return who
	case battle.Other: // most often whoever struck
		return group{sides: bothSides &^ own, kinds: battle.Creature | battle.Field | battle.Player}
	}
	return group{sides: bothSides, kinds: battle.AnyCard | battle.Player}
}

// made returns the card that an effect brings a player. A roll among several is none, since luck ends that loop.
func (t heldTrigger) made(e *battle.Effect, cards *cardPool) group {
	switch {
	case e.From == nil:
		return group{kinds: battle.AnyCard, def: e.Impact().Makes}
	case e.From.Pool == nil:
		return t.groupOf(battle.Selector{Who: e.From.Copy})
	}
	if pool := cards.rollable(e.From); len(pool) == 1 {
		return group{kinds: battle.AnyCard, def: pool[0]}
	}
	return group{}
}

// causes calls raise with each event that one of a trigger's effects can bring about.
func (t heldTrigger) causes(e *battle.Effect, cards *cardPool, raise func(battle.EventKind, group)) {
	row, impact, to := e.Type.Row(), e.Impact(), t.groupOf(e.To)
	isSubject := e.To.Who == battle.Subject || e.To.Who == t.Of.Who && e.To.Who != battle.Filtered
	zone := battle.Board
	if to.kinds &= row.Kinds; isSubject {
		zone = t.On.SubjectZone()
	} else if e.To.Who == battle.Filtered && to.kinds&battle.Player == 0 {
		zone = e.To.Filter.Zone
	}
	movesNowhere := impact.Moves && (zone == battle.Board) == (battle.Zone(e.Arg) == battle.Board)
	if len(e.If) > 0 || narrows(e.To) || to.kinds == 0 || row.Zone != battle.NoZone && row.Zone != zone ||
		movesNowhere {
		return
	}
	for event := range battle.Watchable {
		subject := event.Moment().Subject
		switch {
		case !impact.Raises.Has(event):
		case row.Kinds&subject == 0:
			made := t.made(e, cards)
			raise(event, group{to.sides, made.kinds & subject, made.def, made.tag})
		default:
			raise(event, group{to.sides, to.kinds & subject, to.def, to.tag})
		}
	}
	// Damage to what has just entered can kill it as often as it is brought back.
	survives := to.def != 0 && e.Amount.Source == battle.Number && e.Amount.Times < cards.defs[to.def].Health
	to.kinds &= battle.Creature
	if impact.Raises.Has(battle.Damaged) && isSubject && t.On == battle.Entered && !survives {
		raise(battle.Destroyed, to)
		raise(battle.Left, to)
	}
}
