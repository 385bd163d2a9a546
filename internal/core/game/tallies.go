package game

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/wire"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Plays reports whether a card has that name or id, and whether an event has that name.
func (c *Content) Plays(name string) (isCard, isEvent bool) {
	_, isCard = c.Deck.Named[name]
	_, isEvent = c.Events.Named[name]
	hasMark := c.Schema.SeenSlot(name) != world.Nothing
	return isCard && hasMark, isEvent && hasMark
}

// Linker returns a linker for an author's rules about the game in play. It leaves the game's schema as it is.
func (g *Game) Linker() *rule.Linker {
	return &rule.Linker{Schema: g.World.Schema, Shared: true, Content: g.Content, Recall: g.recall}
}

// recall works out a tally that no rule of the game asks for, if the rest of the state tells it.
func (g *Game) recall(tally world.Tally) (now int32, known bool) {
	switch {
	case tally.Counts.OfLoadout():
		return g.count(tally), true
	case tally.Counts == world.LastSpeaker:
		return world.StoredWho(g.Deck.LastSpeaker()), true
	}
	return 0, g.World.Values[g.World.SeenSlot(tally.Of)] == 0
}

// tallyLoadout brings cards(), relic() and their like up to date.
func (g *Game) tallyLoadout() {
	tallies := &g.World.Tallies
	for _, tally := range tallies.Listed {
		if tally.Counts.OfLoadout() {
			g.World.Set(tallies.Slots[tally], int64(g.count(tally)))
		}
	}
}

// refound returns a save's tallies under the keys that its cards have now. A save from before the game asked for the
// last speaker still knows them.
func refound(saved world.SavedTallies, finder *deck.Finder, lastSpeaker string) world.SavedTallies {
	again := func(counts wire.Object[int32]) wire.Object[int32] {
		found := map[string]int32{}
		for name, count := range counts.All() {
			for _, now := range finder.Seen([]string{name}) {
				if _, hasOwn := counts.Find(now); now == name || !hasOwn {
					found[now] = count
				}
			}
		}
		return wire.ObjectOf(found)
	}
	return world.SavedTallies{
		Times: again(saved.Times), LastTurns: again(saved.LastTurns),
		LastCard: finder.Seen(saved.LastCard), LastSpeaker: cmp.Or(saved.LastSpeaker, lastSpeaker),
	}
}

func (r renamer) tallies(t world.SavedTallies) world.SavedTallies {
	t.Times, t.LastTurns = rekeyed(t.Times, r.as(alias.Seen)), rekeyed(t.LastTurns, r.as(alias.Seen))
	t.LastCard, t.LastSpeaker = lists.Map(t.LastCard, r.as(alias.Card)), r.Of(alias.Character, t.LastSpeaker)
	slices.Sort(t.LastCard)
	return t
}
