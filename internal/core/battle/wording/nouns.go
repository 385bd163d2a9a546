package wording

import (
	"cmp"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

// noun describes n of a group, with no article.
func (w *writer) noun(g group, n int32, conjunction string) string {
	noun := w.head(g, n, conjunction)
	if w.isFoes(g) {
		noun, g.Side = w.inflect("kind-enemy", n), battle.AnySide
	}
	if w.content.HasFoes && g.Pick == battle.Random {
		g.Lacks &^= battle.IsDoomed // the reader expects no less
	}
	for i := len(g.Tags) - 1; i >= 0; i-- {
		noun = w.inflect("tagged", n, "tag", w.catalog.Lookup(text.CardTag(g.Tags[i])), "noun", noun)
	}
	if g.Beside == 1<<battle.Self && w.holder != 0 {
		noun, g.Beside = w.inflect("adjacent", n, "noun", noun), 0
	}
	// A hand shows whose its cards are, but a player is in none.
	zoneShowsSide := g.place != "" && g.Zone != battle.Board && g.Zone != battle.Exile && g.Kinds&battle.Player == 0
	if g.Side != battle.AnySide && !zoneShowsSide {
		noun = w.inflect("side-"+w.sideName(g.Side), n, "noun", noun)
	}
	for _, flag := range flagKeys(g.Has, g.Lacks) {
		noun = w.inflect("flag-"+flag, n, "noun", noun)
	}
	for _, status := range g.Statuses {
		if w.isState(status) {
			noun = w.inflect("in-state", n, "status", w.status(status), "noun", noun)
		}
	}
	if g.Pick != battle.All {
		noun = w.inflect("pick-"+battle.PickNames[g.Pick], n, "noun", noun)
	}
	if g.NotSelf {
		noun = w.inflect("other", n, "noun", noun)
	}
	if g.Card != 0 {
		noun = w.inflect("named", n, "noun", noun, "name", w.cardName(g.Card))
	}
	if noun = w.qualified(noun, &g.Filter); !zoneShowsSide {
		g.Side = battle.AnySide
	}
	noun = w.related(w.placed(noun, g), g, n)
	w.last = nobody
	return noun
}

// head names what sort of thing a group is of.
func (w *writer) head(g group, n int32, conjunction string) string {
	switch {
	case g.Slot == battle.Weapon && len(g.Any) == 0:
		return w.inflect("kind-weapon", n)
	case g.Slot != 0 && len(g.Any) == 0:
		return w.inflect("tagged", n, "tag", w.slotName(g.Slot), "noun", w.inflect("kind-card", n))
	case len(g.Any) == 0:
		return w.kinds(g.Kinds, n, conjunction)
	}
	return w.alternatives(g, g.Any, n, conjunction)
}

// alternatives describes those of a group that match any of some filters. It is empty if none can.
func (w *writer) alternatives(g group, filters []battle.Filter, n int32, conjunction string) string {
	var nouns []string
	for i := range filters {
		if inner := w.narrowed(&filters[i], g.Kinds); inner.Kinds != 0 {
			inner.Slot = cmp.Or(inner.Slot, g.Slot)
			nouns = append(nouns, w.noun(inner, n, conjunction))
		}
	}
	return w.list(conjunction, nouns)
}

func (w *writer) slotName(slot battle.Slot) string {
	return w.catalog.Lookup(text.CardTag(w.content.SlotName(slot)))
}

// flagKeys names the flags that something has, and then with "not-" those that it lacks.
func flagKeys(has, lacks battle.Flags) []string {
	keys := battle.NamesOf(has, battle.FlagNames)
	for _, name := range battle.NamesOf(lacks, battle.FlagNames) {
		keys = append(keys, "not-"+name)
	}
	return keys
}

// placed adds where a group is.
func (w *writer) placed(noun string, g group) string {
	key := "among-newest"
	switch {
	case g.Kinds == battle.Player || g.place == "" && g.Top == 0:
		return noun
	case g.Top == 0:
		key = g.place + "-zone"
	case g.Zone == battle.Deck:
		key = "among-top"
	}
	return w.count(key, max(g.Top, 1), "noun", noun, "zone", w.zone(g.Zone, w.sideName(g.Side)))
}

// related adds what a group's matches must be, stand next to, or not be.
func (w *writer) related(noun string, g group, n int32) string {
	add := func(key string, words battle.Whos, conjunction string) {
		var names []string
		for who := range battle.Filtered {
			if words.Has(who) {
				if key != "next-to" || n == 1 { // in the singular, "it" would seem to mean the candidate
					w.last = nobody
				}
				names = append(names, w.object(w.refer(who)))
			}
		}
		if len(names) > 0 {
			noun = w.inflect(key, n, "noun", noun, "who", w.list(conjunction, names))
		}
	}
	if g.Intent != 0 {
		noun = w.inflect("intending", n, "noun", noun, "move", w.moveName(g.Intent))
	}
	if g.Made != 0 {
		noun = w.inflect("having-made", n, "noun", noun, "move", w.moveName(g.Made))
	}
	add("next-to", g.Beside, "or")
	if g.Is == 1<<battle.Previous && w.previous.plural {
		add("among", g.Is, "or")
	} else {
		add("that-is", g.Is, "or")
	}
	add("other-than", g.Not, "and")
	if others := w.alternatives(g, g.None, several, "and"); others != "" {
		noun = w.say("except", "noun", noun, "others", others)
	}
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
	for _, status := range f.Statuses {
		if !w.isState(status) {
			with = append(with, w.status(status))
		}
	}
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
	case fixed && where.Op == rule.AtLeast:
		return w.count("where-at-least", n, "stat", stat)
	case fixed && where.Op == rule.AtMost:
		return w.count("where-at-most", n, "stat", stat)
	case fixed && where.Op == rule.Below:
		return w.count("where-at-most", n-1, "stat", stat)
	}
	w.last = nobody // "its" would seem to mean the candidate's
	return w.say("where-"+opKeys[where.Op], "stat", stat, "value", w.amount(where.Value))
}
