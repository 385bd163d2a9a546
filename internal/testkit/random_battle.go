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
		f := d.withPowers(fields{"id": id, "health": 10 + d.IntN(20), "deck": deck, "shuffle": d.IntN(5) > 0}, "board")
		// Fatigue alone does not end a fight between the immune, or one in which decks fill up again.
		ageing := fields{"happened": "TurnStart", "during": "battle", "times": -1, "divide": 12}
		triggers, _ := f["triggers"].([]any)
		f["triggers"] = append(triggers, fields{
			"on": "TurnStart", "effects": []any{fields{"type": "ModifyStat", "stat": "health", "amount": ageing,
				"to": "self"}},
		})
		return f
	}
	files := Files{"cardloom.toml": fmt.Sprintf(
		"[battle]\nboard_size = %d\nhand_limit = %d\npositions = %t\nresponses = %q\nslots.trap = 2",
		2+d.IntN(6), 4+d.IntN(6), d.IntN(4) == 0, d.one("one", "one", "all"))}
	enemy := fighter("ogre")
	encounter := fields{"id": "duel", "enemy": "ogre", "first": d.one("player", "enemy"), "modifiers": []any{fields{"effects": d.effects()}}}
	if d.IntN(2) == 0 {
		files["cardloom.toml"] += d.runSettings()
		d.makeFoes(enemy, encounter)
	}
	for name, value := range (fields{
		"cards": append(cards, d.beast()), "characters": fighter("knight"), "enemies": enemy, "encounters": encounter,
		"statuses": []any{
			fields{"id": "armour", "absorbs": true, "health": d.IntN(2), "fades": d.fading()},
			fields{"id": "hex", "harmful": true, "stops_draws": d.IntN(2) == 0, "fades": d.fading()},
			fields{"id": "salt", "resists": true},
			fields{"id": "fury", "signed": d.IntN(2) == 0, "attack": 1, "health": d.IntN(3) - 1, "keywords": []string{"Charge"}},
			fields{"id": "charm", "modifies": d.modifies(), "auras": []any{d.aura()}, "keywords": []string{"Elusive"}},
			fields{"id": "curse", "for_giver": d.IntN(2) == 0, "triggers": []any{fields{"on": d.one(battle.EventNames[:battle.Watchable]...), "effects": d.effects()}}},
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
	d.some(card, 10, "cost", func() any { return "all" })
	d.some(card, 10, "if", d.comparisons)
	d.some(card, 8, "exile", func() any { return true })
	d.some(card, 8, "token", func() any { return true })
	d.some(card, 6, d.one(battle.HandRuleNames...), func() any { return true })
	d.some(card, 2, "upgrade", func() any { return fmt.Sprint("c", d.IntN(14)) })
	switch card["type"] {
	case "Field":
		switch d.IntN(4) {
		case 0:
			card["slot"], card["attack"], card["durability"] = "weapon", d.IntN(4), 1+d.IntN(3)
			d.some(card, 3, "keywords", func() any { return []string{d.one(battle.KeywordNames...)} })
		case 1:
			return d.trap(card)
		}
	case "Spell":
		d.some(card, 6, "auras", func() any { return []any{fields{"zone": "hand", "to": "self", "cost": d.amount()}} })
		d.some(card, 6, "triggers", func() any { return []any{d.trigger(d.one("hand", "graveyard", "exile"))} })
		d.some(card, 2, "responses", func() any { return []any{d.response("hand")} })
		return card
	case "Creature":
		card["attack"], card["health"] = d.IntN(5), 1+d.IntN(5)
		d.some(card, 2, "keywords", func() any { return []string{d.one(battle.KeywordNames...)} })
		d.some(card, 6, "moves", d.moves)
	}
	d.some(card, 4, "countdown", func() any { return 1 + d.IntN(3) })
	d.some(card, 6, "supply", func() any { return 1 })
	d.some(card, 5, "auras", func() any {
		return []any{fields{"to": fields{"side": d.one(battle.SideNames...), "not_self": true}, "attack": d.IntN(3) - 1, "health": d.IntN(4) - 1, "keywords": []string{"Guard"}}}
	})
	d.some(card, 6, "auras", func() any { return []any{d.aura()} })
	return d.withPowers(card, d.one("hand", "board"))
}

func (d *dice) trap(card fields) fields {
	delete(card, "target")
	delete(card, "effects")
	d.some(card, 2, "slot", func() any { return "trap" })
	if card["hidden"] = true; d.IntN(2) == 0 {
		card["triggers"] = []any{d.trigger("board")}
	} else {
		card["responses"] = []any{d.response("board")}
	}
	return card
}

func (d *dice) aura() fields {
	aura := fields{"to": []any{"self", "owner", d.filter()}[d.IntN(3)]}
	switch d.IntN(5) {
	case 4:
		aura["to"], aura[d.one("retain", "ethereal", "unplayable")] = fields{"zone": "hand", "tags": []string{"red"}}, true
	case 0:
		aura["to"], aura["cost"], aura["min_cost"] = fields{"zone": "hand"}, d.IntN(4)-2, d.IntN(2)
	case 1:
		aura["modifies"] = d.modifies()
	default:
		aura[d.one("attack", "health")] = d.amount()
	}
	if aura["attack"] != nil || aura["min_cost"] == 0 {
		aura["sets"] = d.IntN(3) == 0
	}
	d.some(aura, 3, "if", d.comparisons)
	return aura
}

func (d *dice) modifies() any {
	m := fields{"what": d.one(battle.ModifiedNames...), "add": d.IntN(3) - 1}
	d.some(m, 2, "percent", func() any { return []int{150, 50, -100}[d.IntN(3)] })
	d.some(m, 3, d.one("at_most", "at_least"), d.amount)
	if d.some(m, 6, "if", d.comparisons); m["what"] == "status_gained" {
		m["status"] = "armour"
	}
	d.some(m, 3, "from", func() any { return fields{"kinds": []string{d.one(battle.KindNames...)}} })
	return []any{m}
}

func (d *dice) trigger(zone string) fields {
	on := d.one(battle.EventNames[:battle.Watchable]...)
	trigger := fields{"on": on, "zone": zone, "once": d.IntN(4) == 0, "effects": d.effects()}
	d.some(trigger, 2, "of", func() any { return d.filter() })
	switch on {
	case "GainStatus":
		d.some(trigger, 2, "status", func() any { return "armour" })
	case "PlayCard":
		d.some(trigger, 3, "effects", func() any { return []any{fields{"type": "Replay"}} })
	}
	d.some(trigger, 10, "by", func() any { return d.filter() })
	if when := map[string][]string{"PlayCard": {"before", "after"}, "Attack": {"after"}}[on]; when != nil &&
		d.IntN(2) == 0 {
		trigger["when"] = d.one(when...)
	}
	return trigger
}

func (d *dice) withPowers(holder fields, respondsFrom string) fields {
	d.some(holder, 2, "triggers", func() any { return []any{d.trigger("board")} })
	d.some(holder, 4, "abilities", func() any { return []any{fields{"cost": d.IntN(2), "target": d.filter(), "effects": d.effects()}} })
	d.some(holder, 4, "responses", func() any { return []any{d.response(respondsFrom)} })
	return holder
}

func (d *dice) response(from string) fields {
	response := fields{"timing": d.one(battle.TimingNames...), "from": from, "cancel": d.IntN(2) == 0, "effects": d.effects()}
	d.some(response, 3, "target", func() any { return d.filter() })
	d.some(response, 4, "auto", func() any { return true })
	d.some(response, 3, "of", func() any { return d.filter() })
	return response
}

func (d *dice) filter() fields {
	filter := fields{"side": d.one(battle.SideNames...)}
	d.some(filter, 2, "kinds", func() any { return []string{"Creature", d.one(battle.KindNames...)} })
	d.some(filter, 4, "zone", func() any { return d.one(battle.ZoneNames...) })
	d.some(filter, 8, "tags", func() any { return []string{"red"} })
	d.some(filter, 8, "without", func() any { return []string{d.one("blue", "Guard")} })
	d.some(filter, 8, d.one(battle.FlagNames...), func() any { return d.IntN(2) == 0 })
	d.some(filter, 10, d.one("is", "not", "not", "beside"), func() any { return d.one(battle.WhoNames...) })
	d.some(filter, 16, d.one("any", "none"), func() any {
		return []any{fields{"status": "fury"}, fields{"slot": "weapon"}}
	})
	d.some(filter, 20, d.one("intent", "made"), func() any { return d.one(moveIDs...) })
	d.some(filter, 16, "top", func() any { return 2 })
	d.some(filter, 8, "where", func() any {
		return []any{fields{"stat": d.one("attack", "cost"), "op": d.one("above", "modulo"), "value": 2}}
	})
	return filter
}

func (d *dice) amount() any {
	switch d.IntN(10) {
	case 0:
		return fields{"count": d.filter()}
	case 1:
		return fields{"stat": d.one(battle.StatNames...), "of": d.one(battle.WhoNames...)}
	case 3:
		return []any{
			"spent", d.one("dealt", "health_lost"), fields{"stat": "attack", "of": d.filter(), "divide": 2, "plus": 1},
			fields{"happened": d.one("PlayCard", "Damage"), "during": d.one("turn", "battle")},
		}[d.IntN(4)]
	case 2:
		return []any{fields{"event": "amount"}, fields{"stacks": "curse", "of": "self"}, -2}[d.IntN(3)]
	}
	return 1 + d.IntN(3)
}

func (d *dice) comparisons() any {
	compares := fields{"left": d.amount(), "op": d.one("above", "not", "at_least", "at_most"), "right": 1}
	matches := fields{"is": d.one(battle.WhoNames...), "matches": d.filter()}
	return []any{[]fields{compares, compares, matches,
		{"any": []any{matches, fields{"all": []any{compares}}}}}[d.IntN(4)]}
}
