package battle

// ActionKind says what sort of thing a player does.
type ActionKind uint8

const (
	EndTurn      ActionKind = iota
	PlayCard                // Source, Target, and as Index any place
	Attack                  // Source, Target
	Activate                // Source, Index, Target
	Respond                 // Source, Index, Target; with no Source, a pass
	ChooseTarget            // Target; with none, no more
	ChooseOption            // Index, Target
	Swap                    // Source, which is put aside in a mulligan
	Keep                    // ends the mulligan
)

// ActionNames are in the order of the kinds.
var ActionNames = []string{
	"EndTurn", "PlayCard", "Attack", "Activate", "Respond", "ChooseTarget", "ChooseOption", "Swap", "Keep",
}

// Action is an intent. Fields that do not apply are 0.
type Action struct {
	Kind   ActionKind
	Source ID
	Index  int32 // of the ability, the response or the option; or a place, from 1
	Target ID
}

// ToAct returns the player who must act, or 0 once the battle is over.
func (s *State) ToAct() ID {
	switch {
	case s.Result != Undecided:
		return 0
	case len(s.steps) == 0:
		return s.Active
	case s.top().Kind == windowStep:
		return s.asked(s.top())
	}
	return s.top().In.Owner
}

// LegalActions appends every action that Execute would accept now.
func (s *State) LegalActions(into []Action) []Action {
	switch {
	case s.Result != Undecided:
		return into
	case len(s.steps) == 0:
		return s.appendTurn(into)
	case s.top().Kind == windowStep:
		s.eachResponse(s.top(), false, appendTo(&into))
		return append(into, Action{Kind: Respond})
	}
	s.eachChoice(appendTo(&into))
	return into
}

func appendTo(list *[]Action) func(Action) bool {
	return func(a Action) bool {
		*list = append(*list, a)
		return true
	}
}

// eachTarget calls visit with an action for each legal target, or as it is if it takes none. It returns false if visit did.
func (s *State) eachTarget(a Action, target *Filter, in *context, visit func(Action) bool) (more bool) {
	if target == nil {
		return visit(a)
	}
	more = true
	s.each(target, in, func(id ID) bool {
		if a.Target = id; s.mayTarget(a, in) {
			more = visit(a)
		}
		return more
	})
	return more
}

func (s *State) mayTarget(a Action, in *context) bool {
	switch card := &s.Cards[a.Target]; {
	case card.Zone == Board && !card.Has(stealth|elusive):
	case card.Zone != Board:
		return a.Target != a.Source || card.Zone != Hand // it is on its way out of the hand
	case card.Has(stealth) && card.Owner() != in.Owner:
		return false
	case card.Has(elusive): // only an entity that is being played may
		return a.Kind != Activate && a.Kind != Respond && s.Cards[in.Self.ID].Kind&Entity != 0
	}
	return true
}

// Execute plays an action and resolves it until a player must act. It refuses one that is not legal, and then changes nothing.
func (s *State) Execute(a Action) bool {
	legal := s.Allows(a)
	if legal {
		s.ExecuteLegal(a)
	}
	return legal
}

// ExecuteLegal is Execute for an action that LegalActions has just listed.
func (s *State) ExecuteLegal(a Action) {
	s.Events = s.Events[:0]
	switch a.Kind {
	case EndTurn:
		s.endTurn()
	case PlayCard:
		s.play(a)
	case Attack:
		s.attack(a)
	case Activate:
		s.activate(a)
	default:
		s.answer(a)
	}
	s.ResolveUntilStable()
}

// answer gives a step that waits what it has asked for.
func (s *State) answer(a Action) {
	switch a.Kind {
	case Respond:
		s.respond(a)
	case ChooseTarget:
		s.choose(a.Target)
	case ChooseOption:
		s.chooseOption(a)
	case Swap:
		s.putAside(a.Source)
	case Keep:
		s.keep()
	}
}
