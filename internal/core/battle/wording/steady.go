package wording

import (
	"reflect"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// Each effect tests its condition and finds its recipients anew. So text may say those once for several effects
// only if the earlier ones cannot change them, leaving aside what other cards do in answer.

// disturbs reports whether an effect may change whether a condition holds.
func (w *writer) disturbs(e *battle.Effect, all []battle.Comparison) bool {
	return slices.ContainsFunc(all, func(c battle.Comparison) bool {
		return w.changesAmount(e, &c.Left) || w.changesAmount(e, &c.Right) ||
			w.disturbs(e, c.Any) || w.disturbs(e, c.All) ||
			c.Matches != nil && (c.Is == battle.Previous || w.changesMatches(e, c.Matches))
	})
}

func (w *writer) changesAmount(e *battle.Effect, a *battle.Amount) bool {
	if a.Plus != nil && w.changesAmount(e, a.Plus) || a.Filter != nil && w.changesMatches(e, a.Filter) {
		return true
	}
	switch impact := e.Impact(); a.Source {
	case battle.FromStat:
		return a.Of == battle.Previous || changesStat(e, a.Stat)
	case battle.FromStacks:
		return a.Of == battle.Previous || w.changesStacks(e, a.Status)
	case battle.FromTally:
		on := w.content.Tallies[a.Tally].On
		return impact.Unknown || impact.Raises.Has(on) || on.Quiet()
	}
	return a.Source == battle.Rolled || a.Source == battle.FromDealt || a.Source == battle.FromLost
}

// remakes reports whether an effect may change anything at all about its recipients.
func remakes(impact battle.Impact) bool {
	return impact.Unknown || impact.Replaces || impact.Silences || impact.Moves || impact.Takes
}

func changesStat(e *battle.Effect, stat battle.Stat) bool {
	impact := e.Impact()
	vital := stat == battle.StatHealth || stat == battle.StatMaxHealth
	return remakes(impact) || vital && impact.Raises&(1<<battle.Damaged|1<<battle.Healed) != 0 ||
		(vital || stat == battle.StatAttack) && (impact.Swaps || impact.AddsStacks || impact.RemovesStacks) ||
		(impact.Shifts || impact.Sets) && (impact.Stat == stat || vital && impact.Stat == battle.StatHealth)
}

func (w *writer) changesStacks(e *battle.Effect, status int32) bool {
	impact := e.Impact()
	return remakes(impact) || (impact.AddsStacks || impact.RemovesStacks) && e.Arg == status ||
		impact.Raises.Has(battle.Damaged) && w.content.Statuses[status].Absorbs
}

func (w *writer) changesMatches(e *battle.Effect, f *battle.Filter) bool {
	impact, flags := e.Impact(), f.Has|f.Lacks
	inner := func(inner battle.Filter) bool { return w.changesMatches(e, &inner) }
	switch {
	case remakes(impact), (f.Is | f.Not | f.Beside).Has(battle.Previous),
		impact.Makes != 0, impact.Raises.Has(battle.Destroyed),
		f.Zone != battle.Board && impact.Raises&(1<<battle.Drew|1<<battle.Discarded) != 0,
		flags&(battle.IsDamaged|battle.IsDoomed) != 0 && changesStat(e, battle.StatHealth),
		f.Keywords|f.Without != 0 && (impact.Gains|impact.Loses != 0 || impact.AddsStacks || impact.RemovesStacks ||
			impact.Raises.Has(battle.Damaged)):
		return true
	}
	return slices.ContainsFunc(f.Any, inner) || slices.ContainsFunc(f.None, inner) ||
		slices.ContainsFunc(f.Statuses, func(status int32) bool { return w.changesStacks(e, status) }) ||
		slices.ContainsFunc(f.Where, func(where battle.Where) bool {
			return changesStat(e, where.Stat) || w.changesAmount(e, &where.Value)
		})
}

// bound is a comparison with a fixed number, as AtLeast, AtMost or any other that has no such form.
func bound(c *battle.Comparison) (op rule.Op, n int32, fixed bool) {
	op, n = c.Op, c.Right.Times
	counts := c.Left.Source == battle.Counted || c.Left.Source == battle.FromStacks || c.Left.Source == battle.FromTally
	switch atZero := n == 0 && counts && isBare(&c.Left); {
	case op == rule.Above, op == rule.Differs && atZero:
		op, n = rule.AtLeast, n+1
	case op == rule.Below:
		op, n = rule.AtMost, n-1
	case op == rule.Equals && atZero:
		op = rule.AtMost
	}
	return op, n, c.Right.Source == battle.Number && c.Matches == nil && c.Any == nil && c.All == nil
}

// opposite reports whether exactly one of two conditions holds, whatever the battle.
func opposite(one, other []battle.Comparison) bool {
	if len(one) != 1 || len(other) != 1 || !reflect.DeepEqual(one[0].Left, other[0].Left) {
		return false
	}
	op, n, fixed := bound(&one[0])
	otherOp, m, otherFixed := bound(&other[0])
	return fixed && otherFixed && (op == rule.AtLeast && otherOp == rule.AtMost && m == n-1 ||
		op == rule.AtMost && otherOp == rule.AtLeast && m == n+1 ||
		m == n && (op == rule.Equals && otherOp == rule.Differs || op == rule.Differs && otherOp == rule.Equals))
}
