package ai

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// openingTurns is for how many turns an opening hand has to serve.
const openingTurns = 3

// mulligan swaps each card that is of clearly less use in the first turns than one from the deck is likely to be.
func (s *search) mulligan(state *battle.State, legal []battle.Action) battle.Action {
	deck, sum := state.Side(state.ToAct()).Zones[battle.Deck], int64(0)
	for _, id := range deck {
		sum += s.earlyUse(state, id)
	}
	at := slices.IndexFunc(legal, func(a battle.Action) bool {
		return a.Kind == battle.Swap && 3*s.earlyUse(state, a.Source)*int64(len(deck)) < 2*sum
	})
	if at < 0 {
		return idle(legal)
	}
	return legal[at]
}

// earlyUse is a card's worth for its cost, by how many of the first turns could pay for it.
func (s *search) earlyUse(state *battle.State, id battle.ID) (use int64) {
	def := state.Def(id)
	worth := s.defs[state.Cards[id].Def].held
	if state.Deckless && state.ToAct() == 1 {
		worth = s.pacesOfGame().defs[state.Cards[id].Def].played.worth()
	}
	for turn := int32(1); turn <= openingTurns && def.HandRules&battle.Barred == 0; turn++ {
		if def.Cost <= min(state.StartingEnergy+turn*state.EnergyGrowth, state.MaxEnergy) {
			use += max(worth, 0) / int64(def.Cost+1)
		}
	}
	return use
}
