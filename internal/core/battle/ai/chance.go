package ai

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// samples is how many ways a chance is tried.
const samples = 4

// try plays a node's action on a copy of from.
// For a chance it goes on from a middling sample, and adds the mean's difference from that to the bias.
func (s *search) try(n *node, from, into *battle.State) bool {
	// Only what was listed in the real battle can be illegal in the copy.
	if from.Cards[n.action.Source].IsBlank() || n.parent == 0 && !from.Allows(n.action) {
		return false
	}
	s.applyLegal(from.Clone(into), n.action, 0)
	if s.racing && n.action.Kind == battle.EndTurn && !s.forWin {
		// What is rolled now is mostly the next intents, which no worth depends on.
		n.rolled, n.bias = into.Rand != from.Rand, n.bias+s.unseenWorth(from)
	} else if n.rolled = into.Rand != from.Rand; n.rolled && !s.forWin {
		var values [samples]int64
		mean := int64(0)
		for luck := range values {
			if luck > 0 {
				s.apply(from.Clone(into), n.action, uint8(luck))
			}
			s.finishAction(into)
			values[luck] = s.rate(into)
			mean += values[luck] / samples
		}
		sorted := values
		slices.Sort(sorted[:])
		n.luck = uint8(slices.Index(values[:], sorted[(samples-1)/2]))
		n.bias += mean - values[n.luck]
		s.apply(from.Clone(into), n.action, n.luck)
	}
	n.random = n.random || n.rolled
	if !s.forWin && into.Turn == from.Turn && into.Active == s.me && s.drew {
		n.bias += int64(into.Side(s.me).Energy) * s.Energy / earlyDraw
	}
	return true
}

// earlyDraw says how little of an energy's price is added for each that is left after a draw,
// with which the new card might be played.
const earlyDraw = 20

// alwaysWins tries a line that won with chance in it again, to tell whether chance had a part.
func (s *search) alwaysWins(line int32) bool {
	for luck := range uint8(3 * samples) {
		if s.replay(line, &s.scratch, (luck+1)*samples).Result.Winner() != int(s.me) {
			return false
		}
	}
	return true
}
