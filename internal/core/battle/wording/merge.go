package wording

import (
	"reflect"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// run returns how many effects, from the first, one clause can say without changing the rule.
func (w *writer) run(effects []battle.Effect) int {
	first := &effects[0]
	steady := func(e *battle.Effect) bool {
		f := first.To.Filter
		return f == nil || f.Pick == battle.All && f.Kinds&battle.Player == 0 && !w.changesMatches(e, f)
	}
	if len(effects) > 1 && steady(first) && w.growsByX(first, &effects[1]) {
		return 2
	}
	var said gain
	for i := range effects {
		e := &effects[i]
		more := gainOf(e)
		if more == (gain{}) || len(e.If) > 0 || e.Until != first.Until || e.Repeat != nil ||
			!reflect.DeepEqual(e.To, first.To) || i > 0 && !steady(&effects[i-1]) ||
			(e.Impact().Loses == 0) != (first.Impact().Loses == 0) ||
			more.Attack != 0 && said.Attack != 0 || more.Health != 0 && said.Health != 0 ||
			more.durability != 0 && said.durability != 0 {
			return max(i, 1)
		}
		said = said.plus(more)
	}
	return len(effects)
}

// growsByX reports whether two effects add one unfixed amount, which the first cannot change, to attack and health.
func (w *writer) growsByX(attack, health *battle.Effect) bool {
	a, twin := &attack.Amount, *attack
	twin.Arg, twin.Also = int32(battle.StatHealth), health.Also
	return attack.Impact().ShiftsStat(battle.StatAttack) && attack.Repeat == nil &&
		a.Source != battle.Number && a.Times > 0 && !w.changesAmount(attack, a) && reflect.DeepEqual(&twin, health)
}

// gain is a fixed change to a card's body or keywords.
type gain struct {
	battle.Bonus
	durability int32
}

func gainOf(e *battle.Effect) (g gain) {
	impact := e.Impact()
	switch g.Keywords = impact.Gains | impact.Loses; {
	case e.Amount.Source != battle.Number:
	case impact.ShiftsStat(battle.StatAttack):
		g.Attack = e.Amount.Times
	case impact.ShiftsStat(battle.StatHealth):
		g.Health = e.Amount.Times
	case impact.ShiftsStat(battle.StatDurability):
		g.durability = e.Amount.Times
	}
	return g
}

func (g gain) plus(more gain) gain {
	g.Attack, g.Health, g.durability = g.Attack+more.Attack, g.Health+more.Health, g.durability+more.durability
	g.Keywords |= more.Keywords
	return g
}

func (w *writer) merged(effects []battle.Effect) string {
	var total gain
	var kinds battle.Kind
	for i := range effects {
		total, kinds = total.plus(gainOf(&effects[i])), kinds|effects[i].Affects()
	}
	first := &effects[0]
	to := w.recipients(first, kinds)
	defer w.actedOn(first, to)
	switch {
	case w.growsByX(first, &effects[1]):
		return w.scaled(first.Amount, func(n string, _ int32) string {
			return w.say("ModifyStat-both", "to", w.object(to), "n", n)
		})
	case first.Impact().Loses != 0:
		return w.say("RemoveKeyword", "to", w.object(to), "what", w.list("and", w.bonus(total.Bonus)))
	}
	gains := w.bonus(total.Bonus)
	if total.durability != 0 {
		gains = append(gains, w.statBy(battle.StatDurability, &battle.Amount{Times: total.durability})...)
	}
	return w.say("AddKeyword", "to", w.object(to), "what", w.list("and", gains))
}

// bonus lists what a bonus gives: its numbers as one item, then its keywords.
func (w *writer) bonus(b battle.Bonus) (items []string) {
	signed := func(n int32) string { return w.signed(digits(max(n, -n)), n < 0) }
	switch {
	case b.Attack != 0 && b.Health != 0:
		items = append(items, w.say("body", "attack", signed(b.Attack), "health", signed(b.Health)))
	case b.Attack != 0:
		items = append(items, w.say("one-stat", "n", signed(b.Attack), "stat", w.stat(battle.StatAttack)))
	case b.Health != 0:
		items = append(items, w.say("one-stat", "n", signed(b.Health), "stat", w.stat(battle.StatHealth)))
	}
	return append(items, w.keywords(b.Keywords)...)
}

func (w *writer) signed(n string, down bool) string {
	if down {
		return w.say("minus", "n", n)
	}
	return w.say("plus", "n", n)
}
