package battles_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

// sample is one thing for a folder under battle/.
type sample struct{ folder, text string }

// samples have between them every key in every place. Each is small, so that it is quick to load in every mutation.
func samples() []sample {
	const (
		draw    = `[{"type": "Draw", "amount": 1}]`
		holds   = `[{"left": 1, "op": "above", "right": 0}]`
		shown   = `"$schema": "a.json", "id": "it", "name": "It", "notes": "New.", "text": "Does it.", "art": "it.png"`
		fighter = shown + `, "health": 20, "shuffle": false, "fatigue": false, "deck": ["wolf", {"card": "wolf", "count": 2}],
			"triggers": [{"on": "TurnEnd", "once": true, "effects": []}], "abilities": [{"effects": []}],
			"responses": [{"timing": "OnAttack", "from": "board", "cancel": true}]`
	)
	all := []sample{
		{"cards", `{` + shown + `, "type": "Creature", "flavor": "Grr.", "cost": 1, "attack": 1, "health": 2, "keywords": ["Ward"],
			"tags": ["beast"], "countdown": 3, "supply": 1}`},
		{"cards", `{"id": "it", "type": "Field", "auras": [{"attack": 1, "health": -1, "keywords": ["Guard"],
			"to": {"side": "ally", "kinds": ["Creature"], "card": "wolf", "tags": ["beast"], "not_self": true}}]}`},
		{"cards", `{"id": "it", "type": "Field", "triggers": [{"on": "Damage", "of": {"side": "enemy"}, "once": true, "if": ` + holds + `,
			"effects": [{"type": "Heal", "to": "owner", "amount": {"event": "amount", "times": 2}}]}]}`},
		{"cards", `{"id": "it", "type": "Field", "abilities": [{"cost": 1, "target": {}, "effects": ` + draw + `,
			"if": [{"left": {"stat": "energy", "of": "owner", "times": 2}, "op": "below", "right": {"stacks": "poison", "of": "opponent"}}]}]}`},
		{"cards", `{"id": "it", "type": "Spell", "responses": [{"timing": "OnTarget", "of": "owner", "from": "hand", "cost": 1,
			"target": {}, "cancel": true, "if": [], "effects": ` + draw + `}]}`},
		{"cards", `{"id": "it", "type": "Spell", "target": {"zone": "board", "keywords": ["Guard"], "without": ["Ward", "beast"],
			"where": [{"stat": "attack", "op": "not", "value": {"count": {}, "times": -1}}]},
			"effects": [{"type": "Destroy", "if": ` + holds + `, "to": {"pick": "random", "count": 2}}]}`},
		{"cards", `{"id": "it", "type": "Field", "slot": "weapon", "attack": 1, "durability": 2, "keywords": ["Lethal"], "exile": true, "token": true}`},
		{"cards", `{"id": "it", "type": "Field", "slot": "trap", "hidden": true,
			"responses": [{"timing": "OnAttack", "by": "owner", "auto": true, "cancel": true}]}`},
		{"cards", `{"id": "it", "type": "Spell", "cost": "all", "if": [{"any": [{"is": "owner", "matches": {"damaged": true}}, {"all": []}]}],
			"effects": [{"type": "Damage", "to": "opponent", "amount": "spent", "pierce": true, "split": false, "by": "owner", "repeat": 2,
			"if": ` + holds + `, "else": ` + draw + `}]}`},
		{"cards", `{"id": "it", "type": "Spell", "auras": [{"zone": "hand", "to": "self", "min_cost": 1, "sets": false, "if": [],
			"cost": {"happened": "PlayCard", "of": "owner", "during": "battle", "divide": 2, "plus": 1}}]}`},
		{"cards", `{"id": "it", "type": "Spell", "triggers": [{"on": "PlayCard", "zone": "hand", "when": "before", "effects": [{"type": "Counter"}]}]}`},
		{"cards", `{"id": "it", "type": "Spell", "effects": [{"type": "Heal", "amount": {"random": [1, 2]}, "to": {"pick": "lowest", "by": "health",
			"top": 2, "not": "self", "beside": ["self"], "status": "poison", "none": [{"slot": "weapon"}]}}]}`},
		{"cards", `{"id": "it", "type": "Spell", "effects": [{"type": "Create", "zone": "deck", "place": "top", "card": {"random": {}, "tokens": true, "offer": 3}}]}`},
		{"cards", `{"id": "it", "type": "Field", "effects": [{"type": "Summon", "card": {"copy": "self"}}]}`},
		{"statuses", `{"id": "it", "for_giver": true, "modifies": [{"what": "damage_taken", "from": {}, "add": 1, "percent": 150, "at_most": 3}]}`},
		{"statuses", `{` + shown + `, "attack": -1, "health": 1, "keywords": ["Guard"], "absorbs": true,
			"triggers": [{"on": "TurnStart", "once": false, "effects": ` + draw + `}]}`},
		{"cards", `{"id": "it", "type": "Creature", "health": {"random": [1, 3]}, "rarity": "rare", "price": 5, "retain": false, "innate": true,
			"moves": [{"id": "nap", "effects": []}]}`},
		{"cards", `{"id": "it", "type": "Field", "auras": [{"to": {"zone": "hand", "upgraded": true}, "unplayable": true, "ethereal": true}],
			"effects": [{"type": "Upgrade", "to": {"pick": "choose", "up_to": true, "intent": "bite", "made": "bite", "threatening": true}}]}`},
		{"statuses", `{"id": "it", "tags": ["charm"], "rarity": 3, "price": 5, "harmful": true, "signed": true, "resists": true, "stops_draws": true,
			"variable": "coins", "fades": {"at": "round_end", "amount": 1, "if": []}}`},
		{"statuses", `{"id": "it", "fades": "turn_start", "modifies": [{"what": "status_gained", "status": "poison", "at_least": 1, "if": []}],
			"triggers": [{"on": "GainStatus", "status": "poison", "effects": []}]}`},
		{"enemies", `{"id": "it", "health": {"random": [1, 3]}, "moves": [{"id": "nap", "name": "Nap", "text": "Naps.", "notes": "New.", "if": [], "weight": 2,
			"first": true, "once": true, "urgent": true, "in_a_row": 2, "next": "nap", "instead": {"nap": 1}, "effects": []}]}`},
		{"encounters", `{"id": "it", "win": "clear", "board": ["wolf", {"card": "wolf", "count": 2}]}`},
		{"characters", `{` + fighter + `}`},
		{"enemies", `{` + fighter + `, "ai": "beam"}`},
		{"enemies", `{"id": "it", "ai": {"level": "greedy", "width": 2, "nodes": 500, "threshold": 0.5, "weights": {"enemy_health": 2.5}}}`},
		{"encounters", `{"$schema": "a.json", "id": "it", "name": "It", "notes": "New.", "enemy": "pack", "boss": true, "first": "enemy", "modifiers_from": "fight",
			"modifiers": [{"if": "brave", "effects": ` + draw + `}], "on_win": "brave", "on_loss": "shamed"}`},
	}
	for i := range battle.Standard {
		card := `{"id": "it", "type": "Spell", "effects": [%s]}`
		if name := battle.Standard[i].Name; name == "Redirect" || name == "Counter" {
			card = `{"id": "it", "type": "Spell", "responses": [{"timing": "OnTarget", "effects": [%s]}]}`
		} else if name == "Replay" {
			card = `{"id": "it", "type": "Field", "triggers": [{"on": "PlayCard", "effects": [%s]}]}`
		}
		all = append(all, sample{"cards", fmt.Sprintf(card, encodeJSON(sampleEffect(&battle.Standard[i])))})
	}
	return all
}

func sampleEffect(e *battle.StandardEffect) node {
	effect := node{"type": e.Name, "to": node{"kinds": battle.NamesOf(e.Kinds, battle.KindNames)}}
	if e.Zone == battle.Hand || e.Name == "Play" {
		effect["to"] = node{"zone": "hand", "pick": "choose"}
	}
	if e.Takes&battle.TakesNoTo != 0 {
		delete(effect, "to")
	}
	if e.Takes&battle.TakesUntil != 0 {
		effect["until"] = "turn_end"
	}
	if e.Arg != "" {
		effect[string(e.Arg)] = map[battle.Argument]any{
			"card": "wolf", "status": "poison", "zone": "hand", "keyword": "Ward", "stat": "cost", "handler": "idle", "move": "bite", "effects": []any{},
			"options": []node{{"effects": []any{}, "target": node{}, "text": "Wait.", "weight": 2}},
		}[e.Arg]
	}
	if e.DefaultAmount != battle.NoAmount {
		effect["amount"] = 2
	}
	if e.Timed {
		effect["turns"] = 2
	}
	if e.Arg == "handler" {
		effect["args"] = node{}
	}
	return effect
}

var idleHandler = game.Extensions{Handlers: map[string]battle.Handler{
	"idle": {Build: func(map[string]any) (string, func(battle.Call), error) { return "Wait.", func(battle.Call) {}, nil }},
}}

// load compiles a sample among the things that samples name.
func (s sample) load() (*game.Content, []diag.Finding) {
	return compile.Folder(testkit.Files{
		"battle/cards.json":                   `{"id": "wolf", "type": "Creature", "attack": 1, "health": 2, "tags": ["beast"]}`,
		"battle/statuses.json":                `{"id": "poison"}`,
		"battle/characters.json":              `{"id": "knight"}`,
		"battle/enemies.json":                 `{"id": "pack", "moves": [{"id": "bite", "effects": []}]}`,
		"battle/encounters.json":              `{"id": "fight", "enemy": "pack"}`,
		"battle/" + s.folder + "/sample.json": s.text,
	}.FS(), "test", idleHandler)
}

func encodeJSON(value any) string {
	written, _ := json.Marshal(value) // these are maps, lists and plain values
	return string(written)
}

func TestSamplesLoadWithNoFinding(t *testing.T) {
	for _, s := range samples() {
		if _, findings := s.load(); len(findings) > 0 {
			t.Errorf("%s\n%v", s.text, findings)
		}
	}
}
