package selfplay

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/rng"
)

// The course of a fit, with shares in thousandths.
const (
	pairsInRound = 100
	probe        = 350 // how far each weight is moved to try it
	firstStep    = 4   // how far one won pair moves it in the first round; the last round's is a quarter of that
	// A narrow search plays nearly the same moves many times as fast.
	fitWidth, fitNodes = 3, 3000
)

// Fit improves weights by self-play, by simultaneous perturbation. In each pair of fights one AI has every weight
// moved up or down at random, and the other the opposite. The weights then drift toward the winner's.
// It returns their mean over the last half of the rounds, and reports its progress in fights.
func (c Contest) Fit(start ai.Weights, fights int, progress func(played int)) (fitted ai.Weights) {
	const fine = 1000 // steps are smaller than a thousandth
	var weights ai.Weights
	for term, weight := range start {
		weights[term] = weight * fine
	}
	rounds := max(1, fights/(2*pairsInRound))
	for round := range rounds {
		// The numbers past 2³² are the fit's, so that Rate confirms it on fresh deals.
		from := uint64(1<<32 + round*pairsInRound)
		sign := func(pair, term int) int64 { return int64(rng.Derive(^c.Seed, from+uint64(pair))>>term&1)*2 - 1 }
		wins := c.play(from, pairsInRound, func(pair int) (up, down ai.Settings) {
			up = ai.Settings{Level: ai.Beam, Width: fitWidth, Nodes: fitNodes, Threshold: battle.Whole}
			down = up
			for term, weight := range weights {
				nudge := sign(pair, term) * weight * probe / battle.Whole
				up.Weights[term], down.Weights[term] = (weight+nudge)/fine, (weight-nudge)/fine
			}
			return up, down
		})
		for term := range weights {
			var lead int64
			for pair, won := range wins {
				lead += sign(pair, term) * (won[0] - won[1])
			}
			step := weights[term] * lead / 2 * firstStep / battle.Whole * int64(4*rounds-3*round) / int64(4*rounds)
			weights[term] = min(max(weights[term]+step, start[term]*fine/20), start[term]*fine*20)
			if round >= rounds/2 {
				fitted[term] += weights[term]
			}
		}
		progress((round + 1) * 2 * pairsInRound)
	}
	for term := range fitted {
		fitted[term] /= int64(rounds-rounds/2) * fine
	}
	return fitted
}
