package e2e

import (
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/content/compile"
)

func TestTheTutorialsGameHasOnlyTheMistakeThatItOwnsTo(t *testing.T) {
	files := gameOnPage(t, "docs/tutorial.md")
	if found := check.Run(compile.ReadFolder(files.FS(), "lighthouse")); len(files) != 5 || len(found) != 1 || found[0].Marked != "new_lense" {
		t.Errorf("its %d files have the findings %v", len(files), found)
	}
	files["deck/wreck.csv"] = strings.Replace(files["deck/wreck.csv"], "new_lense", "new_lens", 1)
	run(t, "", "check", folderOfExamples(t, files), "--strict", "--reach")
}
