package compile_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

// The parts are given apart, since a fuzzer cannot change an archive without breaking it; cut is how much of its end is lost.
func FuzzWorkbook(f *testing.F) {
	f.Add(sheetOf(`<c t="s"><v>0</v></c><c s="1"><v>2.5</v></c><c><f>1</f><v>0.1</v></c>`, `<c r="A3" t="b"><v>1</v></c><c s="2"><v>4</v></c>`)+
		`<mergeCell ref="B2:C3"/>`, richStrings, someStyles, scriptsBook, uint8(0))
	f.Fuzz(func(t *testing.T, sheet, texts, styles, book string, cut uint8) {
		file := testkit.Workbook(sheet, testkit.Files{"xl/strings.xml": texts, "xl/styles.xml": styles, "xl/workbook.xml": book})
		mustSayWhy(t, testkit.Files{"deck/a.xlsx": file[:len(file)-max(0, int(cut)-200)]})
	})
}

// FuzzTables reads the same bytes as each kind of table.
func FuzzTables(f *testing.F) {
	names := []string{"deck/cards.csv", "cast.csv", "deck/effects.csv", "deck/objectives.csv"}
	around := testkit.Files{names[0]: "card,question,yes_gold\na,Well?,1"}
	for kind, name := range names {
		f.Add(uint8(kind), semicolons)
		f.Add(uint8(kind), testkit.RandomEvents(2)[name])
		for _, files := range faultyGames(f) {
			f.Add(uint8(kind), files[name])
		}
	}
	f.Add(uint8(0), clean)
	f.Fuzz(func(t *testing.T, kind uint8, table string) {
		files := maps.Clone(around)
		files[names[int(kind)%len(names)]] = table
		mustSayWhy(t, files)
	})
}

// mustSayWhy holds any files to this: they play, or a finding that is safe to print says where they fail.
func mustSayWhy(t *testing.T, files testkit.Files) {
	project := compile.ReadFolder(files.FS(), "test")
	findings := check.Run(project)
	for _, finding := range findings {
		if strings.ContainsRune(finding.String(), '\x1b') || finding.File == "" {
			t.Errorf("the finding %q", finding)
		}
	}
	if project.Broken() {
		if len(findings) == 0 {
			t.Error("nothing says why the game does not start")
		}
		return
	}
	g := game.New(project.Content, 1)
	for i := 0; i < 50 && g.Mode != game.ModeOver; i++ {
		if legal := g.Legal(nil); !g.Act(legal[i%len(legal)]) {
			t.Fatal("a legal action was refused")
		}
	}
}
