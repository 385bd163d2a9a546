package battle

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

func anyGuards(cards []Card, board []ID) bool {
	var guards uint64
	for _, id := range board {
		guards |= oneIf(cards[id].guards())
	}
	return guards != 0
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
	case !card.Has(guard) && anyGuards(s.Cards, s.Side(enemy).Zones[Board]):
		return Guarded
	}
	return Allowed
}

func (s *State) attack(a Action) {
	card := &s.Cards[a.Source]
	if card.Attacks++; card.Own&stealth != 0 {
		s.setKeywords(a.Source, card.Own&^stealth)
	}
	attacker, defender := s.ref(a.Source), s.ref(a.Target)
	s.raise(Attacked, a.Source, defender, 0)
	if !s.mayInterruptAttack() { // so it needs no step
		s.fight(
			&hit{To: attacker, From: defender, Amount: s.backStrike(a.Target)},
			&hit{To: defender, From: attacker, Amount: card.Attack()})
		s.settle()
		return
	}
	s.push(settleStep)
	st := s.push(attackStep)
	st.In.Subject, st.In.Other = attacker, defender
	if !s.settle() {
		s.runAttack(st)
	}
}

func (s *State) mayInterruptAttack() bool {
	return s.reactive.answers&(1<<OnAttack|1<<BeforeDamage) != 0 || s.uses(liveBonuses|modifications) ||
		s.reactive.listens.Has(Hit) || s.unsettled || len(s.waiting) > 0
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
	s.hits = append(s.hits,
		hit{To: attacker, From: defender, Amount: s.backStrike(defender.ID)},
		hit{To: defender, From: attacker, Amount: s.Cards[attacker.ID].Attack()})
	s.runDamage(st)
}

// backStrike returns what a defender deals: nothing, if they are a player.
func (s *State) backStrike(defender ID) int32 {
	if defender.IsPlayer() {
		return 0
	}
	return s.Cards[defender].Attack()
}

// fight lands an attacker's strike and the one back, and then applies their keywords.
func (s *State) fight(back, strike *hit) {
	// Read first, since a hit may spend a status that gives a keyword.
	attacker, _ := s.lastKnown(strike.From)
	defender, _ := s.lastKnown(back.From)
	has, defenderHas := attacker.Keywords(), defender.Keywords()
	attack, defenderHealth := strike.Amount, s.Cards[strike.To.ID].Health
	s.deliver(back, false)
	s.deliver(strike, false)
	s.raiseDamage(back)
	s.raiseDamage(strike)
	if (has|defenderHas)&lethal != 0 {
		s.kill(back, defenderHas)
		s.kill(strike, has)
	}
	if strike.From.ID.IsPlayer() {
		s.modify(s.WeaponOf(strike.From.ID), StatDurability, -1)
	}
	if s.uses(timedTriggers) {
		s.wake(Attacked, After, context{Subject: strike.From, Other: strike.To})
	}
	if has&(breakthrough|drain) == 0 || strike.Amount <= 0 {
		return
	}
	beyond := strike.Amount - max(0, defenderHealth)
	if has&breakthrough != 0 && beyond > 0 && !strike.To.ID.IsPlayer() {
		s.hurtAtOnce(s.Cards[strike.To.ID].Owner(), strike.From, beyond)
	}
	if has&drain != 0 {
		if damage := s.heal(s.Active, strike.From, attack); damage > 0 {
			s.hurtAtOnce(s.Active, strike.From, damage)
		}
	}
}

// kill is Lethal, if the source of a hit has it.
func (s *State) kill(h *hit, has Keywords) {
	if has&lethal != 0 && h.Amount > 0 && !h.To.ID.IsPlayer() {
		s.doom(h.To.ID)
	}
}
