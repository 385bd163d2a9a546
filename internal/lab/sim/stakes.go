package sim

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/price"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// What the things that a player carries through a run are worth, on the scale of death.
const (
	deckWorth   = 8000 // a deck as strong as the one that the character began with
	relicWorth  = 500
	woundsCost  = 2000 // all health gone; it grows with the square of what is missing
	healthWorth = 600  // as much health as the character began with
	priceWorth  = 120  // enough in a purse for one thing at the mean price
	// purseSpan is how many mean prices of a purse count. More would hardly be spent.
	purseSpan = 8
)

// stakes is how a player values what they carry from fight to fight. Cards are judged on paper, by their point values.
type stakes struct {
	content   *game.Content
	points    []int64 // by card
	burdens   []int64 // by card: the energy and the draw that it takes, in halves of an energy
	began     []int64 // by character: the strength of their deck
	relics    []int64 // by status
	purses    []world.Slot
	meanPrice int64

	toughness     []int64 // by encounter: the health of all that must be beaten
	meanToughness int64   // of those that are no boss's
}

func newStakes(c *game.Content, offered []game.Item) *stakes {
	b := &c.Battle
	s, pricer := &stakes{content: c}, price.New(b)
	for id := range b.Defs {
		var points int64
		def := &b.Defs[id]
		if def.Kind != battle.Player {
			for _, part := range pricer.Parts(def) {
				points += part.Points
			}
		}
		cost := int64(def.Cost)
		if def.CostsAll {
			cost = battle.UsualStat
		}
		s.points, s.burdens = append(s.points, points), append(s.burdens, 2*cost+1)
	}
	s.began = lists.Map(b.Defs, func(def battle.Def) int64 { return max(s.strength(def.Deck), battle.Whole) })
	for status := range int32(len(b.Statuses)) {
		s.relics = append(s.relics, relicWorth*int64(1-2*rule.OneIf(pricer.Status(status, 1, 0).Points < 0)))
	}
	s.findPurses(offered)
	s.sizeUpEnemies()
	return s
}

func (s *stakes) findPurses(offered []game.Item) {
	for intent := range s.content.Intents {
		if intent.Verb == rule.Shop && !s.content.Schema.Slots[intent.Stock.Purse].IsHealth {
			s.purses = lists.AddOnce(s.purses, intent.Stock.Purse)
		}
	}
	var sum, count int64
	for _, item := range offered {
		if price, has := s.content.Price(item); has {
			sum, count = sum+int64(price), count+1
		}
	}
	s.meanPrice = max(sum/max(count, 1), 1)
}

func (s *stakes) sizeUpEnemies() {
	b := &s.content.Battle
	onlyBosses := !slices.ContainsFunc(b.Encounters, func(e battle.Encounter) bool { return !e.Boss })
	var sum, count int64
	for i := range b.Encounters {
		e := &b.Encounters[i]
		health := int64(b.Defs[e.Enemy].Health * rule.OneIf(!e.Clear))
		for _, creature := range e.Board {
			health += int64(b.Defs[creature].Health)
		}
		if s.toughness = append(s.toughness, health); !e.Boss || onlyBosses {
			sum, count = sum+health, count+1
		}
	}
	s.meanToughness = max(sum/count, 1)
}

// strength is what a deck gives for each energy, counting a draw as half of one.
func (s *stakes) strength(deck []battle.DefID) int64 {
	var points, burden int64
	for _, card := range deck {
		points, burden = points+s.points[card], burden+s.burdens[card]
	}
	return 2 * points / max(burden, 1)
}

// ofDeck is the worth of a deck to a character.
func (s *stakes) ofDeck(deck []battle.DefID, character battle.DefID) int64 {
	return deckWorth * s.strength(deck) / s.began[character]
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
		worth += s.relics[status]
	}
	for _, purse := range s.purses {
		worth += s.ofAmount(g, purse, int64(g.World.Values[purse]))
	}
	if h := &g.World.Health; h.Now != world.Nothing {
		worth += s.ofAmount(g, h.Now, int64(g.World.Values[h.Now])) + s.ofAmount(g, h.Max, int64(g.World.Values[h.Max]))
	}
	return worth
}
