package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestUndoGoesBackThroughEverySaveToTheStart(t *testing.T) {
	// Long enough to cross a checkpoint.
	s, player := author(testkit.Load(t, testkit.Root(t, "templates/deck")), 1), rng.Rand(1)
	var saves [][]byte
	for len(saves) < 600 {
		before := s.Save()
		if reply := s.Serve(randomRequest(s, &player)); reply[len(`{"ok":`)] == 't' {
			saves = append(saves, before)
		}
	}
	for i := len(saves) - 1; i >= 0; i-- {
		if err := s.Undo(); err != nil {
			t.Fatal(err)
		}
		sameBytes(t, fmt.Sprint("before step ", i), s.Save(), saves[i])
	}
	if s.Undo() == nil {
		t.Error("undo went past the start")
	}
}

// replay returns the session where a recording stops, and how many steps matched.
func replay(content *game.Content, file []byte) (*engine.Game, int) {
	recording, s := must(save.DecodeRecording(file)), bridge.Open(content)
	must(bridge.Session(s).Resume(recording.Start))
	for i, step := range recording.Steps {
		if bridge.Session(s).Repeat(step) != nil {
			return s, i
		}
	}
	return s, len(recording.Steps)
}

func TestARecordingHoldsNoUndoneMoveAndReplaysToTheSameGame(t *testing.T) {
	for seed := range uint64(21) {
		files := testkit.RandomGame(seed)
		if seed >= 15 {
			files = testkit.RandomRun(seed)
		}
		content := files.Compile(t)
		s, player, kept := author(content, seed), rng.Rand(seed), 0
		for range 80 {
			if kept > 0 && player.Index(4) == 0 {
				bridge.Session(s).Recording() // so that the undone step's hash has been worked out
				s.Serve([]byte(`{"op": "undo"}`))
				kept--
			} else if strings.HasPrefix(string(s.Serve(randomRequest(s, &player))), `{"ok":true`) {
				kept++
			}
		}
		replayed, matched := replay(content, bridge.Session(s).Recording().File())
		if matched != kept {
			t.Fatalf("seed %d: %d steps matched of the %d that were kept", seed, matched, kept)
		}
		sameBytes(t, "the replayed save", replayed.Save(), s.Save())
	}
}

func TestAfterAnEditARecordingPlaysUpToTheFirstStepThatDiffers(t *testing.T) {
	const table = "card,weight,question,yes_gold,yes_custom\na,max,%s,1,>b\nb,,B?,1,>c\nc,,C?,%d,>a\n%s"
	s := author(testkit.Deck(t, fmt.Sprintf(table, "A?", 1, "")), 1)
	for range 6 {
		must(s.Act(engine.Decide(1)))
	}
	for edited, want := range map[string]int{
		fmt.Sprintf(table, "Reworded?", 1, "_extra,,New?,,flag"): 6,
		fmt.Sprintf(table, "A?", 2, ""):                          2,
	} {
		if _, matched := replay(testkit.Deck(t, edited), bridge.Session(s).Recording().File()); matched != want {
			t.Errorf("%d steps matched, want %d, on\n%s", matched, want, edited)
		}
	}
}
