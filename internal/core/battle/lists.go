package battle

import "slices"

// The phases of an effect.
const (
	applying = iota
	choosing
)

// Order is one effect with its amount fixed.
type Order struct {
	Type   EffectType
	Arg    int32 // the card, zone, stat, keyword, status or custom handler
	Amount int32
	Turns  int32
}

func (s *State) startList(list ListID, in *context) {
	copied := *in // in may point into the steps, which push can move
	st := s.push(listStep)
	st.List, st.In = list, copied
}

// runList starts the next effect whose `if` holds, fixing its amount and its recipients.
func (s *State) runList(list *step) {
	effects := s.Lists[list.List].Effects
	for int(list.Next) < len(effects) && !s.holds(effects[list.Next].If, &list.In) {
		list.Next++
	}
	if int(list.Next) == len(effects) {
		s.pop()
		return
	}
	e := &effects[list.Next]
	list.Next++
	base, self, owner := len(s.hits), list.In.Self, list.In.Owner
	if !s.count(self.ID) {
		return
	}
	order := Order{e.Type, e.Arg, s.amount(&e.Amount, &list.In), e.Turns}
	wanted := s.gather(e.To, &list.In)
	st := s.push(effectStep)
	st.Base, st.Order, st.In.Self, st.In.Owner = int32(base), order, self, owner
	switch {
	case wanted >= len(s.hits)-base:
	case e.To.Filter.Pick == Choose:
		st.Phase, st.In.Amount = choosing, int32(wanted)
	default:
		s.pickAtRandom(s.hits[base:], wanted)
		s.keepChosen(st)
	}
}

// gather adds the candidates of a `to` to the hits, and returns how many of them are wanted at most.
func (s *State) gather(to Selector, in *context) (wanted int) {
	if to.Who != Filtered {
		if r := s.resolve(to.Who, in); s.stands(r) && (to.Who != Target || s.unmoved(r)) {
			s.hits = append(s.hits, hit{To: s.ref(r.ID)})
		}
		return 1
	}
	s.each(to.Filter, in, func(id ID) bool {
		s.hits = append(s.hits, hit{To: s.ref(id)})
		return true
	})
	if to.Filter.Pick == All {
		return len(s.hits)
	}
	return int(to.Filter.Count)
}

// pickAtRandom marks so many of the candidates, every such set being as likely.
func (s *State) pickAtRandom(candidates []hit, wanted int) {
	for last := len(candidates) - wanted; last < len(candidates); last++ {
		at := s.Rand.Index(last + 1)
		if candidates[at].Chosen {
			at = last
		}
		candidates[at].Chosen = true
	}
}

func (s *State) keepChosen(st *step) {
	kept := slices.DeleteFunc(s.hits[st.Base:], func(h hit) bool { return !h.Chosen })
	s.hits, st.Phase, st.In.Amount = s.hits[:int(st.Base)+len(kept)], applying, 0
}

func (s *State) eachChoice(visit func(Action) bool) {
	for _, h := range s.hits[s.top().Base:] {
		if !h.Chosen && !visit(Action{Kind: ChooseTarget, Target: h.To.ID}) {
			return
		}
	}
}

func (s *State) choose(id ID) {
	st := s.top()
	hits := s.hits[st.Base:]
	hits[slices.IndexFunc(hits, func(h hit) bool { return h.To.ID == id })].Chosen = true
	if st.In.Amount--; st.In.Amount == 0 {
		s.keepChosen(st)
	}
}

// Choosing returns the card or player whose effect waits for a ChooseTarget, and for how many more. It is 0 if none does.
func (s *State) Choosing() (source ID, left int) {
	if len(s.steps) == 0 || s.top().Kind != effectStep {
		return 0, 0
	}
	return s.top().In.Self.ID, int(s.top().In.Amount)
}

// runEffect gives the effect to each recipient that it fits, pausing for the steps that this starts.
func (s *State) runEffect(st *step) {
	standard, depth := st.Type.Row(), len(s.steps)
	if standard.applyAll != nil {
		standard.applyAll(s, st, standard)
		return
	}
	for int(st.Base+st.Next) < len(s.hits) {
		h := &s.hits[st.Base+st.Next]
		to := h.To.ID
		if !s.unmoved(h.To) || !standard.fits(&s.Cards[to]) || standard.Repeats && h.Amount >= st.Amount {
			st.Next++
			continue
		}
		// One that repeats stays on its recipient, and each time after its first counts as another effect.
		if !standard.Repeats {
			st.Next++
		} else if h.Amount++; (h.Amount > 1 || st.Next > 0) && !s.count(st.In.Self.ID) {
			return
		}
		if standard.apply(s, st, to); len(s.steps) != depth {
			return
		}
	}
	s.pop()
}

// startDamage turns an effect into one damage step for all its recipients.
func (s *State) startDamage(st *step, row *StandardEffect) {
	hits := s.hits[st.Base:]
	for i := range hits {
		if hits[i].From = st.In.Self.asSeen(); row.fits(&s.Cards[hits[i].To.ID]) {
			hits[i].Amount = st.Amount
		}
	}
	if st.Kind = damageStep; len(hits) == 0 {
		s.pop()
	}
}
