package save_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/wire"
	"github.com/cardloom/cardloom/internal/testkit"
)

// plainSorted is JSON with sorted keys. Decoding into maps is what sorts those of structs too.
func plainSorted(t testing.TB, value any) []byte {
	var tree any
	decoder := json.NewDecoder(bytes.NewReader(wire.Reflect(nil, value)))
	decoder.UseNumber()
	if err := decoder.Decode(&tree); err != nil {
		t.Fatal(err)
	}
	return wire.Reflect(nil, tree)
}

func TestTheEncodersWriteWhatEncodingJSONWould(t *testing.T) {
	for seed := range uint64(300) {
		recording, saved := testkit.Scrambled[save.Recording](seed), testkit.Scrambled[game.Saved](seed)
		for _, pair := range [][2][]byte{
			{recording.AppendJSON(nil), wire.Reflect(nil, recording)},
			{wire.Trim(save.AppendSorted(nil, "", saved)), plainSorted(t, saved)},
		} {
			if got, want := pair[0], pair[1]; !bytes.Equal(got, want) {
				t.Fatalf("seed %d; if a type has changed, run go run ./tools/typegen\n got %s\nwant %s", seed, got, want)
			}
		}
	}
}
