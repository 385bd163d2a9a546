package game_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestAStoryThatFollowsAnotherPlaysAsANewOneDoes(t *testing.T) {
	contents := []*game.Content{testkit.Load(t, testkit.Root(t, "examples/siege"))}
	for seed := range uint64(20) {
		contents = append(contents, testkit.RandomGame(seed).Compile(t))
	}
	for i, content := range contents {
		stories, player := game.Stories{Content: content}, rng.Rand(i)
		for seed := range uint64(4) {
			reused, fresh := stories.New(seed), game.New(content, seed)
			for step := 0; step < 100 && fresh.Mode != game.ModeOver; step++ {
				legal := fresh.Legal(nil)
				action := legal[player.Index(len(legal))]
				if !slices.Equal(fresh.World.Events, reused.World.Events) || !fresh.Act(action) || !reused.Act(action) ||
					step%20 == 0 && !reflect.DeepEqual(fresh.Save(), reused.Save()) {
					t.Fatalf("game %d, seed %d, step %d: they differ", i, seed, step)
				}
			}
		}
	}
}

func TestACopyPlaysOnAsItsOriginalDoes(t *testing.T) {
	contents := []*game.Content{testkit.Load(t, testkit.Root(t, "examples/skirmish"))}
	for seed := range uint64(30) {
		contents = append(contents, testkit.RandomGame(seed).Compile(t))
	}
	for i, content := range contents {
		original, player := game.New(content, 1), rng.Rand(i)
		// Each step is played on a copy made over a game that has gone another way.
		copied, spare := original.Copy(nil), game.New(content, 2)
		for step := 0; step < 150 && original.Mode != game.ModeOver; step++ {
			for range 3 {
				if legal := spare.Legal(nil); len(legal) > 0 {
					spare.Act(legal[player.Index(len(legal))])
				}
			}
			copied, spare = copied.Copy(spare), copied
			legal := original.Legal(nil)
			action := legal[player.Index(len(legal))]
			if original.Act(action); !copied.Act(action) || !slices.Equal(original.World.Events, copied.World.Events) ||
				step%10 == 0 && !reflect.DeepEqual(original.Save(), copied.Save()) {
				t.Fatalf("game %d, step %d: the copy differs", i, step)
			}
		}
	}
}
