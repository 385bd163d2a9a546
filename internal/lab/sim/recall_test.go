package sim

import (
	"reflect"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestRecalledFightsChangeNoResult(t *testing.T) {
	content, store := testkit.Load(t, testkit.Root(t, "examples/siege")), &FightStore{}
	plan := Plan{Runs: 4, Turns: 150, Seed: 1, Matchups: []Matchup{{}}, Fights: 3, AI: ai.Greedy, EnemyAI: ai.Greedy}
	changed, stored := content.Battle.Encounters[0].Enemy, 0
	for version := range uint64(2) {
		content.Battle.Defs[changed].Health += 5 * int32(version)
		content.Battle.Prepare()
		recalling := plan
		recalling.Recall = &Recall{store, func(_, enemy battle.DefID) uint64 {
			if enemy == changed {
				return version
			}
			return 0
		}}
		var tallies [3]*Tally
		for i, plan := range []Plan{plan, recalling, recalling} {
			var err error
			stored = store.actions
			if tallies[i], err = (Local{2}).Run(t.Context(), content, plan, nil); err != nil {
				t.Fatal(err)
			}
		}
		if !reflect.DeepEqual(tallies[0], tallies[1]) || !reflect.DeepEqual(tallies[0], tallies[2]) {
			t.Errorf("version %d has other results with recalled fights", version)
		}
		if stored == 0 || store.actions != stored {
			t.Errorf("the store held %d actions, and after the same fights again %d", stored, store.actions)
		}
	}
}
