package battle

// A window asks the inactive player in its phase 0, and the active one in phase 1.
const bothAsked = 2

// open opens a window above the running step, if anything in the battle could answer it, and reports whether it did.
func (s *State) open(timing Timing, subject, other ref, amount int32) bool {
	if s.reactive.answers>>timing&1 == 0 || s.forecast != nil {
		return false
	}
	window := s.push(windowStep)
	window.Timing, window.In = timing, context{Subject: subject, Other: other, Amount: amount}
	return true
}

func (s *State) asked(window *step) ID {
	if window.Phase == 0 {
		return s.Active.Opponent()
	}
	return s.Active
}

// runWindow reports whether it waits for a player. It asks only those who have a legal response.
func (s *State) runWindow(window *step) (waits bool) {
	for ; window.Phase < bothAsked && s.stands(window.In.Subject); window.Phase++ {
		var auto Action
		if s.uses(autoResponses) {
			s.eachResponse(window, true, func(a Action) bool { auto = a; return false })
		}
		if auto.Source != 0 {
			s.useResponse(auto)
			return false
		}
		if s.eachResponse(window, false, func(Action) bool { waits = true; return false }); waits {
			return true
		}
	}
	s.pop()
	return false
}

// eachResponse calls visit with each legal response of the player who is asked, until visit returns false:
// either those that answer by themselves, or the others.
func (s *State) eachResponse(window *step, auto bool, visit func(Action) bool) {
	player := s.asked(window)
	zones, cards, defs, timing := &s.Side(player).Zones, s.Cards, s.Defs, uint8(1)<<window.Timing
	for _, holders := range [...][]ID{{player}, zones[Board], zones[Hand]} {
		for _, holder := range holders {
			def := &defs[cards[holder].Def]
			if def.answers&timing == 0 || cards[holder].Silenced() {
				continue
			}
			in := s.responseContext(window, holder)
			for i := range def.Responses {
				a, target := Action{Respond, holder, int32(i), 0}, def.Responses[i].Target
				if def.Responses[i].Auto == auto && s.responseRefusal(window, i, &in) == Allowed &&
					!s.eachTarget(a, target, &in, visit) {
					return
				}
			}
		}
	}
}

func (s *State) responseContext(window *step, holder ID) context {
	in := window.In
	in.Self, in.Owner = s.ref(holder), s.asked(window)
	return in
}

// responseRefusal tries all of a response but its target.
func (s *State) responseRefusal(window *step, index int, in *context) Refusal {
	card := &s.Cards[in.Self.ID]
	switch r := &s.Defs[card.Def].Responses[index]; {
	case r.Timing != window.Timing || r.From != card.Zone || !s.concerns(r.Of, r.By, in):
		return WrongMoment
	case card.UsedResponses>>index&1 != 0 || s.isSpent(in.Self.ID):
		return AlreadyUsed
	case s.ResponseCost(r, in.Self.ID) > s.Side(in.Owner).Energy:
		return NeedsEnergy
	case !s.holds(r.If, in):
		return ConditionFails
	}
	return Allowed
}

// ResponseCost returns what one of a card's responses costs.
func (s *State) ResponseCost(r *Response, card ID) int32 {
	if r.Cost == CardCost {
		return s.Cost(card)
	}
	return r.Cost
}

func (s *State) respond(a Action) {
	if a.Source == 0 || !s.AskUntilPass {
		s.top().Phase++
	}
	if a.Source != 0 {
		s.useResponse(a)
	}
}

func (s *State) useResponse(a Action) {
	in, timing, card := s.top().In, s.top().Timing, &s.Cards[a.Source]
	r := &s.Defs[card.Def].Responses[a.Index]
	s.pay(card.Owner(), s.ResponseCost(r, a.Source))
	s.reveal(a.Source)
	if r.From == Hand {
		s.shift(a.Source, NoZone)
	} else {
		card.UsedResponses |= 1 << a.Index
	}
	s.report(Responded, a.Source, a.Target, 0, int(a.Index))
	if r.Cancel {
		s.pop()
		s.report(Cancelled, in.Subject.ID, a.Source, 0, int(timing))
		s.cancel(timing, in.Subject.ID)
	}
	in.Self, in.Owner, in.Target = s.ref(a.Source), card.Owner(), s.ref(a.Target)
	play := s.push(playStep)
	play.Phase, play.List, play.In = runningEffects, r.Effects, in
}

// cancel stops what a window, now closed, was opened for.
func (s *State) cancel(timing Timing, subject ID) {
	switch opener := s.top(); timing {
	case BeforeDamage:
		s.hits[opener.Base+opener.Next-1].Amount = 0
	case AboutToDestroy:
		s.save(subject)
	default:
		opener.Cancelled = true
	}
}

// redirect aims the attack, card or ability that is being answered at another.
func (s *State) redirect(_ *step, to ID) {
	at := len(s.steps) - 1
	for at > 0 && s.steps[at].Kind != windowStep {
		at--
	}
	switch window := &s.steps[at]; {
	case at == 0:
	case window.Timing == OnAttack && s.Cards[to].Kind != Field && to != window.In.Subject.ID:
		window.In.Other, s.steps[at-1].In.Other = s.ref(to), s.ref(to)
		s.report(Redirected, window.In.Subject.ID, to, 0, 0)
	case window.Timing == OnTarget:
		window.In.Subject, s.steps[at-1].In.Target = s.ref(to), s.ref(to)
		s.report(Redirected, window.In.Other.ID, to, 0, 0)
	}
}

// Window is a question that a player is being asked.
type Window struct {
	Timing         Timing
	Subject, Other ID
	Amount         int32
}

// OpenWindow returns the window in which a response is asked for, if there is one.
func (s *State) OpenWindow() (Window, bool) {
	if len(s.steps) == 0 || s.top().Kind != windowStep {
		return Window{}, false
	}
	w := s.top()
	return Window{w.Timing, w.In.Subject.ID, w.In.Other.ID, w.In.Amount}, true
}
