package battle

func (c *Card) canAttack() bool {
	return c.Kind == Creature && !c.Attacked && !c.Has(CannotAttack) && (!c.Fresh || c.Has(Charge))
}

func (s *State) hasGuard(player ID) bool {
	for _, entity := range s.Side(player).Zones[Board] {
		if s.Cards[entity].Has(Guard) {
			return true
		}
	}
	return false
}

func (s *State) canBeAttacked(id ID) bool {
	card, enemy := &s.Cards[id], s.Active.Opponent()
	return card.Owner() == enemy && card.Zone == Board && card.Kind != Field && (card.Has(Guard) || !s.hasGuard(enemy))
}

func (s *State) appendAttacks(into []Action) []Action {
	enemy := s.Active.Opponent()
	first, count := len(into), 0
	for _, attacker := range s.Side(s.Active).Zones[Board] {
		switch {
		case !s.Cards[attacker].canAttack():
		case count > 0:
			// Every attacker has the same targets as the first.
			for i := range count {
				into = append(into, Action{Kind: Attack, Source: attacker, Target: into[first+i].Target})
			}
		default:
			guarded := s.hasGuard(enemy)
			if !guarded {
				into = append(into, Action{Kind: Attack, Source: attacker, Target: enemy})
			}
			for _, defender := range s.Side(enemy).Zones[Board] {
				if card := &s.Cards[defender]; card.Kind == Creature && (!guarded || card.Has(Guard)) {
					into = append(into, Action{Kind: Attack, Source: attacker, Target: defender})
				}
			}
			count = len(into) - first
		}
	}
	return into
}

func (s *State) attack(a Action) {
	s.Cards[a.Source].Attacked = true
	s.raise(Attacked, a.Source, s.ref(a.Target), 0)
	s.push(settleStep)
	st := s.push(attackStep)
	st.In.Subject, st.In.Other = s.ref(a.Source), s.ref(a.Target)
	s.settle()
}

// runAttack opens the window, then has both deal their attack at once. It stops once either has left or is doomed.
func (s *State) runAttack(st *step) {
	attacker, defender := st.In.Subject, st.In.Other
	fights := func(r ref) bool { return s.unmoved(r) && !s.Cards[r.ID].Doomed() }
	if st.Cancelled || !fights(attacker) || !fights(defender) {
		s.pop()
		return
	}
	if st.Phase++; st.Phase == 1 && s.open(OnAttack, attacker, defender, 0) {
		return
	}
	st.Kind, st.Phase = combatStep, 0
	s.hits = append(s.hits,
		hit{To: attacker, From: defender, Amount: s.Cards[defender.ID].Attack()},
		hit{To: defender, From: attacker, Amount: s.Cards[attacker.ID].Attack()})
	s.runDamage(st)
}

// afterCombat applies the keywords, given what each blow dealt and the health that the defender had before.
func (s *State) afterCombat(blows []hit, attack, defenderHealth int32) {
	for _, blow := range blows {
		if source, _ := s.lastKnown(blow.From); blow.Amount > 0 && source.Has(Lethal) && !blow.To.ID.IsPlayer() {
			s.doom(blow.To.ID)
		}
	}
	strike := blows[1]
	attacker, _ := s.lastKnown(strike.From)
	if strike.Amount <= 0 {
		return
	}
	if beyond := strike.Amount - max(0, defenderHealth); beyond > 0 && attacker.Has(Breakthrough) && !strike.To.ID.IsPlayer() {
		s.hurtAtOnce(s.Active.Opponent(), strike.From, beyond)
	}
	if attacker.Has(Drain) {
		s.heal(s.Active, strike.From, attack)
	}
}
