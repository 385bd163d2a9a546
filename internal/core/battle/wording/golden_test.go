package wording_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

// eachText calls visit with every text of a game that is not empty, and with the menu lines that it does not contain.
func eachText(c *battle.Content, catalog *text.Catalog, visit func(id, written string)) {
	for i := 1; i < len(c.Defs); i++ {
		rules := wording.Of(c, catalog, &c.Defs[i])
		if rules.Text != "" {
			visit(c.Defs[i].ID, rules.Text)
		}
		for _, line := range slices.Concat(rules.Abilities, rules.Responses, rules.Moves) {
			if !strings.Contains(rules.Text, line) {
				visit(c.Defs[i].ID+" (menu)", line)
			}
		}
	}
	for i := range c.Statuses {
		if written := wording.OfStatus(c, catalog, &c.Statuses[i]); written != "" {
			visit(c.Statuses[i].ID+" (status)", written)
		}
	}
}

func eachConformanceGame(t *testing.T, visit func(name string, c *battle.Content)) {
	folders, _ := filepath.Glob(testkit.Root(t, "testdata/conformance/battle/*"))
	sets, _ := filepath.Glob(testkit.Root(t, "testdata/conformance/sets/*"))
	for _, folder := range append(folders, sets...) {
		content, findings := compile.ReadPath(folder).Playable()
		if content == nil {
			t.Fatalf("%s does not start: %v", folder, findings)
		}
		visit(filepath.Base(folder), &content.Battle)
	}
}

func TestConformanceCardsReadAsRecorded(t *testing.T) {
	var out strings.Builder
	eachConformanceGame(t, func(name string, c *battle.Content) {
		fmt.Fprintf(&out, "# %s\n", name)
		eachText(c, nil, func(id, written string) { fmt.Fprintf(&out, "%s: %s\n", id, written) })
	})
	testkit.Golden(t, "testdata/conformance.golden", out.String())
}

func phrases(t *testing.T) *battle.Content {
	cards, err := os.ReadFile("testdata/phrases.json")
	if err != nil {
		t.Fatal(err)
	}
	c := &testkit.Files{
		"battle/cards/all.json":    string(cards),
		"battle/statuses/all.json": `[{"id": "fury", "attack": 1}, {"id": "frozen", "keywords": ["CannotAttack"]}]`,
		"battle/enemies/all.json": `{"id": "baron", "triggers": [
			{"on": "TurnEnd", "effects": [{"type": "Damage", "amount": 2, "to": "opponent"}, {"type": "Draw", "amount": 1, "to": "opponent"}]},
			{"on": "Damage", "once": true, "if": [{"left": {"stat": "health"}, "op": "below", "right": 20}], "effects": [
				{"type": "Summon", "card": "owl"}, {"type": "Destroy", "to": {"side": "enemy", "kinds": ["Creature"], "pick": "choose"}}]}]}`,
	}.Compile(t).Battle
	for id, source := range map[string]string{"custom_steal": "Take control of {to}.", "custom_silent": "", "custom_unnamed": "Flip a coin"} {
		effect := &c.Lists[c.Defs[c.Cards[id]].Effects].Effects[0]
		effect.Type, effect.Arg = battle.EffectType(battle.EffectNamed("Custom")), int32(len(c.Customs))
		c.Customs = append(c.Customs, battle.Custom{Text: text.Message{Key: text.Key{Owner: id}, Source: source}})
	}
	return c
}

func TestRarePhrasesReadAsRecorded(t *testing.T) {
	var out strings.Builder
	eachText(phrases(t), nil, func(id, written string) { fmt.Fprintf(&out, "%s: %s\n", id, written) })
	testkit.Golden(t, "testdata/phrases.golden", out.String())
}
