package compile_test

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/testkit"
)

// In these files «a→b» is a free number, and what it becomes at the top of its range.
func TestFreeNumbersAreFoundAndRewrittenAsTheyWereSpelt(t *testing.T) {
	files := testkit.Files{
		"cardloom.toml": `pillars = [{name = "gold", start = «98→100»}, {name = "folk"}]
variables = {debt = «-4→-2»}
[[tune]]
card = "t*"
weight = "±50%"
Pillars = "+-5"
lockturn = [2, 9]
[[tune]]
card = "tithe"
"Yes Gold" = "0 to 32"
step = 5
[[tune]]
pillar = "*"
variable = "debt"
start = "±2"
[[tune]]
effect = "war"
event = ["fair"]
gold = "±1"
score = "1 to 7"
multiplier = "±100%"
[[tune]]
battle_card = "ox"
enemy = "*"
health = "±2"
amount = "±1"
count = "1 to 4"
auras_attack = "±1"
threshold = "0.5 to 2"
`,
		"deck/a.csv": "\ufeffcard;weight;lockturn;question;yes_gold;no_gold;yes_custom\r\n" +
			"tax;«1→1,5»;«3→9»;5?;«+10→+15»; «−3→-1»?«4→9» ;\"folk - «8→3» and debt+2 and gold+\"\r\n" +
			"tithe;max;reign;5?;«10→30»?;;\r\n" +
			"toll;0;;5?;;;gold+=«1→6»?«2→7»\r\n" +
			"other;1;3;5?;10;10;\r\n",
		"deck/b.csv": "card,weight,question\ntoast,«0.75→1.12»,?\ntun,«2E+03→3000»,?\ntiny,«0.016→0.0240»,?",
		"deck/c.xlsx": testkit.Workbook(`<sheetData><row r="1"><c r="A1" t="str"><v>card</v></c><c r="B1" t="str"><v>question</v></c><c r="C1" t="str"><v>weight</v></c></row>
			<row r="2"><c r="A2" t="str"><v>typed</v></c><c r="B2" t="str"><v>?</v></c><c r="C2"><v>10</v></c></row>
			<row r="3"><c r="A3" t="str"><v>totted</v></c><c r="B3" t="str"><v>?</v></c><c r="C3"><f>5+5</f><v>10</v></c></row></sheetData>`, nil),
		"deck/effects.csv": "tag,gold,folk\nwar,«-0.5→-0.1»,1",
		"events/a.xml": `<event name="fair"><conditions><condition type="ActionCondition" action="endofturn">
			<failCondition multiplier="0"/><successCondition score='«&#52;→7»' multiplier="«2→4»"/></condition></conditions>
			<text>gold+5</text><choice do="gold+«5→6» or gold=5"/></event>`,
		"battle/cards.json": `{"id": "ox", "type": "Creature", "cost": 1, "attack": 1, "health": «1→3», // 1
			"effects": [{"type": "Heal", "amount": «2→3», "to": "owner"}], "auras": [{"to": {"side": "ally"}, "attack": «1→2», "health": 1}]}`,
		"battle/enemies.json": `{"id": "foe", "health": «20→22», "deck": [{"card": "ox", "count": «9→4»}], "ai": {"threshold": «0.8→1»}}`,
	}
	spelt := func(side string) testkit.Files {
		out := testkit.Files{}
		for name, text := range files {
			out[name] = regexp.MustCompile(`«(.*?)→(.*?)»`).ReplaceAllString(text, side)
		}
		return out
	}
	draft := edit.NewDraft(spelt("$1").FS())
	project := compile.ReadFolder(draft, "test")
	var rewrites []edit.Rewrite
	for _, n := range project.Free {
		at, digits := n.Moved(n.Most)
		rewrites = append(rewrites, edit.Rewrite{Span: at, Text: digits})
	}
	if err := draft.Rewrite(rewrites...); err != nil || len(project.Findings()) > 0 {
		t.Fatal(err, project.Findings())
	}
	for name, want := range spelt("$2") {
		if got, _ := fs.ReadFile(draft, name); string(got) != want && !strings.HasSuffix(name, ".xlsx") {
			t.Errorf("%s is\n%s\nand not\n%s", name, got, want)
		}
	}
	after := compile.ReadFolder(draft, "test")
	cards := after.Content.Deck.Cards[:after.Content.Deck.Authored]
	if typed, totted := cards[len(cards)-2].Weight, cards[len(cards)-1].Weight; after.Broken() || 2*typed != 3*totted {
		t.Errorf("in the workbook the weights are %d and %d; %v", typed, totted, after.Findings())
	}
}

func TestAFaultInTuneSaysWhatToDo(t *testing.T) {
	for section, want := range map[string]string{
		"[tune]\ncard = 'tax'":                                   "with double brackets",
		"[[tune]]\nweight = '±1'":                                "does not say whose numbers",
		"[[tune]]\ncard = 'tax'":                                 "those written are: gold, pillars, weight, yes_gold",
		"[[tune]]\ncard = 'taxx'\nweight = '±1'":                 `did you mean "tax"`,
		"[[tune]]\nenemy = '*'\nhealth = '±1'":                   "no enemy is named",
		"[[tune]]\ncard = 'tax'\nwieght = '±1'":                  `did you mean "weight"`,
		"[[tune]]\ncard = 'tax'\nweight = 5":                     `write it like "10 to 40"`,
		"[[tune]]\ncard = 'tax'\nyes_gold = '±4'\nstep = 5":      "no room for a single step",
		"[[tune]]\ncard = 'tax'\nyes_gold = '±4'\nstep = 0.5":    "takes whole numbers",
		"[[tune]]\ncard = 'tax'\nyes_gold = '±4'\nstep = 'many'": "step takes a number",
		"[[tune]]\npillar = 'gold'\nstart = '±4'":                "write its usual value",
	} {
		found := compile.ReadFolder(testkit.Files{"cardloom.toml": section, "deck/a.csv": "card,weight,question,yes_gold\ntax,1,?,10"}.FS(), "test").Findings()
		if len(found) != 1 || !strings.Contains(found[0].String(), want) || found[0].Line == 0 {
			t.Errorf("%s\ngave %v", section, found)
		}
	}
}
