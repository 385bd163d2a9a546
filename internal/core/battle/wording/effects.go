package wording

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// effect speaks of one effect, without its condition.
func (w *writer) effect(e *battle.Effect) string {
	key, to := battle.Standard[e.Type].Name, w.recipients(e, reach(e))
	pairs := []string{"to", w.object(to)}
	if battle.Standard[e.Type].Kinds == battle.Player {
		pairs[1] = to.text // the player is the subject of the clause
	}
	size, lowers := e.Amount, e.Amount.Times < 0
	switch e.Type {
	case battle.CustomEffect:
		return w.custom(e, to)
	case battle.MoveCard:
		return w.move(e, to)
	case battle.Discard, battle.Destroy:
		return w.say(key, pairs...)
	case battle.AddKeyword, battle.RemoveKeyword:
		return w.say(key, append(pairs, "what", w.list("and", w.keywords(battle.Keywords(e.Arg))))...)
	case battle.Summon:
		name := w.catalog.Lookup(w.content.Defs[e.Arg].Name)
		pairs = append(pairs, "name", name, "a-name", w.indefinite(name))
	case battle.AddStatus, battle.RemoveStatus:
		pairs = append(pairs, "status", w.status(e.Arg), "turns", w.count("turns", e.Turns))
		if e.Turns > 0 {
			key += "-timed"
		}
		if e.Type == battle.RemoveStatus && size.Source == battle.Number && size.Times == battle.MaxNumber {
			return w.say(key+"-all", pairs...)
		}
	case battle.ModifyStat, battle.ModifyCountdown:
		stat := battle.Stat(e.Arg)
		if key = "ModifyStat"; e.Type == battle.ModifyCountdown {
			stat = battle.StatCountdown
		}
		if isBody(stat) {
			key += "-body"
		}
		pairs = append(pairs, "stat", w.stat(stat), "whose", w.whose(to, stat))
	}
	if lowers && has(key+"-down") {
		key, size.Times = key+"-down", -size.Times
	}
	if w.addressed(to) && has(key+"-you") {
		key += "-you"
	}
	switch {
	case size.Source == battle.Number:
		return w.count(key, size.Times, pairs...)
	case has(key + "-equal"):
		return w.say(key+"-equal", append(pairs, "amount", w.amount(size))...)
	}
	return w.say("where-x", "effect", w.inflect(key, several, append(pairs, "n", w.say("x"))...), "amount", w.amount(size))
}

func isBody(stat battle.Stat) bool { return stat == battle.StatAttack || stat == battle.StatHealth }

// reach returns the kinds that an effect does anything to.
func reach(e *battle.Effect) battle.Kind {
	if e.Type != battle.ModifyStat {
		return battle.Standard[e.Type].Kinds
	}
	return [...]battle.Kind{
		battle.StatAttack: battle.Creature, battle.StatHealth: battle.Creature | battle.Player, battle.StatCost: battle.AnyCard,
		battle.StatSupply: entities, battle.StatMaxEnergy: battle.Player,
	}[e.Arg]
}

func (w *writer) recipients(e *battle.Effect, kinds battle.Kind) mention {
	switch who := w.meant(e.To.Who); {
	case (who == battle.Owner || who == battle.Opponent) && kinds&battle.Player == 0, who == battle.Self && w.holder != 0 && kinds&w.holder == 0:
		return w.word("nothing")
	case who != battle.Filtered:
		return w.refer(who)
	}
	f, standard := e.To.Filter, &battle.Standard[e.Type]
	singly := kinds == battle.Player || e.Type == battle.ModifyCountdown || e.Type == battle.ModifyStat && !isBody(battle.Stat(e.Arg))
	if standard.Zone != battle.NoZone && standard.Zone != f.Zone {
		kinds &= battle.Player
	}
	// A pick can be wasted on what the effect skips, so all its candidates are named.
	g := w.among(f, kinds)
	if g.Kinds != 0 && f.Pick != battle.All {
		g = w.among(f, anything)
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

func (w *writer) move(e *battle.Effect, to mention) string {
	zone, whose := battle.Zone(e.Arg), battle.SideNames[to.side]
	switch {
	case to.side == battle.AnySide && to.plural:
		whose = "owners"
	case to.side == battle.AnySide:
		whose = "owner"
	}
	return w.say("MoveCard-"+battle.ZoneNames[zone], "to", w.object(to), "zone", w.zone(zone, whose))
}

func (w *writer) customText(e *battle.Effect) string {
	return strings.TrimSpace(w.catalog.Lookup(w.content.Customs[e.Arg].Text))
}

func namesRecipients(template string) bool { return fill(template, "to", "") != template }

// custom turns a handler's sentence into a clause.
func (w *writer) custom(e *battle.Effect, to mention) string {
	template := strings.TrimSuffix(w.customText(e), w.sentence(""))
	if template == "" {
		return w.say("Custom-unknown", "to", w.object(to))
	}
	clause := fill(w.say("Custom", "text", template), "to", w.object(to))
	if namesRecipients(template) || slices.Contains([]battle.Who{battle.Target, battle.Owner}, w.meant(e.To.Who)) {
		return clause
	}
	return w.say("Custom-for", "text", clause, "to", w.object(to))
}
