package battle

// The phases of playing a card. An ability has no card to enter, and a response starts at its effects.
const (
	targeting = iota
	entering
	runningEffects
)

func (side *Side) canAfford(card *Card) bool { return card.Cost <= side.Energy }

// playRefusal tries all of playing a card from the active player's hand but its cost and its target.
func (s *State) playRefusal(def *Def) Refusal {
	if def.Kind == Spell && def.Effects == 0 {
		return OnlyResponds
	} else if def.Kind != Spell && !s.boardHasRoom(s.Active) {
		return BoardFull
	}
	return Allowed
}

// eachPlay calls visit with each way to play a card that its owner can afford.
func (s *State) eachPlay(id ID, visit func(Action) bool) {
	def, a := s.Def(id), Action{Kind: PlayCard, Source: id}
	if s.playRefusal(def) != Allowed {
		return
	}
	if def.Target == nil {
		visit(a)
		return
	}
	in, targeted := s.contextOf(id), false
	s.eachTarget(a, def.Target, &in, func(a Action) bool {
		targeted = true
		return visit(a)
	})
	if !targeted && def.Kind != Spell {
		visit(a)
	}
}

// abilityRefusal tries all of an ability but its target.
func (s *State) abilityRefusal(index int, in *context) Refusal {
	switch ability := &s.Def(in.Self.ID).Abilities[index]; {
	case s.Cards[in.Self.ID].UsedAbilities>>index&1 != 0:
		return AlreadyUsed
	case ability.Cost > s.Side(s.Active).Energy:
		return NeedsEnergy
	case !s.holds(ability.If, in):
		return ConditionFails
	}
	return Allowed
}

func (s *State) eachActivation(holder ID, visit func(Action) bool) {
	abilities := s.Def(holder).Abilities
	for i := range abilities {
		a, in := Action{Activate, holder, int32(i), 0}, s.contextOf(holder)
		if s.abilityRefusal(i, &in) == Allowed && !s.eachTarget(a, abilities[i].Target, &in, visit) {
			return
		}
	}
}

func (s *State) pay(player ID, cost int32) { s.addEnergy(player, -cost) }

func (s *State) addEnergy(player ID, amount int32) {
	side := s.Side(player)
	if energy := max(0, sum(side.Energy, amount)); energy != side.Energy {
		s.report(EnergyChanged, player, 0, energy-side.Energy, 0)
		side.Energy = energy
	}
}

func (s *State) play(a Action) {
	s.pay(s.Active, s.Cards[a.Source].Cost)
	s.shift(a.Source, NoZone)
	s.raise(Played, a.Source, ref{}, 0)
	played := &s.Events[len(s.Events)-1]
	played.Other, played.OtherCard = a.Target, s.Cards[a.Target].Def // for clients; a trigger on PlayCard has no other
	s.startPlay(a, s.Def(a.Source).Effects)
}

func (s *State) activate(a Action) {
	ability := &s.Def(a.Source).Abilities[a.Index]
	s.pay(s.Active, ability.Cost)
	s.Cards[a.Source].UsedAbilities |= 1 << a.Index
	s.report(Activated, a.Source, a.Target, 0, int(a.Index))
	s.startPlay(a, ability.Effects)
}

func (s *State) startPlay(a Action, effects ListID) {
	s.push(settleStep)
	play := s.push(playStep)
	play.List, play.In.Self, play.In.Owner, play.In.Target = effects, s.ref(a.Source), s.Active, s.ref(a.Target)
	s.runPlay(play)
}

func (s *State) runPlay(st *step) {
	self := st.In.Self.ID
	switch st.Phase {
	case targeting:
		if st.Phase++; st.In.Target.ID != 0 && s.open(OnTarget, st.In.Target, st.In.Self, 0) {
			return
		}
		fallthrough
	case entering:
		if st.Phase++; s.Cards[self].Zone == NoZone && s.Cards[self].Kind != Spell && s.boardHasRoom(st.In.Owner) {
			s.enter(self)
			if st.In.Self = s.ref(self); s.open(OnEnter, st.In.Self, ref{}, 0) {
				return
			}
		}
		fallthrough
	case runningEffects:
		if st.Phase++; !st.Cancelled && st.List != 0 {
			s.startList(st.List, &st.In)
			return
		}
		fallthrough
	default:
		if s.Cards[self].Zone == NoZone {
			s.put(self, Graveyard)
		}
		s.pop()
	}
}
