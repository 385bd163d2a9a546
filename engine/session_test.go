package engine_test

import (
	"bytes"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
)

func author(content *game.Content, seed uint64) *engine.Game {
	s := bridge.Open(content)
	s.Start(engine.Options{Seed: seed, Author: true})
	return s
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// randomRequest is mostly a legal action, and now and then a set, which may bring in names of its own.
func randomRequest(s *engine.Game, r *rng.Rand) []byte {
	sets := []string{"gold=0", "army=100 and a+1?9", "novel+1 and inc_new=3", "add_stranger and stranger.charm+2", "hero.charm+1 or del_ann", "storm and vow"}
	if len(s.Describe().Actions) > 0 {
		sets = append(sets, "event:e1", "action:rest and event:e2 for cy")
	}
	legal := s.Legal()
	if len(legal) == 0 || r.Index(12) == 0 {
		return save.Encode(map[string]any{"op": "set", "do": sets[r.Index(len(sets))]})
	}
	return save.Encode(map[string]any{"op": "act", "action": legal[r.Index(len(legal))]})
}

// reloaded returns a new session on content, resumed from the bytes of s's save.
func reloaded(s *engine.Game, content *game.Content) (*engine.Game, []string) {
	other := author(content, 999)
	return other, must(bridge.Session(other).Load(must(save.Decode(s.Save())), nil))
}

func sameBytes(t *testing.T, what string, got, want []byte) {
	t.Helper()
	if !bytes.Equal(got, want) {
		t.Fatalf("%s:\n got %s\nwant %s", what, got, want)
	}
}
