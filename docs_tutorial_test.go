package cardloom

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/check"
	"github.com/cardloom/cardloom/internal/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestTheTutorialsGameHasOnlyTheMistakeThatItOwnsTo(t *testing.T) {
	page, err := os.ReadFile("docs/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	files := testkit.Files{}
	for _, block := range regexp.MustCompile("(?s)`([\\w/.]+)`:\n\n```\\w+\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		files[block[1]] = block[2]
	}
	if found := check.Run(compile.ReadFolder(files.FS(), "lighthouse")); len(files) != 5 || len(found) != 1 || found[0].Marked != "new_lense" {
		t.Errorf("its %d files have the findings %v", len(files), found)
	}
	files["deck/wreck.csv"] = strings.Replace(files["deck/wreck.csv"], "new_lense", "new_lens", 1)
	if found := check.Run(compile.ReadFolder(files.FS(), "lighthouse")); len(found) > 0 {
		t.Errorf("once mended, it has the findings %v", found)
	}
}
