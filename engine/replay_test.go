package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestAReplayGivesTheHashAndLeavesTheGameInPlayAlone(t *testing.T) {
	content := testkit.Deck(t, "card,question,yes_gold\ntax,Tax?,5\n")
	played, other := author(content, 1), author(content, 2)
	must(played.Set("gold+3"))
	must(played.Act(played.Legal()[0]))
	recording, before := bridge.Session(played).Recording(), bridge.Session(other).Save().Hash
	expect := func(recording any, want string) {
		t.Helper()
		got := string(other.Serve(fmt.Appendf(nil, `{"op": "replay", "recording": %s}`, save.Encode(recording))))
		if !strings.Contains(got, want) || bridge.Session(other).Save().Hash != before {
			t.Errorf("got %s, want %s and no change", got, want)
		}
	}
	expect(recording, `"hash":"`+bridge.Session(played).Save().Hash)
	expect(nil, "bad_request")
	expect(bridge.Session(played).Save(), "bad_recording")
	recording.Steps[1].Hash = "00000000"
	expect(recording, "step 2 of 2 differs")
}
