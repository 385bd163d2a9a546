package studio

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/wire"
	"github.com/cardloom/cardloom/internal/core/world"
)

// partKind is a kind of thing that a save remembers by name.
type partKind int

const (
	variablePart partKind = iota
	characterPart
	statPart  // named as in miller.wealth
	markPart  // what was seen or achieved
	timesPart // how often a card was answered or an event ran
	sincePart // and when it last was
	lockPart
	chainPart
	effectPart
	eventPart
	fighterPart
	battleCardPart
)

// partFilter chooses among the parts of a save.
type partFilter func(kind partKind, name string) bool

func everyPart(partKind, string) bool { return true }

// lackedBy chooses the parts of a save that loading it into content drops.
func lackedBy(content *game.Content, saved game.Saved) partFilter {
	g, lost, err := game.Restore(content, saved)
	if err != nil {
		return everyPart
	}
	slices.Sort(lost.Names)
	return func(kind partKind, name string) bool {
		switch id, stat, _ := strings.Cut(name, "."); kind {
		case variablePart:
			_, known := g.World.FindVariable(name)
			return !known
		case characterPart:
			return g.World.Find(name) == world.Nobody
		case statPart:
			_, known := g.World.ByName[stat]
			return !known || g.World.Find(id) == world.Nobody
		case timesPart:
			return g.World.Tallies.Slots[world.Tally{Counts: world.Times, Of: name}] == world.Nothing
		case sincePart:
			return g.World.Tallies.Slots[world.Tally{Counts: world.LastTurn, Of: name}] == world.Nothing
		case effectPart:
			return !slices.ContainsFunc(content.Deck.Effects, func(e deck.Effect) bool { return e.Tag == name })
		case chainPart:
			return slices.Contains(lost.Chains, name)
		}
		_, dropped := slices.BinarySearch(lost.Names, name)
		return dropped
	}
}

// copyParts gives one save the chosen parts of another, unless it has them. It reports whether any was chosen.
func copyParts(to, from *game.Saved, filter partFilter) (some bool) {
	chosen := func(kind partKind, name string) bool {
		is := filter(kind, name)
		some = some || is
		return is
	}
	copyWorld(&to.World, &from.World, chosen)
	copyDeck(to, from, chosen)
	if from.Events != nil {
		for name, runs := range from.Events.Ran.All() {
			if chosen(eventPart, name) {
				to.Events = cmp.Or(to.Events, &game.SavedEvents{})
				put(&to.Events.Ran, name, runs)
			}
		}
	}
	if from.Battles != nil {
		copyLoadout(to, from.Battles, chosen)
	}
	return some
}

func copyWorld(to, from *world.Saved, chosen partFilter) {
	copyTimer := func(name string) {
		if slices.Contains(from.Timers, name) {
			to.Timers = lists.AddOnce(to.Timers, name)
		}
	}
	for name, value := range from.Vars.All() {
		if chosen(variablePart, name) && put(&to.Vars, name, value) {
			if copyTimer(name); slices.Contains(from.People, name) {
				to.People = lists.AddOnce(to.People, name)
			}
		}
	}
	for id, was := range from.Cast.All() {
		is := to.Cast.Get(id)
		if was.Present != nil && chosen(characterPart, id) && is.Present == nil {
			is.Present, is.Killed = was.Present, was.Killed
		}
		for stat, value := range was.Stats.All() {
			if chosen(statPart, id+"."+stat) && put(&is.Stats, stat, value) {
				copyTimer(id + "." + stat)
			}
		}
		if is.Present != nil || is.Stats != nil {
			to.Cast.Set(id, is)
		}
	}
	for name, times := range from.Tallies.Times.All() {
		if chosen(timesPart, name) {
			put(&to.Tallies.Times, name, times)
		}
	}
	for name, turn := range from.Tallies.LastTurns.All() {
		if chosen(sincePart, name) {
			put(&to.Tallies.LastTurns, name, turn)
		}
	}
	for _, name := range from.Done {
		if chosen(markPart, name) {
			to.Done = lists.AddOnce(to.Done, name)
		}
	}
}

func copyDeck(to, from *game.Saved, chosen partFilter) {
	// A row is found again by all that the save knew of it. Its key may since have gone to another row.
	chosenRow := func(kind partKind, key string) bool {
		other, taken := to.Deck.Fingerprints.Find(key)
		if taken && other != from.Deck.Fingerprints.Get(key) || !chosen(kind, key) {
			return false
		}
		copyEntry(&to.Deck.Fingerprints, from.Deck.Fingerprints, key)
		copyEntry(&to.Deck.Contexts, from.Deck.Contexts, key)
		copyEntry(&to.Deck.Traits, from.Deck.Traits, key)
		return true
	}
	seen := lists.Filter(from.World.Seen, func(name string) bool { return chosenRow(markPart, name) })
	to.World.Seen = slices.Compact(slices.Sorted(slices.Values(append(seen, to.World.Seen...))))
	for key, lock := range from.Deck.Locks.All() {
		if chosenRow(lockPart, key) {
			put(&to.Deck.Locks, key, lock)
		}
	}
	waiting := slices.Clone(to.Deck.Postponed)
	for _, chain := range append([]deck.SavedChain{{To: from.Deck.Chain}}, from.Deck.Postponed...) {
		waits := func(other deck.SavedChain) bool { return other.To == chain.To }
		if chain.To != "" && chosenRow(chainPart, chain.To) && !slices.ContainsFunc(waiting, waits) {
			to.Deck.Postponed = append(to.Deck.Postponed, chain)
		}
	}
	for tag, effect := range from.Deck.Effects.All() {
		if chosen(effectPart, tag) {
			put(&to.Deck.Effects, tag, effect)
		}
	}
}

func copyLoadout(to *game.Saved, from *game.SavedBattles, chosen partFilter) {
	if from.Character != "" && chosen(fighterPart, from.Character) {
		to.Battles = cmp.Or(to.Battles, &game.SavedBattles{})
		to.Battles.Character = cmp.Or(to.Battles.Character, from.Character)
	}
	for _, change := range from.Deck {
		if chosen(battleCardPart, change.Card) {
			to.Battles = cmp.Or(to.Battles, &game.SavedBattles{})
			to.Battles.Deck = lists.AddOnce(to.Battles.Deck, change)
		}
	}
}

// put adds an entry unless there is one, and reports whether it did.
func put[V any](to *wire.Object[V], key string, value V) bool {
	_, has := to.Find(key)
	if !has {
		to.Set(key, value)
	}
	return !has
}

func copyEntry(to *wire.Object[string], from wire.Object[string], key string) {
	if value, has := from.Find(key); has {
		put(to, key, value)
	}
}
