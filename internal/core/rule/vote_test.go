package rule_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestOutcomesMoveAVote(t *testing.T) {
	for outcome, want := range map[string][]int32{
		"yes_abbot++":                    {2},
		"no_abbot++":                     {-2},
		"no_abbot+":                      {-1},
		"No_Abbot += 5":                  {-5},
		"yes_abbot---":                   {-3},
		"no_abbot-4":                     {4},
		"no_abbot+1?3":                   {-3, -2, -1},
		"anger=7 and no_abbot+anger":     {-7},
		"anger=7 and no_abbot-anger":     {7},
		"no_bearer+3 and no_abbot+1":     {-1},
		"no_cook+5 and no_abbot+no_cook": {-3}, // the yes has first moved the cook's vote to 2
		"no_stranger++":                  {0},
	} {
		content := testkit.Deck(t, "card,bearer,question,yes_custom\nask,cook,Well?,"+outcome+"\n_pray,abbot,Amen.,\n")
		votes := map[int32]bool{}
		for seed := range uint64(40) {
			g := game.New(content, seed)
			g.Act(game.Action{Kind: game.Decide, Sign: deck.Yes})
			votes[g.World.Values[content.Schema.Named["abbot.vote"]]] = true
		}
		if got := slices.Sorted(maps.Keys(votes)); !slices.Equal(got, want) {
			t.Errorf("%s leaves the vote at %v, not %v", outcome, got, want)
		}
	}
}
