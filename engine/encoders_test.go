package engine

import (
	"testing"

	"github.com/cardloom/cardloom/internal/core/wire"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestTheEncodersWriteWhatEncodingJSONWould(t *testing.T) {
	type eventByItsTags Event
	for seed := range uint64(300) {
		r, e := testkit.Scrambled[reply](seed), testkit.Scrambled[Event](seed)
		for got, want := range map[string]any{
			string(appendReply(nil, "", r)): r, string(appendEvent(nil, "", e)): (*eventByItsTags)(e),
		} {
			if want := string(wire.Reflect(nil, want)) + ","; got != want {
				t.Fatalf("seed %d; if a type has changed, run go run ./tools/typegen\n got %s\nwant %s", seed, got, want)
			}
		}
	}
}
