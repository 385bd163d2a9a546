package ai

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// fighter is a creature, as far as an attack on or by it goes.
type fighter struct {
	attack, health int64
	worth          int64 // to its side
	has            battle.Keywords
	guards         bool
	used           bool
}

// trades is what one side's attacks could do to the board that it sees.
type trades struct {
	gain    int64 // the worth that they could kill, less what that would cost
	through int64 // the damage that could get past the Guards instead
}

// tradeRates are the worth of a creature's point of health, and of a point of damage to a player.
type tradeRates struct{ health, face int64 }

// sortForTrades puts the Guards first, and then the others, each from the most valuable.
func sortForTrades(board []fighter) {
	slices.SortFunc(board, func(a, b fighter) int {
		if a.guards != b.guards {
			return cmp.Compare(oneIf(b.guards), oneIf(a.guards))
		}
		return cmp.Compare(b.worth, a.worth)
	})
}

func oneIf(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// tradesOf kills the Guards, and then each other creature that is worth more than the attackers that it takes.
func tradesOf(attackers, defenders []fighter, rates tradeRates) (t trades) {
	for i := range attackers {
		a := &attackers[i]
		if a.used = a.has&barring != 0 || a.attack == 0; !a.used {
			t.through += a.attack
		}
	}
	left, gain := t.through, int64(0)
	for i := 0; i < len(defenders) && left > 0; i++ {
		target := &defenders[i]
		if target.has&hiding&spent != 0 {
			continue
		}
		team, attack, loss := killers(attackers, target, rates)
		profit := target.worth - loss
		switch {
		case target.guards && team == 0:
			return trades{t.gain, 0}
		case target.guards:
			t.through -= attack
		case team == 0 || profit <= attack*rates.face:
			continue
		default:
			profit -= attack * rates.face
		}
		for ; team != 0; team &= team - 1 {
			attackers[bits.TrailingZeros64(team)].used = true
		}
		left, gain = left-attack, gain+profit
		t.gain = max(t.gain, gain)
	}
	return t
}

// killers picks unused attackers that together kill a target cheaply: a bit for each, or 0 if they cannot.
func killers(attackers []fighter, target *fighter, rates tradeRates) (team uint64, attack, loss int64) {
	health, shielded := target.health, target.has&shielding != 0
	for health > 0 {
		best, bestLoss, bestDealt, bestCost := -1, int64(0), int64(0), int64(0)
		for i := range attackers[:min(len(attackers), 64)] {
			a := &attackers[i]
			if a.used || team>>i&1 != 0 {
				continue
			}
			dealt := min(a.attack, health)
			if shielded {
				dealt = 1
			} else if a.has&killing != 0 {
				dealt = health
			}
			lost := a.lossAgainst(target, rates)
			cost := lost + a.attack*rates.face
			finishes, bestFinishes := dealt == health, bestDealt == health
			if best < 0 || finishes && !bestFinishes || finishes == bestFinishes && cost*bestDealt < bestCost*dealt {
				best, bestLoss, bestDealt, bestCost = i, lost, dealt, cost
			}
		}
		if best < 0 {
			return 0, 0, 0
		}
		team, attack, loss = team|1<<best, attack+attackers[best].attack, loss+bestLoss
		if !shielded {
			health -= bestDealt
		}
		shielded = false
	}
	return team, attack, loss
}

// lossAgainst is what an attacker loses as its target strikes back.
func (a *fighter) lossAgainst(target *fighter, rates tradeRates) int64 {
	switch {
	case target.attack == 0:
		return 0
	case a.has&shielding != 0:
		return a.worth / 4
	case target.attack >= a.health || target.has&killing != 0:
		return a.worth
	}
	return target.attack * rates.health
}
