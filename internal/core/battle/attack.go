package battle

import "slices"

// CanAttack reports whether an entity of the active player may attack.
func (c *Card) CanAttack() bool { return c.attackRefusal() == Allowed }

func (c *Card) attackRefusal() Refusal {
	// Kept small enough to be inlined, since listing the actions asks it of every creature.
	switch has := c.Own | c.Granted; {
	case c.Kind != Creature && (c.Kind != Player || c.OwnAttack+c.BonusAttack <= 0):
		return NotACreature
	case has&cannotAttack != 0 || c.hasMoves():
		return NeverAttacks
	case c.Attacks > extraAttacks(has):
		return HasAttacked
	case c.Fresh && has&(charge|rush) == 0:
		return JustArrived
	}
	return Allowed
}

// AttacksPerTurn returns how often a creature may attack in a turn in which it can.
func (c *Card) AttacksPerTurn() int { return 1 + int(extraAttacks(c.Keywords())) }

func extraAttacks(has Keywords) uint8 { return uint8(has & doubleAttack / doubleAttack) }

// AttacksLeft returns how many of this turn's attacks a creature has not used.
func (c *Card) AttacksLeft() int { return max(0, c.AttacksPerTurn()-int(c.Attacks)) }

func (c *Card) guards() bool { return c.Keywords()&(guard|stealth) == guard }

func (s *State) hasGuard(player ID) bool {
	for _, entity := range s.Side(player).Zones[Board] {
		if s.Cards[entity].guards() {
			return true
		}
	}
	return false
}

// defenceRefusal says why an attacker may not attack a card or a player.
func (s *State) defenceRefusal(attacker *Card, id ID) Refusal {
	switch card, enemy := &s.Cards[id], s.Active.Opponent(); {
	case id == 0:
		return NeedsTarget
	case card.Owner() != enemy || card.Zone != Board || card.Kind == Field || card.Has(stealth) || s.isNobody(id):
		return WrongTarget
	case id == enemy && attacker.Fresh && !attacker.Has(charge):
		return JustArrived
	case !card.Has(guard) && s.hasGuard(enemy):
		return Guarded
	}
	return Allowed
}

// appendEachAttack lists the attacks by asking of each whether it is refused.
func (s *State) appendEachAttack(into []Action) []Action {
	sideOf := func(player ID) [2][]ID { return [2][]ID{players[player-1 : player], s.Side(player).Zones[Board]} }
	for _, attackers := range sideOf(s.Active) {
		for _, attacker := range attackers {
			for _, defenders := range sideOf(s.Active.Opponent()) {
				for _, defender := range defenders {
					if card := &s.Cards[attacker]; card.CanAttack() && s.defenceRefusal(card, defender) == Allowed {
						into = append(into, Action{Kind: Attack, Source: attacker, Target: defender})
					}
				}
			}
		}
	}
	return into
}

var players = [...]ID{1, 2}

// appendAttacks is appendEachAttack, made quick for creatures that all have the same targets.
func (s *State) appendAttacks(into []Action) []Action {
	cards, from := s.Cards, len(into)
	if cards[s.Active].OwnAttack|cards[s.Active].BonusAttack != 0 || s.Clear {
		return s.appendEachAttack(into)
	}
	var first []Action // the attacks of the first attacker
	for _, attacker := range s.Side(s.Active).Zones[Board] {
		switch card := &cards[attacker]; {
		case !card.CanAttack():
		case card.Has(rush):
			return s.appendEachAttack(into[:from])
		case first == nil:
			into = s.appendAttacksBy(into, attacker)
			first = into[from:]
		default:
			for _, a := range first {
				into = append(into, Action{Kind: Attack, Source: attacker, Target: a.Target})
			}
		}
	}
	return into
}

// appendAttacksBy writes an attack on everyone, and keeps it by counting it: branches here are often guessed wrong.
func (s *State) appendAttacksBy(into []Action, attacker ID) []Action {
	enemy, cards := s.Active.Opponent(), s.Cards
	board, guarded := s.Side(enemy).Zones[Board], uint64(0)
	for _, defender := range board {
		guarded |= oneIf(cards[defender].guards())
	}
	kept, wanted := len(into), guard*Keywords(guarded)
	into = slices.Grow(into, 1+len(board))[:kept+1+len(board)]
	into[kept] = Action{Kind: Attack, Source: attacker, Target: enemy}
	kept += int(oneIf(cards[enemy].Keywords()&stealth|wanted == 0))
	for _, defender := range board {
		card := &cards[defender]
		into[kept] = Action{Kind: Attack, Source: attacker, Target: defender}
		kept += int(oneIf(card.Kind == Creature) & oneIf(card.Keywords()&(guard|stealth) == wanted))
	}
	return into[:kept]
}

func (s *State) attack(a Action) {
	card := &s.Cards[a.Source]
	if card.Attacks++; card.Own&stealth != 0 {
		s.setKeywords(a.Source, card.Own&^stealth)
	}
	s.raise(Attacked, a.Source, s.ref(a.Target), 0)
	s.push(settleStep)
	st := s.push(attackStep)
	st.In.Subject, st.In.Other = s.ref(a.Source), s.ref(a.Target)
	if !s.settle() {
		s.runAttack(st)
	}
}

// runAttack opens the window, then has both deal their attack at once. It stops once either has left or is doomed.
func (s *State) runAttack(st *step) {
	attacker, defender := st.In.Subject, st.In.Other
	fights := func(r ref) bool { return s.unmoved(r) && s.canTakeDamage(r) && !s.Cards[r.ID].Doomed() }
	if st.Cancelled || !fights(attacker) || !fights(defender) {
		s.pop()
		return
	}
	if st.Phase++; st.Phase == 1 && s.open(OnAttack, attacker, defender, 0) {
		return
	}
	st.Kind, st.Phase = combatStep, 0
	back := s.Cards[defender.ID].Attack()
	if defender.ID.IsPlayer() {
		back = 0
	}
	s.hits = append(s.hits,
		hit{To: attacker, From: defender, Amount: back},
		hit{To: defender, From: attacker, Amount: s.Cards[attacker.ID].Attack()})
	s.runDamage(st)
}

// beforeCombat is a combat just before its hits land, which may spend a status that gives a keyword.
type beforeCombat struct {
	keywords               [2]Keywords // of each hit's source: the defender, then the attacker
	attack, defenderHealth int32
}

func (s *State) noteCombat(hits []hit) beforeCombat {
	defender, _ := s.lastKnown(hits[0].From)
	attacker, _ := s.lastKnown(hits[1].From)
	keywords := [2]Keywords{defender.Keywords(), attacker.Keywords()}
	return beforeCombat{keywords, hits[1].Amount, s.Cards[hits[1].To.ID].Health}
}

// afterCombat applies the keywords, given what each hit dealt.
func (s *State) afterCombat(hits []hit, before beforeCombat) {
	for i, keywords := range before.keywords {
		if hit := &hits[i]; keywords&lethal != 0 && hit.Amount > 0 && !hit.To.ID.IsPlayer() {
			s.doom(hit.To.ID)
		}
	}
	strike, keywords := hits[1], before.keywords[1]
	if strike.From.ID.IsPlayer() {
		s.modify(s.WeaponOf(strike.From.ID), StatDurability, -1)
	}
	if s.uses(timedTriggers) {
		s.wake(Attacked, After, context{Subject: strike.From, Other: strike.To})
	}
	if strike.Amount <= 0 {
		return
	}
	beyond := strike.Amount - max(0, before.defenderHealth)
	if keywords&breakthrough != 0 && beyond > 0 && !strike.To.ID.IsPlayer() {
		s.hurtAtOnce(s.Cards[strike.To.ID].Owner(), strike.From, beyond)
	}
	if keywords&drain != 0 {
		if damage := s.heal(s.Active, strike.From, before.attack); damage > 0 {
			s.hurtAtOnce(s.Active, strike.From, damage)
		}
	}
}
