package reach_test

import (
	"testing"

	"github.com/cardloom/cardloom/internal/analyse/reach"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestOpaqueRulesAreSearchedToo(t *testing.T) {
	content := testkit.Load(t, testkit.Root(t, "examples/band"))
	testkit.MakeOpaque(content, 1, 1)
	report := reach.Search(content, reach.Options{Seed: 1, Budget: 300_000})
	for i := range report.Goals {
		if goal := &report.Goals[i]; goal.Status != reach.Reached {
			t.Errorf("%s is %s: %s", report.Name(goal.Node), goal.Status, goal.Why)
		} else {
			prove(t, report, goal)
		}
	}
}
