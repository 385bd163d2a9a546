package battle

func (s *State) runGroup(st *step, _ ID) {
	_, in := s.running()
	s.startList(ListID(st.Arg), &in)
}

// runForEach runs its effects for one recipient, whom they know as their target.
func (s *State) runForEach(st *step, to ID) {
	_, in := s.running()
	in.Target = s.ref(to)
	s.startList(ListID(st.Arg), &in)
}

// runOneOf asks for an option or rolls one, and then lets it take its own place on the stack.
func (s *State) runOneOf(st *step, _ *StandardEffect) {
	e, in := s.running()
	if st.Phase == chosen {
		if option := &e.Options[st.Arg]; option.Target != nil {
			in.Target = st.In.Target
		}
		effects, cancelled := e.Options[st.Arg].Effects, st.Cancelled
		if s.pop(); !cancelled {
			s.startList(effects, &in)
		}
		return
	}
	total := 0
	s.eachOption(func(a Action) bool { total += int(e.Options[a.Index].Weight); return true })
	switch {
	case total == 0:
		s.pop()
	case st.Manner&AtRandom == 0:
		st.Phase = offering
	default:
		roll := s.Rand.Index(total)
		s.eachOption(func(a Action) bool {
			st.Phase, st.Arg, roll = chosen, a.Index, roll-int(e.Options[a.Index].Weight)
			return roll >= 0
		})
	}
}

// hasCard reports whether an effect with an Origin can go on. If it offers cards, it must first ask.
func (s *State) hasCard(st *step) bool {
	switch e, _ := s.running(); {
	case e.From.Offer == 0:
		return true
	case len(s.hits) > int(st.Base) && s.offer():
		st.Phase = offering
	default:
		s.pop()
	}
	return false
}

func (s *State) eachOption(visit func(Action) bool) {
	for i := range s.offers {
		if !visit(Action{Kind: ChooseOption, Index: int32(i)}) {
			return
		}
	}
	e, in := s.running()
	for i := range e.Options {
		option, a := &e.Options[i], Action{Kind: ChooseOption, Index: int32(i)}
		if s.holds(option.If, &in) && !s.eachTarget(a, option.Target, &in, visit) {
			return
		}
	}
}

func (s *State) chooseOption(a Action) {
	st := s.top()
	if len(s.offers) > 0 {
		st.Phase, st.Arg, st.Manner, s.offers = applying, int32(s.offers[a.Index]), st.Manner&^varies, s.offers[:0]
		return
	}
	st.Phase, st.Arg, st.In.Target = chosen, a.Index, s.ref(a.Target)
	if s.report(OptionChosen, st.In.Self.ID, a.Target, 0, int(a.Index)); a.Target != 0 {
		s.open(OnTarget, st.In.Target, st.In.Self, 0)
	}
}

// Offered returns what a ChooseOption picks among now: the options of a OneOf, or else cards.
func (s *State) Offered() (options []Option, cards []DefID) {
	if len(s.steps) == 0 || s.top().Kind != effectStep || s.top().Phase != offering {
		return nil, nil
	}
	e, _ := s.running()
	return e.Options, s.offers
}
