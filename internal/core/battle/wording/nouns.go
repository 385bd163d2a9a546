package wording

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

// group is a filter, cut down to the kinds that can matter where it stands.
type group struct {
	battle.Filter
	place string // how it names its zone: "in", "from", or "" for not at all
}

// among is narrowed, for a filter whose zone counts.
func (w *writer) among(f *battle.Filter, kinds battle.Kind) group {
	if f.Zone == battle.NoZone {
		return w.narrowed(f, kinds)
	}
	if f.Zone == battle.Board {
		return w.narrowed(f, kinds&^battle.Spell)
	}
	g := w.narrowed(f, kinds)
	g.place = "in"
	return g
}

// leaving lets a group name its zone as an effect that takes cards out of it would.
func (g group) leaving(e *battle.Effect) group {
	if g.place != "" && e != nil && (e.Impact().Moves || e.Impact().Raises.Has(battle.Discarded)) {
		g.place = "from"
	}
	return g
}

// narrowed leaves out the kinds that a filter names but could not match.
func (w *writer) narrowed(f *battle.Filter, kinds battle.Kind) group {
	g := group{Filter: *f}
	if g.Kinds &= kinds; f.Keywords != 0 {
		g.Kinds &= battle.Creature
	}
	if f.Card != 0 {
		g.Kinds &= w.content.Defs[f.Card].Kind
	}
	if len(f.Tags) > 0 {
		g.Kinds &^= battle.Player
	}
	return g
}

// knownPlayer returns the one player that a group is sure to take in, and the rest of the group.
func (w *writer) knownPlayer(g group) (player mention, rest group, known bool) {
	mayBeSelf := g.NotSelf && g.Side == battle.Ally && w.holder&battle.AnyCard == 0
	if g.Kinds&battle.Player == 0 || g.Side == battle.AnySide || len(g.Where) > 0 || mayBeSelf {
		return player, g, false
	}
	if g.Kinds &^= battle.Player; g.Side == battle.Ally {
		return w.word("you"), g, true
	}
	return w.word("opponent"), g, true
}

// one speaks of any one of a group.
func (w *writer) one(g group) mention {
	if player, rest, known := w.knownPlayer(g); known && rest.Kinds == 0 {
		return player
	}
	switch {
	case g.Kinds == 0:
		return w.word("nothing")
	case g.NotSelf:
		g.NotSelf = false
		return mention{text: w.say("another", "noun", w.noun(g, 1, "or")), side: g.Side}
	}
	return mention{text: w.indefinite(w.noun(g, 1, "or")), side: g.Side}
}

// every speaks of all of a group: with singly, in a way that a singular verb can follow.
func (w *writer) every(g group, singly bool) mention {
	player, rest, known := w.knownPlayer(g)
	switch {
	case g.Kinds == 0:
		return w.word("nothing")
	case known && rest.Kinds == 0:
		return player
	case singly || g.Kinds == battle.Player:
		return mention{text: w.say("each", "noun", w.noun(g, 1, "and")), side: g.Side}
	}
	all := w.say("all", "noun", w.noun(rest, several, "and"))
	if known {
		all = w.say("and", "a", player.text, "b", all)
	}
	return mention{text: all, side: g.Side, plural: true}
}

// picked speaks of those of a group that chance or its owner picks.
func (w *writer) picked(g group, singly bool) mention {
	if player, rest, known := w.knownPlayer(g); known && rest.Kinds == 0 {
		return player
	}
	if g.Kinds == 0 {
		return w.word("nothing")
	}
	another := g.NotSelf && g.Count == 1
	g.NotSelf = g.NotSelf && !another
	noun := w.noun(g, g.Count, "or")
	switch {
	case another:
		noun = w.say("another", "noun", noun)
	case g.Count == 1:
		noun = w.indefinite(noun)
	case singly:
		noun = w.count("each-of", g.Count, "noun", noun)
	default:
		noun = w.count("so-many", g.Count, "noun", noun)
	}
	return mention{text: noun, side: g.Side, plural: g.Count > 1}
}

// noun describes n of a group, with no article.
func (w *writer) noun(g group, n int32, conjunction string) string {
	w.last = nobody
	noun := w.kinds(g.Kinds, n, conjunction)
	for i := len(g.Tags) - 1; i >= 0; i-- {
		noun = w.inflect("tagged", n, "tag", w.catalog.Lookup(text.CardTag(g.Tags[i])), "noun", noun)
	}
	// A hand shows whose its cards are, but a player is in none.
	zoneShowsSide := g.place != "" && g.Zone != battle.Board && g.Kinds&battle.Player == 0
	if g.Side != battle.AnySide && !zoneShowsSide {
		noun = w.inflect("side-"+battle.SideNames[g.Side], n, "noun", noun)
	}
	if g.Pick != battle.All {
		noun = w.inflect("pick-"+battle.PickNames[g.Pick], n, "noun", noun)
	}
	if g.NotSelf {
		noun = w.inflect("other", n, "noun", noun)
	}
	if g.Card != 0 {
		noun = w.inflect("named", n, "noun", noun, "name", w.catalog.Lookup(w.content.Defs[g.Card].Name))
	}
	if noun = w.qualified(noun, &g.Filter); g.place != "" && g.Kinds != battle.Player {
		if !zoneShowsSide {
			g.Side = battle.AnySide
		}
		noun = w.say(g.place+"-zone", "noun", noun, "zone", w.zone(g.Zone, battle.SideNames[g.Side]))
	}
	w.last = nobody
	return noun
}

func (w *writer) zone(zone battle.Zone, whose string) string {
	if zone == battle.Board || zone == battle.Exile {
		return w.say("zone-" + battle.ZoneNames[zone])
	}
	return w.say("zone-" + battle.ZoneNames[zone] + "-" + whose)
}

func (w *writer) kinds(kinds battle.Kind, n int32, conjunction string) string {
	var names []string
	if kinds&battle.AnyCard == battle.AnyCard {
		names, kinds = append(names, w.inflect("kind-card", n)), kinds&^battle.AnyCard
	}
	for _, name := range battle.NamesOf(kinds, battle.KindNames) {
		names = append(names, w.inflect("kind-"+name, n))
	}
	return w.list(conjunction, names)
}

// qualified adds what a filter's matches must have and must lack.
func (w *writer) qualified(noun string, f *battle.Filter) string {
	with, without := w.keywords(f.Keywords), w.keywords(f.Without)
	for i := range f.Where {
		with = append(with, w.where(&f.Where[i]))
	}
	for _, tag := range f.WithoutTags {
		without = append(without, w.say("the-tag", "tag", w.catalog.Lookup(text.CardTag(tag))))
	}
	key := "with-without"
	switch {
	case len(with)+len(without) == 0:
		return noun
	case len(with) == 0:
		key = "without"
	case len(without) == 0:
		key = "with"
	}
	return w.say(key, "noun", noun, "with", w.list("and", with), "without", w.list("or", without))
}

func (w *writer) where(where *battle.Where) string {
	stat, n := w.stat(where.Stat), where.Value.Times
	switch fixed := where.Value.Source == battle.Number; {
	case fixed && where.Op == rule.Above:
		return w.count("where-at-least", n+1, "stat", stat)
	case fixed && where.Op == rule.Below:
		return w.count("where-at-most", n-1, "stat", stat)
	}
	w.last = nobody // "its" would seem to mean the candidate's
	return w.say("where-"+opKeys[where.Op], "stat", stat, "value", w.amount(where.Value))
}
