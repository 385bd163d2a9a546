package wording_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/testkit"
)

// grammar spells out rules. A <name> is one of that name's lines, and a <name?> is most often nothing.
// Every choice changes what a card does.
var grammar = map[string]string{
	"card": `"type": "Creature", "health": 1, <trait?> "triggers": [{<trigger> "effects": [<effects>]}]
		"type": "Spell", <trait?> "target": {"kinds": ["Creature"]}, "effects": [<effects>, {"type": "Silence"}]
		"type": "Field", <slot?> <trait?> "responses": [{<response> "effects": [<effect>]}]
		"type": "Creature", "health": 1, "auras": [{<aura> <if?> <hand?> "to": <reach>}]
		"type": "Creature", "health": 1, "auras": [{"cost": <amount>, <least?> <if?> "to": {<asks?> "zone": "hand"}}]`,
	"trait":    `"exile": true,` + "\n" + `"cost": "all",` + "\n<if>\n" + `"<habit>": true,`,
	"habit":    strings.Join(battle.HandRuleNames, "\n"),
	"slot":     `"slot": "trap",` + "\n" + `"hidden": true,` + "\n" + `"slot": "weapon", "durability": 1,`,
	"hand":     `"zone": "hand",`,
	"least":    `"min_cost": 1,` + "\n" + `"min_cost": 2,` + "\n" + `"sets": true,`,
	"response": `"timing": "OnAttack", "of": <filter>, <auto?> <by?>` + "\n" + `"timing": "OnTarget", <auto?> <by?>`,
	"auto":     `"auto": true,`,
	"by":       `"by": <filter>,` + "\n" + `"by": "owner",`,
	"trigger": `"on": "Damage", "of": <filter>, <by?> <hand?> "once": true, <if?>
		"on": "Attack", <by?> <hand?>
		"on": "Attack", "when": "after", <by?>
		"on": "PlayCard", <hand?>
		"on": "PlayCard", "when": "before",
		"on": "PlayCard", "when": "after",
		"on": "Hit", <by?>
		"on": "GainStatus", "status": "<status>", <by?>
		"on": "TurnEnd", "zone": "graveyard",
		"on": "TurnEnd", "zone": "exile",`,
	"aura": `"attack": <amount>,
		"attack": <amount>, "sets": true,
		"health": <amount>,
		"attack": <amount>, "health": <amount>, "keywords": ["Rush"],
		"modifies": [{"what": "<what>", <from?> <if?> <change>}],
		"modifies": [{"what": "status_gained", "status": "<status>", <from?> <change>}],`,
	"what": strings.Join(battle.ModifiedNames[:battle.StacksGained], "\n"),
	"from": `"from": <filter>,`,
	"change": `"add": <amount>` + "\n" + `"percent": 150` + "\n" + `"percent": 200` + "\n" + `"at_most": <amount>
		"at_least": <amount>`,
	"reach": `"self"` + "\n<filter>",
	"effects": `<effect>
		<effect>
		<effect>, {"type": "GenerateEnergy", "amount": 1}
		{"type": "Group", <if> "effects": [<effect>, {"type": "GenerateEnergy", "amount": 2}]}
		{"type": "Group", <repeat> "effects": [<effect>, {"type": "GenerateEnergy", "amount": 2}]}
		{"type": "ForEach", "to": <picked>, "effects": [{"type": "Heal", "amount": {"stat": "cost", "of": "target"}}]}
		{"type": "OneOf", "options": [{<if?> "effects": [<effect>]}, {"effects": [<deed>}]}]}
		{"type": "OneOf", "pick": "random", "options": [{<weight?> "effects": [<effect>]}, {"effects": [<deed>}]}]}
		{"type": "Draw", "amount": 1}, {"type": "ModifyStat", "stat": "cost", "amount": <amount>, "to": "previous"}`,
	"weight": `"weight": 2,` + "\n" + `"weight": 3,`,
	"effect": `<deed>}
		<deed>}
		<deed>, <if> "else": [<deed>}]}
		{"type": "<bare>", "to": <picked>, <repeat> "if": [<test>]}
		{"type": "Heal", <repeat> "amount": <amount>, "to": <picked>}
		<deed>, "if": [<test>]}`,
	"repeat": `"repeat": 2,` + "\n" + `"repeat": <reading>,`,
	"deed": `{"type": "Damage", "amount": <amount>, <manner?> "to": <picked>
		{"type": "<changes>Stat", "stat": "<stat>", "amount": <amount>, <until?> "to": <picked>
		{"type": "SetStat", "stat": "health", "amount": <amount>, "keep_max": true, "to": <picked>
		{"type": "<bare>", "to": <picked>
		{"type": "TakeControl", <until?> "to": <picked>
		{"type": "<gives>Status", "status": "<status>", "amount": <amount>, "to": <picked>
		{"type": "MoveCard", <place> "to": <picked>
		{"type": "Summon", "card": <made>, "amount": <amount>, "to": "<player>"
		{"type": "Create", "card": <made>, <place> "amount": <amount>, "to": "<player>"`,
	"manner": `"pierce": true,` + "\n" + `"split": true,` + "\n" + `"by": "opponent",
		"fixed": true,
		"fixed": true, "pierce": true,`,
	"changes": "Modify\nSet",
	"gives":   "Add\nRemove",
	"stat":    "attack\nhealth\ncost\ncounter",
	"bare":    "Silence\nSwapStats\nDestroy\nUpgrade\nSetIntent",
	"status":  "rust\nfrozen",
	"player":  "owner\nopponent",
	"until":   `"until": "turn_end",` + "\n" + `"until": "next_turn",`,
	"place": `"zone": "hand",
		"zone": "graveyard",
		"zone": "deck",
		"zone": "deck", "place": "top",
		"zone": "deck", "place": "bottom",`,
	"made": `"rat"
		{"copy": "self"}
		{"random": {"tags": ["elf"]}}
		{"random": {"tags": ["elf"]}, "tokens": true}
		{"random": {"tags": ["elf"]}, "offer": 3}`,
	"filter": `{<side?> <asks?> "kinds": ["Creature"]}` + "\n" + `{<side?> <asks> "kinds": ["Creature"]}`,
	"picked": `{<side?> <asks?> <pick?> "kinds": ["Creature"]}` + "\n" + `{<pick> <top?> "kinds": ["Creature"]}`,
	"side":   `"side": "ally",` + "\n" + `"side": "enemy",`,
	"top":    `"top": 2,` + "\n" + `"top": 3,`,
	"pick": `"pick": "random",
		"pick": "choose", "count": 2,
		"pick": "choose", "count": 2, "up_to": true,
		"pick": "bottom",
		"pick": "top",
		"pick": "top", "count": 2,
		"pick": "highest", "by": "<stat>",
		"pick": "lowest", "by": "<stat>",`,
	"asks": `"<flag>": true,
		"<flag>": false,
		"status": "<status>",
		"beside": "self",
		"not": "self", "tags": ["elf"],
		"any": [{"tags": ["elf"]}, {"status": "<status>"}],
		"none": [{"tags": ["elf"]}, {"status": "<status>"}],`,
	"flag":   "damaged\nactive\nfresh\nattacked\ndoomed\nthreatening\nupgradable\nupgraded",
	"amount": "1\n2\n<reading>",
	"reading": `{<scale?> "count": <filter>}
		{<scale?> "count": {"slot": "weapon"}}
		{<scale?> "count": {"slot": "trap", "hidden": true}}
		{<scale?> "stat": "<stat>", "of": <filter>}
		{<scale?> "stacks": "<status>", "of": "<player>"}
		{<scale?> "happened": "<event>", "of": "<player>", "during": "<span>"}`,
	"event": strings.Join(battle.EventNames[:battle.Watchable], "\n"),
	"span":  "turn\nbattle",
	"scale": `"times": 2,` + "\n" + `"divide": 2,` + "\n" + `"divide": 3,` + "\n" + `"plus": 1,` + "\n" + `"plus": -1,`,
	"if":    `"if": [<test>],`,
	"test": `{"left": <reading>, "op": "<op>", "right": <bound>}
		{"is": "self", "matches": {<asks> "side": "any"}}
		{"any": [<simple>, {"all": [<simple>, <simple>]}]}
		{"all": [{"any": [<simple>, <simple>]}, <simple>]}`,
	"simple": `{"left": {"stat": "<stat>"}, "op": "<op>", "right": 3}`,
	"op":     "at_least\nat_most\nequal",
	"bound":  "1\n3",
}

var symbol = regexp.MustCompile(`<\w+\??>`)

func spell(dice *rand.Rand, name string) string {
	lines := strings.Split(grammar[name], "\n")
	return symbol.ReplaceAllStringFunc(strings.TrimSpace(lines[dice.IntN(len(lines))]), func(s string) string {
		if name, optional := strings.CutSuffix(s[1:len(s)-1], "?"); !optional || dice.IntN(3) == 0 {
			return spell(dice, name)
		}
		return ""
	})
}

// recorded is a source of chance whose rolls can be played again with one of them changed.
type recorded struct {
	rolls []uint64
	next  int
}

func (r *recorded) Uint64() uint64 { r.next++; return r.rolls[(r.next-1)%len(r.rolls)] }

// Each random card comes with relatives that differ from it in one choice, since those are likeliest to read the same.
func TestRandomCardsThatDifferInARuleDifferInText(t *testing.T) {
	dice, rules := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	add := func(rolls *recorded) { rules[strings.ReplaceAll(spell(rand.New(rolls), "card"), " ", "")] = true }
	for range 300 {
		rolls := make([]uint64, 200)
		for i := range rolls {
			rolls[i] = dice.Uint64()
		}
		first := &recorded{rolls: rolls}
		add(first)
		for i := range min(first.next, len(rolls)) {
			changed := slices.Clone(rolls)
			changed[i] = dice.Uint64()
			add(&recorded{rolls: changed})
		}
	}
	all := slices.Sorted(maps.Keys(rules))
	cards := []string{`{"id": "rat", "type": "Creature", "health": 1, "tags": ["elf"]}`}
	for i, rule := range all {
		cards = append(cards, fmt.Sprintf(`{"id": "c%d", %s}`, i, rule))
	}
	c, seen := &testkit.Files{
		"battle/statuses/all.json": `[{"id": "rust", "absorbs": true}, {"id": "frozen"}]`,
		"battle/cards/all.json":    "[" + strings.Join(cards, ",\n") + "]",
	}.Compile(t).Battle, map[string]string{}
	for i, rule := range all {
		def := &c.Defs[c.Cards[fmt.Sprint("c", i)]]
		written := def.Kind.Name() + ": " + wording.Of(c, nil, def).Text
		if other, taken := seen[written]; taken {
			t.Errorf("%q is the text of both\n%s\n%s", written, other, rule)
		}
		seen[written] = rule
	}
	t.Log(len(all), "cards")
}

// A field that is added to the rules fails here until rules text speaks of it, or it is listed as not a rule to tell.
func TestEveryFieldOfARuleCanChangeItsText(t *testing.T) {
	const untold = " Def.Cost Def.Attack Def.Health Def.Kind Def.Tags" + // the frame shows them
		" Def.Token Def.ID Def.Name Def.Text Def.Flavor Def.Art Def.Deck Def.AI Status.ID Status.Name Status.Text Status.Art" +
		" Def.Goods Def.Upgrade Def.IsUpgrade Status.Goods Status.Tags Move.Attacks Status.Counted" +
		" Tally.Key Option.Text Origin.Kinds Effect.Also Effect.Type "
	told := map[string]bool{}
	eachGame(t, func(_ string, c *battle.Content) {
		written := func() string {
			var all strings.Builder
			eachText(c, nil, func(_, text string) { all.WriteString(text) })
			return all.String()
		}
		before := sync.OnceValue(written)
		var walk func(v reflect.Value)
		walk = func(v reflect.Value) {
			switch v.Kind() {
			case reflect.Pointer:
				walk(v.Elem())
			case reflect.Slice:
				for i := range v.Len() {
					walk(v.Index(i))
				}
			case reflect.Struct:
				for field, value := range v.Fields() {
					name := v.Type().Name() + "." + field.Name
					if !field.IsExported() || strings.Contains(untold, " "+name+" ") {
						continue
					}
					told[name] = told[name] || !value.IsZero() && differsWithout(value, written, before())
					walk(value)
				}
			}
		}
		for _, list := range c.Lists {
			walk(reflect.ValueOf(list.Effects))
		}
		walk(reflect.ValueOf(c.Defs))
		walk(reflect.ValueOf(c.Statuses))
		walk(reflect.ValueOf(c.Tallies))
	})
	for name, is := range told {
		if !is {
			t.Errorf("no text changes with %s", name)
		}
	}
}

// differsWithout clears a field for a moment. Text that cannot be written without it depends on it too.
func differsWithout(field reflect.Value, written func() string, before string) (differs bool) {
	kept := reflect.ValueOf(field.Interface())
	defer func() { differs = recover() != nil || differs; field.Set(kept) }()
	field.SetZero()
	return written() != before
}
