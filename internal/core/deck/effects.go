package deck

import (
	"cmp"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Point is one whole point of a pillar, in the unit of a Drift.
const Point = 1_000_000_000

// Effect is a lasting effect, in force while the variable of its tag is above 0.
type Effect struct {
	Tag                string
	Variable           world.Slot
	Title, Description text.Message
	Art                string
	Length             int32 // in turns; 0 for no limit
	Drifts             []Drift
	Freezes            uint64 // a bit for each pillar's slot
	Only               Sign
	Custom             rule.Outcome
}

// Drift is what an effect adds to a pillar each turn.
type Drift struct {
	Pillar world.Slot
	Amount int64         // in parts of a Point
	Varies *rule.Formula // what it adds instead, if the cell is an amount
}

// MostDrift returns the drift, in parts of a Point, past which more does the same to a pillar.
func MostDrift(pillar *world.PillarDef) int64 { return (pillar.Span() + 1) * Point }

// now returns the drift of this turn. A fraction is rounded away from 0, so that three thirds make a point.
func (d *Drift) now(w *world.State, r *rng.Rand) int64 {
	if d.Varies == nil {
		return d.Amount
	}
	parts, most := d.Varies.Exact(w, r, nil).Mul(exact.Whole(Point)), MostDrift(w.Pillar(d.Pillar))
	if parts.Sign() < 0 {
		return max(parts.Floor(), -most)
	}
	return min(parts.Ceil(), most)
}

// effects is the state of each lasting effect, in row order.
type effects []effectState

type effectState struct {
	active bool
	turns  int32                   // how many it has acted in
	owed   [world.MaxPillars]int32 // by drift: the fraction that is not yet a whole point
}

// settle starts and stops effects to match their variables, and freezes the pillars that they lock.
// It returns the one answer that the topmost effect in force allows, or Either.
func (e effects) settle(defs []Effect, w *world.State) (only Sign) {
	w.Frozen = 0
	for i := range defs {
		switch wanted := w.Values[defs[i].Variable] > 0; {
		case wanted && !e[i].active:
			e[i].active = true
			w.Report(world.Event{Kind: world.EffectStarted, Subject: int32(i)})
		case !wanted && e[i].active:
			e.stop(i, w)
		}
		if e[i].active {
			w.Frozen |= defs[i].Freezes
			only = cmp.Or(only, defs[i].Only)
		}
	}
	return only
}

func (e effects) stop(i int, w *world.State) {
	e[i] = effectState{}
	w.Report(world.Event{Kind: world.EffectEnded, Subject: int32(i)})
}

// act gives each effect in force its turn, and appends the intents of their outcomes.
func (e effects) act(defs []Effect, w *world.State, r *rng.Rand, intents []rule.Intent) []rule.Intent {
	for i := range defs {
		state := &e[i]
		if !state.active {
			continue
		}
		state.turns = min(state.turns+1, world.MaxValue)
		var points [world.MaxPillars]int32 // all are worked out before any is added, as an answer's cells are
		drifts := defs[i].Drifts
		for j := range drifts {
			owed := int64(state.owed[j]) + drifts[j].now(w, r)
			points[j], state.owed[j] = int32(owed/Point), int32(owed%Point)
		}
		for j := range drifts {
			w.Add(drifts[j].Pillar, int64(points[j]))
		}
		intents = defs[i].Custom.Apply(w, r, nil, intents)
	}
	return intents
}

// expire ends the effects that have lasted their length.
func (e effects) expire(defs []Effect, w *world.State) {
	for i := range defs {
		if e[i].active && defs[i].Length > 0 && e[i].turns >= defs[i].Length {
			w.Clear(defs[i].Variable)
			e.stop(i, w)
		}
	}
}

// endReign stops the effects whose variable is about to be restored, so that one that starts above 0 starts afresh.
func (e effects) endReign(defs []Effect, w *world.State) {
	for i := range defs {
		if e[i].active && !w.Slots[defs[i].Variable].Keep {
			e.stop(i, w)
		}
	}
}
