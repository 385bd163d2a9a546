package forms_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/author/forms"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/testkit"
)

const (
	cards  = "deck/cards.csv"
	rows   = "events/road.csv"
	xml    = "events/camp.xml"
	set    = "battle/cards/set.csv"
	rules  = "battle/cards/rules.json"
	config = "cardloom.toml"
)

var small = testkit.Files{
	config: "title = 'Ford' # for now\n\n[[pillars]]\nname = \"gold\"\n\n[[pillars]]\nname = \"army\"\n",
	cards: "card;question;Yes;yes_gold;no_army;yes_custom;mood\n" +
		"tax;A tax?;Do;5;;;dry\n" +
		"raid;Ride?;;;-5;war and >tax;\n",
	rows: "event,title,choice,result,do,draft\n" +
		"dice,Dice,Play,1,gold+3,\n" +
		"dice,Dice,Play,2,,\n" +
		",,Cheat,,gold+9,yes\n" +
		"well,,,,gold+1,\n",
	xml: `<events>
  <event name='fire'>
    <text>It is <i>cold</i>
      tonight.</text>
    <!-- the safe one -->
    <choice text='Sit'/>
    <choice text='Sing' do='gold+1'/>
  </event>
</events>
`,
	set: "id,like,type,cost,health,damage\nspark,bolt,,1,,2\nox,,Creature,3,5,\n",
	rules: `[
  // shared
  {"id": "bolt", "type": "Spell", "template": true, "target": {},
   "effects": [{"type": "Damage", "amount": "damage"}]}
]
`,
}

func object(written string) (o forms.Object) {
	must(0, json.Unmarshal([]byte(written), &o))
	return o
}

// changed returns the change that gives some keys of a thing new values. A null takes one out.
func changed(g forms.Game, kind forms.Kind, key, keys string) forms.Change {
	opened := must(g.Open(forms.Name{Kind: kind, Key: key}))
	after := viaPage(opened.Value)
	maps.Copy(after, object(keys))
	maps.DeleteFunc(after, func(_ string, value any) bool { return value == nil })
	return forms.Change{Start: forms.Start{Kind: kind}, Key: opened.Key, Before: viaPage(opened.Value), After: after}
}

// wantFiles checks all the files of the small game. Each that differs is given as pairs of old and new text.
func wantFiles(t *testing.T, g forms.Game, differences map[string][]string) {
	t.Helper()
	for _, name := range slices.Concat(slices.Collect(maps.Keys(small)), slices.Collect(maps.Keys(differences))) {
		want := small[name]
		for pair := range slices.Chunk(differences[name], 2) {
			want = strings.Replace(want, pair[0], pair[1], 1)
		}
		if got, _ := g.Files.ReadString(name); got != want {
			t.Fatalf("%s is\n%s\nand not\n%s", name, got, want)
		}
	}
}

type differences = map[string][]string

func TestAChangeWritesOnlyItsOwnBytes(t *testing.T) {
	for name, c := range map[string]struct {
		kind      forms.Kind
		key, keys string
		want      differences
	}{
		"a cell, under the table's own heading": {forms.Card, "raid", `{"override_yes": "Ride; now"}`, differences{
			cards: {"Ride?;;", `Ride?;"Ride; now";`},
		}},
		"a column that the table lacks": {forms.Card, "tax", `{"override_no": "Later"}`, differences{
			cards: {"mood", "mood;no", "dry", "dry;Later", ">tax;", ">tax;;"},
		}},
		"a cell that was filled down": {forms.Event, "dice", `{"title": "Bones"}`, differences{
			rows: {"Dice", "Bones", "Dice", "Bones"},
		}},
		"what an event with no choice does": {forms.Event, "well", `{"on_show": "gold+2"}`,
			differences{rows: {"gold+1", "gold+2"}}},
		"a first choice beside that": {forms.Event, "well", `{"choice": [{"choice": "Drink"}]}`, differences{
			rows: {"draft", "draft,on_show", "+3,", "+3,,", "2,,", "2,,,", "yes", "yes,",
				"well,,,,gold+1,", "well,,Drink,,,,gold+1"},
		}},
		"a choice with a result": {
			forms.Event, "fire", `{"choice": [{"text": "Sit"}, {"text": "Sing", "do": "gold+1"},
{"text": "A & B", "result": [{"do": ">tax"}]}]}`,
			differences{xml: {"gold+1'/>\n",
				"gold+1'/>\n    <choice text=\"A &amp; B\">\n      <result do=\">tax\"/>\n    </choice>\n"}},
		},
		"a text with emphasis": {forms.Event, "fire", `{"text": "It is <b>warm</b> & 1<2."}`, differences{
			xml: {"<i>cold</i>\n      tonight.", "<b>warm</b> &amp; 1&lt;2."},
		}},
		"conditions, which go first": {forms.Event, "fire",
			`{"conditions": [{"type": "ActionCondition", "action": "rest"}]}`, differences{
				xml: {"<text>",
					"<conditions>\n      <condition type=\"ActionCondition\" action=\"rest\"/>\n    </conditions>\n    <text>"},
			}},
		"a value in a row": {forms.BattleCard, "spark", `{"values": {"damage": 4}}`, differences{set: {",,2", ",,4"}}},
		"what no row can hold": {forms.BattleCard, "ox", `{"health": {"random": [4, 6]}}`, differences{
			set: {"3,5,", "3,,"}, rules: {"]}\n", "]},\n  {\"id\": \"ox\", \"health\": {\"random\": [4, 6]}}\n"},
		}},
		"an effect": {forms.BattleCard, "bolt",
			`{"effects": [{"type": "Damage", "amount": "damage"}, {"amount": 1, "type": "Draw"}]}`, differences{
				rules: {`"damage"}`, `"damage"}, {"type": "Draw", "amount": 1}`},
			}},
		"a setting, and a new section": {forms.Settings, "settings",
			`{"title": "Bridge", "variables": {"year": 900}}`, differences{
				config: {"Ford", "Bridge", "\"army\"\n", "\"army\"\n\n[variables]\nyear = 900\n"},
			}},
	} {
		t.Run(name, func(t *testing.T) {
			g := open(small.FS())
			after, _ := save(t, g, changed(g, c.kind, c.key, c.keys))
			wantFiles(t, after, c.want)
		})
	}
}

func TestWhatIsMovedOrCopiedKeepsItsComments(t *testing.T) {
	const (
		sit, sing = "    <choice text='Sit'>\n      <!-- safe -->\n    </choice>\n", "    <choice text='Sing'/>\n"
		fire      = "  <event name='fire'>\n    <text><!-- short -->Cold.</text>\n" + sit + sing + "  </event>\n"
		hit, draw = "{\"type\": \"Damage\", /* low */ \"amount\": 1}", `{"type": "Draw"}`
		bolt      = "  {\n    \"id\": \"bolt\", // old\n    \"effects\": [" + hit + ", " + draw + "]\n  }"
		gold      = "[[pillars]]\nname = 'gold' # coins\n"
		tax, war  = "[[tune]]\ncard = 'tax' # dear\n", "[[tune]]\ncard = 'war'\n"
	)
	files := testkit.Files{
		xml: "<events>\n" + fire + "</events>\n", rules: "[\n" + bolt + "\n]\n", config: gold + "\n" + tax + "\n" + war,
		"battle/statuses/fury.json": "{\n  \"id\": \"fury\" // hot\n}\n",
	}
	g := open(files.FS())
	copied := func(kind forms.Kind, key string) forms.Change {
		start := forms.Start{Kind: kind, Copy: key}
		return forms.Change{Start: start, After: viaPage(must(g.New(start)).Value)}
	}
	second := strings.NewReplacer("fire", "fire_2", "bolt", "bolt_2", "gold", "gold_2").Replace
	for _, c := range []struct {
		change     forms.Change
		file, want string
	}{
		{changed(g, forms.Event, "fire", `{"text": "Warm."}`), xml, "<!-- short -->Warm."},
		{changed(g, forms.Event, "fire", `{"choice": [{"text": "Sing"}, {"text": "Sit", "do": "x"}]}`),
			xml, sing + strings.Replace(sit, ">", ` do="x">`, 1)},
		{changed(g, forms.BattleCard, "bolt", `{"effects": [{"type": "Draw"}, {"type": "Damage", "amount": 1}]}`),
			rules, "[" + draw + ", " + hit + "]"},
		{changed(g, forms.Settings, "settings", `{"tune": [{"card": "war"}, {"card": "tax"}]}`), config, war + "\n" + tax},
		{copied(forms.Event, "fire"), xml, fire + second(fire)},
		{copied(forms.BattleCard, "bolt"), rules, bolt + ",\n" + second(bolt)},
		{copied(forms.Pillar, "gold"), config, gold + "\n" + second(gold)},
		{copied(forms.Status, "fury"), "battle/statuses/statuses.json", "[\n  {\n    \"id\": \"fury_2\" // hot\n  }\n]"},
	} {
		after, _ := save(t, g, c.change)
		if got, _ := after.Files.ReadString(c.file); !strings.Contains(got, c.want) {
			t.Errorf("%s is\n%s\nwithout\n%s", c.file, got, c.want)
		}
	}
}

func TestAGameInAWorkbookIsChangedAsOneInText(t *testing.T) {
	book := must(edit.NewWorkbook("events", nil, [][]string{
		{"event", "title", "choice", "do"}, {"dice", "Dice", "Play", "gold+1"},
		{"", "", "Leave", ""}, {"well", "Well", "", ""},
	}))
	g := open(testkit.Files{"events/all.xlsx": string(book)}.FS())
	change := changed(g, forms.Event, "dice",
		`{"choice": [{"choice": "Cheat", "result": [{"result": "2"}, {"result": "1", "do": "shame"}]}]}`)
	after, _ := save(t, g, change)
	got, want := values(after, forms.Event), []string{textOf(change.After), values(g, forms.Event)[1]}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	left := values(apply(t, after, must(after.Remove(forms.Name{Kind: forms.Event, Key: "dice"}))), forms.Event)
	if len(left) != 1 {
		t.Errorf("deleting it leaves %q", left)
	}
}

func TestACopyDoesNotComeBetweenACardAndItsNextRow(t *testing.T) {
	g := open(testkit.Files{cards: "card,question,yes_custom\na,A?,>\nb,B?,\n"}.FS())
	start := forms.Start{Kind: forms.Card, Copy: "a"}
	after, _ := save(t, g, forms.Change{Start: start, After: must(g.New(start)).Value})
	if got := after.List(forms.Card); got[1].Key != "b" || !after.IsNextRow(forms.Name{Kind: forms.Card, Key: "b"}) {
		t.Errorf("the cards are %v", got)
	}
}

func TestANewEventGoesNearAnotherOrInAFormatThatTheGameLacks(t *testing.T) {
	if got := must(open(small.FS()).New(forms.Start{Kind: forms.Event, Near: "fire"})); got.In != xml {
		t.Errorf("it goes in %s", got.In)
	}
	g := open(testkit.Files{cards: small[cards]}.FS())
	start := forms.Start{Kind: forms.Event, In: must(g.New(forms.Start{Kind: forms.Event})).Homes[1]}
	after, _ := save(t, g, forms.Change{Start: start, After: object(`{"name": "e", "text": "Hm."}`)})
	got, _ := after.Files.ReadString("events/events.xml")
	if got != "<events>\n  <event name=\"e\">\n    <text>Hm.</text>\n  </event>\n</events>\n" {
		t.Errorf("the file is\n%s", got)
	}
}

func TestDeleting(t *testing.T) {
	for name, want := range map[forms.Name]differences{
		{Kind: forms.Event, Key: "dice"}: {
			rows: {"dice,Dice,Play,1,gold+3,\ndice,Dice,Play,2,,\n,,Cheat,,gold+9,yes\n", ""},
		},
		{Kind: forms.BattleCard, Key: "spark"}: {set: {"spark,bolt,,1,,2\n", ""}},
		{Kind: forms.Pillar, Key: "army"}: {
			config: {"\n[[pillars]]\nname = \"army\"\n", ""}, cards: {";no_army", "", "5;;;", "5;;", ";-5", ""},
		},
	} {
		g := open(small.FS())
		wantFiles(t, apply(t, g, must(g.Remove(name))), want)
	}
}

func TestTheFirstThingOfEachKindGetsAFile(t *testing.T) {
	g := open(testkit.Files{"Deck/a.csv": "question,yes_gold\nWell?,1\n"}.FS())
	for _, c := range []struct {
		kind        forms.Kind
		value, file string
	}{
		{forms.Character, `{"id": "ann"}`, "cast.csv"},
		{forms.Pillar, `{"name": "army"}`, config},
		{forms.Effect, `{"tag": "tax", "gold": "1"}`, "Deck/effects.csv"},
		{forms.Objective, `{"name": "rich", "conditions": "gold>90"}`, "Deck/objectives.csv"},
		{forms.Event, `{"event": "e", "text": "Hm.", "choice": [{"choice": "A"}, {"choice": "B", "do": "tax"}]}`,
			"events/events.csv"},
		{forms.BattleCard, `{"id": "ox", "type": "Creature", "health": 1}`, "battle/cards/cards.json"},
		{forms.Status, `{"id": "fury"}`, "battle/statuses/statuses.json"},
		{forms.Fighter, `{"id": "squire", "deck": ["ox"]}`, "battle/characters/characters.json"},
		{forms.Enemy, `{"id": "pack"}`, "battle/enemies/enemies.json"},
		{forms.Encounter, `{"id": "ambush", "enemy": "pack"}`, "battle/encounters/encounters.json"},
	} {
		after, key := save(t, g, forms.Change{Start: forms.Start{Kind: c.kind}, After: object(c.value)})
		opened := must(after.Open(forms.Name{Kind: c.kind, Key: key}))
		if g = after; g.Project.Broken() || opened.Place.File != c.file ||
			textOf(opened.Value) != textOf(object(c.value)) {
			t.Fatalf("%s: %s at %v, with %v", c.kind, textOf(opened.Value), opened.Place, g.Project.Findings())
		}
	}
	if got := textOf(g.List(forms.Pillar)); !strings.Contains(got, "gold") {
		t.Errorf("the pillar that only a column made is lost: %s", got)
	}
}

func TestWhatAColleagueHasChangedMeanwhileIsKeptOrNamed(t *testing.T) {
	mine := changed(open(small.FS()), forms.Card, "tax", `{"question": "A toll?", "yes_gold": "7"}`)
	theirs := maps.Clone(small)
	theirs[cards] = strings.Replace(small[cards], "tax;A tax?;Do;5", "new;First?\ntax;A tax?;Go;6", 1)
	g := open(theirs.FS())
	plan := must(g.Plan(mine))
	got, _ := apply(t, g, plan.Ops).Files.ReadString(cards)
	if textOf(plan.Conflicts) != `[["yes_gold"]]` || !strings.Contains(got, "new;First?\ntax;A toll?;Go;7;") {
		t.Errorf("the conflicts are %v, and the file is\n%s", plan.Conflicts, got)
	}
}

func TestAChainIsAddedToWhatAnAnswerDoes(t *testing.T) {
	for before, want := range map[string]string{
		"":                            ">b",
		"war":                         "war and >b",
		">a and war":                  ">b and war",
		">>>a":                        ">>>a and >b",
		">a after 2":                  ">a after 2 and >b",
		"war or peace":                "(war or peace) and >b",
		"if war then >a":              "(if war then >a) and >b",
		"(if war then tax) and peace": "(if war then tax) and peace and >b",
	} {
		g := open(testkit.Files{cards: "card,question,no_custom\na,A?," + before + "\nb,B?,\n"}.FS())
		answers := must(g.Answers(forms.Name{Kind: forms.Card, Key: "a"}))
		after := apply(t, g, must(g.Chain(answers[0], forms.Name{Key: "B"})))
		if got := must(after.Open(answers[0].Name)).Value["no_custom"]; got != want || after.Project.Broken() {
			t.Errorf("%q became %q, and not %q", before, got, want)
		}
	}
}

func TestANewThingAndTheChainToItAreOneEdit(t *testing.T) {
	for from, want := range map[forms.Name]differences{
		{Kind: forms.Card, Key: "tax"}: {cards: {"5;;;dry", "5;;>_tax_yes;dry",
			">tax;\n", ">tax;\n_tax_yes;And?;;;;;\n"}},
		{Kind: forms.Event, Key: "fire"}: {xml: {
			"gold+1'", "gold+1 and event:fire_choice2'", "</events>", "  <event name=\"fire_choice2\"/>\n</events>",
		}},
	} {
		g := open(small.FS())
		start := forms.Start{Kind: from.Kind, From: &must(g.Answers(from))[1]}
		opened := must(g.New(start))
		if start.In = opened.In; from.Kind == forms.Card {
			opened.Value["question"] = "And?"
		}
		after, _ := save(t, g, forms.Change{Start: start, After: opened.Value})
		wantFiles(t, after, want)
	}
}

func TestAFindingLeadsToItsFieldAndToWhatIsMissing(t *testing.T) {
	for _, c := range []struct {
		kind                     forms.Kind
		key, keys, path, missing string
	}{
		{forms.Card, "tax", `{"no_custom": ">_Later"}`, "no_custom", "card _later"},
		{forms.Card, "tax", `{"conditions": "has_ann"}`, "conditions", "character ann"},
		{forms.Event, "dice", `{"choice": [{"choice": "A"}, {"choice": "B", "result": [{"do": "event:x"}]}]}`,
			"choice/1/result/0/do", "event x"},
		{forms.Event, "fire", `{"conditions": [{"type": "StateCondition", "test": "done_x"}]}`,
			"conditions/0/test", "objective x"},
		{forms.Event, "fire", `{"choice": [{"do": "battle:x"}]}`, "choice/0/do", "encounter x"},
		{forms.BattleCard, "ox", `{"upgrade": "x"}`, "upgrade", "battle_card x"},
		{forms.BattleCard, "spark", `{"effects": [{"type": "AddStatus", "status": "x"}]}`,
			"effects/0/status", "status x"},
		{forms.Settings, "settings", `{"battle": {"character": "x"}}`, "battle/character", "fighter x"},
	} {
		g := open(small.FS())
		plan := must(g.Plan(changed(g, c.kind, c.key, c.keys)))
		after := apply(t, g, plan.Ops)
		made, _ := plan.In(after)
		var got []string
		for _, f := range after.Project.Findings() {
			if path, within := made.PathTo(f.Place); within && forms.Missing(f) != nil {
				got = append(got, path.String(), string(forms.Missing(f).Kind)+" "+forms.Missing(f).Key)
			}
		}
		if !slices.Equal(got, []string{c.path, c.missing}) {
			t.Errorf("%s: got %q from %v", c.keys, got, after.Project.Findings())
		}
	}
}

func TestANewEffectOrATeamsOwnNeedsNoNewForm(t *testing.T) {
	standard := battle.Standard
	defer func() { battle.Standard = standard }()
	battle.Standard = append(slices.Clip(standard), battle.StandardEffect{
		Name: "Petrify", Arg: battle.StatusArg, DefaultAmount: battle.Required, Timed: true, Kinds: battle.Creature,
	})
	shapes := forms.Shapes(open(small.FS(), game.Extensions{
		Handlers:   map[string]battle.Handler{"mimic": {Effects: []string{`{"type": "Draw", "amount": "$cards"}`}}},
		Conditions: map[string]scheduler.ConditionType{"Tide": {Attributes: []string{"height"}}},
	}).Project)

	card := `{"id": "a", "type": "Spell", "effects": [{"type": "Petrify", "status": "stone", "amount": 2, "turns": 3},
		{"type": "Custom", "handler": "mimic", "args": {"cards": 2}}]}`
	event := `{"name": "e", "conditions": [{"type": "Tide", "height": "3"}]}`
	for name, value := range map[string]string{"battle_card": card, "event in XML": event} {
		if lacking := withoutControl(shapes, shapes[name], object(value)); lacking != "" {
			t.Errorf("there is no control for %s", lacking)
		}
	}
	keys := keysOf(shapes["#effect"], object(`{"type": "Custom", "handler": "mimic"}`))
	if !slices.Contains(keys["type"].Shape.Holds.Words, "Petrify") ||
		!slices.Equal(keys["handler"].Shape.Holds.Words, []string{"mimic"}) ||
		keys["args"].Shape.Keys[0].Name != "cards" {
		t.Errorf("they are not on offer: %s", textOf(keys))
	}
}
