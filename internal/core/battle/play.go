package battle

// The phases of playing a card. An ability has no card to enter, and a response starts at its effects.
const (
	targeting = iota
	entering
	runningEffects
	finishing
)

// playRefusal tries all of playing a card but its cost, its place and its target.
func (s *State) playRefusal(id ID, def *Def) Refusal {
	switch {
	case def.Kind == Spell && def.Effects == 0 && len(def.Responses) > 0:
		return OnlyResponds
	case def.Kind == Spell && def.Effects == 0, s.HandRulesOf(id)&Barred != 0:
		return Unplayable
	case def.Kind != Spell && !s.hasRoom(s.Cards[id].Owner(), def.Slot):
		return BoardFull
	case len(def.If) == 0:
		return Allowed
	}
	if in := s.contextOf(id); !s.holds(def.If, &in) {
		return ConditionFails
	}
	return Allowed
}

// eachPlay calls visit with each way to play a card that its owner can afford.
func (s *State) eachPlay(id ID, visit func(Action) bool) {
	if def := s.Def(id); s.playRefusal(id, def) == Allowed {
		for place, last := s.places(def); place <= last; place++ {
			s.eachAim(Action{Kind: PlayCard, Source: id, Index: place}, def, visit)
		}
	}
}

// eachAim calls visit with a play at each target. An entity with none to aim at is played without one.
func (s *State) eachAim(a Action, def *Def, visit func(Action) bool) {
	in, targeted := s.contextOf(a.Source), false
	if def.Kind == Spell {
		s.eachTarget(a, def.Target, &in, visit)
		return
	}
	s.eachTarget(a, def.Target, &in, func(a Action) bool {
		targeted = true
		return visit(a)
	})
	if !targeted {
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
	abilities := s.Powers(holder).Abilities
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
	def, cost := s.Def(a.Source), s.Cost(a.Source)
	if def.CostsAll {
		cost = s.Side(s.Active).Energy
	}
	s.pay(s.Active, cost)
	s.playCard(a, cost, true)
}

// playCard plays one that has been paid for.
func (s *State) playCard(a Action, spent int32, settles bool) {
	def := s.Def(a.Source)
	if s.shift(a.Source, NoZone); def.Hidden {
		s.Cards[a.Source].conceal()
	}
	s.announce(a.Source, s.ref(a.Target), spent)
	if settles && def.Effects == 0 && s.reactive.answers == 0 && !s.uses(timedTriggers) && len(s.Tallies) == 0 {
		s.enter(a.Source, a.Index) // nothing can interrupt, so it needs no step
		s.settle()
		return
	}
	if s.uses(timedTriggers) {
		s.settleAfter(settles)
		s.push(playedStep).In.Subject = s.ref(a.Source)
	}
	s.settleAfter(settles)
	play := s.startPlay(a, def.Effects)
	if play.Amount = a.Index; def.CostsAll {
		play.In.Amount = spent
	}
	if len(s.Tallies) > 0 {
		play.Manner = tallied
	}
	if s.uses(timedTriggers) {
		s.runEarly(a.Source)
	} else {
		s.runPlay(play)
	}
}

func (s *State) settleAfter(wanted bool) {
	if wanted {
		s.push(settleStep)
	}
}

// announce raises PlayCard. Its target is for clients and for Replay: a trigger on it has no other.
func (s *State) announce(card ID, target ref, spent int32) {
	if s.report(Played, card, target.ID, 0, 0); s.reactive.listens.Has(Played) {
		event := context{Subject: s.ref(card)}
		if s.uses(replays) {
			event.Target, event.Amount = target, spent
		}
		s.wake(Played, Usually, event)
	}
}

// announced returns the play of a player's entity while the triggers that run Before it do, and else nil.
func (s *State) announced(player ID) *step {
	for i := 0; i < len(s.steps) && s.uses(timedTriggers); i++ {
		if st := &s.steps[i]; st.Kind == playStep {
			if card := &s.Cards[st.In.Self.ID]; st.Phase == targeting && st.In.Owner == player && card.Kind != Spell {
				return st
			}
			break
		}
	}
	return nil
}

// runPlayed wakes the triggers that run After a card, now that all it did has settled.
func (s *State) runPlayed(st *step) {
	card, countered := st.In.Subject.ID, st.Cancelled
	if s.pop(); !countered {
		s.wake(Played, After, context{Subject: s.ref(card)})
	}
}

// counter stops the card that is being played, if none of it has happened yet.
func (s *State) counter(st *step, _ ID) {
	for i := range s.steps {
		if play := &s.steps[i]; play.Kind == playStep && play.Phase <= entering &&
			s.Cards[play.In.Self.ID].Zone == NoZone {
			play.Phase = finishing
			for below := max(0, i-2); below < i; below++ { // with or without a settling between them
				if played := &s.steps[below]; played.Kind == playedStep && played.In.Subject.ID == play.In.Self.ID {
					played.Cancelled = true
				}
			}
			s.Cards[play.In.Self.ID].marks &^= veil
			s.report(Countered, play.In.Self.ID, st.In.Self.ID, 0, 0)
		}
	}
}

func (s *State) activate(a Action) {
	ability := &s.Def(a.Source).Abilities[a.Index]
	s.pay(s.Active, ability.Cost)
	s.Cards[a.Source].UsedAbilities |= 1 << a.Index
	s.report(Activated, a.Source, a.Target, 0, int(a.Index))
	s.push(settleStep)
	s.runPlay(s.startPlay(a, ability.Effects))
}

func (s *State) startPlay(a Action, effects ListID) *step {
	play := s.push(playStep)
	play.List, play.In.Self, play.In.Target = effects, s.ref(a.Source), s.ref(a.Target)
	play.In.Owner = s.Cards[a.Source].Owner()
	return play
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
		card := &s.Cards[self]
		if st.Phase++; card.Zone == NoZone && card.Kind != Spell && s.hasRoom(st.In.Owner, card.Slot()) {
			s.enter(self, st.Amount)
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
		if st.Manner&tallied != 0 {
			s.tally(Played, self)
		}
		if s.Cards[self].Zone == NoZone {
			s.send(self, Graveyard)
		}
		s.pop()
	}
}
