package compile_test

import (
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestAGameCarriesOnlyTheIconsThatItShows(t *testing.T) {
	content, findings := compile.Folder(testkit.Files{
		"battle/cards.json": `[{"id": "chop", "type": "Spell", "art": "icon:fire-axe+goose red"},
			{"id": "lantern", "type": "Field", "art": "icon:#102030"}, {"id": "ox", "type": "Creature", "health": 1}]`,
		"battle/statuses.json": `{"id": "lucky", "art": "icon:clover green"}`,
		"art/ox.png":           "data",
	}.FS(), "test")
	want := map[string]game.Look{
		"chop":              {Icon: "fire-axe", Badge: "goose", Colour: "#a83a32"},
		"lantern":           {Icon: "lantern", Colour: "#102030"},
		"icon:clover green": {Icon: "clover", Colour: "#47843f"},
	}
	if !maps.Equal(content.Assets.Looks, want) {
		t.Errorf("the looks are %v, with %v", content.Assets.Looks, findings)
	}
	if got := slices.Sorted(maps.Keys(content.Assets.Icons)); !slices.Equal(got, []string{"clover", "fire-axe", "lantern"}) {
		t.Errorf("it carries %v", got)
	}
}

func TestNoTwoCardsOfSkirmishLookAlike(t *testing.T) {
	content, _ := compile.Folder(os.DirFS("../../../examples/skirmish"), "skirmish")
	shownBy := map[string]string{}
	for _, id := range slices.Sorted(maps.Keys(content.Battle.Cards)) {
		icon := content.Assets.Looks[id].Icon + content.Assets.Looks[id].Badge
		if other, taken := shownBy[icon]; taken || icon == "" {
			t.Errorf("%s and %s both show %q", id, other, icon)
		}
		shownBy[icon] = id
	}
	if shownBy["goose"] != "gosling" {
		t.Errorf("the goose is %s's", shownBy["goose"])
	}
}

func TestAnUpgradeLooksLikeItsCard(t *testing.T) {
	content, findings := compile.Folder(testkit.Files{
		"battle/cards.csv": "id,type,upgrade,art\nthird,Spell,,\nsword,Spell,second,\nsecond,Spell,third,\n" +
			"ox,Spell,bull,\nbull,Spell,,\ncat,Spell,lion,\nlion,Spell,,icon:lion",
		"art/ox.png": "data",
	}.FS(), "test")
	looks, battles := content.Assets.Looks, &content.Battle
	if sword := looks["sword"]; sword.Icon != "broadsword" || looks["second"] != sword || looks["third"] != sword {
		t.Errorf("the looks are %v, with %v", looks, findings)
	}
	if art := battles.Defs[battles.Cards["bull"]].Art; art != "ox" || looks["lion"].Icon != "lion" {
		t.Errorf("the bull has the art %q, and the lion the look %v", art, looks["lion"])
	}
}
