package source

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tailscale/hujson"

	"github.com/cardloom/cardloom/internal/core/diag"
)

const sampleJSON = `// cards
{"b": [1, -0, 2.50, 1e3, 12345678901234567890, true, null, [], {},], /* [ */
 "a": {"z": "<\u00e9\n>", "\u0079": "é & \"]\""}, "": false,}`

// agreesWithLibraries holds the reader to hujson in what it accepts, and to encoding/json in what that means.
func agreesWithLibraries(t *testing.T, written string) {
	var findings diag.List
	value, ok := ReadJSON(&File{Name: "a.json", Text: written}, 0, len(written), &findings)
	if ok == findings.Blocked() {
		t.Fatalf("%q: %v, %v", written, ok, findings.Sorted())
	}
	if !utf8.ValidString(written) || !ok && findings.Sorted()[0].Code != diag.Syntax {
		return
	}
	standard, err := hujson.Standardize([]byte(written + "\n"))
	if ok != (err == nil) {
		t.Fatalf("%q: %v, but hujson says %v", written, findings.Sorted(), err)
	}
	var want, got any
	if !ok || json.Unmarshal(standard, &want) != nil {
		return
	}
	if err := json.Unmarshal(value.Raw(), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%q reads as %s", written, value.Raw())
	}
	if sorted, _ := json.Marshal(want); value.Canonical() != string(sorted) {
		t.Errorf("%q has the canonical form %s, want %s", written, value.Canonical(), sorted)
	}
}

// mutations yields a text with a few of its letters replaced, removed or added.
func mutations(sample string, pieces ...string) func(yield func(string) bool) {
	random := rand.New(rand.NewPCG(1, 2))
	return func(yield func(string) bool) {
		for range 10_000 {
			changed := sample
			for range random.IntN(3) {
				at := random.IntN(len(changed))
				end := min(len(changed), at+random.IntN(3))
				changed = changed[:at] + pieces[random.IntN(len(pieces))] + changed[end:]
			}
			if !yield(changed) {
				return
			}
		}
	}
}

func TestJSONIsReadAsTheLibrariesReadIt(t *testing.T) {
	for written := range mutations(sampleJSON, append(strings.Split("[]{},:\"\\/*\n\t 0.e-x\u2028", ""), "")...) {
		agreesWithLibraries(t, written)
	}
}

func FuzzReadJSON(f *testing.F) {
	f.Add(sampleJSON)
	f.Add(`{"a": [1, "]",], /* [ */ "a": {}} // end`)
	f.Add(strings.Repeat("[", 5000))
	f.Fuzz(agreesWithLibraries)
}
