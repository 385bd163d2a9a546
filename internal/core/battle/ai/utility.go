package ai

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// scores holds each term in thousandths of a point, signed so that more is better.
type scores [termCount]int64

func (s *scores) weighted(w *Weights, from, to Term) (sum int64) {
	for term := from; term < to; term++ {
		sum += s[term] * w[term] / battle.Whole
	}
	return sum
}

// utility is how good a state is for a player, with the other about to act.
func (k *knowledge) utility(s *battle.State, me battle.ID, w *Weights) int64 {
	var terms scores
	k.measure(&terms, s, me, w)
	return terms.weighted(w, 0, termCount)
}

func (k *knowledge) measure(terms *scores, s *battle.State, me battle.ID, w *Weights) {
	enemy := me.Opponent()
	var theirs scores
	mine, others := &k.forces[0], &k.forces[1]
	k.measureSide(terms, mine, s, me, w)
	k.measureSide(&theirs, others, s, enemy, w)
	terms[countdowns] += k.sweeps(mine, others)
	theirs[countdowns] += k.sweeps(others, mine)

	sortForTrades(mine.board)
	reply := tradesOf(others.board, mine.board, tradeRates{health: k.Health * 3 / 2, face: k.Damage / 2})
	terms[health] = k.life(s, mine.health)
	terms[enemyHealth] = -k.life(s, others.health)
	terms[danger] = -k.threat(reply.through, mine.health-others.fuse, true)
	terms[exposure] = -reply.gain
	terms[pressure] = k.threat(mine.attack-others.guards, others.health-mine.fuse, false)
	terms[enemyBoard] = -theirs.weighted(w, creatures, enemyBoard)
	terms[hand], terms[enemyHand] = k.cards(s.Side(me)), -k.cards(s.Side(enemy))

	for _, id := range s.Side(me).Zones[battle.Hand] {
		card := &s.Cards[id]
		terms[handQuality] += k.defs[card.Def].held
		if def := s.Def(id); !card.IsBlank() {
			terms[handQuality] += int64(def.Cost-card.Cost)*k.Energy + int64(card.OwnAttack-def.Attack)*k.Attack + int64(card.Health-def.Health)*k.Health
		}
	}
	terms[readiness] = k.readiness(s, me)
}

// forces is what a side can take and deal, in points of health.
type forces struct {
	health, guards, attack int64
	fuse                   int64 // what its countdowns will deal to the other player as its next turn starts
	board                  []fighter
	sweeps                 []sweep
}

// sweep is damage that a countdown will deal to each creature of the other side.
type sweep struct {
	damage int64
	turns  int32
}

// measureSide fills in the terms from creatures to statuses.
func (k *knowledge) measureSide(terms *scores, f *forces, s *battle.State, player battle.ID, w *Weights) {
	side := s.Side(player)
	*f = forces{health: int64(s.Cards[player].Health), board: f.board[:0], sweeps: f.sweeps[:0]}
	terms[supply] = int64(side.MaxEnergy) * k.Energy * k.Within(battle.UsualLife) / battle.Whole
	for _, id := range side.Zones[battle.Board] {
		card := &s.Cards[id]
		if card.Kind == battle.Creature {
			k.measureCreature(terms, card, f, w)
		}
		if card.Supply > 0 {
			turns := cmp.Or(card.Countdown, battle.UsualLife)
			terms[supply] += int64(card.Supply) * k.Energy * k.Within(turns) / battle.Whole
		}
		if card.Slot() == battle.Weapon {
			f.attack += int64(card.Attack()) * int64(card.AttacksPerTurn())
			f.board = append(f.board, fighter{attack: int64(card.Attack()), health: many, has: hiding & spent})
			terms[attack] += k.Weapon(card.Attack(), card.Health) / 2 // a creature's attack is good for as many turns
		}
		if card.Silenced() {
			continue
		}
		worth := &k.defs[card.Def]
		terms[powers] += worth.powers
		if ending := &worth.threats[attacker].ending; card.Countdown > 0 {
			if f.fuse += ending.face * oneIf(card.Countdown == 1); ending.sweep > 0 {
				f.sweeps = append(f.sweeps, sweep{ending.sweep, card.Countdown})
			}
		}
		for i, run := range worth.triggers {
			t := &s.Def(id).Triggers[i]
			if card.FiredOnce>>i&1 != 0 || t.Zone != battle.Board || t.On == battle.Entered && t.Of.Who == battle.Self {
				continue
			}
			term := triggers
			if card.Countdown > 0 {
				term = countdowns
			}
			times, _ := k.Firings(t, card.Countdown)
			terms[term] += run * times / battle.Whole
		}
	}
	for _, st := range s.Stacks {
		if s.Cards[st.Holder].Owner() == player {
			k.measureStatus(terms, s, st, f)
		}
	}
}

// root is the square root of a whole number, in thousandths. It is exact on every platform.
func root(n int64) int64 { return int64(math.Sqrt(float64(max(n, 0))) * battle.Whole) }

func (k *knowledge) measureCreature(terms *scores, card *battle.Card, f *forces, w *Weights) {
	strength, life, has := int64(card.Attack()), int64(max(card.Health, 0)), card.Keywords()
	stays := int64(battle.Whole)
	if card.Countdown > 0 {
		stays -= k.After(card.Countdown) / 2
	}
	// Attack and health are each worth more with the other: the one is dealt for as long as the other lasts.
	deals, both := strength*battle.Whole, root(strength*life)
	if has&barring == 0 {
		f.attack += strength * int64(card.AttacksPerTurn())
	} else {
		deals, both = deals/3, both*4/7 // it still strikes back
	}
	share := func(price, n int64) int64 { return price * n / battle.Whole * stays / battle.Whole }
	own := [...]int64{
		creatures: share(k.Attack, min(strength, 1)*battle.Whole),
		attack:    share(k.Attack, deals+both*2/3),
		toughness: share(k.Health, life*battle.Whole+both),
		keywords:  0,
	}
	for left := has; left != 0; left &= left - 1 {
		row := bits.TrailingZeros32(uint32(left))
		own[keywords] += battle.KeywordTable[row].OnBoard(k.Keywords[row], strength, life)
	}
	worth := k.defs[card.Def].powers
	for term := creatures; term <= keywords; term++ {
		terms[term] += own[term]
		worth += own[term] * w[term] / battle.Whole
	}
	if len(f.board) == 0 {
		terms[creatures] += k.Attack / 3 // with any creature at all, a side chooses the trades
	}
	f.guards += shield(card)
	f.board = append(f.board, fighter{
		attack: strength * int64(card.AttacksPerTurn()), health: life, worth: worth, has: has, guards: isGuard(card),
	})
}

// sweeps corrects the price of a side's sweeps, which is for a usual board, toward what they would do to this one.
func (k *knowledge) sweeps(own, other *forces) (correction int64) {
	for _, sweep := range own.sweeps {
		hit := int64(0)
		for i := range other.board {
			if target := &other.board[i]; target.health <= sweep.damage && target.has&shielding == 0 {
				hit += target.worth * 2 / 3
			} else {
				hit += sweep.damage * k.Health
			}
		}
		correction += (hit/int64(sweep.turns) - 2*sweep.damage*k.Health*k.After(sweep.turns)/battle.Whole) * 2 / 5
	}
	return correction
}

func isGuard(card *battle.Card) bool { return card.Has(blocking) && !card.Has(hiding&spent) }

// shield is the attack that it takes to get past a creature.
func shield(card *battle.Card) int64 {
	switch {
	case !isGuard(card):
		return 0
	case card.Has(shielding):
		return int64(card.Health) + battle.UsualStat
	}
	return int64(card.Health)
}

// measureStatus counts armour and triggers. A status's bonus shows in its holder's own numbers.
func (k *knowledge) measureStatus(terms *scores, s *battle.State, st battle.Stack, f *forces) {
	status, stacks := &s.Statuses[st.Status], int64(st.Stacks)
	switch {
	case status.Absorbs && st.Holder.IsPlayer():
		f.health += stacks
	case status.Absorbs:
		terms[statuses] += stacks * k.Health
	}
	terms[statuses] += k.statuses[st.Status].standing * min(stacks, battle.UsualStat) / int64(1+min(st.Turns, 1))
	for i, run := range k.statuses[st.Status].runs {
		times, _ := k.Firings(&status.Triggers[i], st.Turns)
		if st.Holder.IsPlayer() {
			times /= 3 // a player's health is worth that much less than a creature's
		}
		terms[statuses] += (run.base + run.perStack*min(stacks, 1000)) * times / battle.Whole
	}
}

// life grows as the square root of health, so the last points count most. At full health one more is worth one damage.
func (k *knowledge) life(s *battle.State, health int64) int64 {
	return 2 * root(health*int64(s.Def(1).Health+s.Def(2).Health)/2) * k.Damage / battle.Whole
}

// cards grows likewise, since the more a hand holds, the longer one more card waits to be played.
func (k *knowledge) cards(side *battle.Side) int64 {
	return 2 * root(int64(len(side.Zones[battle.Hand])+1)) * k.Draw / battle.Whole
}

// threat grows with the share of a player's health that could be dealt. In the next turn, it leaps at all of it.
func (k *knowledge) threat(damage, health int64, isNext bool) int64 {
	const whole, leap = 10, 30 // in damage
	if health = max(health, 1); isNext && damage >= health {
		return k.Damage * (whole + leap)
	}
	return k.Damage * whole * min(max(damage, 0), health) / health
}

// readiness is the best response that the player's unspent energy could pay for.
func (k *knowledge) readiness(s *battle.State, me battle.ID) (best int64) {
	side := s.Side(me)
	for _, holders := range [...][]battle.ID{side.Zones[battle.Hand], side.Zones[battle.Board], {me}} {
		for _, id := range holders {
			card := &s.Cards[id]
			for i, use := range k.defs[card.Def].responses {
				r := &s.Def(id).Responses[i]
				if cost := s.ResponseCost(r, id); r.From == card.Zone && cost > 0 && cost <= side.Energy {
					best = max(best, use)
				}
			}
		}
	}
	return best
}
