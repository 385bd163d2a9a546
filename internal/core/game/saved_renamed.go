package game

import (
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/wire"
	"github.com/cardloom/cardloom/internal/core/world"
)

// After returns the save as it would have been written after some renames. It leaves s as it is.
func (s Saved) After(renames alias.History) Saved {
	for _, rename := range renames {
		r := renamer{rename}
		s.World, s.Deck = r.world(s.World), r.deck(s.Deck)
		s.Events, s.Battles, s.Reply = changed(s.Events, r.events), changed(s.Battles, r.battles), changed(s.Reply, r.reply)
		s.Pick = changed(s.Pick, r.pick)
	}
	return s
}

// renamer knows where each kind of name stands in a save. Its methods get copies, whose maps and lists they must replace and not change.
type renamer struct{ alias.Rename }

func (r renamer) as(kind alias.Kind) func(string) string {
	return func(name string) string { return r.Of(kind, name) }
}

func (r renamer) world(w world.Saved) world.Saved {
	w.Vars = each(w.Vars, func(v *wire.Entry[world.Value]) {
		v.Value = r.value(v.Key, v.Value, slices.Contains(w.People, v.Key))
	})
	w.People = set(lists.Map(w.People, r.OfSlot))
	w.Vars, w.Timers = rekeyed(w.Vars, r.OfSlot), set(lists.Map(w.Timers, r.OfSlot))
	w.Done = set(lists.Map(w.Done, r.as(alias.Objective)))
	w.Cast = rekeyed(each(w.Cast, func(c *wire.Entry[world.SavedCharacter]) {
		stats := each(c.Value.Stats, func(v *wire.Entry[world.Value]) { v.Value = r.value(v.Key, v.Value, false) })
		c.Value.Stats = rekeyed(stats, r.as(alias.Stat))
	}), r.as(alias.Character))
	w.Added = lists.Map(w.Added, func(n world.Naming) world.Naming {
		return world.Naming{Variable: r.Of(alias.Variable, n.Variable), Stat: r.Of(alias.Stat, n.Stat), Character: r.Of(alias.Character, n.Character)}
	})
	w.Tallies = r.tallies(w.Tallies)
	if r.Kind&alias.Seen != 0 && slices.Contains(w.Seen, r.From) {
		w.Seen = slices.DeleteFunc(slices.Clone(w.Seen), func(name string) bool { return name == r.From && !r.Shared })
		if !strings.HasPrefix(r.To, "#") { // an id that is a hash has no mark
			w.Seen = set(append(w.Seen, r.To))
		}
	}
	return w
}

// value renames what a variable or a stat holds.
func (r renamer) value(of string, value world.Value, isPerson bool) world.Value {
	switch name, isName := value.Name(); {
	case !isName:
		return value
	case isPerson:
		return world.Named(r.Of(alias.Character, name))
	default:
		return world.Named(r.OfValue(of, name))
	}
}

func (r renamer) deck(d deck.Saved) deck.Saved {
	card := r.as(alias.Card)
	d.Table = changed(d.Table, func(t *deck.SavedTable) { t.Card, t.Speaker = card(t.Card), r.Of(alias.Character, t.Speaker) })
	d.Chain, d.CausesShown = card(d.Chain), lists.Map(d.CausesShown, card)
	d.LastSpeaker = r.Of(alias.Character, d.LastSpeaker)
	d.Postponed = each(d.Postponed, func(c *deck.SavedChain) { c.To = card(c.To) })
	d.Locks, d.Fingerprints, d.Contexts = rekeyed(d.Locks, card), rekeyed(d.Fingerprints, card), rekeyed(d.Contexts, card)
	d.Traits, d.Renamed = rekeyed(d.Traits, card), true
	d.Effects = rekeyed(each(d.Effects, func(e *wire.Entry[deck.SavedEffect]) {
		e.Value.Owed = rekeyed(e.Value.Owed, r.OfSlot)
	}), r.OfSlot)
	return d
}

func (r renamer) events(e *SavedEvents) {
	e.Ran, e.Acted = rekeyed(e.Ran, r.as(alias.Event)), set(lists.Map(e.Acted, r.as(alias.Character)))
	e.Asked, e.Waiting, e.Later = each(e.Asked, r.task), each(e.Waiting, r.task), each(e.Later, r.task)
	e.Open = changed(e.Open, r.task)
}

func (r renamer) task(t *SavedTask) {
	t.Event, t.Battle = r.Of(alias.Event, t.Event), r.Of(alias.Encounter, t.Battle)
	t.Pick = changed(t.Pick, r.pick)
	t.Hero, t.Roles = r.Of(alias.Character, t.Hero), eachValue(t.Roles, r.as(alias.Character))
}

func (r renamer) reply(reply *SavedReply) {
	reply.Text, reply.Actors = r.OfMessage(reply.Text), lists.Map(reply.Actors, r.as(alias.Character))
	reply.SavedReadings = reply.After(alias.History{r.Rename})
}

// After returns the readings as they would have been saved after some renames.
func (s SavedReadings) After(renames alias.History) SavedReadings {
	for _, rename := range renames {
		r, values := renamer{rename}, maps.Clone(s.Values)
		for _, name := range slices.Sorted(maps.Keys(values)) {
			of := name[strings.IndexByte(name, '.')+1:]
			values[name] = r.value(of, values[name], slices.Contains(s.People, name))
		}
		s = SavedReadings{rekeyedMap(values, r.reading), set(lists.Map(s.People, r.reading))}
	}
	return s
}

// reading renames a slot that a text may read: also has_miller, or times(tax).
func (r renamer) reading(name string) string {
	for _, form := range [...]struct {
		before, after string
		kind          alias.Kind
	}{
		{"has_", "", alias.Character}, {"seen_", "", alias.Seen}, {"done_", "", alias.Objective},
		{"times(", ")", alias.Seen}, {"last(", ")", alias.Seen}, {"the last turn of ", "", alias.Seen},
		{"cards(", ")", alias.BattleCard | alias.Tag}, {"upgradable(", ")", alias.Tag},
		{"relic(", ")", alias.Status | alias.Tag}, {"character(", ")", alias.BattleCharacter},
	} {
		if rest, is := strings.CutPrefix(name, form.before); is {
			return form.before + r.Of(form.kind, strings.TrimSuffix(rest, form.after)) + form.after
		}
	}
	return r.OfSlot(name)
}

func (r renamer) battles(b *SavedBattles) {
	b.Versus = r.Of(alias.BattleCharacter, b.Versus)
	b.Character, b.Encounter, b.Hero = r.Of(alias.BattleCharacter, b.Character), r.Of(alias.Encounter, b.Encounter), r.Of(alias.Character, b.Hero)
	b.Deck = each(b.Deck, func(c *SavedDeckChange) { c.Card = r.Of(alias.BattleCard, c.Card) })
	b.Relics = lists.Map(b.Relics, r.as(alias.Status))
	b.Position = changed(b.Position, func(p *battle.Position) { p.Players = each(p.Players, r.player) })
	b.State = changed(b.State, r.fight)
}

func (r renamer) player(p *battle.PositionPlayer) {
	p.Character = r.Of(alias.BattleCharacter|alias.Enemy, text.Fold(p.Character))
	for _, zone := range []*[]battle.PositionCard{&p.Deck, &p.Hand, &p.Board, &p.Graveyard, &p.Exile} {
		*zone = each(*zone, func(c *battle.PositionCard) { c.Card = r.Of(alias.BattleCard, text.Fold(c.Card)) })
	}
}

func (r renamer) fight(f *battle.Saved) {
	f.Cards = each(f.Cards, func(c *battle.SavedCard) {
		kind := alias.BattleCard
		if c.Enemy {
			kind = alias.Enemy
		} else if battle.ID(min(c.ID, 3)).IsPlayer() {
			kind = alias.BattleCharacter
		}
		c.Card = r.Of(kind, c.Card)
	})
	f.Stacks = each(f.Stacks, func(s *battle.SavedStack) { s.Status = r.Of(alias.Status, s.Status) })
	f.Signatures = rekeyedMap(eachValue(f.Signatures, r.as(alias.Card)), r.OfList)
	f.Pending = changed(f.Pending, func(p *battle.SavedPending) {
		p.Steps, p.Waiting = each(p.Steps, r.step), each(p.Waiting, r.step)
		p.Offers = lists.Map(p.Offers, r.as(alias.BattleCard))
		p.Ghosts = each(p.Ghosts, func(g *battle.SavedGhost) { g.Card = r.Of(alias.BattleCard, g.Card) })
	})
}

func (r renamer) step(s *battle.SavedStep) {
	s.List = r.OfList(s.List)
	switch lists.Find(battle.Standard, func(e battle.StandardEffect) bool { return e.Name == s.Effect }).Arg {
	case battle.CardArg:
		s.Arg = r.Of(alias.BattleCard, s.Arg)
	case battle.StatusArg:
		s.Arg = r.Of(alias.Status, s.Arg)
	case battle.HandlerArg:
		s.Arg = r.OfList(s.Arg)
	}
}

func changed[T any](value *T, change func(*T)) *T {
	if value != nil {
		value = new(*value)
		change(value)
	}
	return value
}

func each[T any](list []T, change func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		change(&list[i])
	}
	return list
}

func set(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func eachValue[T any](byName map[string]T, change func(T) T) map[string]T {
	byName = maps.Clone(byName)
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		byName[name] = change(byName[name])
	}
	return byName
}

// rekeyed lets what was renamed take the place of a leftover that the save had under the new name.
func rekeyed[T any](byName wire.Object[T], rename func(string) string) wire.Object[T] {
	now := make(map[string]T, len(byName))
	for _, entry := range byName {
		name := rename(entry.Key)
		if _, taken := now[name]; name != entry.Key || !taken {
			now[name] = entry.Value
		}
	}
	return wire.ObjectOf(now)
}

func rekeyedMap[T any](byName map[string]T, rename func(string) string) map[string]T {
	return rekeyed(wire.ObjectOf(byName), rename).Map()
}
