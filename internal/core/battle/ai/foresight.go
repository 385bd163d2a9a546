package ai

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// omens is what a holder's triggers are certain to do by the start of a later turn, if nobody acts.
type omens struct {
	// grave is a bit for each whose worth depends on what it finds, or that can hurt its own side.
	// No price can stand in for those, so they are played out.
	grave uint16
	sting int64 // the damage of the others
}

// isScheduled reports whether time alone sets a trigger off. A holder's own countdown may end it.
func isScheduled(t *battle.Trigger, countsDown bool) bool {
	switch t.On {
	case battle.TurnStarted, battle.TurnEnded:
		return true
	case battle.CountdownEnded, battle.CountdownChanged, battle.Destroyed, battle.Left:
		return countsDown && t.Of.Who == battle.Self
	}
	return false
}

func omensOf(content *battle.Content, triggers []battle.Trigger, countsDown bool) (o omens) {
	for i := range triggers {
		if !isScheduled(&triggers[i], countsDown) {
			continue
		}
		list := &content.Lists[triggers[i].Effects]
		for _, e := range list.Effects {
			impact, to := e.Impact(), content.Describe(e.To, &list.Scope)
			hurts := impact.Raises.Has(battle.Damaged) ||
				impact.ShiftsStat(battle.StatHealth) && e.Amount.Times < 0
			aimed := to != nil && to.Side == battle.Enemy && e.Amount.Source == battle.Number && e.Repeat == nil
			if hurts && !aimed || impact.Raises.Has(battle.Destroyed) ||
				impact.Raises.Has(battle.Left) && to != nil && to.Zone == battle.Board ||
				impact.Replaces || impact.Takes || impact.Sets || impact.Swaps || impact.Silences || impact.Unknown {
				o.grave |= 1 << i
			} else if hurts {
				o.sting += int64(max(e.Amount.Times, -e.Amount.Times))
			}
		}
	}
	return o
}

// calmContent returns the content with every grave trigger doing nothing.
func (k *knowledge) calmContent() *battle.Content {
	if k.calm != nil {
		return k.calm
	}
	calmed := func(triggers []battle.Trigger, grave uint16) []battle.Trigger {
		if grave != 0 {
			triggers = slices.Clone(triggers)
		}
		for i := range triggers {
			if grave>>i&1 != 0 {
				triggers[i].Effects = 0
			}
		}
		return triggers
	}
	k.calm = new(*k.content)
	k.calm.Defs, k.calm.Statuses = slices.Clone(k.calm.Defs), slices.Clone(k.calm.Statuses)
	for i := range k.defs {
		k.calm.Defs[i].Triggers = calmed(k.calm.Defs[i].Triggers, k.defs[i].grave)
	}
	for i := range k.statuses {
		k.calm.Statuses[i].Triggers = calmed(k.calm.Statuses[i].Triggers, k.statuses[i].grave)
	}
	return k.calm
}

// looming sums up the omens in play. wait is the turns until the first grave one.
func (k *knowledge) looming(s *battle.State) (wait int32, sting int64) {
	add := func(o *omens, turns int32) {
		if sting += o.sting; o.grave != 0 && (wait == 0 || turns < wait) {
			wait = turns
		}
	}
	for player := battle.ID(1); player <= 2; player++ {
		add(&k.defs[s.Cards[player].Def].omens, 1)
		for _, id := range s.Side(player).Zones[battle.Board] {
			if card := &s.Cards[id]; !card.Silenced() {
				add(&k.defs[card.Def].omens, max(1, card.Countdown))
			}
		}
	}
	for _, st := range s.Stacks {
		add(&k.statuses[st.Status].omens, 1)
	}
	return wait, sting
}

// foresee is the worth of what is certain to have happened once the player's next turn has begun. It plays that out
// with nobody acting, once with the grave triggers and once without, so that all else that time brings cancels out.
func (s *search) foresee(state *battle.State) int64 {
	wait, sting := s.looming(state)
	side := state.Side(s.me)
	if len(side.Zones[battle.Deck]) < 2 && state.Def(s.me).Fatigue && state.EmptyDeck == battle.Fatigues {
		sting += 2*int64(side.Fatigue) + 3 // at most two draws
	}
	if wait == 0 && sting < int64(state.Cards[s.me].Health) || state.Resolving() {
		return 0
	}
	later := s.letTimePass(state, s.content)
	if later.Result != battle.Undecided {
		// The other player has a turn in which to change it, so it counts for less than an end that is here.
		return s.stakesOf(later) / 2 * s.After(max(wait, 1)) / battle.Whole
	} else if wait == 0 {
		return 0
	}
	with := s.utility(later, s.me, &s.Weights)
	if later = s.letTimePass(state, s.calmContent()); later.Result != battle.Undecided {
		return -s.stakesOf(later) / 2
	}
	return (with - s.utility(later, s.me, &s.Weights)) * s.After(wait) / battle.Whole
}

// letTimePass ends turns on a copy until the player's next has begun. Grave countdowns end at once.
func (s *search) letTimePass(state *battle.State, content *battle.Content) *battle.State {
	later := state.Clone(&s.future)
	later.Content = content
	for _, side := range later.Sides {
		for _, id := range side.Zones[battle.Board] {
			if card := &later.Cards[id]; s.defs[card.Def].grave != 0 {
				card.Countdown = min(card.Countdown, 1)
			}
		}
	}
	for range 2 {
		s.apply(later, battle.Action{Kind: battle.EndTurn}, 0)
		if s.finishAction(later); later.Active == s.me {
			break
		}
	}
	return later
}
