package lab

import (
	"github.com/cardloom/cardloom/internal/ai"
	"github.com/cardloom/cardloom/internal/battle"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/rng"
)

// Contest is fights between two AIs, over every character and encounter of some games.
// They come in pairs: one deal, played from both seats, so that neither a deck's strength nor a lucky hand favours either.
type Contest struct {
	Games   []*game.Content // each must have an encounter
	Seed    uint64
	Workers int
}

// longestFight is the turns after which a fight of a contest is a draw.
const longestFight = 200

// Rate plays so many fights, and returns the share that the first AI won.
func (c Contest) Rate(first, second ai.Settings, fights int) Estimate {
	var won int64
	for _, wins := range c.play(0, (fights+1)/2, func(int) (a, b ai.Settings) { return first, second }) {
		won += wins[0]
	}
	return rateOf(won, int64(fights+fights%2))
}

// play returns each AI's wins in each of the pairs that are numbered from the given one.
func (c Contest) play(from uint64, pairs int, contenders func(pair int) (a, b ai.Settings)) [][2]int64 {
	wins := make([][2]int64, pairs)
	share(pairs, c.Workers, func() func(int) bool {
		players := make([]fighters, len(c.Games)) // what they have learnt of a game's cards is kept from fight to fight
		return func(pair int) bool {
			number := from + uint64(pair)
			random, which := rng.Rand(rng.Derive(c.Seed, number)), number%uint64(len(c.Games))
			b, seats := &c.Games[which].Battle, &players[which]
			// Characters are numbered in a row, after the cards.
			character := battle.DefID(1 + len(b.Cards) + random.Index(len(b.Characters)))
			fight := &game.NewFight(c.Games[which], 0, character, int32(random.Index(len(b.Encounters)))).Fight
			var settings [2]ai.Settings
			settings[0], settings[1] = contenders(pair)
			deal, minds := random.Next(), random.Next()
			for swap := range 2 {
				seats[0].Use, seats[1].Use = &settings[swap], &settings[1-swap]
				fight.Restart(deal)
				seats.reseed(minds)
				if seats.fight(fight.State, longestFight); fight.State.Result.Winner() != 0 {
					wins[pair][(fight.State.Result.Winner()-1)^swap]++
				}
			}
			return true
		}
	})
	return wins
}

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
