package battle

import (
	"cmp"
	"slices"
)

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
	case Drew, Discarded, Played, Exiled:
		return Selector{Filtered, &Filter{Side: Ally, Kinds: AnyCard, Zone: Board, Count: 1}}
	case TurnStarted, TurnEnded, Reshuffled, BattleStarted, Victory:
		return Selector{Who: Owner}
	}
	return Selector{Who: Self}
}

// wake asks every holder, in order: the active player, their entities, then the other side.
func (s *State) wake(kind EventKind, when When, event context) {
	if when == Usually && kind != Played { // a card counts as played once it has done
		s.tally(kind, event.Subject.ID)
	}
	if kind == Destroyed || kind == Left {
		event.Subject.Reach++ // these are raised just before the move, which their triggers may follow
	}
	listens := func(st Stack) bool { return s.Statuses[st.Status].listens.Has(kind) }
	statusListens := slices.ContainsFunc(s.Stacks, listens)
	for _, player := range s.inOrder() {
		if statusListens || s.Def(player).listens.Has(kind) {
			s.wakeHolder(player, kind, when, event)
		}
		for _, entity := range s.Side(player).Zones[Board] {
			if statusListens || s.Def(entity).listens.Has(kind) {
				s.wakeHolder(entity, kind, when, event)
			}
		}
		if s.reactive.listensOffBoard.Has(kind) {
			s.wakeOffBoard(player, kind, when, event)
		}
	}
}

func (s *State) wakeOffBoard(player ID, kind EventKind, when When, event context) {
	for _, zone := range [...]Zone{Hand, Graveyard, Exile} {
		for _, id := range s.Side(player).Zones[zone] {
			if s.Def(id).listens.Has(kind) {
				s.wakeHolder(id, kind, when, event)
			}
		}
	}
}

func (s *State) wakeHolder(holder ID, kind EventKind, when When, in context) {
	if kind == Played && holder == in.Subject.ID {
		return // a card does not see its own play, even After it
	}
	card := &s.Cards[holder]
	if in.Self, in.Owner = s.ref(holder), card.Owner(); holder == in.Subject.ID {
		in.Self = in.Subject
	}
	triggers := s.Powers(holder).Triggers
	for i := range triggers {
		t := &triggers[i]
		if card.FiredOnce>>i&1 != 0 || t.Zone != card.Zone || s.isSpent(holder) || !s.try(t, kind, when, &in) {
			continue
		}
		if s.reveal(holder); t.Once {
			card.FiredOnce |= 1 << i
		}
	}
	for at := range s.Stacks {
		stack := &s.Stacks[at]
		status := &s.Statuses[stack.Status]
		if stack.on(holder) && status.listens.Has(kind) && s.isFirstOfItsStatus(at) {
			in.Owner = cmp.Or(stack.Giver, card.Owner())
			for i := range status.Triggers {
				s.try(&status.Triggers[i], kind, when, &in)
			}
		}
	}
}

// runEarly starts the triggers that run Before the card that has just been played, the oldest on top.
func (s *State) runEarly(played ID) {
	first := len(s.waiting)
	s.wake(Played, Before, context{Subject: s.ref(played)})
	for at := len(s.waiting) - 1; at >= first; at-- {
		if w := s.waiting[at]; s.Lists[w.List].Early {
			s.startList(w.List, &w.In)
			s.waiting = slices.Delete(s.waiting, at, at+1)
		}
	}
}

func (s *State) try(trigger *Trigger, kind EventKind, when When, in *context) bool {
	if trigger.On != kind || trigger.When != when || !s.concerns(trigger.Of, trigger.By, in) ||
		len(trigger.Statuses) > 0 && !slices.Contains(trigger.Statuses, s.gained) || !s.holds(trigger.If, in) {
		return false
	}
	if trigger.Effects != 0 && len(s.waiting) < maxTriggers {
		s.waiting = append(s.waiting, waiting{trigger.Effects, s.answering(kind, *in)})
	}
	return true
}

// answering gives a trigger's effects somebody to strike back at: for the hit of a spell, its player.
func (s *State) answering(kind EventKind, in context) context {
	if source := &s.Cards[in.Other.ID]; kind == Hit && source.Kind == Spell {
		in.Other = s.ref(source.Owner())
	}
	return in
}
