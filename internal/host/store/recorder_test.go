package store_test

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/host/player"
	"github.com/cardloom/cardloom/internal/host/store"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestTheFileHoldsEveryStepAsSoonAsItIsPlayed(t *testing.T) {
	for name, count := range map[string]int{"kingdom": 700, "skirmish": 25} { // enough to fill the first gap
		content := testkit.Load(t, testkit.Root(t, "examples/"+name))
		live, afterwards := bridge.Open(content), bridge.Open(content)
		requests := testkit.Requests(t, bridge.Open(content).Serve, count, true)
		requests = slices.Insert(requests, 9, []byte(`{"op":"undo"}`), requests[8], []byte(`{"op":"view"}`))
		requests = append(requests, []byte(`{"op":"set","do":"fresh=1"}`))
		recorder := store.Recorder{Path: filepath.Join(t.TempDir(), "run.json")}
		for i, request := range requests {
			live.Serve(request)
			afterwards.Serve(request)
			if err := recorder.Played(bridge.Session(live)); err != nil {
				t.Fatal(err)
			} else if i > 12 && i%50 != 0 && i < len(requests)-1 {
				continue
			}
			data, _ := os.ReadFile(recorder.Path)
			var got, want bytes.Buffer
			if json.Compact(&got, data) != nil || json.Compact(&want, afterwards.Recording()) != nil ||
				got.String() != want.String() {
				t.Fatalf("%s, after request %d, the file has\n%s\nand not\n%s", name, i, &got, &want)
			}
		}
		err := recorder.Finish(bridge.Session(live))
		if data, _ := os.ReadFile(recorder.Path); err != nil || !bytes.Equal(data, afterwards.Recording()) {
			t.Errorf("%s: the finished file is not the recording; %v", name, err)
		}
	}
}

// BenchmarkPipe plays 20,000 requests as the command pipe does, with --record and without.
func BenchmarkPipe(b *testing.B) {
	content := testkit.Load(b, testkit.Root(b, "examples/kingdom"))
	script := bytes.Join(testkit.Requests(b, bridge.Open(content).Serve, 20_000, false), []byte("\n"))
	for name, path := range map[string]string{"plain": "", "record": filepath.Join(b.TempDir(), "run.json")} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				g, recorder := bridge.Open(content), store.Recorder{Path: path}
				err := player.Serve(func(request []byte) []byte {
					reply := g.Serve(request)
					_ = recorder.Played(bridge.Session(g))
					return reply
				}, bytes.NewReader(script), io.Discard)
				if err != nil || recorder.Finish(bridge.Session(g)) != nil {
					b.Fatal("the pipe failed: ", err)
				}
			}
		})
	}
}
