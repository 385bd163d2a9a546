package game_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

// playRuns plays random games with runs at random, and calls see at every prompt with the action that comes next.
func playRuns(t *testing.T, see func(g *game.Game, next game.Action)) {
	modes := map[game.Mode]int{}
	for seed := range uint64(40) {
		g, player := game.New(testkit.RandomRun(seed).Compile(t), seed), rng.Rand(seed)
		for step := 0; step < 150 && g.Mode != game.ModeOver; step++ {
			legal := g.Legal(nil)
			action := legal[player.Index(len(legal))]
			modes[g.Mode]++
			if see(g, action); !g.Act(action) || t.Failed() {
				t.Fatalf("seed %d, step %d, at %+v", seed, step, action)
			}
		}
	}
	for mode := game.ModeReward; mode <= game.ModeRelic; mode++ {
		if modes[mode] < 20 {
			t.Errorf("the modes came up %v times, too few to show anything", modes)
		}
	}
}

func TestAReloadOrACopyInARunChangesNothingAndRollsNothing(t *testing.T) {
	playRuns(t, func(g *game.Game, next game.Action) {
		loaded, lost, err := game.Restore(g.Content, g.Save())
		if err != nil || len(lost.Names) > 0 {
			t.Fatal(err, lost)
		}
		copied := g.Copy(nil)
		if !slices.Equal(loaded.World.Values, g.World.Values) || !slices.Equal(loaded.Legal(nil), g.Legal(nil)) {
			t.Error("the loaded game has other values or actions")
		}
		loaded.Act(next)
		copied.Act(next)
		if !reflect.DeepEqual(loaded.Essence(&game.SaveRoom{}), copied.Essence(&game.SaveRoom{})) {
			t.Error("the loaded game plays on otherwise")
		}
	})
}

func TestARunKeepsItsRules(t *testing.T) {
	playRuns(t, func(g *game.Game, _ game.Action) {
		if now, most := g.Health(); now < 0 || now > most || most < 1 {
			t.Errorf("health is %d of %d", now, most)
		}
		if relics := slices.Sorted(slices.Values(g.Relics())); len(slices.Compact(relics)) != len(g.Relics()) {
			t.Errorf("a relic is held twice: %v", g.Relics())
		}
		if items := slices.Sorted(slices.Values(g.Pick.Items)); len(slices.Compact(items)) != len(g.Pick.Items) {
			t.Errorf("an item is shown twice: %v", g.Pick.Items)
		}
		if coins := g.World.Values[g.World.Named["coins"]]; coins < 0 {
			t.Errorf("the purse holds %d", coins)
		}
		legal, others := g.Legal(nil), []game.Action{{Kind: game.Leave}}
		for item := range int32(40) {
			others = append(others, game.Action{Kind: game.Take, Choice: item - 10})
		}
		for _, action := range others {
			if !slices.Contains(legal, action) && g.Act(action) {
				t.Errorf("%+v was accepted, with only %+v legal", action, legal)
			}
		}
	})
}

func TestRaritiesWeighAReward(t *testing.T) {
	content := testkit.Files{
		"cardloom.toml":  `opening = "reward:2 of any"`,
		"deck/cards.csv": "question\nWell?",
		"battle/cards/all.json": `[{"id": "a", "type": "Field", "rarity": 6}, {"id": "b", "type": "Field", "rarity": 3},
			{"id": "c", "type": "Field", "rarity": 1}, {"id": "never", "type": "Field", "rarity": 0}]`,
	}.Compile(t)
	const games = 20_000
	shown := map[string]float64{}
	for seed := range uint64(games) {
		for _, item := range game.New(content, seed).Pick.Items {
			shown[content.ItemID(item)] += 1.0 / games
		}
	}
	// Each is first by its weight, or second by its weight among those left.
	wanted := map[string]float64{"a": .6 + .3*6/7 + .1*6/9, "b": .3 + .6*3/4 + .1*3/9, "c": .1 + .6/4 + .3/7,
		"never": 0}
	for id, share := range wanted {
		if off := shown[id] - share; off < -0.012 || off > 0.012 {
			t.Errorf("%s was in %.3f of rewards, not %.3f", id, shown[id], share)
		}
	}
}

func TestAPickAllocatesNothing(t *testing.T) {
	content := testkit.RandomRun(0)
	content["cardloom.toml"] = "[battle]\nkeep_health = true"
	content["deck/cards.csv"] = "conditions,question,yes_custom\ncards(red)+relic(trinket)>=0,Go?," +
		"coins=30 and reward:any and shop:any plus trinket for coins and upgrade:any and remove:any and remove:any"
	player := &randomPlayer{Game: game.New(content.Compile(t), 1)}
	allocations := testing.AllocsPerRun(2, func() {
		for range 5000 {
			player.act()
		}
	})
	if allocations > 2 { // the deck may outgrow its buffer
		t.Errorf("5,000 actions made %.0f allocations", allocations)
	}
}

func TestASaveFromBeforeHealthWasKeptHasItsCharactersFullHealth(t *testing.T) {
	files := testkit.RandomRun(0)
	files["deck/cards.csv"], files["battle/encounters/all.json"] = "question\nWell?", `{"id": "cellar", "enemy": "rat"}`
	files["cardloom.toml"] = "opening = \"character:witch\"\n[battle]\n"
	saved := game.New(files.Compile(t), 1).Save()
	files["cardloom.toml"] += "keep_health = true"
	g, _, err := game.Restore(files.Compile(t), saved)
	if now, most := g.Health(); err != nil || now != 12 || most != 12 {
		t.Errorf("the witch has %d of %d health: %v", now, most, err)
	}
}
