package battle

import "slices"

// The phases of an effect.
const (
	applying = iota
	choosing // its recipients
	offering // an option or a card
	chosen   // an option, whose target may be answered
)

// Order is one effect with its amount fixed.
type Order struct {
	Type   EffectType
	Zone   Zone
	Until  Until
	Manner Manner
	Arg    int32 // the card, zone, stat, keyword, status or custom handler
	Amount int32
	Turns  int32
}

func (s *State) startList(list ListID, in *context) {
	copied := *in // in may point into the steps, which push can move
	st := s.push(listStep)
	st.List, st.In = list, copied
}

// runList starts the next effect whose `if` holds, or the `else` of one whose `if` fails.
func (s *State) runList(list *step) {
	s.refreshLive()
	effects := s.Lists[list.List].Effects
	if list.Amount > 0 {
		list.Amount--
		s.startEffect(list, &effects[list.Next-1])
		return
	}
	for int(list.Next) < len(effects) {
		e := &effects[list.Next]
		switch list.Next++; {
		case len(e.If) > 0 && !s.holds(e.If, &list.In):
			if e.Else == 0 {
				continue
			}
			s.startList(e.Else, &list.In)
		case e.Repeat != nil:
			list.Amount = max(0, s.amount(e.Repeat, &list.In))
		case e.Manner&Splits != 0:
			list.Amount = s.modifiedDamage(s.sourceOf(e, &list.In), 0, s.amount(&e.Amount, &list.In), e.Manner&Fixed)
		default:
			s.startEffect(list, e)
		}
		return
	}
	if s.pop(); s.Lists[list.List].Nested && len(s.steps) > 0 {
		s.steps[s.listBelow(len(s.steps))].In.Previous = list.In.Previous
	}
}

func (s *State) sourceOf(e *Effect, in *context) ref {
	if e.By != nil {
		if by := s.resolve(*e.By, in); by.ID != 0 {
			return by
		}
	}
	return in.Self
}

// startEffect fixes an effect's amount and its recipients.
func (s *State) startEffect(list *step, e *Effect) {
	base, self, owner, previous := len(s.hits), s.sourceOf(e, &list.In), list.In.Owner, list.In.Previous
	if !s.count(list.In.Self.ID) {
		return
	}
	order := Order{e.Type, e.Zone, e.Until, e.Manner, e.Arg, 1, e.Turns}
	if e.Manner&Splits == 0 {
		order.Amount = s.amount(&e.Amount, &list.In)
	}
	if e.From != nil {
		order.Manner |= varies
	}
	wanted := s.gather(e.To, &list.In)
	if e.Manner&Splits != 0 {
		living := slices.DeleteFunc(s.hits[base:], func(h hit) bool { return s.Cards[h.To.ID].Doomed() })
		if s.hits = s.hits[:base+len(living)]; len(living) == 0 {
			list.Amount = 0
		}
	}
	if s.uses(UsesPrevious) {
		list.In.Previous = int16(s.effects)
	}
	st := s.push(effectStep)
	st.Base, st.Order, st.In.Self, st.In.Owner, st.In.Previous = int32(base), order, self, owner, previous
	switch candidates := len(s.hits) - base; {
	case e.To.Filter != nil && e.To.Filter.UpTo && candidates > 0:
		st.Phase, st.In.Amount, st.Manner = choosing, int32(min(wanted, candidates)), st.Manner|optional
	case wanted >= candidates:
	case e.To.Filter.Pick == Choose:
		st.Phase, st.In.Amount = choosing, int32(wanted)
	case e.To.Filter.Pick == Random:
		s.pickAtRandom(s.hits[base:], wanted)
		s.keepChosen(st)
	default:
		s.pickInOrder(s.hits[base:], wanted, e.To.Filter)
		s.keepChosen(st)
	}
}

// running returns the effect of the top step, which a list must have started, and what its words refer to.
func (s *State) running() (*Effect, context) {
	list := &s.steps[len(s.steps)-2]
	in := list.In
	in.Previous = s.top().In.Previous
	return &s.Lists[list.List].Effects[list.Next-1], in
}

// gather adds the candidates of a `to` to the hits, and returns how many of them are wanted at most.
func (s *State) gather(to Selector, in *context) (wanted int) {
	if to.Who != Filtered {
		s.eachMeant(to.Who, in, func(r ref) {
			if s.stands(r) && (to.Who != Target || s.unmoved(r)) {
				s.hits = append(s.hits, hit{To: s.ref(r.ID)})
			}
		})
		return len(s.hits)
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

// pickInOrder marks so many of the candidates: those at the top or the bottom, or with the highest or lowest stat.
// Chance breaks ties.
func (s *State) pickInOrder(candidates []hit, wanted int, f *Filter) {
	rank := func(at int) int32 {
		id := candidates[at].To.ID
		switch {
		case f.Pick == Highest:
			return s.stat(id, &s.Cards[id], f.By, inPlay)
		case f.Pick == Lowest:
			return -s.stat(id, &s.Cards[id], f.By, inPlay)
		case (f.Zone == Deck) == (f.Pick == Top):
			return int32(-at)
		}
		return int32(at)
	}
	for range wanted {
		best, ties := -1, 0
		for at := range candidates {
			switch {
			case candidates[at].Chosen:
			case best < 0 || rank(at) > rank(best):
				best, ties = at, 1
			case rank(at) == rank(best):
				if ties++; s.Rand.Index(ties) == 0 {
					best = at
				}
			}
		}
		candidates[best].Chosen = true
	}
}

func (s *State) keepChosen(st *step) {
	kept := slices.DeleteFunc(s.hits[st.Base:], func(h hit) bool { return !h.Chosen })
	s.hits, st.Phase, st.In.Amount = s.hits[:int(st.Base)+len(kept)], applying, 0
}

func (s *State) eachChoice(visit func(Action) bool) {
	if s.top().Kind == mulliganStep {
		s.eachSwap(visit)
		return
	}
	if s.top().Phase == offering {
		s.eachOption(visit)
		return
	}
	for _, h := range s.hits[s.top().Base:] {
		if !h.Chosen && !visit(Action{Kind: ChooseTarget, Target: h.To.ID}) {
			return
		}
	}
	if s.top().Manner&optional != 0 {
		visit(Action{Kind: ChooseTarget})
	}
}

func (s *State) choose(id ID) {
	st := s.top()
	hits := s.hits[st.Base:]
	if id != 0 {
		hits[slices.IndexFunc(hits, func(h hit) bool { return h.To.ID == id })].Chosen = true
	}
	if st.In.Amount--; st.In.Amount == 0 || id == 0 {
		s.keepChosen(st)
	}
}

// Choosing returns the card or player whose effect waits for a choice, or 0, and how many more targets it wants.
// That is 0 if it waits for an option.
func (s *State) Choosing() (source ID, left int) {
	if len(s.steps) == 0 || s.top().Kind != effectStep {
		return 0, 0
	}
	return s.top().In.Self.ID, int(s.top().In.Amount)
}

// ChosenFor returns the effect that waits for its targets, and the list that it stands in. Choosing must want some.
func (s *State) ChosenFor() (*Effect, *List) {
	e, _ := s.running()
	return e, &s.Lists[s.steps[len(s.steps)-2].List]
}

// runEffect gives the effect to each recipient that it fits, pausing for the steps that this starts.
func (s *State) runEffect(st *step) {
	standard, depth := st.Type.Row(), len(s.steps)
	if st.Manner&varies != 0 && !s.hasCard(st) {
		return
	}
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
		seen := s.clock
		if standard.apply(s, st, to); s.uses(UsesPrevious) && standard.Kinds != Player && standard.Arg != ListArg {
			s.note(ref{to, seen, s.clock}, 0)
		}
		if len(s.steps) != depth {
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
