package engine_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/wire"
	"github.com/cardloom/cardloom/internal/testkit"
)

// plainServe is the baseline: a start or an act through the Go calls, read and written by encoding/json.
func plainServe(g *engine.Game, request []byte) []byte {
	var in struct {
		Op     string
		Seed   uint64
		Author bool
		Action engine.Action
	}
	if err := json.Unmarshal(request, &in); err != nil {
		panic(err)
	}
	if in.Op == "start" {
		return plainReply(g, g.Start(engine.Options{Seed: in.Seed, Author: in.Author}), nil)
	}
	return plainReply(g, must(g.Act(in.Action)), nil)
}

func plainReply(g *engine.Game, events []engine.Event, saved *save.Save) []byte {
	out := struct {
		OK     bool            `json:"ok"`
		View   engine.View     `json:"view"`
		Legal  []engine.Action `json:"legal"`
		Events []engine.Event  `json:"events"`
		Save   *save.Save      `json:"save,omitempty"`
		Hash   string          `json:"hash,omitempty"`
	}{true, g.View(), g.Legal(), events, saved, ""}
	if saved != nil {
		out.Hash = saved.Hash
	}
	return wire.Reflect(nil, out)
}

// plainSave is the same for a save. Its hash sorts the keys by decoding into maps.
func plainSave(g *engine.Game) []byte {
	var tree any
	essence := bridge.Session(g).Game().Essence(&game.SaveRoom{})
	decoder := json.NewDecoder(bytes.NewReader(wire.Reflect(nil, essence)))
	if decoder.UseNumber(); decoder.Decode(&tree) != nil {
		panic("the essence is not JSON")
	}
	saved := bridge.Session(g).Save()
	saved.Hash = fmt.Sprintf("%x", sha256.Sum256(wire.Reflect(nil, tree)))
	return plainReply(g, []engine.Event{}, saved)
}

var saveRequest = []byte(`{"op":"save"}`)

func example(t testing.TB, name string) *game.Content {
	return testkit.Load(t, testkit.Root(t, "examples/"+name))
}

func TestServeGivesThePlainBytes(t *testing.T) {
	for i, content := range []*game.Content{
		example(t, "kingdom"), example(t, "band"), example(t, "skirmish"),
		testkit.RandomGame(3).Compile(t), testkit.RandomGame(4).Compile(t), testkit.SparseStory(1).Compile(t),
	} {
		for _, author := range []bool{false, true} {
			quick, plain := bridge.Open(content), bridge.Open(content)
			testkit.Requests(t, func(request []byte) []byte {
				reply := quick.Serve(request)
				got, want := [][]byte{reply, quick.Serve(saveRequest)}, [][]byte{plainServe(plain, request), plainSave(plain)}
				for k := range got {
					if !bytes.Equal(got[k], want[k]) {
						t.Fatalf("game %d, after %s:\n got %s\nwant %s", i, request, got[k], want[k])
					}
				}
				return reply
			}, 40, author)
		}
	}
}

// BenchmarkServe plays as a client does, beside plainServe and plainSave. A fight includes the opponent's thinking.
func BenchmarkServe(b *testing.B) {
	act := func(g *engine.Game, request []byte) { g.Serve(request) }
	plainAct := func(g *engine.Game, request []byte) { plainServe(g, request) }
	for _, name := range []string{"kingdom", "band", "skirmish", "siege", "post"} {
		for _, way := range []struct {
			name   string
			author bool
			turn   func(*engine.Game, []byte)
		}{
			{"act", false, act}, {"act-plain", false, plainAct}, {"author", true, act},
			{"save", false, func(g *engine.Game, request []byte) { act(g, request); g.Serve(saveRequest) }},
			{"save-plain", false, func(g *engine.Game, request []byte) { plainAct(g, request); plainSave(g) }},
		} {
			b.Run(name+"/"+way.name, func(b *testing.B) {
				g := bridge.Open(example(b, name))
				requests := testkit.Requests(b, g.Serve, 1000, way.author)
				b.ReportAllocs()
				for turn := 0; b.Loop(); turn++ {
					way.turn(g, requests[turn%len(requests)])
				}
			})
		}
	}
}
