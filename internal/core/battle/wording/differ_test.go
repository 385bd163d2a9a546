package wording_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/testkit"
)

// variants returns a template with its $ replaced by each choice, and the next $ by each of the next, and so on.
func variants(template string, choices ...[]string) (all []string) {
	if len(choices) == 0 {
		return []string{template}
	}
	for _, choice := range choices[0] {
		all = append(all, variants(strings.Replace(template, "$", choice, 1), choices[1:]...)...)
	}
	return all
}

// No two of these cards do the same, so no two may read the same.
func TestCardsThatDifferInARuleDifferInText(t *testing.T) {
	lines := func(s string) []string { return strings.Split(s, "\n") }
	either := func(s string) []string { return []string{"", s} }
	amounts := lines(`1
		2
		-1
		{"count": {"side": "ally"}}
		{"count": {"side": "ally"}, "times": 2}
		{"count": {"side": "ally"}, "times": -1}
		{"count": {"side": "ally", "zone": "hand"}}
		{"stat": "attack"}
		{"stat": "attack", "of": "subject"}
		{"stat": "attack", "of": "other"}
		{"stat": "health", "of": "owner"}
		{"stat": "health", "of": "opponent"}
		{"stacks": "rust"}
		{"event": "amount"}`)
	sized := lines(`"type": "Damage"
		"type": "Heal"
		"type": "ModifyCountdown"
		"type": "ModifyStat", "stat": "attack"
		"type": "ModifyStat", "stat": "health"
		"type": "ModifyStat", "stat": "cost"
		"type": "ModifyStat", "stat": "supply"
		"type": "AddStatus", "status": "rust"
		"type": "AddStatus", "status": "rust", "turns": 1
		"type": "AddStatus", "status": "rust", "turns": 2
		"type": "RemoveStatus", "status": "rust"`)
	ops := []string{"above", "below", "equal", "not", "modulo"}
	const hurt, draw = `"triggers": [{"on": "Damage", "of": {"side": "enemy"}, `, `"effects": [{"type": "Draw", "amount": 1}]`
	const condition = `"if": [{"left": {"stat": "health", "of": "owner"}, "op": "above", "right": 3}],`
	var rules []string
	for _, family := range [][]string{
		variants(hurt+`"effects": [{$, "amount": $, "to": "$"}]}]`, sized, amounts, []string{"self", "subject", "other"}),
		variants(hurt+`"effects": [{"type": $, "amount": $, "to": "$"}]}]`,
			[]string{`"Draw"`, `"GenerateEnergy"`, `"Summon", "card": "c0"`, `"Summon", "card": "c1"`, `"ModifyStat", "stat": "max_energy"`}, amounts, []string{"owner", "opponent"}),
		variants(hurt+`"if": [{"left": $, "op": "$", "right": $}], `+draw+`}]`, amounts[3:], ops, []string{"2", "3", `{"stat": "cost"}`}),
		variants(`"effects": [{"type": "ModifyStat", "stat": "cost", "amount": 1, "to": {$$$$$$ "side": "$", "zone": "$"}}]`,
			[]string{"", `"kinds": ["Creature"],`, `"kinds": ["Creature"], "keywords": ["Guard"],`, `"kinds": ["Field"],`}, either(`"not_self": true,`), either(`"tags": ["elf"],`), either(`"without": ["orc"],`),
			either(`"where": [{"stat": "cost", "op": "above", "value": 2}],`), []string{"", `"pick": "random",`, `"pick": "choose",`, `"pick": "choose", "count": 2,`},
			battle.SideNames, []string{"board", "hand"}),
		variants(`"target": {"where": [{"stat": "$", "op": "$", "value": $}]}, "effects": [{"type": "Destroy"}]`, battle.StatNames, ops, []string{"2", "3", `{"stat": "cost"}`}),
		variants(`"target": {"zone": "$"}, "effects": [{"type": "MoveCard", "zone": "$"}]`, battle.ZoneNames, battle.ZoneNames),
		variants(`"target": {}, "effects": [{"type": "$Keyword", "keyword": "$"}]`, []string{"Add", "Remove"}, battle.KeywordNames),
		variants(`"triggers": [{"on": "$", "of": {"side": "$", "kinds": ["Creature", "Field", "Player"]}, $$ "effects": [{$ "type": "Draw", "amount": 3}]}]`,
			battle.EventNames[:battle.Watchable], battle.SideNames, either(`"once": true,`), either(condition), either(condition)),
		variants(`"responses": [{"timing": "$", "from": "$", "cost": $, $$$$ `+draw+`}]`, battle.TimingNames, []string{"hand", "board"}, []string{"0", "2"},
			either(`"cancel": true,`), either(condition), either(`"target": {},`), either(`"of": {"side": "ally"},`)),
		variants(`"abilities": [{"cost": $, $$ `+draw+`}]`, []string{"0", "1"}, either(condition), either(`"target": {},`)),
		variants(`"auras": [{"to": {$ "side": "$"}, "attack": $, "health": $, "keywords": ["Guard"]}]`,
			either(`"not_self": true,`), battle.SideNames, []string{"-1", "0", "1"}, []string{"-1", "0", "1"}),
		variants(`"countdown": $, "supply": $, "keywords": ["$"]`, []string{"0", "1", "2"}, []string{"0", "1", "2"}, battle.KeywordNames),
	} {
		rules = append(rules, family...)
	}
	files := testkit.Files{"battle/statuses/all.json": `{"id": "rust"}`}
	for i, rule := range rules {
		files[fmt.Sprintf("battle/cards/%d.json", i)] = fmt.Sprintf(`{"id": "c%d", "type": "Creature", "health": 1, %s}`, i, rule)
	}
	c, seen := &files.Compile(t).Battle, map[string]string{}
	for i, rule := range rules {
		written := wording.Of(c, nil, &c.Defs[c.Cards[fmt.Sprint("c", i)]]).Text
		if other, taken := seen[written]; taken {
			t.Errorf("%q is the text of both\n%s\n%s", written, other, rule)
		}
		seen[written] = rule
	}
	t.Log(len(rules), "cards")
}
