package check

import (
	"encoding/json"
	"flag"
	"regexp"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

var games = flag.Uint64("games", 200, "how many random games the dead texts are held against")

func TestNoPlayerReadsWordsThatAreCalledDead(t *testing.T) {
	word, deadWord := regexp.MustCompile(`\bw\d+\b`), regexp.MustCompile(`^"(w\d+) .* is never shown: `)
	found, read := 0, 0
	for seed := range *games {
		files := testkit.SparseStory(seed)
		project, dead := compile.ReadFolder(files.FS(), "test"), map[string]string{}
		for _, f := range Run(project) {
			if named := deadWord.FindStringSubmatch(f.Message); named != nil {
				dead[named[1]] = f.Message
			}
		}
		found += len(dead)
		for run := uint64(0); run < 4 && len(dead) > 0; run++ {
			g, player := engine.New(bridge.Content(project.Content), engine.Options{Seed: run}), rng.Rand(run)
			for range 60 {
				view, err := json.Marshal(g.View())
				if err != nil {
					t.Fatal(err)
				}
				for _, shown := range word.FindAllString(string(view), -1) {
					if read++; dead[shown] != "" {
						t.Fatalf("seed %d, run %d: it was shown, though %s\n%s", seed, run, dead[shown], files)
					}
				}
				legal := g.Legal()
				if len(legal) == 0 {
					break
				} else if _, err := g.Act(legal[player.Index(len(legal))]); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	if found < 50 || read < 1000 {
		t.Errorf("only %d texts were called dead, and %d were read", found, read)
	}
	t.Logf("%d called dead, %d read", found, read)
}
