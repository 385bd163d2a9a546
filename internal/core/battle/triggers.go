package battle

import "slices"

// maxTriggers bounds the memory of one action. MaxEffects alone does not, since an effect whose `if` fails is not counted.
const maxTriggers = 10 * MaxEffects

// waiting is a trigger whose event has happened.
type waiting struct {
	List ListID
	In   context
}

// DefaultOf returns what a trigger with no `of` watches.
func DefaultOf(on EventKind) Selector {
	switch on {
	case Drew, Discarded, Played:
		return Selector{Filtered, &Filter{Side: Ally, Kinds: AnyCard, Zone: Board, Count: 1}}
	case TurnStarted, TurnEnded:
		return Selector{Who: Owner}
	}
	return Selector{Who: Self}
}

// wake asks every holder, in order: the active player, their entities, then the other side.
func (s *State) wake(kind EventKind, event context) {
	if kind == Destroyed || kind == Left {
		event.Subject.Reach++ // these are raised just before the move, which their triggers may follow
	}
	listens := func(st Stack) bool { return s.Statuses[st.Status].listens.Has(kind) }
	statusListens := slices.ContainsFunc(s.Stacks, listens)
	for _, player := range s.inOrder() {
		if statusListens || s.Def(player).listens.Has(kind) {
			s.wakeHolder(player, kind, &event)
		}
		for _, entity := range s.Side(player).Zones[Board] {
			if statusListens || s.Def(entity).listens.Has(kind) {
				s.wakeHolder(entity, kind, &event)
			}
		}
	}
}

func (s *State) wakeHolder(holder ID, kind EventKind, in *context) {
	card := &s.Cards[holder]
	if in.Self, in.Owner = s.ref(holder), card.Owner(); holder == in.Subject.ID {
		in.Self = in.Subject
	}
	triggers := s.Defs[card.Def].Triggers
	for i := range triggers {
		if card.FiredOnce>>i&1 == 0 && s.try(&triggers[i], kind, in) && triggers[i].Once {
			card.FiredOnce |= 1 << i
		}
	}
	for at, stack := range s.Stacks {
		status := &s.Statuses[stack.Status]
		if stack.on(holder) && status.listens.Has(kind) && s.isFirstOfItsStatus(at) {
			for i := range status.Triggers {
				s.try(&status.Triggers[i], kind, in)
			}
		}
	}
}

func (s *State) try(trigger *Trigger, kind EventKind, in *context) bool {
	if trigger.On != kind || !s.concerns(trigger.Of, in) || !s.holds(trigger.If, in) {
		return false
	}
	if trigger.Effects != 0 && len(s.waiting) < maxTriggers {
		s.waiting = append(s.waiting, waiting{trigger.Effects, *in})
	}
	return true
}
