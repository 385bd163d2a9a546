package game

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Intents yields what each step of the content's outcomes may ask for.
func (c *Content) Intents(yield func(*rule.Intent) bool) {
	stops := func(s *rule.Step) bool { return s.Intent != nil && !yield(s.Intent) }
	for part := range c.partsOfKinds(OfOpening, OfCard, OfEvent, OfEffect, OfEncounter) {
		if part.Outcome != nil && part.Outcome.Any(stops) {
			return
		}
	}
}

// HasRuns reports whether the story is a run of fights: it carries health between them, or lets the player pick.
func (c *Content) HasRuns() bool {
	if !c.HasStory() || len(c.Battle.Encounters) == 0 {
		return false
	}
	for intent := range c.Intents {
		if intent.Verb.Picks() {
			return true
		}
	}
	return c.Battle.KeepHealth
}

// Playable lists whom a story can have the player fight as: the usual character, and those that an outcome names.
func (c *Content) Playable() []battle.DefID {
	named := map[battle.DefID]bool{c.Battle.Character: true}
	for intent := range c.Intents {
		if intent.Verb == rule.Character {
			named[battle.DefID(intent.Target)] = true
		}
	}
	return slices.Sorted(maps.Keys(named))
}

// Stocked lists all that a reward, a shop or a relic may show to any of some characters, in order.
func (c *Content) Stocked(intent *rule.Intent, characters []battle.DefID) (items []Item) {
	for _, shelf := range intent.Stock.Shelves {
		for _, character := range characters {
			if shelf.Count > 0 {
				items = c.Pool(items, intent.Verb, shelf, character)
			}
		}
	}
	slices.Sort(items)
	return slices.Compact(items)
}

// Offered lists all that any reward, shop or relic of the story may show, in the order of Items.
func (c *Content) Offered() (items []Item) {
	if !c.HasBattles() {
		return nil
	}
	offered, asked, characters := map[Item]bool{}, map[string]bool{}, c.Playable()
	for intent := range c.Intents {
		if intent.Verb.Picks() && !asked[intent.Spelt()] {
			asked[intent.Spelt()] = true
			for _, item := range c.Stocked(intent, characters) {
				offered[item] = true
			}
		}
	}
	for item := range c.Items {
		if offered[item] {
			items = append(items, item)
		}
	}
	return items
}

// ItemName tells an item from all others: it is its id, or for a relic that shares that with a card, relic:ID.
func (c *Content) ItemName(item Item) string {
	id := c.ItemID(item)
	if _, isCard := c.Battle.Cards[id]; isCard && item.IsRelic() {
		return rule.Relic.Word() + ":" + id
	}
	return id
}

// Withhold closes the open pick with nothing taken, even one that a player cannot leave, and plays on.
// It is for finding out what a relic is worth.
func (g *Game) Withhold() {
	g.forgetEvents()
	g.Pick.Stock = nil
	g.proceed()
}

// Holdable lists every card that the story may put in the player's deck, in order.
func (c *Content) Holdable() (cards []battle.DefID) {
	if !c.HasBattles() {
		return nil
	}
	defs, characters := c.Battle.Defs, c.Playable()
	held := make([]bool, len(defs))
	hold := func(more ...battle.DefID) {
		for _, card := range more {
			if !held[card] {
				held[card], cards = true, append(cards, card)
			}
		}
	}
	for _, character := range characters {
		hold(defs[character].Deck...)
	}
	for _, item := range c.Offered() {
		if !item.IsRelic() {
			hold(item.Card())
		}
	}
	upgrades := map[string]*rule.Intent{}
	for intent := range c.Intents {
		switch intent.Verb {
		case rule.Gain:
			hold(battle.DefID(intent.Target))
		case rule.Upgrade:
			upgrades[intent.Spelt()] = intent
		}
	}
	for done := 0; done < len(cards); {
		fresh := cards[done:]
		done = len(cards)
		for _, spelt := range slices.Sorted(maps.Keys(upgrades)) {
			for _, card := range c.Changeable(upgrades[spelt], fresh, characters) {
				hold(defs[card].Upgrade)
			}
		}
	}
	slices.Sort(cards)
	return cards
}

// Changeable lists those of some cards that a remove: or an upgrade: may show to any of some characters.
func (c *Content) Changeable(intent *rule.Intent, cards, characters []battle.DefID) []battle.DefID {
	return lists.Filter(cards, func(card battle.DefID) bool {
		return slices.ContainsFunc(characters, func(character battle.DefID) bool {
			return c.MayChange(intent.Verb, intent.Stock.Shelves[0], card, character)
		})
	})
}

// MayCount reports whether gaining an item may raise cards() or relic(), for any of some characters.
func (c *Content) MayCount(tally world.Tally, item Item, characters []battle.DefID) bool {
	verb := rule.Remove
	switch {
	case tally.Counts == world.Copies:
		return !item.IsRelic() && c.ItemID(item) == tally.Of
	case tally.Counts == world.Relics && item.IsRelic():
		verb = rule.Relic
	case tally.Counts != world.Tagged || item.IsRelic():
		return false
	}
	return slices.ContainsFunc(characters, func(as battle.DefID) bool { return c.isNamed(item, verb, tally.Of, as) })
}
