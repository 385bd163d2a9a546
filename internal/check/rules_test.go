package check

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/cardloom/cardloom/internal/compile"
	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

// Each file under testdata/rules holds small games, each headed "== what it shows" and followed by its findings.
// A heading that starts with "no" promises that there are none.
func TestRulesOnSmallGames(t *testing.T) {
	const mark = "-- findings --\n"
	paths, _ := filepath.Glob("testdata/rules/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no games")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		games := strings.Split(string(data), "\n== ")
		for i, written := range games[1:] {
			written, _, _ = strings.Cut(written, mark)
			files, found := testkit.Files{}, ""
			for _, file := range txtar.Parse([]byte(written)).Files {
				files[file.Name] = string(file.Data)
			}
			for _, f := range Run(compile.ReadFolder(files.FS(), "test")) {
				if !isOfFlow(f) {
					found += fmt.Sprintf("%s %s [%s] %s\n  %s\n", f.Place, f.Code, f.Marked, f.Message, f.Hint)
				}
			}
			if heading, _, _ := strings.Cut(written, "\n"); strings.HasPrefix(heading, "no ") != (found == "") {
				t.Errorf("%s: %s: the findings are\n%s", path, heading, found)
			}
			games[i+1] = written + mark + found
		}
		testkit.Golden(t, path, strings.Join(games, "\n== "))
	}
}

func isOfFlow(f diag.Finding) bool {
	return slices.ContainsFunc(flowRules, func(r checkRule) bool { return r.code == f.Code })
}

func TestCodesAreDistinct(t *testing.T) {
	seen := map[diag.Code]bool{}
	for _, kind := range Kinds() {
		if seen[kind.Code] {
			t.Errorf("%s is declared twice", kind.Code)
		}
		seen[kind.Code] = true
	}
}

func TestEveryWarningCanBeSilencedInARemark(t *testing.T) {
	for _, kind := range Kinds() {
		project := compile.ReadFolder(testkit.Files{"deck/a.csv": "question,notes\nWell?,silence: " + string(kind.Code)}.FS(), "test")
		if silences := project.Silences(); kind.Severity == diag.Warning && (len(silences) != 1 || silences[0].Code != kind.Code) {
			t.Errorf("%s is not taken for a code", kind.Code)
		}
	}
}

func TestSilencedFindingsLeaveRoomForOthers(t *testing.T) {
	table := "conditions,question,notes\n" + strings.Repeat("war,Peace?,silence: never-set\n", 2*diag.MaxFindings) + ",Well?,\nwar,Truce?,\n"
	findings := Run(compile.ReadFolder(testkit.Files{"deck/a.csv": table}.FS(), "test"))
	if len(findings) != 1 || findings[0].Line != 2*diag.MaxFindings+3 {
		t.Errorf("%.500v", fmt.Sprint(findings))
	}
}
