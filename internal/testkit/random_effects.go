package testkit

import (
	"fmt"

	"github.com/cardloom/cardloom/internal/core/battle"
)

func (d *dice) effects() any { return d.nestedEffects(0) }

func (d *dice) nestedEffects(depth int) any {
	effects := []any{}
	for i := d.IntN(3); i >= 0 && depth < 3; i-- {
		effects = append(effects, d.battleEffect(func() any { return d.nestedEffects(depth + 1) }))
	}
	return effects
}

func (d *dice) battleEffect(inner func() any) fields {
	row := &battle.Standard[d.IntN(len(battle.Standard)-1)] // Custom comes last, and needs Go code
	if d.IntN(5) == 0 {
		row = &battle.Standard[0] // enough damage for fights to end
	}
	effect := fields{"type": row.Name}
	switch {
	case row.Takes&battle.TakesNoTo != 0:
	case row.Kinds == battle.Player:
		effect["to"] = d.one("owner", "opponent")
	case d.IntN(2) == 0:
		filter := d.filter()
		filter["pick"], filter["count"], filter["by"] = d.one(battle.PickNames...), 1+d.IntN(2), "attack"
		filter["up_to"] = filter["pick"] == "choose" && d.IntN(3) == 0
		effect["to"] = filter
	default:
		effect["to"] = d.one(battle.WhoNames...)
	}
	if row.DefaultAmount != battle.NoAmount {
		effect["amount"] = d.amount()
		d.some(effect, 10, "amount", func() any { return fields{"random": []int{0, 3}} })
	}
	if row.Arg != "" {
		effect[string(row.Arg)] = d.argument(effect, row.Arg, inner)
	}
	if row.Timed {
		d.some(effect, 2, "turns", func() any { return 1 + d.IntN(2) })
	}
	if d.some(effect, 8, "if", d.comparisons); effect["if"] != nil {
		d.some(effect, 2, "else", inner)
	}
	d.some(effect, 12, "repeat", func() any { return 2 })
	d.extras(effect, row.Takes)
	return effect
}

func (d *dice) argument(effect fields, arg battle.Argument, inner func() any) any {
	switch arg {
	case battle.CardArg:
		id := fmt.Sprint("c", d.IntN(6))
		random := fields{"random": fields{}, "tokens": d.IntN(2) == 0}
		d.some(random, 2, "offer", func() any { return 3 })
		return []any{id, id, fields{"copy": d.one(battle.WhoNames...)}, random}[d.IntN(4)]
	case battle.ZoneArg:
		return d.one(battle.ZoneNames...)
	case battle.KeywordArg:
		return d.one(battle.KeywordNames...)
	case battle.StatArg:
		return battle.StatNames[battle.ModifiableStats[d.IntN(len(battle.ModifiableStats))]]
	case battle.StatusArg:
		return d.one("armour", "fury", "curse", "charm", "hex", "salt")
	case battle.MoveArg:
		return []any{nil, d.one(moveIDs...), d.one(moveIDs...)}[d.IntN(3)]
	case battle.OptionsArg:
		effect["pick"] = d.one("choose", "choose", "random")
		first, second := fields{"effects": inner(), "weight": 1 + d.IntN(2)}, fields{"effects": inner()}
		d.some(first, 2, "target", func() any { return d.filter() })
		d.some(second, 3, "if", d.comparisons)
		return []any{first, second}
	}
	return inner()
}

func (d *dice) extras(effect fields, takes battle.Extras) {
	some := func(extra battle.Extras, key string, values ...any) {
		if takes&extra != 0 {
			d.some(effect, 3, key, func() any { return values[d.IntN(len(values))] })
		}
	}
	some(battle.TakesUntil, "until", "turn_end", "next_turn")
	some(battle.TakesZone, "zone", "deck", "graveyard")
	some(battle.TakesPlace, "place", "top", "bottom")
	some(battle.TakesFixed, "fixed", true)
	some(battle.TakesKeepMax, "keep_max", true)
	some(battle.TakesDamageKeys, d.one("pierce", "split"), true)
	some(battle.TakesDamageKeys, "by", "self", "self", "target")
}
