package compile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestTheSchemaOfTheSettingsAndTheLoaderAgree(t *testing.T) {
	schema := jsonschema.NewCompiler().MustCompile(testkit.Root(t, "schemas/cardloom.schema.json"))
	for written, sound := range map[string]bool{
		`variables.a = 3`: true,
		`variables.a = { start = 0.5, decimals = 4, min = 0, max = 1, show = true, label = "A", art = "a" }`: true,
		`variables.a = { values = ["x", "y"], start = "y" }`:                                                 true,
		`variables.a = { values = { x = "An X" } }`:                                                          true,
		`variables.a = { character = true, start = "ann" }`:                                                  true,
		`pillars = [{ name = "a", label = "A", art = "a", start = 0, min = -5, max = 5, fatal = "none" }]`:   true,
		`variables.a = 0.5`:                                false,
		`variables.a = "x"`:                                false,
		`variables.a = { strat = 1 }`:                      false,
		`variables.a = { decimals = 5 }`:                   false,
		`variables.a = { values = [] }`:                    false,
		`variables.a = { values = ["x", "x"] }`:            false,
		`variables.a = { values = ["x"], max = 1 }`:        false,
		`variables.a = { character = true, decimals = 1 }`: false,
		`variables.a = { label = "A" }`:                    false,
		`pillars = [{ name = "a", fatal = "top" }]`:        false,
		`pillars = [{ name = "a", max = 0.5 }]`:            false,
		`pillars = [{ max = 5 }]`:                          false,
	} {
		var settings map[string]any
		if err := toml.Unmarshal([]byte(written), &settings); err != nil {
			t.Fatal(err)
		}
		files := testkit.Files{"cardloom.toml": written, "cast.csv": "id\nann", "deck/a.csv": "question\nWell?"}
		content, findings := compile.Folder(files.FS(), "test")
		if err := schema.Validate(settings); (err == nil) != sound || (content != nil) != sound {
			t.Errorf("%s: the schema says %v, and the loader %v", written, err, findings)
		}
	}
}

func TestOnlyTheValuesThatAPlayerCanReadAreForTranslators(t *testing.T) {
	content := testkit.Files{
		"cardloom.toml": "[variables]\nstep.values = ['unasked']\nmood.values = ['calm']\njob.values = ['smith']\n" +
			"rank = { values = ['serf'], show = true }",
		"cast.csv":     "id,gender,home\nann,f,Mill Lane",
		"deck/a.csv":   "card,conditions,question\na,ann.gender=f,{step=unasked: Off} to { Ann.Home } {job}?\nb,,B",
		"locale/fr.po": "msgctxt \"card:b/question\"\nmsgid \"B\"\nmsgstr \"{mood}\"\n",
	}.Compile(t)
	var words []string
	for _, m := range content.Messages() {
		if strings.HasPrefix(m.Field, "=") {
			words = append(words, m.Source)
		}
	}
	if slices.Sort(words); !slices.Equal(words, []string{"Mill Lane", "calm", "serf", "smith"}) {
		t.Errorf("got %q", words)
	}
}

func TestTheWordsOfACastColumnGetNames(t *testing.T) {
	schema := testkit.Files{
		"cast.csv": "id,home\na,St. Ives\nb,half-way\nc,A+\nd,A\ne,ST IVES\nf,", "deck/a.csv": "question\nWell?",
	}.Compile(t).Schema
	got := schema.ValueNames(schema.Forms[schema.ByName["home"]])
	if want := []string{"st_ives", "half_way", "a+", "a"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
