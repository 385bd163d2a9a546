package wording

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// effect speaks of one effect, without its condition. Its row's phrases have {to} and {n}, and by its argument
// {name} and {a-name}, {status} and {turns}, {what} for a keyword, or {zone}. One that shifts a stat has {stat}
// and {whose}. The variant is the zone's name, or else all of these that apply and that the row has, in this order:
//
//	-timed  it has turns
//	-all    its amount is the greatest
//	-body   it shifts attack or health
//	-down   its amount is below 0
//	-you    its recipient is the reader
//	-equal  its amount is not fixed, and is given as {amount}; without this variant it is called X
func (w *writer) effect(e *battle.Effect) string {
	row, impact, to := e.Type.Row(), e.Impact(), w.recipients(e, e.Affects())
	key, pairs, size := cmp.Or(row.WordedAs, row.Name), []string{"to", w.object(to)}, e.Amount
	if row.Kinds == battle.Player {
		pairs[1] = to.text // the player is the subject of the clause
	}
	switch row.Arg {
	case battle.HandlerArg:
		return w.custom(key, e, to)
	case battle.ZoneArg:
		key += "-" + battle.ZoneNames[e.Arg]
		pairs = append(pairs, "zone", w.zoneOf(to, battle.Zone(e.Arg)))
	case battle.KeywordArg:
		pairs = append(pairs, "what", w.list("and", w.keywords(battle.Keywords(e.Arg))))
	case battle.CardArg:
		name := w.madeCard(e)
		pairs = append(pairs, "name", name, "a-name", w.indefinite(name))
		if row.Takes&battle.TakesZone != 0 {
			side := map[battle.Who]battle.Allegiance{battle.Owner: battle.Ally, battle.Opponent: battle.Enemy}[e.To.Who]
			pairs = append(pairs, "zone", w.zoneOf(mention{side: side}, e.Zone))
		}
	case battle.ListArg:
		outer := w.scene
		if row.Takes&battle.TakesNoTo == 0 {
			w.target, w.described, w.last = w.content.Lists[e.Arg].Target, true, nobody
		}
		pairs = append(pairs, "effects", w.sequence(battle.ListID(e.Arg), nil))
		w.target, w.described = outer.target, outer.described
	case battle.OptionsArg:
		var options []string
		for _, option := range e.Options {
			outer := w.scene
			w.described = w.described && option.Target == nil
			options, w.scene = append(options, w.sequence(option.Effects, option.Target)), outer
		}
		pairs = append(pairs, "effects", w.chain("or-apart", options))
	case battle.StatusArg:
		pairs = append(pairs, "status", w.status(e.Arg), "turns", w.count("turns", e.Turns))
	}
	if impact.Shifts || impact.Sets {
		pairs = append(pairs, "stat", w.stat(impact.Stat), "whose", w.whose(to, impact.Stat))
	}
	vary := func(variant string, applies bool) bool {
		if applies = applies && has(key+variant); applies {
			key += variant
		}
		return applies
	}
	vary("-random", e.Manner&battle.AtRandom != 0)
	vary("-timed", e.Turns > 0)
	vary("-all", size.Source == battle.Number && size.Times == battle.MaxNumber)
	vary("-body", impact.Shifts && isBody(impact.Stat))
	if vary("-down", size.Times < 0) {
		size.Times = -size.Times
	}
	vary("-you", w.addressed(to))
	switch {
	case size.Source == battle.Number:
		return w.count(key, size.Times, pairs...)
	case vary("-equal", true):
		return w.say(key, append(pairs, "amount", w.amount(size))...)
	}
	clause := w.inflect(key, several, append(pairs, "n", w.say("x"))...)
	return w.say("where-x", "effect", clause, "amount", w.amount(size))
}

// madeCard speaks of the card that an effect makes, with no article.
func (w *writer) madeCard(e *battle.Effect) string {
	switch {
	case e.From == nil:
		return w.catalog.Lookup(w.content.Defs[e.Arg].Name)
	case e.From.Pool == nil:
		return w.say("copy-of", "who", w.refer(e.From.Copy).text)
	}
	pool := w.narrowed(e.From.Pool, e.From.Kinds)
	if pool.Pick = battle.Random; e.From.Offer > 0 {
		pool.Pick = battle.Choose
	}
	return w.noun(pool, 1, "or")
}

// qualifiedEffect adds how long an effect lasts, and how often it happens.
func (w *writer) qualifiedEffect(e *battle.Effect) string {
	clause := w.effect(e)
	if e.Until != battle.Lasting {
		clause = w.say("until-"+battle.UntilNames[e.Until-1], "effect", clause)
	}
	if e.Repeat != nil {
		clause = w.say("repeated", "effect", clause, "amount", w.amount(*e.Repeat))
	}
	return clause
}

func isBody(stat battle.Stat) bool { return stat == battle.StatAttack || stat == battle.StatHealth }

func (w *writer) recipients(e *battle.Effect, kinds battle.Kind) mention {
	switch who := w.meant(e.To.Who); {
	case (who == battle.Owner || who == battle.Opponent) && kinds&battle.Player == 0,
		who == battle.Self && w.holder != 0 && kinds&(w.holder|w.became) == 0:
		return w.word("nothing")
	case who != battle.Filtered:
		return w.refer(who)
	}
	f, standard, impact := e.To.Filter, e.Type.Row(), e.Impact()
	singly := kinds == battle.Player || impact.Replaces || impact.Shifts && !isBody(impact.Stat)
	if standard.Zone != battle.NoZone && standard.Zone != f.Zone {
		kinds &= battle.Player
	}
	// A pick can be wasted on what the effect skips, so all its candidates are named.
	g := w.among(f, kinds)
	if g.Kinds != 0 && f.Pick != battle.All {
		g = w.among(f, battle.AnyKind)
	}
	if g = g.leaving(e); f.Pick == battle.All {
		return w.every(g, singly)
	}
	return w.picked(g, singly)
}

// object is a mention as the object of a command.
func (w *writer) object(m mention) string {
	if w.addressed(m) {
		return w.say("who-yourself")
	}
	return m.text
}

// zoneOf speaks of a zone of whoever owns some cards.
func (w *writer) zoneOf(to mention, zone battle.Zone) string {
	whose := battle.SideNames[to.side]
	switch {
	case to.side == battle.AnySide && to.plural:
		whose = "owners"
	case to.side == battle.AnySide:
		whose = "owner"
	}
	return w.zone(zone, whose)
}

func (w *writer) customText(e *battle.Effect) string {
	return strings.TrimSpace(w.catalog.Lookup(w.content.Customs[e.Arg].Text))
}

func namesRecipients(template string) bool { return fill(template, "to", "") != template }

// custom turns a handler's sentence into a clause.
func (w *writer) custom(key string, e *battle.Effect, to mention) string {
	template := strings.TrimSuffix(w.customText(e), w.sentence(""))
	if template == "" {
		return w.say(key+"-unknown", "to", w.object(to))
	}
	clause := fill(w.say(key, "text", template), "to", w.object(to))
	if namesRecipients(template) || slices.Contains([]battle.Who{battle.Target, battle.Owner}, w.meant(e.To.Who)) {
		return clause
	}
	return w.say(key+"-for", "text", clause, "to", w.object(to))
}
