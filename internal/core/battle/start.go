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
	Board      []DefID // the enemy's
	Clear      bool
	Tied       []int32  // the player's stacks of each of Content.Tied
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

// makeRoom allocates at once what most fights need, which costs far less than letting each list grow to it.
func (s *State) makeRoom(content *Content, setup *Setup) {
	const usual = 8
	cards := len(setup.Fighters[0].Deck) + len(setup.Fighters[1].Deck)
	hand, board := int(content.HandLimit), int(content.BoardSize)
	ids := make([]ID, 2*cards+2*hand+3*board+usual)
	take := func(count int) (list []ID) {
		list, ids = ids[:0:count], ids[count:]
		return list
	}
	for i := range s.Sides {
		deck := len(setup.Fighters[i].Deck)
		s.Sides[i].Zones = [NoZone][]ID{Deck: take(deck), Hand: take(hand), Board: take(board), Graveyard: take(deck)}
	}
	s.ready, s.moved = take(board)[:board], take(usual)
	s.Cards, s.Events = make([]Card, 0, 3+cards+len(setup.Board)), make([]Event, 0, 2*usual)
	s.steps, s.hits, s.ghosts = make([]step, 0, usual/2), make([]hit, 0, usual/2), make([]ghost, 0, usual/4)
}

// Start begins a fight in s, which may be an old one, and resolves it until a player must act.
func (s *State) Start(content *Content, setup *Setup, seed uint64) {
	if s.Cards == nil {
		s.makeRoom(content, setup)
	}
	s.reset(content, seed, setup.Fighters[0].Def, setup.Fighters[1].Def)
	if setup.EnemyFirst {
		s.Active = 2
	}
	enemy := &setup.Fighters[1]
	s.Clear = setup.Clear
	s.Deckless = len(enemy.Deck) == 0 && (s.Clear || len(setup.Board) > 0 || s.Cards[2].hasMoves())
	for i := range setup.Fighters {
		s.deal(ID(i+1), &setup.Fighters[i])
	}
	for i := range setup.Fighters {
		s.equip(ID(i+1), &setup.Fighters[i])
	}
	for i, stacks := range setup.Tied {
		s.hold(1, s.Tied[i], stacks)
	}
	s.lineUp(setup.Board)
	s.push(startTurnStep)
	in := s.contextOf(1)
	for _, modifier := range slices.Backward(setup.Modifiers) {
		s.push(settleStep)
		s.startList(modifier, &in)
	}
	if s.settle(); s.Mulligan {
		s.push(mulliganStep).In.Owner = s.Active.Opponent()
		s.push(mulliganStep).In.Owner = s.Active
	}
	s.ResolveUntilStable()
}

// equip gives a player what they bring to the fight.
func (s *State) equip(player ID, fighter *Fighter) {
	s.rollHealth(player)
	if card := &s.Cards[player]; fighter.MaxHealth != 0 {
		card.MaxHealth = sum(0, fighter.MaxHealth)
		card.Health = min(fighter.Health, card.MaxHealth)
		s.unsettled = s.unsettled || card.Health <= 0
	}
	if !s.isDeckless(player) || s.Def(player).powers {
		s.Side(player).MaxEnergy = min(s.StartingEnergy, s.MaxEnergy)
	}
	for _, status := range fighter.Statuses {
		s.hold(player, status, 1)
	}
}

// lineUp brings the enemy's creatures to the board. All are there before any picks its first move.
func (s *State) lineUp(board []DefID) {
	for _, def := range board {
		if s.hasRoom(2, s.Defs[def].Slot) {
			s.enter(s.create(def, 2), 0)
		}
	}
	if s.uses(entries) {
		s.plans = s.plans[:0]
		s.beginMoves(2)
		for _, id := range s.Side(2).Zones[Board] {
			s.beginMoves(id)
		}
	}
}

// rollHealth adds to the health of one that is as printed, if that is a range.
func (s *State) rollHealth(id ID) {
	if card, def := &s.Cards[id], s.Def(id); def.HealthSpread > 0 && card.MaxHealth == def.Health {
		more := int32(s.Rand.Index(int(def.HealthSpread) + 1))
		card.Health, card.MaxHealth = card.Health+more, card.MaxHealth+more
	}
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
	if s.Defs[fighter.Def].Shuffle {
		s.shuffle(deck)
	}
	if side.Zones[Deck] = deck; s.uses(innateCards) {
		isInnate := func(id ID) int { return int(s.Def(id).HandRules & Innate) }
		slices.SortStableFunc(deck, func(a, b ID) int { return isInnate(a) - isInnate(b) })
	}
	size := s.OpeningHand
	if player != s.Active && !s.Deckless {
		size++
	}
	for range min(int(size), int(s.HandLimit), len(deck)) {
		s.shift(side.Zones[Deck][len(side.Zones[Deck])-1], Hand)
	}
}
