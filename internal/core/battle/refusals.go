package battle

// Refusal is why an action is not legal. None tells anything of a card that the player cannot see.
type Refusal uint8

const (
	Allowed Refusal = iota
	NotNow          // no such action exists at this prompt
	BattleOver
	MustRespond
	MustChoose
	NotYours // the source is not on the player's board or in their hand
	NotInHand
	NotOnBoard
	NoPower // the source has no such ability or response
	OnlyResponds
	NeedsEnergy
	BoardFull
	NotACreature
	NeverAttacks
	HasAttacked
	JustArrived
	Guarded
	WrongMoment // the response is for another window
	AlreadyUsed
	ConditionFails
	NoTargets
	NeedsTarget
	WrongTarget
	WrongPlace
	MustPick // an option
	MustSwap // or keep
	Unplayable

	// Refusals is how many there are.
	Refusals
)

// Allows reports whether an action is legal.
func (s *State) Allows(a Action) bool { return s.WhyNot(a) == Allowed }

// WhyNot says why an action is not legal. It asks the code that lists the actions, but only about this one's source.
func (s *State) WhyNot(a Action) Refusal {
	switch {
	case s.Result != Undecided:
		return BattleOver
	case len(s.steps) == 0:
		return s.turnRefusal(a)
	case s.top().Kind == windowStep:
		return s.windowRefusal(a)
	case s.top().Kind == mulliganStep:
		return s.mulliganRefusal(a)
	case s.top().Phase == offering && (a.Kind != ChooseOption || a.Source != 0):
		return MustPick
	case s.top().Phase == choosing && a != Action{Kind: ChooseTarget, Target: a.Target}:
		return MustChoose
	}
	aim := aim{wanted: a}
	s.eachChoice(aim.try)
	return aim.refusal()
}

func (s *State) turnRefusal(a Action) Refusal {
	switch {
	case a == Action{Kind: EndTurn}:
		return Allowed
	case a.Kind != Activate && a.Kind != PlayCard && (a.Kind != Attack || a.Index != 0):
		return NotNow
	case !s.commands(s.Active, a.Source):
		return NotYours
	}
	source, aim := &s.Cards[a.Source], aim{wanted: a}
	switch {
	case a.Kind == PlayCard && source.Zone != Hand:
		return NotInHand
	case a.Kind == PlayCard:
		def := s.Def(a.Source)
		if def.played == plainly && a.Index|int32(a.Target) == 0 && s.hasFreePlace() &&
			s.Cost(a.Source) <= s.Side(s.Active).Energy {
			return Allowed // as most are
		}
		if refusal := s.playRefusal(a.Source, def); refusal != Allowed {
			return refusal
		}
		switch first, last := s.places(def); {
		case s.Cost(a.Source) > s.Side(s.Active).Energy:
			return NeedsEnergy
		case a.Index < first || a.Index > last:
			return WrongPlace
		case a.Target == 0 && def.Target == nil:
			return Allowed
		}
		s.eachAim(Action{PlayCard, a.Source, a.Index, 0}, def, aim.try)
	case source.Zone != Board:
		return NotOnBoard
	case a.Kind == Attack:
		if refusal := source.attackRefusal(); refusal != Allowed {
			return refusal
		}
		if !s.has(a.Target) {
			return WrongTarget
		}
		return s.defenceRefusal(source, a.Target)
	case a.Index < 0 || int(a.Index) >= len(s.Powers(a.Source).Abilities):
		return NoPower
	default:
		in := s.contextOf(a.Source)
		if refusal := s.abilityRefusal(int(a.Index), &in); refusal != Allowed {
			return refusal
		}
		s.eachTarget(Action{Activate, a.Source, a.Index, 0}, s.Def(a.Source).Abilities[a.Index].Target, &in, aim.try)
	}
	return aim.refusal()
}

func (s *State) mulliganRefusal(a Action) Refusal {
	aim := aim{wanted: a}
	switch s.eachSwap(aim.try); {
	case aim.found:
		return Allowed
	case a.Kind == Swap:
		return NotNow
	}
	return MustSwap
}

func (s *State) windowRefusal(a Action) Refusal {
	window := s.top()
	switch {
	case a == Action{Kind: Respond}:
		return Allowed
	case a.Kind != Respond:
		return MustRespond
	case !s.commands(s.asked(window), a.Source):
		return NotYours
	case a.Index < 0 || int(a.Index) >= len(s.Powers(a.Source).Responses) || s.Def(a.Source).Responses[a.Index].Auto:
		return NoPower
	}
	in, aim := s.responseContext(window, a.Source), aim{wanted: a}
	if refusal := s.responseRefusal(window, int(a.Index), &in); refusal != Allowed {
		return refusal
	}
	s.eachTarget(Action{Respond, a.Source, a.Index, 0}, s.Def(a.Source).Responses[a.Index].Target, &in, aim.try)
	return aim.refusal()
}

// commands reports whether id is the player, or a card on their board or in their hand.
func (s *State) commands(player, id ID) bool {
	return s.has(id) && s.Cards[id].Owner() == player && (s.Cards[id].Zone == Board || s.Cards[id].Zone == Hand)
}

// aim looks for one action among the legal ones that differ from it only in their target.
type aim struct {
	wanted     Action
	any, found bool
}

func (a *aim) try(legal Action) (more bool) {
	a.any, a.found = true, legal == a.wanted
	return !a.found
}

func (a *aim) refusal() Refusal {
	switch {
	case a.found:
		return Allowed
	case !a.any:
		return NoTargets
	case a.wanted.Target == 0:
		return NeedsTarget
	}
	return WrongTarget
}

// WhyIdle says why a card or a player is the source of no legal action, and of which action that is said.
func (s *State) WhyIdle(source ID) (Action, Refusal) {
	for _, a := range s.LegalActions(nil) {
		if a.Source == source && source != 0 {
			return a, Allowed
		}
	}
	_, inWindow := s.OpenWindow()
	a := Action{Kind: Activate, Source: source}
	switch {
	case inWindow:
		a.Kind = Respond
		if source == 0 {
			return a, NotYours // with no source it would be a pass
		}
		// Of several responses, the one for this window says most.
		for next := a; s.WhyNot(a) == WrongMoment && s.WhyNot(next) != NoPower; next.Index++ {
			a = next
		}
	case !s.has(source):
	case s.Cards[source].Zone == Hand:
		a.Kind = PlayCard
		a.Index, _ = s.places(s.Def(source))
	case s.Cards[source].Kind == Creature || source.IsPlayer() && s.Cards[source].Attack() > 0:
		a.Kind = Attack
	}
	if refusal := s.WhyNot(a); refusal != NeedsTarget {
		return a, refusal
	}
	return a, NoTargets // it could attack, but the only Guard is a field
}

// CostOf returns the energy that a play, an activation or a response needs.
func (s *State) CostOf(a Action) int32 {
	switch def := s.Def(a.Source); a.Kind {
	case Activate:
		return def.Abilities[a.Index].Cost
	case Respond:
		return s.ResponseCost(&def.Responses[a.Index], a.Source)
	default:
		return s.Cost(a.Source)
	}
}
