package game

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// loadout is whom the player fights as, how their deck has changed, and their relics.
type loadout struct {
	character battle.DefID // 0 for the game's usual one
	changes   []deckChange
	relics    []int32 // statuses
}

func (l *loadout) newReign(keepDeck bool) {
	if l.character, l.relics = 0, l.relics[:0]; !keepDeck {
		l.changes = l.changes[:0]
	}
}

type deckChange struct {
	card  battle.DefID
	count int32 // gained, or below 0 lost
}

// Character returns whom the player fights as.
func (g *Game) Character() battle.DefID {
	return cmp.Or(g.loadout.character, g.Content.Battle.Character)
}

// Relics returns the statuses that the player holds in every fight, in the order gained. The slice is the game's own.
func (g *Game) Relics() []int32 { return g.loadout.relics }

// Health returns the health with which the player would begin a fight, and its maximum.
func (g *Game) Health() (now, most int32) {
	if h := &g.World.Health; h.Now != world.Nothing && !g.Fight.Alone {
		return g.World.Values[h.Now], g.World.Values[h.Max]
	}
	printed := g.Content.Battle.Defs[g.Character()].Health
	return printed, printed
}

// fighter returns the player's side of a fight, in the buffers of the last one.
func (g *Game) fighter(last *battle.Fighter) battle.Fighter {
	f := battle.Fighter{Def: g.Character(), Deck: g.BattleDeck(last.Deck[:0]), Statuses: last.Statuses[:0]}
	if f.Statuses = append(f.Statuses, g.loadout.relics...); g.Content.Battle.KeepHealth {
		f.Health, f.MaxHealth = g.Health()
	}
	return f
}

// BattleDeck appends the player's deck: their character's, with what the story has added and taken.
func (g *Game) BattleDeck(deck []battle.DefID) []battle.DefID {
	deck = append(deck, g.Content.Battle.Defs[g.Character()].Deck...)
	for _, change := range g.loadout.changes {
		for range min(int(change.count), battle.MaxDeck-len(deck)) {
			deck = append(deck, change.card)
		}
		for range -change.count {
			if at := slices.Index(deck, change.card); at >= 0 {
				deck = slices.Delete(deck, at, at+1)
			}
		}
	}
	return deck
}

// changeDeck is gain: and lose:. A card that is not in the deck cannot be lost.
func (g *Game) changeDeck(card battle.DefID, by int32) {
	changes := &g.loadout.changes
	at := slices.IndexFunc(*changes, func(c deckChange) bool { return c.card == card })
	if at < 0 {
		at, *changes = len(*changes), append(*changes, deckChange{card: card})
	}
	count, held := (*changes)[at].count, g.held(card)
	if held+by >= 0 && held+by <= battle.MaxDeck || held < 0 && by > 0 {
		// With another character the deck may hold fewer than were lost; a gain then still gives one.
		count += by - min(held, 0)
		g.World.Report(world.Event{Kind: world.DeckChanged, Subject: int32(card), From: max(held, 0),
			To: max(held, 0) + by})
	}
	if (*changes)[at].count = count; count == 0 {
		*changes = slices.Delete(*changes, at, at+1)
	}
}

// held counts a card in the player's deck. It is below 0 if more were lost than their character has.
func (g *Game) held(card battle.DefID) (held int32) {
	for _, change := range g.loadout.changes {
		held += change.count * rule.OneIf(change.card == card)
	}
	for _, own := range g.Content.Battle.Defs[g.Character()].Deck {
		held += rule.OneIf(own == card)
	}
	return held
}

// count works out a tally of the loadout.
func (g *Game) count(tally world.Tally) (n int32) {
	c := g.Content
	switch tally.Counts {
	case world.Copies:
		return max(0, g.held(c.Battle.Cards[tally.Of]))
	case world.FightsAs:
		return rule.OneIf(c.Battle.Characters[tally.Of] == g.Character())
	case world.Relics:
		for _, status := range g.loadout.relics {
			n += rule.OneIf(c.isNamed(RelicItem(status), rule.Relic, tally.Of, g.Character()))
		}
		return n
	}
	g.cards = g.BattleDeck(g.cards[:0])
	for _, card := range g.cards {
		counts := tally.Counts == world.Tagged || c.Battle.Defs[card].Upgrade != 0
		n += rule.OneIf(counts && c.isNamed(CardItem(card), rule.Remove, tally.Of, g.Character()))
	}
	return n
}
