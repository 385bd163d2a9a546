package engine_test

import (
	"encoding/json"
	"maps"
	"reflect"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

const (
	villageCast      = "id,gender\nmiller,m\ncook,f\n"
	villageVariables = `job = { values = ["none", "smith", "baker", "miller"] }
lover = { character = true }
share = { decimals = 2 }
`
	villageSet = "job=smith and lover=miller and share=0.35 and cook.gender=m"
)

func village(variables, cast string) testkit.Files {
	return testkit.Files{
		"cardloom.toml": "id = 'village'\n[variables]\n" + variables, "cast.csv": cast,
		"deck/cards.csv": "card,question,yes_custom,answer_yes\nidle,Well?,,<job> <lover> <share>\n",
	}
}

func TestASaveSurvivesEditsToItsVariables(t *testing.T) {
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(villageVariables) }
	type values = map[string]engine.Value
	for name, c := range map[string]struct {
		variables, cast string
		changed         values
		notice          string
		sameHash        bool
	}{
		"values reordered": {variables: edit(`"smith", "baker"`, `"baker", "smith"`), sameHash: true},
		"cast reordered":   {cast: "id,gender\nabbot,x\ncook,f\nmiller,m\n", sameHash: true},
		"more decimals":    {variables: edit("= 2", "= 4"), sameHash: true},
		"fewer decimals":   {variables: edit("= 2", "= 1"), changed: values{"share": 0.3}},
		"a lower max":      {variables: edit("= 2", "= 2, max = 0.2"), changed: values{"share": 0.2}},
		"a value removed":  {variables: edit(`"smith", `, ""), changed: values{"job": "none"}, notice: "job=smith"},
		"a lover removed":  {cast: "id,gender\ncook,f\nabbot,m\n", changed: values{"lover": ""}, notice: "lover=miller"},
		"names given up": {
			variables: edit(`{ values = ["none", "smith", "baker", "miller"] }`, "7"),
			changed:   values{"job": 7.0}, notice: "job=smith",
		},
		"a value renamed": {
			variables: edit("smith", "mason") + "[[renamed]]\nvalue = 'job=smith'\nto = 'mason'",
			changed:   values{"job": "mason"},
		},
		"a character renamed": {
			variables: villageVariables + "[[renamed]]\ncharacter = 'miller'\nto = 'tom'",
			cast:      "id,gender\ntom,m\ncook,f\n", changed: values{"lover": "tom"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			before := author(village(villageVariables, villageCast).Compile(t), 1)
			must(before.Set(villageSet))
			must(before.Act(engine.Decide(1)))
			edited := village(villageVariables, villageCast)
			if c.variables != "" {
				edited = village(c.variables, villageCast)
			}
			if c.cast != "" {
				edited["cast.csv"] = c.cast
			}
			after, notices := reloaded(before, edited.Compile(t))
			want := before.View().Values
			maps.Copy(want, c.changed)
			if view := after.View(); !maps.Equal(view.Values, want) || view.Cast["cook"].Values["gender"] != "m" {
				t.Errorf("got %v and %v, want %v", view.Values, view.Cast, want)
			}
			if said := strings.Join(notices, " "); !strings.Contains(said, c.notice) || c.notice == "" && said != "" {
				t.Errorf("the notices are %q, want %q", said, c.notice)
			}
			if c.sameHash && bridge.Session(after).Save().Hash != bridge.Session(before).Save().Hash {
				t.Error("the hash changed")
			}
			if c.sameHash && after.View().Reply != before.View().Reply {
				t.Errorf("the reply %q became %q", before.View().Reply, after.View().Reply)
			}
		})
	}
}

func TestAPlainNumberInAnOldSaveIsReadByItsNewDeclaration(t *testing.T) {
	for set, want := range map[string][3]engine.Value{
		"job=2 and lover=0 and share=3":  {"baker", "", 3.0},
		"job=9 and lover=1 and share=-1": {"none", "", -1.0},
	} {
		before := author(village("job = 0\nlover = 0\nshare = 0", villageCast).Compile(t), 1)
		must(before.Set(set))
		after, notices := reloaded(before, village(villageVariables, villageCast).Compile(t))
		v, lost := after.View().Values, strings.Contains(strings.Join(notices, " "), "job=9, lover=1")
		if got := [3]engine.Value{v["job"], v["lover"], v["share"]}; got != want || lost != (want[0] == "none") {
			t.Errorf("%s gave %v and %q", set, got, notices)
		}
	}
}

func TestARecordedSetFollowsRenames(t *testing.T) {
	content := village(`trade = { values = ["none", "mason", "miller"] }
darling = { character = true }
[[renamed]]
value = "job=smith"
to = "mason"
[[renamed]]
character = "miller"
to = "tom"
[[renamed]]
variable = "lover"
to = "darling"
[[renamed]]
variable = "job"
to = "trade"
[[renamed]]
value = "gender=m"
to = "male"
`, "id,gender\ntom,male\ncook,f\n").Compile(t)
	got := content.Renames.OfOutcomes("job=smith and lover = miller and lover.gender=m and smith=1 and "+
		"if job!=miller then kill_lover", content.Schema)
	want := "trade=mason and darling = tom and darling.gender=male and smith=1 and if trade!=miller then kill_darling"
	if got != want {
		t.Errorf("got %s", got)
	}
}

func TestAPlayerIsToldOfNoHiddenVariable(t *testing.T) {
	files := village(villageVariables+"coins = { show = true }", villageCast)
	files["deck/cards.csv"] = "question,on_show,yes_custom,answer_yes\nWell?,share+0.5,coins+1 and job=smith,Good.\n"
	g := bridge.Open(files.Compile(t))
	var told string
	for _, request := range []string{
		`{"op": "start"}`, `{"op": "act", "action": {"type": "Decide", "sign": 1}}`, `{"op": "recap"}`, `{"op": "describe"}`,
	} {
		told += string(g.Serve([]byte(request)))
	}
	for _, hidden := range []string{"share", "job", "smith", "lover", "gender"} {
		if strings.Contains(told, hidden) {
			t.Errorf("%q is in %s", hidden, told)
		}
	}
	if now, then := g.View().Resources[0], g.Recap().Before.Resources[0]; now.Text != "1" || then.Text != "0" {
		t.Errorf("the coins are %v, and were %v", now, then)
	}
}

func TestAViewIsTheSameAfterJSON(t *testing.T) {
	g := author(village(villageVariables, villageCast).Compile(t), 1)
	must(g.Set("share=2.75 and job=smith and cook.wealth=3"))
	var decoded engine.View
	if err := json.Unmarshal(save.Encode(g.View()), &decoded); err != nil || !reflect.DeepEqual(decoded, g.View()) {
		t.Errorf("got %+v, %v", decoded, err)
	}
	if _, named := decoded.Vars["job"]; named || decoded.Vars["share"] != 2 || decoded.Cast["cook"].Stats["wealth"] != 3 {
		t.Errorf("the whole numbers are %v and %v", decoded.Vars, decoded.Cast)
	}
}
