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
	after := movedToTheTop(t, files)
	cards := after.Content.Deck.Cards[:after.Content.Deck.Authored]
	if typed, totted := cards[len(cards)-2].Weight, cards[len(cards)-1].Weight; 2*typed != 3*totted {
		t.Errorf("in the workbook the weights are %d and %d", typed, totted)
	}
}

func TestNumbersInRulesAreFreedByWhatTheyDo(t *testing.T) {
	movedToTheTop(t, testkit.Files{
		"cardloom.toml": `pillars = [{name = "gold", max = 500, start = «498→500»}]
[variables]
trust = {start = «0.5→0.6», decimals = 2, max = 0.6}
x2 = 0
[[tune]]
pillar = "gold"
variable = "trust"
start = "±5"
[[tune]]
card = "tax"
pillars = "±2"
trust = "±50%"
gold_factor = "±50%"
yes_gold_factor = "1 to 4"
weight = "1 to 9"
chance = "±80"
threshold = "±5"
[[tune]]
card = "fine"
gold_amount = "±10"
[[tune]]
event = "*"
weight = "1 to 7"
result = "1 to 5"
gold = "±1"
`,
		"cast.csv": "id,wealth\nguard-2,3\n",
		"deck/a.csv": "card;weight;conditions;question;yes_gold;on_show;yes_custom;no_custom\n" +
			"tax;«2→9»+gold/10;gold>5;?;x2*«3→4»-«5→3»;trust+«0.1→0.15»;" +
			"gold+guard-2.wealth*«0.5→0.75»+«1→3»?«4→6» and gold=min(gold, 90);" +
			"if chance(«30→100») then gold*«0.9→1.35» " +
			"else if gold>«40→45» and times(7)<«2→7» then (gold-«8→6» or x2+1)\n" +
			"fine;1;;?;5;;gold=«50→60» and gold+max(«1→11», x2*2);gold+3\n" +
			"7;1;;?;;;;\n",
		"events/a.csv": "event,action,weight,text,choice,result,do\n" +
			"fair,endofturn,«3→7»,?,Bet,«1→5»,gold+«5→6»\n,,,,,«2→5»,gold-«5→4»\nlull,endofturn,,?,,,\n",
	})
}

// movedToTheTop checks the rewriting of each free number, and returns the game as it is then.
func movedToTheTop(t *testing.T, files testkit.Files) *compile.Project {
	t.Helper()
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
	if after.Broken() {
		t.Fatal(after.Findings())
	}
	return after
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
