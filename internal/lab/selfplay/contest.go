// Package selfplay pits two settings of the battle AI against each other, to rate them and to fit its weights.
package selfplay

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/lab/sim"
	"github.com/cardloom/cardloom/internal/lab/stats"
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
func (c Contest) Rate(first, second ai.Settings, fights int) stats.Estimate {
	var won int64
	for _, wins := range c.play(0, (fights+1)/2, func(int) (a, b ai.Settings) { return first, second }) {
		won += wins[0]
	}
	return stats.Rate(won, int64(fights+fights%2))
}

// play returns each AI's wins in each of the pairs that are numbered from the given one.
func (c Contest) play(from uint64, pairs int, contenders func(pair int) (a, b ai.Settings)) [][2]int64 {
	wins := make([][2]int64, pairs)
	sim.InParallel(pairs, c.Workers, func() func(int) bool {
		players := make([][2]ai.Player, len(c.Games)) // what they have learnt of a game's cards is kept from fight to fight
		return func(pair int) bool {
			number := from + uint64(pair)
			random, which := rng.Rand(rng.Derive(c.Seed, number)), number%uint64(len(c.Games))
			b, seats := &c.Games[which].Battle, &players[which]
			// Characters are numbered in a row, after the cards.
			character := battle.DefID(1 + len(b.Cards) + random.Index(len(b.Characters)))
			fight := &game.NewFight(c.Games[which], 0, character, int32(random.Index(len(b.Encounters)))).Fight
			var settings [2]ai.Settings
			settings[0], settings[1] = contenders(pair)
			deal, playerSeed := random.Next(), random.Next()
			for swap := range 2 {
				for seat := range seats {
					seats[seat].Use = &settings[seat^swap]
					seats[seat].Memory = ai.Memory{Rand: rng.Derive(playerSeed, uint64(seat+1))}
				}
				fight.Restart(deal)
				if winner := playOut(fight.State, seats); winner != 0 {
					wins[pair][(winner-1)^swap]++
				}
			}
			return true
		}
	})
	return wins
}

// playOut returns the winner, or 0 for a draw.
func playOut(s *battle.State, seats *[2]ai.Player) int {
	for s.Result == battle.Undecided && s.Turn <= longestFight {
		s.Execute(seats[s.ToAct()-1].Choose(s))
	}
	return s.Result.Winner()
}
