package testkit

import (
	"encoding/json"
	"fmt"

	"github.com/cardloom/cardloom/internal/core/battle"
)

type fields = map[string]any

// RandomBattle returns a game of one encounter whose cards are composed at random from every standard effect.
func RandomBattle(seed uint64) Files { return newDice(seed).battle() }

func (d *dice) battle() Files {
	var cards, deck []any
	for n := range 14 {
		cards, deck = append(cards, d.battleCard(n)), append(deck, fmt.Sprint("c", n), fmt.Sprint("c", d.IntN(14)))
	}
	fighter := func(id string) fields {
		return d.withPowers(fields{"id": id, "health": 10 + d.IntN(20), "deck": deck, "shuffle": d.IntN(5) > 0}, "board")
	}
	files := Files{"cardloom.toml": fmt.Sprintf("[battle]\nboard_size = %d\nhand_limit = %d", 2+d.IntN(6), 4+d.IntN(6))}
	for name, value := range (fields{
		"cards": cards, "characters": fighter("knight"), "enemies": fighter("ogre"),
		"encounters": fields{"id": "duel", "enemy": "ogre", "first": d.one("player", "enemy"), "modifiers": []any{fields{"effects": d.effects()}}},
		"statuses": []any{
			fields{"id": "armour", "absorbs": true, "health": d.IntN(2)},
			fields{"id": "fury", "attack": 1, "health": d.IntN(3) - 1, "keywords": []string{"Charge"}},
			fields{"id": "curse", "triggers": []any{fields{"on": d.one(battle.EventNames[:battle.Watchable]...), "effects": d.effects()}}},
		},
	}) {
		data, _ := json.Marshal(value) // plain maps and lists
		files["battle/"+name+"/all.json"] = string(data)
	}
	return files
}

// some gives an object a key once in n times.
func (d *dice) some(object fields, n int, key string, value func() any) {
	if d.IntN(n) == 0 {
		object[key] = value()
	}
}

func (d *dice) battleCard(n int) fields {
	// The first six are not spells, so that they can be summoned.
	card := fields{"id": fmt.Sprint("c", n), "cost": d.IntN(4), "type": d.one([]string{"Creature", "Creature", "Field", "Spell", "Spell"}[:3+2*min(n/6, 1)]...)}
	d.some(card, 3, "tags", func() any { return []string{d.one("red", "blue")} })
	if d.some(card, 2, "effects", d.effects); card["effects"] != nil {
		card["target"] = d.filter()
	}
	switch card["type"] {
	case "Spell":
		d.some(card, 2, "responses", func() any { return []any{d.response("hand")} })
		return card
	case "Creature":
		card["attack"], card["health"] = d.IntN(5), 1+d.IntN(5)
		d.some(card, 2, "keywords", func() any { return []string{d.one(battle.KeywordNames...)} })
	}
	d.some(card, 4, "countdown", func() any { return 1 + d.IntN(3) })
	d.some(card, 6, "supply", func() any { return 1 })
	d.some(card, 5, "auras", func() any {
		return []any{fields{"to": fields{"side": d.one(battle.SideNames...), "not_self": true}, "attack": d.IntN(3) - 1, "health": d.IntN(4) - 1, "keywords": []string{"Guard"}}}
	})
	return d.withPowers(card, d.one("hand", "board"))
}

func (d *dice) withPowers(holder fields, respondsFrom string) fields {
	d.some(holder, 2, "triggers", func() any {
		trigger := fields{"on": d.one(battle.EventNames[:battle.Watchable]...), "once": d.IntN(4) == 0, "effects": d.effects()}
		d.some(trigger, 2, "of", func() any { return d.filter() })
		return []any{trigger}
	})
	d.some(holder, 4, "abilities", func() any { return []any{fields{"cost": d.IntN(2), "target": d.filter(), "effects": d.effects()}} })
	d.some(holder, 4, "responses", func() any { return []any{d.response(respondsFrom)} })
	return holder
}

func (d *dice) response(from string) fields {
	response := fields{"timing": d.one(battle.TimingNames...), "from": from, "cancel": d.IntN(2) == 0, "effects": d.effects()}
	d.some(response, 3, "target", func() any { return d.filter() })
	d.some(response, 3, "of", func() any { return d.filter() })
	return response
}

func (d *dice) filter() fields {
	filter := fields{"side": d.one(battle.SideNames...)}
	d.some(filter, 2, "kinds", func() any { return []string{"Creature", d.one(battle.KindNames...)} })
	d.some(filter, 4, "zone", func() any { return d.one(battle.ZoneNames...) })
	d.some(filter, 8, "tags", func() any { return []string{"red"} })
	d.some(filter, 8, "without", func() any { return []string{d.one("blue", "Guard")} })
	d.some(filter, 8, "where", func() any {
		return []any{fields{"stat": d.one("attack", "cost"), "op": d.one("above", "modulo"), "value": 2}}
	})
	return filter
}

func (d *dice) amount() any {
	switch d.IntN(8) {
	case 0:
		return fields{"count": d.filter()}
	case 1:
		return fields{"stat": d.one("attack", "cost", "countdown"), "of": d.one(battle.WhoNames...)}
	case 2:
		return []any{fields{"event": "amount"}, fields{"stacks": "curse", "of": "self"}, -2}[d.IntN(3)]
	}
	return 1 + d.IntN(3)
}

func (d *dice) effects() any {
	var effects []any
	for range 1 + d.IntN(3) {
		standard := battle.Standard[d.IntN(len(battle.Standard)-1)] // Custom comes last, and needs Go code
		effect := fields{"type": standard.Name, "to": d.one(battle.WhoNames...)}
		if standard.Kinds == battle.Player {
			effect["to"] = d.one("owner", "opponent")
		} else if d.IntN(2) == 0 {
			filter := d.filter()
			filter["pick"], filter["count"] = d.one(battle.PickNames...), 1+d.IntN(2)
			effect["to"] = filter
		}
		if standard.DefaultAmount != battle.NoAmount {
			effect["amount"] = d.amount()
		}
		if standard.Arg != "" {
			effect[string(standard.Arg)] = map[battle.Argument]string{
				"card": fmt.Sprint("c", d.IntN(6)), "zone": d.one(battle.ZoneNames...), "keyword": d.one(battle.KeywordNames...),
				"stat": d.one("attack", "health", "cost", "supply", "max_energy"), "status": d.one("armour", "fury", "curse"),
			}[standard.Arg]
		}
		if standard.Timed {
			d.some(effect, 2, "turns", func() any { return 1 + d.IntN(2) })
		}
		d.some(effect, 8, "if", func() any { return []any{fields{"left": d.amount(), "op": d.one("above", "not"), "right": 1}} })
		effects = append(effects, effect)
	}
	return effects
}
