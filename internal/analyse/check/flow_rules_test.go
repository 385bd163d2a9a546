package check

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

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
