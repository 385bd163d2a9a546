package battle

import "slices"

// runStartTurn goes on from where the state last had to settle.
func (s *State) runStartTurn(st *step) {
	player := s.Active
	switch st.Phase {
	case 0:
		timers := s.refresh(player)
		if len(s.Changes) > 0 {
			s.wearOff(NextTurn, player)
			timers = true
		}
		if s.uses(fading) && s.Turn > 1 { // what the fight began with counts in its first turn
			s.fade(AtStart)
		}
		if timers {
			s.supply(player)
			s.countDown(player)
		}
		if st.Phase++; s.settle() {
			return
		}
		fallthrough
	case 1:
		if s.Turn == 1 {
			s.whisper(BattleStarted, player, ref{}, 0)
			s.whisper(BattleStarted, player.Opponent(), ref{}, 0)
		}
		s.raise(TurnStarted, player, ref{}, 0)
		if st.Phase++; s.settle() {
			return
		}
		fallthrough
	default:
		if s.pop(); !s.isDeckless(player) {
			s.drawForTurn(player)
			s.settle()
		} else if s.hasNothingToDecide(player) {
			s.endTurn()
		}
	}
}

func (s *State) drawForTurn(player ID) {
	for range s.DrawPerTurn {
		s.draw(player)
	}
}

func (s *State) isDeckless(player ID) bool { return s.Deckless && player == 2 }

// hasNothingToDecide reports whether a player has no card in hand, no ability, and nobody who can attack.
func (s *State) hasNothingToDecide(player ID) bool {
	zones := &s.Side(player).Zones
	isActive := func(id ID) bool { return s.Cards[id].CanAttack() || len(s.Powers(id).Abilities) > 0 }
	return len(zones[Hand]) == 0 && !isActive(player) && !slices.ContainsFunc(zones[Board], isActive)
}

// refresh grows and refills a player's energy, readies their creatures, and makes everyone's powers usable again.
// It reports whether any of their entities has a supply or a countdown.
func (s *State) refresh(player ID) (timers bool) {
	s.Turn++
	s.clearTurnTallies()
	s.Cards[player].Attacks = 0
	side := s.Side(player)
	if !s.isDeckless(player) || s.reactive.powers && s.hasPowers(player) {
		side.MaxEnergy = min(side.MaxEnergy+s.EnergyGrowth, s.MaxEnergy)
		s.addEnergy(player, side.MaxEnergy-side.Energy)
	}
	cards, all := s.Cards, int32(0)
	for _, entity := range side.Zones[Board] {
		card := &cards[entity]
		card.Fresh, card.Attacks = false, 0
		all |= card.Supply | card.Countdown
	}
	if s.reactive.powers {
		s.refreshPowers()
	}
	return all != 0
}

func (s *State) refreshPowers() {
	for _, holders := range [...][]ID{{1, 2}, s.Sides[0].Zones[Board], s.Sides[1].Zones[Board]} {
		for _, holder := range holders {
			s.Cards[holder].UsedAbilities, s.Cards[holder].UsedResponses = 0, 0
		}
	}
}

// hasPowers reports whether a player or an entity of theirs has abilities or responses, which energy could pay for.
func (s *State) hasPowers(player ID) bool {
	has := func(id ID) bool { return s.Powers(id).powers }
	return has(player) || slices.ContainsFunc(s.Side(player).Zones[Board], has)
}

func (s *State) supply(player ID) {
	side := s.Side(player)
	for _, entity := range side.Zones[Board] {
		if supply := s.Cards[entity].Supply; supply > 0 {
			side.Energy = sum(side.Energy, supply)
			s.raise(SupplyGenerated, entity, ref{}, supply)
		}
	}
}

func (s *State) countDown(player ID) {
	for _, entity := range s.Side(player).Zones[Board] {
		s.shiftCountdown(entity, -1)
	}
}

// shiftCountdown changes the countdown of an entity that has one. At 0 the entity is doomed.
func (s *State) shiftCountdown(entity ID, change int32) {
	card := &s.Cards[entity]
	before := card.Countdown
	if before == 0 || change == 0 {
		return
	}
	if card.Countdown = max(0, sum(before, change)); card.Countdown != before {
		s.raise(CountdownChanged, entity, ref{}, card.Countdown-before)
	}
	if card.Countdown == 0 {
		s.doom(entity)
		s.raise(CountdownEnded, entity, ref{}, 0)
	}
}

// endTurn has the active side make its moves, and then ends its turn.
func (s *State) endTurn() {
	if st := s.push(endTurnStep); len(s.plans) == 0 {
		s.runEndTurn(st)
	} else {
		s.startMoves()
	}
}

func (s *State) runEndTurn(st *step) {
	switch st.Phase {
	case 0:
		s.raise(TurnEnded, s.Active, ref{}, 0)
		if st.Phase++; s.settle() {
			return
		}
		fallthrough
	case 1:
		if s.uses(handClearing) {
			s.clearHand(s.Active)
		}
		if s.uses(fading) {
			if s.fade(AtEnd); s.Active == 2 {
				s.fade(AtRoundsEnd)
			}
		}
		if s.ageStatuses(s.Active); len(s.Changes) > 0 {
			s.wearOff(TurnEnd, 0)
		}
		if st.Phase++; s.settle() {
			return
		}
		fallthrough
	default:
		s.renewIntents(s.Active)
		s.Active = s.Active.Opponent()
		st.Kind, st.Phase = startTurnStep, 0
		s.runStartTurn(st)
	}
}
