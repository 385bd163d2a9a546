package cardloom

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/compile"
	"github.com/cardloom/cardloom/internal/save"
)

// Each folder under testdata/formats is a game, a recording and the save at its end, as one version wrote them.
func TestWhatEachFormatStoredOpensWhole(t *testing.T) {
	for format := 1; format <= max(save.Format, compile.Format); format++ {
		folder := filepath.Join("testdata", "formats", fmt.Sprint(format))
		game := filepath.Join(folder, "game")
		stored, err := os.ReadFile(filepath.Join(folder, "save.json"))
		var sample save.Save
		if err != nil || json.Unmarshal(stored, &sample) != nil || sample.Hash == "" {
			t.Fatalf("format %d has no sample: %v", format, err)
		}
		if replayed := run(t, "", "replay", game, filepath.Join(folder, "recording.json")); !strings.Contains(replayed, sample.Hash) {
			t.Errorf("format %d: the recording ends elsewhere than the save: %s", format, replayed)
		}
		load := save.Encode(map[string]any{"op": "load", "save": json.RawMessage(stored)})
		replies := run(t, string(load)+"\n"+`{"op": "save"}`, "pipe", game)
		if !strings.Contains(replies, `"notices":[]`) || !strings.Contains(replies, string(save.Encode(sample.Saved))[1:len(save.Encode(sample.Saved))-1]) {
			t.Errorf("format %d: the save did not come back whole:\n%s", format, replies)
		}
	}
}
