package battle

// TakeNoShortcuts makes a battle put all its work on the stack of steps, as if any card might respond to anything.
func (s *State) TakeNoShortcuts() { s.reactive.answers = 1<<len(TimingNames) - 1 }

// ListPlainly is LegalActions, by asking of each play and each attack whether it is refused.
func (s *State) ListPlainly() []Action {
	if s.Resolving() {
		return s.LegalActions(nil)
	}
	plays := s.appendEachPlay(nil, s.Side(s.Active).Zones[Hand]...)
	return append(s.appendActivations(s.appendEachAttack(plays)), Action{Kind: EndTurn})
}

// DropResponses takes them from every card of the content.
func (s *State) DropResponses() {
	for i := range s.Defs {
		s.Defs[i].Responses, s.Defs[i].answers = nil, 0
	}
	s.reactive.answers = 0
}
