package engine_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestAHintIsLegalAddsUpAndChangesNothing(t *testing.T) {
	content := testkit.Load(t, testkit.Root(t, "examples/skirmish"))
	asked, unasked, explained := author(content, 1), author(content, 1), 0
	for step := 0; len(asked.Legal()) > 0; step++ {
		var hint engine.Hint
		for _, level := range ai.LevelNames {
			var err error
			if hint, err = asked.Hint(engine.Level(level)); err != nil || !slices.Contains(asked.Legal(), hint.Action) {
				t.Fatalf("step %d, %s: %+v, %v", step, level, hint, err)
			}
			rest := hint.Score
			for _, reason := range hint.Why {
				rest -= reason.Gain
				explained++
			}
			if math.Abs(rest) > 1e-9 || hint.Score < 0 {
				t.Errorf("step %d, %s: %+v does not add up", step, level, hint)
			}
		}
		at := fmt.Sprint("step ", step)
		sameBytes(t, at, asked.Serve(act(hint.Action)), unasked.Serve(act(hint.Action)))
		sameBytes(t, at, asked.Save(), unasked.Save())
	}
	if explained < 50 {
		t.Errorf("only %d reasons were given", explained)
	}
}
