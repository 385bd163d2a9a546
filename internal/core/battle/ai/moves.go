package ai

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rng"
)

// habits says in which of a card's moves it matters what else is in play.
type habits struct {
	watches    bool // any that it takes part in: it has an aura, or a trigger that looks beyond itself
	playReads  bool // playing it
	powerReads bool // using an ability
}

func habitsOf(content *battle.Content, def *battle.Def) habits {
	reads := func(list battle.ListID) bool {
		return slices.ContainsFunc(content.Lists[list].Effects, func(e battle.Effect) bool {
			return readsMore(&e) || e.Impact().AddsStacks && statusWatches(&content.Statuses[e.Arg])
		})
	}
	return habits{
		watches: len(def.Auras) > 0 || slices.ContainsFunc(def.Triggers, func(t battle.Trigger) bool {
			return !waitsForTime(t) && (t.Of.Who != battle.Self || len(t.If) > 0 || reads(t.Effects))
		}),
		playReads:  def.CostsAll || reads(def.Effects),
		powerReads: slices.ContainsFunc(def.Abilities, func(a battle.Ability) bool { return reads(a.Effects) }),
	}
}

// waitsForTime reports whether only a turn's start or end, or a countdown, sets a trigger off.
func waitsForTime(t battle.Trigger) bool {
	return t.On == battle.TurnStarted || t.On == battle.TurnEnded || t.On == battle.SupplyGenerated ||
		t.On == battle.CountdownEnded || t.On == battle.CountdownChanged
}

func statusWatches(status *battle.Status) bool {
	return len(status.Modifies)+len(status.Auras) > 0 ||
		slices.ContainsFunc(status.Triggers, func(t battle.Trigger) bool { return !waitsForTime(t) })
}

// readsMore reports whether what an effect does, or is worth, depends on more than its source and its target.
func readsMore(e *battle.Effect) bool {
	impact := e.Impact()
	return e.Amount.Source != battle.Number || e.To.Who == battle.Filtered || len(e.If) > 0 || e.Repeat != nil ||
		impact.Unknown || impact.Raises.Has(battle.Drew) || impact.Raises.Has(battle.CountdownChanged) ||
		impact.Raises.Has(battle.Healed) || impact.RemovesStacks
}

// moveKeys names the moves in a state. Moves with one key do the same, wherever they come in a line: so twin cards are
// tried once, two orders of the same moves are one line, and what a move gained before is a good guess at what it will.
type moveKeys struct {
	*search
	state       *battle.State
	movable     bool   // whether a move that reads no more than its source and its target keeps its key in other states
	fingerprint uint64 // of the state
}

func (s *search) keysOf(state *battle.State, fingerprint uint64, movable bool) moveKeys {
	s.likeness = slices.Grow(s.likeness[:0], len(state.Cards))[:len(state.Cards)]
	clear(s.likeness)
	// With a status that modifies damage, or answers it, any move depends on those before it.
	modifies := func(st battle.Stack) bool { return s.statuses[st.Status].watches }
	return moveKeys{s, state, movable && !slices.ContainsFunc(state.Stacks, modifies), fingerprint}
}

func (k *moveKeys) of(a battle.Action) uint64 {
	key := rng.Derive(k.likenessOf(a.Source)+uint64(a.Kind)<<32+uint64(a.Index), k.likenessOf(a.Target))
	source, target := &k.defs[k.state.Cards[a.Source].Def], &k.defs[k.state.Cards[a.Target].Def]
	if k.movable && !source.watches && !target.watches &&
		(a.Kind == battle.Attack && !a.Source.IsPlayer() || a.Kind == battle.PlayCard && !source.playReads && a.Index == 0 ||
			a.Kind == battle.Activate && !source.powerReads) {
		return key
	}
	return rng.Derive(key, k.fingerprint)
}

func (k *moveKeys) likenessOf(id battle.ID) uint64 {
	if k.likeness[id] == 0 {
		// Blows to a player add up in any order, so a player's health is no part of a key.
		if k.likeness[id] = uint64(id); id > 2 {
			k.likeness[id] = k.state.Likeness(id)
		}
	}
	return k.likeness[id]
}
