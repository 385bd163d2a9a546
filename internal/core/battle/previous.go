package battle

// noted is a card that an effect drew, made or acted on.
type noted struct {
	Effect int16 `json:"effect"` // its number among those of the action
	Card   ref   `json:"card"`
	Dealt  int32 `json:"dealt,omitempty"`
}

// note makes a card one of those that `previous` will mean after the running effect.
func (s *State) note(card ref, dealt int32) {
	if s.uses(UsesPrevious) && card.ID != 0 {
		s.noted = append(s.noted, noted{s.steps[s.listBelow(len(s.steps))].In.Previous, card, dealt})
	}
}

// sincePrevious returns the notes of the previous effect, among those of any that answered it.
func (s *State) sincePrevious(in *context) []noted {
	from := len(s.noted)
	for from > 0 && s.noted[from-1].Effect >= in.Previous {
		from--
	}
	return s.noted[from:]
}

func (s *State) firstNoted(in *context) ref {
	for _, n := range s.sincePrevious(in) {
		if n.Effect == in.Previous {
			return n.Card
		}
	}
	return ref{}
}

func (s *State) dealt(in *context, withExcess bool) (total int32) {
	for _, n := range s.sincePrevious(in) {
		if n.Effect == in.Previous {
			if total = sum(total, n.Dealt); !withExcess {
				card, _ := s.lastKnown(n.Card)
				total -= min(n.Dealt, max(0, -card.Health))
			}
		}
	}
	return total
}

// eachMeant calls visit with what a word means: one card, which may be nothing, or for previous any number.
func (s *State) eachMeant(who Who, in *context, visit func(ref)) {
	if who != Previous {
		visit(s.resolve(who, in))
		return
	}
	for _, n := range s.sincePrevious(in) {
		if n.Effect == in.Previous {
			visit(n.Card)
		}
	}
}
