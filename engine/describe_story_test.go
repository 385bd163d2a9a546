package engine_test

import (
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestDescribeCountsTheAuthorsEpitaphs(t *testing.T) {
	content := testkit.Deck(t, "card,bearer,question,yes_gold\ntax,,Tax?,5\n_old,end,Of old age.,\n_eels,end,Of eels.,\n")
	if d := author(content, 1).Describe(); d.Epitaphs != 2 || !d.Story {
		t.Errorf("got %d epitaphs and story %v, want 2 and true", d.Epitaphs, d.Story)
	}
}

func TestAGameOfBattlesOnlyHasNoStory(t *testing.T) {
	if author(testkit.Load(t, testkit.Root(t, "examples/skirmish")), 1).Describe().Story {
		t.Error("skirmish is described as a story")
	}
}
