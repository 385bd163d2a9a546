package battle

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/rng"
)

// Fighter is one side of a fight.
type Fighter struct {
	Def  DefID
	Deck []DefID

	Health, MaxHealth int32   // with a MaxHealth of 0, both are as printed
	Statuses          []int32 // held from the start, one stack of each
}

// Setup is a fight from its beginning. The player is 1 and the enemy 2.
type Setup struct {
	Fighters   [2]Fighter
	EnemyFirst bool
	Modifiers  []ListID // run for the player, just before the first turn
}

// reset empties s, keeping what it has allocated, and seats the two players.
func (s *State) reset(content *Content, seed uint64, first, second DefID) {
	(&State{Content: content, Rand: rng.Rand(seed), Active: 1}).Clone(s)
	s.Cards = append(s.Cards, Card{Zone: NoZone})
	s.startTallies()
	for i, def := range [...]DefID{first, second} {
		s.Cards[s.create(def, ID(i+1))].Zone = Board
	}
}

// Start begins a fight in s, which may be an old one, and resolves it until a player must act.
func (s *State) Start(content *Content, setup *Setup, seed uint64) {
	s.reset(content, seed, setup.Fighters[0].Def, setup.Fighters[1].Def)
	if setup.EnemyFirst {
		s.Active = 2
	}
	for i := range setup.Fighters {
		s.deal(ID(i+1), &setup.Fighters[i])
	}
	s.push(startTurnStep)
	in := s.contextOf(1)
	for _, modifier := range slices.Backward(setup.Modifiers) {
		s.push(settleStep)
		s.startList(modifier, &in)
	}
	s.ResolveUntilStable()
}

// deal makes a player's deck and opening hand. A card's id follows from neither its name nor its place in the deck.
func (s *State) deal(player ID, fighter *Fighter) {
	first, side := ID(len(s.Cards)), s.Side(player)
	deck, number := side.Zones[Deck], s.Cards[first-1].Number+1
	s.Cards = slices.Grow(s.Cards, len(fighter.Deck))[:int(first)+len(fighter.Deck)]
	for i := range fighter.Deck {
		deck = append(deck, first+ID(i))
		swap := s.Rand.Index(i + 1)
		deck[i], deck[swap] = deck[swap], deck[i]
	}
	for i, def := range fighter.Deck {
		id := deck[len(deck)-1-i]
		s.Cards[id].print(&s.Defs[def], player, number+int32(id-first))
		s.Cards[id].Zone = Deck
		s.reactive.add(&s.Defs[def])
	}
	for i := len(deck) - 1; i > 0 && s.Defs[fighter.Def].Shuffle; i-- {
		swap := s.Rand.Index(i + 1)
		deck[i], deck[swap] = deck[swap], deck[i]
	}
	side.Zones[Deck] = deck
	size := s.OpeningHand
	if player != s.Active {
		size++
	}
	for range min(int(size), int(s.HandLimit), len(deck)) {
		s.shift(side.Zones[Deck][len(side.Zones[Deck])-1], Hand)
	}
}
