package battle

// HasBonus reports whether an aura gives attack, health or keywords.
func (a *Aura) HasBonus() bool { return a.Bonus != Bonus{} || a.AttackBy != nil || a.HealthBy != nil }

// heldAura is an aura in force.
type heldAura struct {
	*Aura
	holder ID
}

// eachAura calls visit with every aura that is in its zone, whether or not its `if` holds.
func (s *State) eachAura(visit func(heldAura)) {
	of := func(holder ID, auras []Aura) {
		for i := range auras {
			if auras[i].Zone == s.Cards[holder].Zone {
				visit(heldAura{&auras[i], holder})
			}
		}
	}
	for _, player := range s.inOrder() {
		zones := &s.Side(player).Zones
		of(player, s.Def(player).Auras)
		for _, id := range zones[Board] {
			of(id, s.Powers(id).Auras)
		}
		for i := 0; i < len(zones[Hand]) && s.reactive.aurasOffBoard; i++ {
			of(zones[Hand][i], s.Def(zones[Hand][i]).Auras)
		}
	}
	for at := range s.Stacks {
		st := &s.Stacks[at]
		if auras := s.Statuses[st.Status].Auras; len(auras) > 0 && st.left == 0 && s.isFirstOfItsStatus(at) {
			of(st.Holder, auras)
		}
	}
}

func (s *State) auraContext(a heldAura) context {
	in := s.contextOf(a.holder)
	switch {
	case a.Health != 0 || a.HealthBy != nil:
		in.layer = inHealthAura
	case a.Keywords != 0:
		in.layer = inKeywordAura
	default:
		in.layer = inAttackAura
	}
	return in
}

func (s *State) reaches(a heldAura, id ID, in *context) bool {
	return s.matches(&a.To, id, in) && s.holds(a.If, in)
}

// Cost returns what a card costs now, with the auras on it. For one that spends all energy, that is the least.
func (s *State) Cost(id ID) int32 {
	if s.uses(costAuras) {
		return s.costWithAuras(id)
	}
	return s.Cards[id].Cost
}

// costWithAuras applies the auras that have a least cost first, so that the others can go below it.
func (s *State) costWithAuras(id ID) int32 {
	cost, others, set := s.Cards[id].Cost, int32(0), int32(-1)
	if s.Cards[id].Zone != Hand || s.Def(id).CostsAll {
		return cost
	}
	s.eachAura(func(a heldAura) {
		if a.Cost == nil || !a.To.looksIn(Hand) {
			return
		}
		in := s.contextOf(a.holder)
		switch in.layer = inCostAura; {
		case !s.reaches(a, id, &in):
		case a.Sets:
			set = max(0, s.amount(a.Cost, &in))
		case a.MinCost > 0:
			cost = max(sum(cost, s.amount(a.Cost, &in)), min(cost, a.MinCost))
		default:
			others = sum(others, s.amount(a.Cost, &in))
		}
	})
	if set >= 0 {
		return set
	}
	return max(0, sum(cost, others))
}

// refreshBonuses follows a change of who is on the board. A creature's statuses do not depend on that; auras do.
func (s *State) refreshBonuses() {
	if s.reactive.auras || s.uses(liveBonuses) {
		s.recountBonuses()
	}
}

// refreshLive follows any other change.
func (s *State) refreshLive() {
	if s.uses(liveBonuses) {
		s.recountBonuses()
	}
}

// healthRounds bounds the recounts of auras that give health by reading it, which losing one can change.
const healthRounds = 8

// recountBonuses gives every creature on the board, weapon and player the total of its auras and statuses.
func (s *State) recountBonuses() {
	s.auras = s.auras[:0]
	s.eachAura(func(a heldAura) {
		if a.HasBonus() && a.To.looksIn(Board) {
			s.auras = append(s.auras, a)
		}
	})
	// Health and keywords come first, since the other auras may read it.
	healthChanged, anyChanged := s.uses(liveBonuses), true
	for round := 0; healthChanged && round < healthRounds; round++ {
		healthChanged, anyChanged = s.recountEntities(true)
	}
	if anyChanged {
		s.recountEntities(false)
	}
	for _, player := range s.inOrder() {
		if s.uses(playerBonuses) {
			s.setBonus(player, s.playerBonus(player))
		}
	}
}

func (s *State) recountEntities(keepAttack bool) (healthChanged, anyChanged bool) {
	for _, player := range s.inOrder() {
		for _, id := range s.Side(player).Zones[Board] {
			card := &s.Cards[id]
			if card.Kind != Creature && card.Slot() != Weapon {
				continue
			}
			bonus := s.bonusOf(id)
			if card.Kind != Creature {
				bonus.Health, bonus.Keywords = 0, bonus.Keywords&^guard
			}
			if bonus == card.bonus() {
				continue
			}
			if keepAttack {
				bonus.Attack = card.BonusAttack
			}
			healthChanged, anyChanged = healthChanged || bonus.Health != card.BonusHealth, true
			s.setBonus(id, bonus)
		}
	}
	return healthChanged, anyChanged
}

func (s *State) playerBonus(player ID) Bonus {
	bonus := s.bonusOf(player)
	bonus.Health, bonus.Keywords = 0, bonus.Keywords&s.PlayerKeywords()
	if !s.PlayersAttack {
		bonus.Attack = 0
	} else if id := s.WeaponOf(player); id != 0 {
		bonus.Attack, bonus.Keywords = sum(bonus.Attack, s.Cards[id].Attack()), bonus.Keywords|s.Cards[id].Keywords()
	}
	return bonus
}

func (s *State) bonusOf(id ID) (total Bonus) {
	attack, health, set := int64(0), int64(0), int64(-1)
	add := func(bonus *Bonus, times int32) {
		attack, health = attack+int64(bonus.Attack)*int64(times), health+int64(bonus.Health)*int64(times)
		total.Keywords |= bonus.Keywords
	}
	for _, a := range s.auras {
		// An aura for all allies is not meant for their weapon.
		if in := s.auraContext(a); (a.To.Slot == s.Cards[id].Slot() || a.To.Is != 0) && s.reaches(a, id, &in) {
			add(&a.Bonus, 1)
			if health += s.optional(a.HealthBy, &in); a.Sets && a.AttackBy != nil {
				set = max(0, s.optional(a.AttackBy, &in))
			} else {
				attack += s.optional(a.AttackBy, &in)
			}
		}
	}
	for i := range s.Stacks {
		if st := &s.Stacks[i]; st.on(id) {
			add(&s.Statuses[st.Status].Bonus, st.Stacks)
		}
	}
	if set >= 0 {
		attack = set - int64(s.Cards[id].OwnAttack)
	}
	total.Attack, total.Health = clamp(attack), clamp(health)
	return total
}

func (s *State) optional(a *Amount, in *context) int64 {
	if a == nil {
		return 0
	}
	return int64(s.amount(a, in))
}

func (c *Card) bonus() Bonus { return Bonus{c.BonusAttack, c.BonusHealth, c.Granted} }

// setBonus raises health with its bonus, but when the bonus falls only trims health to the new maximum.
func (s *State) setBonus(creature ID, bonus Bonus) {
	card := &s.Cards[creature]
	if bonus == card.bonus() {
		return
	}
	before, rise := *card, bonus.Health-card.BonusHealth
	card.BonusAttack, card.BonusHealth, card.Granted = bonus.Attack, bonus.Health, bonus.Keywords
	card.MaxHealth = sum(card.MaxHealth, rise)
	if rise > 0 {
		card.Health = sum(card.Health, rise)
	} else if rise < 0 {
		card.Health, s.unsettled = min(card.Health, card.MaxHealth), true
	}
	s.reportStat(creature, StatAttack, card.Attack()-before.Attack())
	s.reportStat(creature, StatMaxHealth, card.MaxHealth-before.MaxHealth)
	s.reportStat(creature, StatHealth, card.Health-before.Health)
	s.reportKeywords(creature, before.Keywords())
}

func (s *State) reportStat(id ID, stat Stat, change int32) {
	if change != 0 {
		s.report(StatChanged, id, 0, change, int(stat))
	}
}

func (s *State) setKeywords(id ID, own Keywords) {
	before := s.Cards[id].Keywords()
	s.Cards[id].Own = own
	s.reportKeywords(id, before)
}

func (s *State) reportKeywords(id ID, before Keywords) {
	now := s.Cards[id].Keywords()
	if gained := now &^ before; gained != 0 {
		s.report(KeywordChanged, id, 0, 1, int(gained))
	}
	if lost := before &^ now; lost != 0 {
		s.report(KeywordChanged, id, 0, -1, int(lost))
	}
}
