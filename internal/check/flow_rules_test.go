package check

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/cardloom/cardloom/internal/compile"
	"github.com/cardloom/cardloom/internal/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestFlowFindings(t *testing.T) {
	const path = "testdata/flow.txt"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	games := strings.Split(string(data), "\n== ")
	for i, written := range games[1:] {
		written, _, _ = strings.Cut(written, findingsMark)
		games[i+1] = written + findingsMark
		for _, f := range checkArchive(written) {
			if f.Blocks() || isOfFlow(f) {
				games[i+1] += fmt.Sprintf("%s: %s: %s\n  %s\n", f.Place, f.Code, f.Message, f.Hint)
			}
		}
	}
	testkit.Golden(t, path, strings.Join(games, "\n== "))
}

// The rules run on games that do not load too, where any name or number may be missing.
func TestFlowRulesBearBrokenGames(t *testing.T) {
	r, broken := rng.Rand(1), 0
	for seed := range uint64(300) {
		files := testkit.SparseGame(seed)
		for _, name := range slices.Sorted(maps.Keys(files)) {
			words := strings.FieldsFunc(files[name], func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
			if r.Index(2) == 0 {
				files[name] = strings.Replace(files[name], words[r.Index(len(words))], []string{"", "zz", words[r.Index(len(words))]}[r.Index(3)], 1+r.Index(2))
			}
		}
		project := compile.ReadFolder(files.FS(), "test")
		if project.Broken() {
			broken++
		}
		for _, f := range Run(project) {
			if isOfFlow(f) && (f.Line == 0 || f.Hint == "") {
				t.Fatalf("seed %d: %v has no line or no hint", seed, f)
			}
		}
	}
	if broken < 100 {
		t.Errorf("only %d games were broken", broken)
	}
}
