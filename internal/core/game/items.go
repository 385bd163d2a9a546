package game

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// Item is something that a player can pick: a battle card, or a status to hold as a relic.
type Item int32

// CardItem returns the item that is a card.
func CardItem(card battle.DefID) Item { return Item(card) }

// RelicItem returns the item that is a status.
func RelicItem(status int32) Item { return Item(^status) }

// IsRelic reports whether the item is a status. If not, it is a card.
func (i Item) IsRelic() bool { return i < 0 }

// Card returns the card of an item that is no relic.
func (i Item) Card() battle.DefID { return battle.DefID(i) }

// Relic returns a relic's place in the battle's statuses.
func (i Item) Relic() int32 { return int32(^i) }

// Items yields every card, and then every status.
func (c *Content) Items(yield func(Item) bool) {
	// In a game with errors, a card may have a name and no definition.
	for card := range battle.DefID(min(len(c.Battle.Cards), len(c.Battle.Defs)-1)) {
		if !yield(CardItem(1 + card)) {
			return
		}
	}
	for status := range int32(len(c.Battle.Statuses)) {
		if !yield(RelicItem(status)) {
			return
		}
	}
}

// ItemID returns the id of a card or a status. One of each may have the same.
func (c *Content) ItemID(item Item) string {
	if item.IsRelic() {
		return c.Battle.Statuses[item.Relic()].ID
	}
	return c.Battle.Defs[item].ID
}

// FindItem returns the card of an id, or with no card the relic of one.
func (c *Content) FindItem(card, relic string) (_ Item, known bool) {
	if card != "" {
		id, known := c.Battle.Cards[card]
		return CardItem(id), known
	}
	status, known := c.Battle.StatusIDs[relic]
	return RelicItem(status), known
}

func (c *Content) goods(item Item) (*battle.Goods, []string) {
	if item.IsRelic() {
		status := &c.Battle.Statuses[item.Relic()]
		return &status.Goods, status.Tags
	}
	def := &c.Battle.Defs[item]
	return &def.Goods, def.Tags
}

// Price returns what a shop asks for an item. No shop has one that has no price.
func (c *Content) Price(item Item) (_ int32, has bool) {
	goods, _ := c.goods(item)
	return goods.Price, goods.HasPrice
}

func (c *Content) weight(item Item) uint64 {
	goods, _ := c.goods(item)
	return uint64(goods.Weight)
}

// Pool appends all that a shelf of a reward, a shop or a relic may show to a player who fights as a character.
func (c *Content) Pool(into []Item, verb rule.Verb, shelf rule.Shelf, character battle.DefID) []Item {
	before := len(into)
	into = c.Tagged(into, verb, shelf, character)
	return into[:before+len(slices.DeleteFunc(into[before:], func(item Item) bool {
		_, priced := c.Price(item)
		return verb == rule.Shop && !priced || c.weight(item) == 0
	}))]
}

// Tagged is Pool with those that have no price or no chance. An upgrade or a token often has its tags only because it
// is like another card, so those are left out unless they are all that the shelf names.
func (c *Content) Tagged(into []Item, verb rule.Verb, shelf rule.Shelf, character battle.DefID) []Item {
	before := len(into)
	for item := range c.Items {
		if (verb != rule.Relic || item.IsRelic()) && c.fits(item, verb, shelf, character) {
			into = append(into, item)
		}
	}
	isExtra := func(item Item) bool {
		return !item.IsRelic() && (c.Battle.Defs[item].IsUpgrade || c.Battle.Defs[item].Token)
	}
	if !slices.ContainsFunc(into[before:], func(item Item) bool { return !isExtra(item) }) {
		return into
	}
	return into[:before+len(slices.DeleteFunc(into[before:], isExtra))]
}

// MayChange reports whether remove: or upgrade: lets the player pick a card of their deck.
func (c *Content) MayChange(verb rule.Verb, shelf rule.Shelf, card, character battle.DefID) bool {
	return (verb != rule.Upgrade || c.Battle.Defs[card].Upgrade != 0) && c.fits(CardItem(card), verb, shelf, character)
}

func (c *Content) fits(item Item, verb rule.Verb, shelf rule.Shelf, character battle.DefID) bool {
	return slices.ContainsFunc(shelf.Tags, func(all []string) bool {
		return !slices.ContainsFunc(all, func(tag string) bool { return !c.isNamed(item, verb, tag, character) })
	})
}

// relicNamed finds the status of relic:NAME. An id comes before a tag that is spelt the same.
func (c *Content) relicNamed(verb rule.Verb, name string) (status int32, is bool) {
	if verb == rule.Relic {
		status, is = c.Battle.StatusIDs[name]
	}
	return status, is
}

// isNamed reports whether a word after a verb's colon takes in an item.
func (c *Content) isNamed(item Item, verb rule.Verb, tag string, character battle.DefID) bool {
	if status, isStatus := c.relicNamed(verb, tag); isStatus {
		return item == RelicItem(status)
	}
	_, tags := c.goods(item)
	return slices.Contains(tags, tag) || tag == rule.AnyWord && !item.IsRelic() ||
		tag == rule.CharacterWord && slices.Contains(tags, c.Battle.Defs[character].ID)
}

// checkTag says why a word cannot stand after the colon of a verb that picks.
func (c *Content) checkTag(l *rule.Linker, verb rule.Verb, name rule.Word) *rule.Fault {
	b, word := &c.Battle, name.Text
	_, isStatus := c.relicNamed(verb, word)
	ofCards := verb != rule.Relic && (b.CardTags[word] || word == rule.AnyWord)
	ofStatuses := verb != rule.Remove && verb != rule.Upgrade && b.StatusTags[word]
	if isStatus || ofCards || ofStatuses || word == rule.CharacterWord {
		return nil
	}
	if verb == rule.Relic {
		names := slices.AppendSeq(slices.Collect(maps.Keys(b.StatusIDs)), maps.Keys(b.StatusTags))
		return l.Unknown(diag.UnknownBattle, "status", name, slices.Values(names))
	}
	names := slices.AppendSeq(slices.Collect(maps.Keys(b.CardTags)), maps.Keys(b.StatusTags))
	names = slices.DeleteFunc(append(names, rule.AnyWord, rule.CharacterWord), func(n string) bool { return n == word })
	fault := l.Unknown(diag.UnknownBattle, "tag", name, slices.Values(names))
	fault.Message = "no battle card has the tag " + diag.Quote(word)
	if _, isCard := b.Cards[word]; isCard {
		fault.Hint = "that is a card's id: give the card a tag, or write gain:" + word + " or lose:" + word
	}
	return fault
}

// IsOnlyTag reports whether a name is a tag of battle cards, and the id of none.
func (c *Content) IsOnlyTag(name string) bool {
	_, isCard := c.Battle.Cards[name]
	return !isCard && (c.Battle.CardTags[name] || name == rule.AnyWord)
}
