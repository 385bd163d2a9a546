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
	mine, others := k.measureSide(terms, s, me), k.measureSide(&theirs, s, enemy)

	terms[health] = k.life(s, me, mine.health)
	terms[enemyHealth] = -k.life(s, enemy, others.health)
	terms[danger] = -k.threat(others, mine)
	terms[pressure] = k.threat(mine, others)
	terms[enemyBoard] = -theirs.weighted(w, creatures, enemyBoard)
	terms[enemyHand] = -int64(len(s.Side(enemy).Zones[battle.Hand])) * k.Draw

	for _, id := range s.Side(me).Zones[battle.Hand] {
		card := &s.Cards[id]
		terms[hand] += k.Draw
		terms[handQuality] += k.defs[card.Def].held
		if def := s.Def(id); !card.IsBlank() {
			terms[handQuality] += int64(def.Cost-card.Cost)*k.Energy + int64(card.OwnAttack-def.Attack)*k.Attack + int64(card.Health-def.Health)*k.Health
		}
	}
	terms[readiness] = k.readiness(s, me)
}

// forces is what a side can take and deal, in points of health.
type forces struct{ health, guards, attack int64 }

// measureSide fills in the terms from creatures to statuses.
func (k *knowledge) measureSide(terms *scores, s *battle.State, player battle.ID) forces {
	side := s.Side(player)
	f := forces{health: int64(s.Cards[player].Health)}
	terms[supply] = int64(side.MaxEnergy) * k.Energy * k.Within(battle.UsualLife) / battle.Whole
	for _, id := range side.Zones[battle.Board] {
		card := &s.Cards[id]
		if card.Kind == battle.Creature {
			k.measureCreature(terms, card, &f)
		}
		if card.Supply > 0 {
			turns := cmp.Or(card.Countdown, battle.UsualLife)
			terms[supply] += int64(card.Supply) * k.Energy * k.Within(turns) / battle.Whole
		}
		if card.Slot() == battle.Weapon {
			f.attack += int64(card.Attack()) * int64(card.AttacksPerTurn())
			terms[attack] += k.Weapon(card.Attack(), card.Health) / 2 // a creature's attack is good for as many turns
		}
		if card.Silenced() {
			continue
		}
		worth := &k.defs[card.Def]
		terms[powers] += worth.powers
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
			k.measureStatus(terms, s, st, &f)
		}
	}
	return f
}

func (k *knowledge) measureCreature(terms *scores, card *battle.Card, f *forces) {
	strength, life, has := int64(card.Attack()), int64(max(card.Health, 0)), card.Keywords()
	stays := int64(battle.Whole)
	if card.Countdown > 0 {
		stays -= k.After(card.Countdown) / 2
	}
	terms[creatures] += k.Attack * stays / battle.Whole
	terms[toughness] += life * k.Health * stays / battle.Whole
	if has&barring == 0 {
		f.attack += strength * int64(card.AttacksPerTurn())
	} else {
		stays /= 3 // it still strikes back
	}
	terms[attack] += strength * k.Attack * stays / battle.Whole
	for ; has != 0; has &= has - 1 {
		row := bits.TrailingZeros32(uint32(has))
		terms[keywords] += battle.KeywordTable[row].OnBoard(k.Keywords[row], strength, life)
	}
	f.guards += shield(card)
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
func (k *knowledge) life(s *battle.State, player battle.ID, health int64) int64 {
	// A square root is exact on every platform.
	return int64(math.Sqrt(float64(max(health, 0)*int64(s.Def(player).Health)))*2*battle.Whole) * k.Damage / battle.Whole
}

// threat is 0 until the attackers on the board could take half of the defender's health past the guards, and greatest once they could take all.
func (k *knowledge) threat(attackers, defender forces) int64 {
	const greatest = 8 // in damage
	left := max(defender.health, 1)
	share := min(max(2*(attackers.attack-defender.guards)-left, 0), left)
	return k.Damage * greatest * share / left * share / left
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
