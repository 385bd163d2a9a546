package tui

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

func reopened(t *testing.T, g Game, content *game.Content) Game {
	t.Helper()
	s := bridge.Open(content)
	if _, err := s.Load(g.Session.Save()); err != nil {
		t.Fatal(err)
	}
	return Game{Session: s}
}

func TestAResumedGameShowsTheScreenThatWasLeft(t *testing.T) {
	content := tale.Compile(t)
	p := newPlayer(t, start(content, ""))
	for _, step := range [][2]string{
		{"right enter", "Delicious."}, {"left enter", "A letter comes."}, {"right enter", "Eaten by geese."},
		{"right enter", "Line of rulers"},
	} {
		p.press(step[0])
		resumed := newPlayer(t, reopened(t, p.m.game, content))
		resumed.sees(step[1])
		if resumed.screen() != p.screen() {
			t.Errorf("it was left on\n%s\nand resumed on\n%s", p.screen(), resumed.screen())
		}
	}
}

func TestAResumedGameHasTheLogAndTheOutcomeOfItsFight(t *testing.T) {
	content, dice := testkit.Load(t, testkit.Root(t, "examples/siege")), rng.Rand(1)
	live := newTable(start(content, ""))
	for step, outcomes := 0, 0; outcomes < 2; step++ {
		if len(live.legal) == 0 {
			live.begin(live.game.Restart)
		}
		live.act(live.legal[dice.Index(len(live.legal))])
		if !live.fighting() && live.fight.outcome == nil {
			continue
		}
		if live.fight.outcome != nil {
			outcomes++
		}
		told := func(t *table) any { return []any{sinceStart(t), t.fight.log[t.fight.fresh:], t.fight.outcome} }
		if got, want := told(newTable(reopened(t, live.game, content))), told(live); !reflect.DeepEqual(got, want) {
			t.Fatalf("after step %d it is\n%+v\nand was\n%+v", step, got, want)
		}
	}
}

// sinceStart is the log without the line that says who faces whom, which a recap keeps only until the next action.
func sinceStart(t *table) []entry {
	return slices.DeleteFunc(slices.Clone(t.fight.log), func(e entry) bool {
		return strings.Contains(e.text, " faces ") || strings.Contains(e.text, inCyrillic(text.Message{}, " faces "))
	})
}
