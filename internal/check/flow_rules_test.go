package check

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestFlowFindings(t *testing.T) {
	const path, mark = "testdata/flow.txt", "-- findings\n"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	games := strings.Split(string(data), "\n== ")
	for i, written := range games[1:] {
		written, _, _ = strings.Cut(written, mark)
		files := testkit.Files{}
		for _, file := range strings.Split(written, "\n-- ")[1:] {
			name, text, _ := strings.Cut(file, "\n")
			files[name] = text
		}
		games[i+1] = written + mark
		for _, f := range Run(compile.ReadFolder(files.FS(), "test")) {
			if f.Blocks() || slices.ContainsFunc(flowRules, func(r checkRule) bool { return r.code == f.Code }) {
				games[i+1] += fmt.Sprintf("%s: %s: %s\n  %s\n", f.Place, f.Code, f.Message, f.Hint)
			}
		}
	}
	testkit.Golden(t, path, strings.Join(games, "\n== "))
}
