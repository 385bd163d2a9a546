package compile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/japanese"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

// faultyGames returns the games under testdata/faults, by path.
func faultyGames(t testing.TB) map[string]testkit.Files {
	paths, _ := filepath.Glob("testdata/faults/*.txtar")
	games := map[string]testkit.Files{}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		games[path] = testkit.Files{}
		for _, file := range archive.Files {
			games[path][file.Name] = string(file.Data)
		}
	}
	if len(games) == 0 {
		t.Fatal("there are no faulty games")
	}
	return games
}

func TestEveryFaultIsReportedInOnePass(t *testing.T) {
	for path, files := range faultyGames(t) {
		project := compile.ReadFolder(files.FS(), "test")
		content, findings := project.Playable()
		check.Run(project) // the rules must bear whatever is left of a faulty game
		if starts, onlyWarns := content != nil, strings.Contains(path, "battle-sense"); starts != onlyWarns {
			t.Errorf("%s: that it starts is %v", path, starts)
		}
		var report strings.Builder
		for _, finding := range findings {
			fmt.Fprintln(&report, finding)
		}
		testkit.Golden(t, strings.TrimSuffix(path, "txtar")+"txt", report.String())
	}
}

func TestWhatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	for name, c := range map[string]struct {
		table string
		code  diag.Code
	}{
		"japanese.csv": {encoded(japanese.ShiftJIS, "question\nこんにちは。"), diag.Unreadable},
		"marked.csv":   {"\ufeffquestion\nf\xeate \xe0 Z\xfcrich", diag.Unreadable},
		"mixed.csv":    {"question\nfête\nf\xeate", diag.Unreadable},
		"binary.csv":   {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", diag.Unreadable},
		"cut.xlsx":     {workbook("a", [][]any{{"question"}})[:900], diag.Unreadable},
		"long.csv":     {"question\n" + strings.Repeat("a", source.MaxCellBytes+1), diag.TooLarge},
		"wide.csv":     {"card,question\n" + strings.Repeat("a,", source.MaxColumns+1), diag.TooLarge},
		"tall.csv":     {"question\n" + strings.Repeat("a\n", source.MaxRows+1), diag.TooLarge},
	} {
		content, findings := compile.Folder(testkit.Files{"deck/" + name: c.table}.FS(), "test")
		if content != nil || len(findings) != 1 || findings[0].Code != c.code {
			t.Errorf("%s: %.300v", name, fmt.Sprint(findings))
		}
	}
}

func TestNoLinkLeadsOutOfAGamesFolder(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, testkit.Files{"outside.csv": "question\nSecret?", "game/deck/a.csv": "question\nWell?"}.FS()); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("../../outside.csv", filepath.Join(dir, "game/deck/b.csv")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	content, findings := compile.ReadPath(filepath.Join(dir, "game")).Playable()
	if content != nil || findings[0].File != "deck/b.csv" {
		t.Errorf("the findings are %v", findings)
	}
}

// fuzzFile fuzzes one file of a game. Whatever compiles must play.
func fuzzFile(f *testing.F, name string, seeds ...string) {
	around := testkit.RandomEvents(3)
	for _, files := range faultyGames(f) {
		seeds = append(seeds, files[name])
	}
	for _, seed := range append(seeds, around[name]) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		around[name] = text
		project := compile.ReadFolder(around.FS(), "test")
		content, _ := project.Playable()
		for _, finding := range check.Run(project) {
			if strings.ContainsRune(finding.String(), '\x1b') || finding.File == "" {
				t.Errorf("the finding %q", finding)
			}
		}
		if content == nil {
			return
		}
		g := game.New(content, 1)
		for i := 0; i < 50 && g.Mode != game.ModeOver; i++ {
			if legal := g.Legal(nil); !g.Act(legal[i%len(legal)]) {
				t.Fatal("a legal action was refused")
			}
		}
	})
}

func FuzzEvents(f *testing.F)   { fuzzFile(f, "events/events.xml", cleanEvents) }
func FuzzManifest(f *testing.F) { fuzzFile(f, "cardloom.toml") }
