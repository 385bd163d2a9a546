package battle

// refreshBonuses follows a change of who is on the board. A creature's statuses do not depend on that; auras do.
func (s *State) refreshBonuses() {
	if s.reactive.auras {
		s.recountBonuses()
	}
}

// recountBonuses gives every creature on the board the total of its auras and statuses.
func (s *State) recountBonuses() {
	var buffer [8]ID
	sources := buffer[:0]
	for _, player := range s.inOrder() {
		for _, entity := range s.Side(player).Zones[Board] {
			if len(s.Def(entity).Auras) > 0 {
				sources = append(sources, entity)
			}
		}
	}
	for _, player := range s.inOrder() {
		for _, entity := range s.Side(player).Zones[Board] {
			if s.Cards[entity].Kind == Creature {
				s.setBonus(entity, s.bonusOf(entity, sources))
			}
		}
	}
}

func (s *State) bonusOf(creature ID, sources []ID) (total Bonus) {
	var attack, health int64
	add := func(bonus *Bonus, times int32) {
		attack, health = attack+int64(bonus.Attack)*int64(times), health+int64(bonus.Health)*int64(times)
		total.Keywords |= bonus.Keywords
	}
	for _, source := range sources {
		in, auras := s.contextOf(source), s.Def(source).Auras
		for i := range auras {
			if s.matches(&auras[i].To, creature, &in) {
				add(&auras[i].Bonus, 1)
			}
		}
	}
	for _, st := range s.Stacks {
		if st.on(creature) {
			add(&s.Statuses[st.Status].Bonus, st.Stacks)
		}
	}
	total.Attack, total.Health = clamp(attack), clamp(health)
	return total
}

// setBonus raises health with its bonus, but when the bonus falls only trims health to the new maximum.
func (s *State) setBonus(creature ID, bonus Bonus) {
	card := &s.Cards[creature]
	if bonus == (Bonus{card.BonusAttack, card.BonusHealth, card.Granted}) {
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
