package wording

import "github.com/cardloom/cardloom/internal/core/battle"

// moment is what an event or a timing gives the words of its effects.
type moment struct {
	kinds   battle.Kind // what its subject can be
	role    string      // the word for its subject, if there is a better one than its kind
	other   string      // the word for its other, if it has one
	measure string      // the word for its amount, if it has one
}

const mortals = battle.Creature | battle.Player

func eventMoment(event battle.EventKind) moment {
	m := [battle.Watchable]moment{
		battle.Damaged:          {other: "source", measure: "damage"},
		battle.Healed:           {other: "healer", measure: "healing"},
		battle.CountdownChanged: {measure: "change"},
		battle.SupplyGenerated:  {measure: "supply"},
		battle.Reshuffled:       {measure: "shuffled"},
		battle.Hit:              {other: "hitter", measure: "threat"},
		battle.StatusGained:     {other: "giver", measure: "stacks"},
		battle.Attacked:         {role: "attacker", other: "defender"},
	}[event]
	m.kinds = event.Moment().Subject
	return m
}

func timingMoment(timing battle.Timing) moment {
	m := [battle.AboutToDestroy + 1]moment{
		battle.OnAttack:     eventMoment(battle.Attacked),
		battle.BeforeDamage: {other: "source", measure: "threat"},
		battle.OnTarget:     {other: "targeter"},
	}[timing]
	m.kinds = timing.Moment().Subject
	return m
}

func (w *writer) subjectKinds(m moment) battle.Kind {
	if m.role == "attacker" && w.content.PlayersAttack {
		return m.kinds | battle.Player
	}
	return m.kinds
}

// by adds who the other of a moment must be.
func (w *writer) by(head string, by *battle.Selector) string {
	if by == nil || by.Who == battle.Anything || by.Who == battle.Other {
		return head
	}
	if w.other == "" {
		return w.say("by-healer", "when", head, "who", w.word("nothing").text)
	}
	var who mention
	switch {
	case by.Who != battle.Filtered:
		who = w.refer(by.Who)
	case w.other == "defender":
		who = w.one(w.narrowed(by.Filter, mortals))
	default:
		who = w.one(w.narrowed(by.Filter, battle.AnyKind))
	}
	w.last = nobody // "it" could now be either
	return w.say("by-"+w.other, "when", head, "who", who.text)
}

// when begins a scene, and speaks of its moment. key is the piece for any subject; variants of it serve for some.
func (w *writer) when(key string, m moment, of battle.Selector, pairs ...string) string {
	m.kinds = w.subjectKinds(m)
	w.begin(m)
	var who mention
	switch meant := w.meant(of.Who); {
	case of.Who == battle.Filtered:
		key, who = w.watched(key, w.narrowed(of.Filter, m.kinds))
	case of.Who == battle.Anything || of.Who == battle.Subject:
		key, who = w.watched(key, group{Filter: battle.Filter{Kinds: m.kinds}})
	case meant == battle.Other:
		anyone := w.one(group{Filter: battle.Filter{Kinds: m.kinds}})
		who.text = w.say("also", "who", anyone.text, "other", w.word(m.other).text)
	default:
		who, w.subject = w.refer(meant), meant
	}
	switch {
	case w.opening && has(key+"-"+who.word+"-first"):
		key += "-" + who.word + "-first"
	case has(key+"-"+who.word) && (who.word != "you" || w.addressed(who) || has(key+"-you-held")):
		key += "-" + who.word
	case w.addressed(who):
		who = w.word("your-player")
	}
	return w.say(key, append(pairs, "who", who.text, "by", w.word("self").text)...)
}

// watched speaks of the subject of a moment as one of a group.
func (w *writer) watched(key string, g group) (string, mention) {
	if bySide := key + "-by-" + w.sideName(g.Side); has(bySide) {
		key, g.Side = bySide, battle.AnySide
	}
	if g.Kinds == battle.Player && g.Side == battle.AnySide && !w.asksMore(g) && !g.NotSelf && has(key+"-each") {
		key += "-each"
	}
	who := w.one(g)
	switch w.subjects = g.Kinds; {
	case who.isPlayer(battle.Ally):
		w.subject = battle.Owner
	case who.isPlayer(battle.Enemy):
		w.subject = battle.Opponent
	default:
		w.last = battle.Subject
	}
	return key, who
}
