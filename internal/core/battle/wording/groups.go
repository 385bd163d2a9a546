package wording

import (
	"math/bits"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// group is a filter, cut down to the kinds that can matter where it stands.
type group struct {
	battle.Filter
	place string // how it names its zone: "in", "on", "from", or "" for not at all
}

// among is narrowed, for a filter whose zone counts.
func (w *writer) among(f *battle.Filter, kinds battle.Kind) group {
	if f.Zone == battle.NoZone {
		return w.narrowed(f, kinds)
	}
	if f.Zone == battle.Board {
		kinds &^= battle.Spell
	}
	g := w.narrowed(f, kinds)
	if g.Top = f.Top; f.Zone != battle.Board {
		g.place = "in"
	}
	return g
}

// leaving lets a group name its zone as an effect that takes cards out of it would.
func (g group) leaving(e *battle.Effect) group {
	if g.place != "" && e != nil && (e.Impact().Moves || e.Impact().Raises.Has(battle.Discarded)) {
		g.place = "from"
	}
	return g
}

// narrowed leaves out the kinds that a filter names but could not match, and all that it says of a zone.
func (w *writer) narrowed(f *battle.Filter, kinds battle.Kind) group {
	g := group{Filter: *f}
	g.Kinds, g.Top = g.Kinds&kinds, 0
	if forPlayers := f.Keywords&^w.content.PlayerKeywords() == 0; !forPlayers {
		g.Kinds &= battle.Creature
	} else if f.Keywords != 0 && f.Slot != battle.Weapon && g.Kinds != battle.Field {
		g.Kinds &= mortals
	}
	if f.Card != 0 {
		g.Kinds &= w.content.Defs[f.Card].Kind
	}
	if len(f.Tags) > 0 {
		g.Kinds &^= battle.Player
	}
	if f.Slot != 0 || f.Has&battle.IsHidden != 0 {
		g.Kinds &= battle.Field
	}
	if f.Has&battle.IsDamaged != 0 {
		g.Kinds &= mortals
	}
	if len(f.Any) > 0 {
		var some battle.Kind
		for i := range f.Any {
			some |= w.narrowed(&f.Any[i], g.Kinds).Kinds
		}
		g.Kinds = some
	}
	return g
}

// asksMore reports whether a player of the right side may still fail to match.
func (w *writer) asksMore(g group) bool {
	g.Top = 0
	return len(g.Where)+len(g.Statuses)+len(g.Any)+len(g.None) > 0 || g.Relations != battle.Relations{} ||
		(g.Keywords|g.Without)&w.content.PlayerKeywords() != 0
}

// isPlain reports whether a group is all that are of its kinds and its side, and have its relations.
func (g group) isPlain(relations battle.Relations) bool {
	return len(g.Where)+len(g.Statuses)+len(g.Any)+len(g.None)+len(g.Tags)+len(g.WithoutTags) == 0 &&
		g.Keywords|g.Without == 0 && g.Card == 0 && !g.NotSelf && g.Relations == relations
}

// word returns the one word that a group stands for, if it says no more than that.
func (g group) word() (who battle.Who, single bool) {
	return battle.Who(bits.TrailingZeros8(uint8(g.Is))),
		bits.OnesCount8(uint8(g.Is)) == 1 && g.isPlain(battle.Relations{Is: g.Is})
}

// isOwned reports whether a group is the one card that a side can have in a slot.
func (w *writer) isOwned(g group) bool {
	return g.Slot != 0 && w.content.Slots[g.Slot].Size == 1 && g.Side != battle.AnySide && g.Zone == battle.Board &&
		g.isPlain(battle.Relations{Slot: g.Slot})
}

// isSure reports whether what a word means is always among some kinds.
func (w *writer) isSure(who battle.Who, kinds battle.Kind) bool {
	trial := *w
	is := trial.refer(who).kinds
	return kinds == battle.AnyKind || is != 0 && is&^kinds == 0 ||
		who == battle.Self && kinds&battle.Creature != 0 && is == 0
}

// certain speaks of a group that can only be one card or player, by its name.
func (w *writer) certain(g group) (mention, bool) {
	player, rest, known := w.knownPlayer(g)
	switch who, single := g.word(); {
	case g.Kinds == 0:
		return w.word("nothing"), true
	case known && rest.Kinds == 0:
		return player, true
	case single && g.Side == battle.AnySide && (g.place == "" || who == battle.Self) && w.isSure(who, g.Kinds):
		return w.refer(who), true
	case w.isOwned(g):
		w.last = nobody
		noun := w.head(group{Filter: battle.Filter{Relations: g.Relations}}, 1, "or")
		return mention{text: w.say("owned-"+w.sideName(g.Side), "noun", noun), side: g.Side, kinds: battle.Field}, true
	}
	return mention{}, false
}

// knownPlayer returns the one player that a group is sure to take in, and the rest of the group.
func (w *writer) knownPlayer(g group) (player mention, rest group, known bool) {
	mayBeSelf := g.NotSelf && g.Side == battle.Ally && w.holder&battle.AnyCard == 0
	if g.Kinds&battle.Player == 0 || g.Side == battle.AnySide || w.asksMore(g) || mayBeSelf {
		return player, g, false
	}
	g.Kinds &^= battle.Player
	return w.player(g.Side), g, true
}

func (g group) as(text string, plural bool) mention {
	return mention{text: text, side: g.Side, kinds: g.Kinds, plural: plural}
}

// one speaks of any one of a group.
func (w *writer) one(g group) mention {
	if one, known := w.certain(g); known {
		return one
	}
	return g.as(w.indefiniteOne(g), false)
}

func (w *writer) indefiniteOne(g group) string {
	if g.NotSelf {
		g.NotSelf = false
		return w.say("another", "noun", w.noun(g, 1, "or"))
	}
	return w.indefinite(w.noun(g, 1, "or"))
}

// every speaks of all of a group: with singly, in a way that a singular verb can follow.
func (w *writer) every(g group, singly bool) mention {
	if one, known := w.certain(g); known {
		return one
	}
	if singly || g.Kinds == battle.Player {
		return g.as(w.say("each", "noun", w.noun(g, 1, "and")), false)
	}
	// As in "the target and all creatures next to it".
	if first := g; len(g.Any) > 1 && g.Side == battle.AnySide && g.place == "" {
		first.Any = nil
		named := w.narrowed(&g.Any[0], g.Kinds)
		if who, single := named.word(); single && named.Side == battle.AnySide && first.isPlain(battle.Relations{}) &&
			w.isSure(who, named.Kinds) {
			g.Any = g.Any[1:]
			return g.as(w.say("and", "a", w.object(w.refer(who)), "b", w.every(g, false).text), true)
		}
	}
	player, rest, known := w.knownPlayer(g)
	all := w.say("all", "noun", w.noun(rest, several, "and"))
	if known {
		all = w.say("and", "a", player.text, "b", all)
	}
	return g.as(all, true)
}

// picked speaks of those of a group that chance, its owner or their order picks.
func (w *writer) picked(g group, singly bool) mention {
	if g.UpTo && g.Kinds != 0 {
		return g.as(w.count("up-to", g.Count, "noun", w.noun(g, g.Count, "or")), g.Count > 1)
	}
	if one, known := w.certain(g); known && !one.plural {
		return one
	}
	if g.Pick >= battle.Top {
		return g.as(w.foremost(g), g.Count > 1)
	}
	switch {
	case g.Count == 1:
		return g.as(w.indefiniteOne(g), false)
	case singly:
		return g.as(w.count("each-of", g.Count, "noun", w.noun(g, g.Count, "or")), true)
	}
	return g.as(w.count("so-many", g.Count, "noun", w.noun(g, g.Count, "or")), true)
}

func (w *writer) foremost(g group) string {
	key := "the-" + battle.PickNames[g.Pick]
	if g.Pick == battle.Top && g.Zone != battle.Deck {
		key = "the-newest"
	} else if g.Pick == battle.Bottom && g.Zone != battle.Deck {
		key = "the-oldest"
	}
	g.Pick = battle.All
	return w.count(key, g.Count, "noun", w.noun(g, g.Count, "or"), "stat", w.stat(g.By))
}
