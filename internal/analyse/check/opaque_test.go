package check

import (
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

// A rule that cannot see into a node must keep quiet, so a game with no findings has none however much of it is opaque.
func TestOpaqueRulesAddNoFindings(t *testing.T) {
	games := map[string]testkit.Files{"kingdom": bundled(t, "kingdom"), "band": bundled(t, "band")}
	for _, file := range smallGames(t) {
		for _, written := range file[1:] {
			if written, _, _ = strings.Cut(written, findingsMark); strings.HasPrefix(written, "no ") {
				games[written] = archived(written)
			}
		}
	}
	for name, files := range games {
		plain := Run(compile.ReadFolder(files.FS(), "test"))
		for seed := range 4 {
			project := compile.ReadFolder(files.FS(), "test")
			testkit.MakeOpaque(project.Content, uint64(seed), 1+seed)
			for _, f := range Run(project) {
				known := func(own diag.Finding) bool { return own.Code == f.Code && own.Line == f.Line }
				if !slices.ContainsFunc(plain, known) {
					t.Errorf("seed %d: %s\nin %s", seed, f, name)
				}
			}
		}
	}
}
