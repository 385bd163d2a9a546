package sim

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// What the things that a player carries through a run are worth, on the scale of death.
const (
	marginWorth = 8000 // a whole margin more in every fight to come
	woundsCost  = 2000 // all health gone; it grows with the square of what is missing
	healthWorth = 600  // as much health as the character began with
	relicWorth  = 150  // beside what practice shows, since the story may have a use for it
	priceWorth  = 120  // enough in a purse for one thing at the mean price
	// purseSpan is how many mean prices of a purse count. More would hardly be spent.
	purseSpan = 8
)

// market is what all players of a game with runs know alike.
type market struct {
	practice
	purses    []world.Slot
	meanPrice int64
}

func newMarket(c *game.Content, offered []game.Item, fights int) *market {
	m := &market{practice: practice{content: c, fights: fights}}
	for intent := range c.Intents {
		if intent.Verb == rule.Battle {
			m.encounters = append(m.encounters, intent.Target)
		} else if intent.Verb == rule.Shop && !c.Schema.Slots[intent.Stock.Purse].IsHealth {
			m.purses = lists.AddOnce(m.purses, intent.Stock.Purse)
		}
	}
	if slices.Sort(m.encounters); len(m.encounters) == 0 {
		m.encounters = []int32{0}
	}
	m.encounters = slices.Compact(m.encounters)
	var sum, count int64
	for _, item := range offered {
		if price, has := c.Price(item); has {
			sum, count = sum+int64(price), count+1
		}
	}
	m.meanPrice = max(sum/max(count, 1), 1)
	return m
}

// stakes is how one player values what they carry from fight to fight.
type stakes struct {
	*market
	known map[exercise]int64 // what it has asked of the practice, which is slower to ask
}

// recall returns the quality of an item, or for none the margin of an encounter.
func (s *stakes) recall(e exercise) int64 {
	value, known := s.known[e]
	switch {
	case known:
		return value
	case e.item == 0:
		value = s.margin(e)
	default:
		value = s.quality(e.character, e.item)
	}
	s.known[e] = value
	return value
}

// wound returns the hundredths of their health that an encounter costs a character with their first deck: at least 1,
// and past 100 if they lose.
func (s *stakes) wound(character battle.DefID, encounter int32) int64 {
	return max(1, 100*(wholeMargin-s.recall(exercise{character, 0, encounter}))/wholeMargin)
}

// ofDeck is the worth of a deck to a character: that of its mean card.
func (s *stakes) ofDeck(deck []battle.DefID, character battle.DefID) int64 {
	if len(deck) == 0 {
		return -marginWorth
	}
	var sum int64
	for _, card := range deck {
		sum += s.recall(exercise{character, game.CardItem(card), allEncounters})
	}
	return marginWorth * sum / (wholeMargin * int64(len(deck)))
}

func (s *stakes) ofRelic(status int32, character battle.DefID) int64 {
	return relicWorth + marginWorth*s.recall(exercise{character, game.RelicItem(status), allEncounters})/wholeMargin
}

// ofAmount is the worth of a variable's standing at a value.
func (s *stakes) ofAmount(g *game.Game, slot world.Slot, value int64) int64 {
	switch def, health := &g.World.Slots[slot], &g.World.Health; {
	case slot == health.Now:
		most, printed := int64(g.World.Values[health.Max]), int64(g.World.Values[health.Printed])
		missing := 100 * (most - value) / most
		return healthWorth*value/max(printed, 1) - woundsCost*missing*missing/(100*100) -
			2*death*int64(rule.OneIf(value <= 0))
	case def.IsHealth:
		return healthWorth * value / max(int64(g.World.Values[health.Printed]), 1)
	default:
		mean := s.meanPrice * int64(def.Unit())
		return priceWorth * min(value, purseSpan*mean) / mean
	}
}

// of is the worth of all that the player carries, given their deck.
func (s *stakes) of(g *game.Game, deck []battle.DefID) int64 {
	worth := s.ofDeck(deck, g.Character())
	for _, status := range g.Relics() {
		worth += s.ofRelic(status, g.Character())
	}
	for _, purse := range s.purses {
		worth += s.ofAmount(g, purse, int64(g.World.Values[purse]))
	}
	if h := &g.World.Health; h.Now != world.Nothing {
		worth += s.ofAmount(g, h.Now, int64(g.World.Values[h.Now])) + s.ofAmount(g, h.Max, int64(g.World.Values[h.Max]))
	}
	return worth
}
