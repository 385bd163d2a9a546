package wording

import (
	"reflect"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// run returns how many effects, from the first, one clause can say without changing the rule.
func run(effects []battle.Effect) int {
	first := &effects[0]
	// Each effect finds its recipients anew, so they must not depend on chance or on what the others change.
	if f := first.To.Filter; f != nil && (f.Pick != battle.All || len(f.Where) > 0 || f.Keywords|f.Without != 0 || f.Kinds&battle.Player != 0) {
		return 1
	}
	if len(effects) > 1 && growsByX(first, &effects[1]) {
		return 2
	}
	var said battle.Bonus
	for i := range effects {
		e := &effects[i]
		gain := gainOf(e)
		if gain == (battle.Bonus{}) || len(e.If) > 0 || e.Until != battle.Lasting || e.Repeat != nil ||
			!reflect.DeepEqual(e.To, first.To) ||
			(e.Impact().Loses == 0) != (first.Impact().Loses == 0) ||
			gain.Attack != 0 && said.Attack != 0 || gain.Health != 0 && said.Health != 0 {
			return max(i, 1)
		}
		said = plus(said, gain)
	}
	return len(effects)
}

// growsByX reports whether two effects add one unfixed amount, which the first cannot change, to attack and then health.
func growsByX(attack, health *battle.Effect) bool {
	a, twin := &attack.Amount, *attack
	twin.Arg = int32(battle.StatHealth)
	steady := a.Source == battle.FromEvent || a.Source == battle.FromStacks || a.Source == battle.Counted && len(a.Filter.Where) == 0
	return attack.Impact().ShiftsStat(battle.StatAttack) && len(attack.If) == 0 &&
		attack.Until == battle.Lasting && attack.Repeat == nil &&
		steady && a.Times > 0 && reflect.DeepEqual(&twin, health)
}

// gainOf returns the fixed change that an effect makes to a creature's body or keywords, if that is what it does.
func gainOf(e *battle.Effect) (gain battle.Bonus) {
	impact := e.Impact()
	switch gain.Keywords = impact.Gains | impact.Loses; {
	case e.Amount.Source != battle.Number:
	case impact.ShiftsStat(battle.StatAttack):
		gain.Attack = e.Amount.Times
	case impact.ShiftsStat(battle.StatHealth):
		gain.Health = e.Amount.Times
	}
	return gain
}

func plus(a, b battle.Bonus) battle.Bonus {
	return battle.Bonus{Attack: a.Attack + b.Attack, Health: a.Health + b.Health, Keywords: a.Keywords | b.Keywords}
}

func (w *writer) merged(effects []battle.Effect) string {
	to := w.object(w.recipients(&effects[0], mortals))
	if growsByX(&effects[0], &effects[1]) {
		return w.say("where-x", "effect", w.say("ModifyStat-both", "to", to, "n", w.say("x")), "amount", w.amount(effects[0].Amount))
	}
	var total battle.Bonus
	for i := range effects {
		total = plus(total, gainOf(&effects[i]))
	}
	key := "AddKeyword"
	if effects[0].Impact().Loses != 0 {
		key = "RemoveKeyword"
	}
	return w.say(key, "to", to, "what", w.list("and", w.bonus(total)))
}

// bonus lists what a bonus gives: its numbers as one item, then its keywords.
func (w *writer) bonus(b battle.Bonus) (items []string) {
	signed := func(n int32) string {
		if n < 0 {
			return w.count("minus", -n)
		}
		return w.count("plus", n)
	}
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
