package battle

// runDamage opens a window for each recipient, then lands all the damage together.
func (s *State) runDamage(st *step) {
	hits := s.hits[st.Base:]
	for int(st.Next) < len(hits) {
		h := &hits[st.Next]
		// An effect's 0 can be added to, but a creature with no attack strikes no blow.
		if st.Next++; s.uses(modifications) && s.Cards[h.To.ID].Zone == Board &&
			(h.Amount > 0 || st.Kind == damageStep) {
			h.Amount = s.modifiedDamage(h.From, h.To.ID, h.Amount, st.Manner)
		}
		hurts := s.reactive.answers != 0 && h.Amount > 0 && s.canTakeDamage(h.To) && !s.Cards[h.To.ID].Has(immune)
		if hurts && s.open(BeforeDamage, h.To, h.From, h.Amount) {
			return
		}
	}
	if s.forecast != nil {
		s.forecastHits(hits)
	} else if s.reactive.listens.Has(Hit) && st.Manner&Fixed == 0 {
		s.whisperHits(st, hits)
	}
	if st.Kind == combatStep {
		s.fight(&hits[0], &hits[1])
		s.pop()
		return
	}
	for i := range hits {
		s.deliver(&hits[i], st.Manner&Pierces != 0)
	}
	for i := range hits {
		s.raiseDamage(&hits[i])
	}
	if s.uses(UsesPrevious) && st.Phase != turnedHealing {
		for _, h := range hits {
			s.note(h.To, h.Amount)
		}
	}
	s.pop()
}

func (s *State) whisperHits(st *step, hits []hit) {
	for _, h := range hits {
		if s.canTakeDamage(h.To) && s.Cards[h.To.ID].Zone == Board && (h.Amount > 0 || st.Kind == damageStep) {
			s.whisper(Hit, h.To.ID, h.From, h.Amount)
		}
	}
}

// deliver lands a hit, and leaves as its amount what was dealt.
func (s *State) deliver(h *hit, pierces bool) {
	if h.Amount > 0 && s.canTakeDamage(h.To) {
		h.Amount = s.land(h.To.ID, h.From.ID, h.Amount, pierces)
	} else {
		h.Amount = 0
	}
}

func (s *State) raiseDamage(h *hit) {
	if h.Amount > 0 {
		s.raise(Damaged, h.To.ID, h.From, h.Amount)
	}
}

// land takes damage through Immune, Ward and armour to health, and returns how much was dealt.
func (s *State) land(to, from ID, amount int32, pierces bool) (dealt int32) {
	card, prevented := &s.Cards[to], int32(0)
	switch {
	case card.Has(immune):
		prevented = amount
	case card.Own&ward != 0:
		card.Own, prevented = card.Own&^ward, amount
		s.report(KeywordChanged, to, 0, -1, int(ward))
	case len(s.Stacks) > 0 && !pierces:
		prevented = s.spend(to, -1, amount)
	}
	if dealt = amount - prevented; dealt > 0 && s.uses(lossModifications) {
		dealt = s.modifiedFor(HealthLost, s.ref(from), to, dealt, 0)
		prevented = max(prevented, amount-dealt)
	}
	if prevented > 0 {
		s.report(Prevented, to, from, prevented, 0)
	}
	if dealt > 0 {
		card.Health = sum(card.Health, -dealt)
		s.unsettled = s.unsettled || card.Health <= 0
	}
	return dealt
}

// hurtAtOnce is damage for which no window opens: fatigue, Breakthrough, and Drain that was turned.
func (s *State) hurtAtOnce(to ID, from ref, amount int32) {
	if dealt := s.land(to, from.ID, amount, false); dealt > 0 {
		s.raise(Damaged, to, from, dealt)
	}
}

// turnedHealing is the phase of a damage step whose recipient Heal has already made a previous one.
const turnedHealing = 1

// runHeal is the effect Heal. What a percent has turned is damage like any other.
func (s *State) runHeal(st *step, to ID) {
	from := st.In.Self.asSeen()
	if damage := s.heal(to, from, st.Amount); damage > 0 {
		s.push(damageStep).Phase = turnedHealing
		s.hits = append(s.hits, hit{To: s.ref(to), From: from, Amount: damage})
	}
}

// heal restores health, or returns the damage that is to be dealt instead.
func (s *State) heal(to ID, from ref, amount int32) (damage int32) {
	card := &s.Cards[to]
	amount = s.modifiedHealing(from, to, amount)
	if healed := min(amount, card.MaxHealth-card.Health); healed > 0 {
		card.Health += healed
		s.raise(Healed, to, from, healed)
	}
	return max(0, -amount)
}

// doom marks an entity, to go when the state next settles.
func (s *State) doom(entity ID) {
	s.Cards[entity].marks |= marked
	s.unsettled = true
}
