package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/save"
)

// Each folder under testdata/formats is a game, a recording and the save at its end, as one version wrote them.
func TestWhatEachFormatStoredOpensWhole(t *testing.T) {
	for format := 1; format <= max(save.Format, compile.Format); format++ {
		for _, kind := range []string{"", "-battle", "-renamed", "-language", "-effects", "-run"} {
			sample := fmt.Sprint(format, kind)
			t.Run(sample, func(t *testing.T) { opensWhole(t, filepath.Join("testdata", "formats", sample)) })
		}
	}
}

// Only recordings have a format 2 so far.
func TestARecordingWithFewHashesOpensWhole(t *testing.T) {
	opensWhole(t, filepath.Join("testdata", "formats", fmt.Sprint(save.SparseFormat, "-recording")))
}

// This one was saved in a shop: with a thing sold, a relic held, wounds, and a reward still to come.
func TestASaveInsideAShopOpensWhole(t *testing.T) {
	opensWhole(t, filepath.Join("testdata", "saves", "shop"))
}

func opensWhole(t *testing.T, folder string) {
	game := filepath.Join(folder, "game")
	stored, err := os.ReadFile(filepath.Join(folder, "save.json"))
	var sample save.Save
	if err != nil || json.Unmarshal(stored, &sample) != nil || sample.Hash == "" {
		t.Fatalf("there is no sample: %v", err)
	}
	if replayed := run(t, "", "replay", game, filepath.Join(folder, "recording.json")); !strings.Contains(replayed, sample.Hash) {
		t.Errorf("the recording ends elsewhere than the save: %s", replayed)
	}
	load := save.Encode(map[string]any{"op": "load", "save": json.RawMessage(stored)})
	loaded, saved, _ := strings.Cut(run(t, string(load)+"\n"+`{"op": "save"}`, "pipe", game), "\n")
	var reply struct{ Save any }
	var whole any
	if err := errors.Join(json.Unmarshal([]byte(saved), &reply), json.Unmarshal(save.Encode(sample.Saved), &whole)); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(loaded, `"notices":[]`) || !includes(reply.Save, whole) {
		t.Errorf("the save did not come back whole:\n%s\n%s", loaded, saved)
	}
}

// includes compares JSON values, and lets an object have gained keys.
func includes(got, want any) bool {
	wanted, isObject := want.(map[string]any)
	if !isObject {
		return reflect.DeepEqual(got, want)
	}
	object, _ := got.(map[string]any)
	for key, value := range wanted {
		if !includes(object[key], value) {
			return false
		}
	}
	return true
}
