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
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/host/player"
	"github.com/cardloom/cardloom/internal/host/store"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestASparseFileHoldsEveryStepAndSomeOfTheHashes(t *testing.T) {
	content := testkit.Load(t, testkit.Root(t, "examples/kingdom"))
	g, recorder := bridge.Open(content), store.Recorder{Path: filepath.Join(t.TempDir(), "run.json"), Sparse: true}
	requests := testkit.Requests(t, bridge.Open(content).Serve, 1200, true) // enough to fill the first gap
	requests = slices.Insert(requests, 40, []byte(`{"op":"undo"}`), requests[39])
	verify := func() (got *save.Recording) {
		data, _ := os.ReadFile(recorder.Path)
		got, err := save.DecodeRecording(data)
		want, hashes := bridge.Session(g).Recording(), 0
		if err != nil || got.Format != save.SparseFormat || len(got.Steps) != len(want.Steps) {
			t.Fatalf("the file is not a recording of %d steps: %v", len(want.Steps), err)
		}
		for i, step := range got.Steps {
			if !bytes.Equal(step.Action, want.Steps[i].Action) || step.Hash != "" && step.Hash != want.Steps[i].Hash {
				t.Fatalf("step %d is %s, and not %s", i+1, step, want.Steps[i])
			} else if step.Hash != "" {
				hashes++
			}
		}
		if steps := len(got.Steps); steps > 100 && (hashes > steps/4 || hashes < steps/64) {
			t.Errorf("%d of %d steps have a hash", hashes, steps)
		}
		return got
	}
	for i, request := range requests {
		g.Serve(request)
		if err := recorder.Played(bridge.Session(g)); err != nil {
			t.Fatal(err)
		} else if i < 45 || i%199 == 0 {
			verify()
		}
	}
	if err := recorder.Finish(bridge.Session(g)); err != nil {
		t.Fatal(err)
	}
	if finished := verify(); finished.Verified(len(finished.Steps)) != len(finished.Steps) {
		t.Error("the last step has no hash")
	}
}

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
				g, recorder := bridge.Open(content), store.Recorder{Path: path, Sparse: true}
				err := player.Serve(func(text, request []byte) []byte {
					reply := g.AppendReply(text, request)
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
