package importer

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestRealDecksSurvive(t *testing.T) {
	for _, path := range []string{"swipeforfuture/scenario-1-build.xlsx", "reignsagent/oss-court.cards.json", "deckswipe", "deckswipe/Collection"} {
		t.Run(path, func(t *testing.T) {
			full := testkit.Shared(t, "decks/"+path)
			p := importAndPlay(t, full)
			for seed := range uint64(5) {
				if reigns := p.survive(seed, 10_000); reigns < 2 {
					t.Errorf("seed %d never ends a reign", seed)
				}
			}
			if !strings.Contains(p.file("LICENSE"), "MIT") || !strings.Contains(p.file("README.md"), "Copyright") {
				t.Error("the credit is lost")
			}
			if again, _ := Import(full); !reflect.DeepEqual(again, p.Result) {
				t.Error("a second import differs")
			}
		})
	}
}

func TestTextStaysText(t *testing.T) {
	for written, shown := range map[string]string{
		"=1+1": "", "+5 gold": "", "-Hush.": "", "@home": "", `"Yes," she said; no`: "", "two\nlines": "", "<nobody> {knows}": "",
		"I have <Faith> in {monarch}": "I have ‹Faith› in ‹monarch›",
		"#N/A":                        "\u200c#N/A",
		`="x"`:                        "\u200c=\"x\"",
		"\t=a\x1b\r\nb":               "=a\nb",
	} {
		if shown == "" {
			shown = written
		}
		quoted, _ := json.Marshal(written)
		deck := fmt.Sprintf(`[{"id": "a", "text": %s, "choices": [{"id": "left", "label": %[1]s}, {"id": "right", "label": %[1]s}]}]`, quoted)
		p := importAndPlay(t, onDisk(t, testkit.Files{"deck": deck}, "deck"))
		if card := p.View().Card; card.Question != shown || card.Yes.Caption != shown {
			t.Errorf("%q shows as %q and %q, want %q", written, card.Question, card.Yes.Caption, shown)
		}
		rows, err := csv.NewReader(strings.NewReader(p.file("deck/cards.csv"))).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, cell := range rows[1] {
			if strings.IndexAny(cell, "=+-@\t") == 0 {
				t.Errorf("the cell %q is a formula", cell)
			}
		}
	}
}

func TestNamesAreValidAndDistinct(t *testing.T) {
	n := newNames("var", new(notes))
	for _, c := range [][2]string{
		{"grainRelief", "grain_relief"}, {"grain-relief", "grain_relief_2"}, {"Grain Relief 2", "grain_relief_2_2"}, {"GRAIN_RELIEF", "grain_relief_3"},
		{"has_key", "var_has_key"}, {"addOne", "var_add_one"}, {"nb_x", "var_nb_x"}, {"inc_x", "var_inc_x"}, {"yes_x", "var_yes_x"}, {"has", "var_has"},
		{"Turn", "var_turn"}, {"or", "var_or"}, {"12", "var_12"}, {"?!", "var"}, {"", "var_2"}, {"castle_keep", "castle_keep_var"}, {"_hidden", "hidden"}, {"粮仓", "粮仓"},
	} {
		if got := n.of(c[0], c[0]); got != c[1] || rule.CheckName(got) != "" {
			t.Errorf("%q is named %q, want %q", c[0], got, c[1])
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	card := func(rest string) string {
		return "[\n{\"id\": \"a\", \"choices\": [{\"id\": \"left\"}], " + rest + "}]"
	}
	for _, c := range []struct{ name, content, given, want string }{
		{"x.json", "", "x.json", "x.json:1:1: error[unreadable]: this is neither"},
		{"x.csv", "card,question\na,b", "x.csv", "x.csv:1:1: error[unreadable]: this is neither"},
		{"x.xlsx", "PK\x03\x04 cut short", "x.xlsx", "this workbook cannot be read"},
		{"x.json", "{\n\"cards\": [}", "x.json", "x.json:2:11: error[syntax]"},
		{"x.json", `{"name": "x"}`, "x.json", `no list of "cards"`},
		{"x.json", `{"cards": []}`, "x.json", "has no cards"},
		{"x.json", `{"cards": 3}`, "x.json", `x.json:1:11: error[bad-value]: "cards" must be a list`},
		{"x.json", `[{"id": "a"}]`, "x.json", `"choices" is missing`},
		{"x.json", `{"leftAction": {}}`, "x.json", "name its Collection folder"},
		{"x.json", card(`"weight": 0`), "x.json", "x.json:2:52: error[bad-value]"},
		{"x.json", card(`"requirements": {"factions": {"gold": 5}}`), "x.json", `no gauge is named "gold"`},
		{"x.json", card(`"requirements": {"factions": {"faith": 5, "gauge0": 5}}`), "x.json", "are one gauge"},
		{"x.json", card(`"text": "a"}, {"id": "a"`), "x.json", "already a card"},
		{"notes.txt", "", ".", "no DeckSwipe collection"},
		{"Cards/1.json", `{"id": 1.5}`, ".", "1.json:1:8: error[bad-value]"},
		{"Cards/1.json", `{"id": 1, "cardPrerequisites": [{"id": 1, "status": ["Seen"]}]}`, ".", `no status is named "Seen"`},
		{"Cards/1.json", `{"id": 1, "name": "Goblin", "cost": 2}`, ".", `"cardText" is missing`},
	} {
		result, findings := Import(onDisk(t, testkit.Files{c.name: c.content}, c.given))
		if result != nil || !strings.Contains(fmt.Sprint(findings), c.want) {
			t.Errorf("%s gives %v, want %q", c.content, findings, c.want)
		}
	}
}
