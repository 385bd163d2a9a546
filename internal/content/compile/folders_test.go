package compile_test

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/author/scenario"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

const oneCard = "question\nWell?"

// brief returns each finding as its file, its cell if it has one, and its code.
func brief(findings []diag.Finding) string {
	var all []string
	for _, f := range findings {
		all = append(all, strings.Join(strings.Fields(fmt.Sprint(f.File, " ", f.Cell, " ", f.Code)), " "))
	}
	return strings.Join(all, "; ")
}

func TestWhatLiesBesideAGamesFiles(t *testing.T) {
	for name, want := range map[string]string{
		"deck/~$cards.xlsx": "", "deck/.~lock.cards.csv#": "", "deck/._cards.csv": "", "deck/.cards.csv.swp": "", "deck/#cards.csv#": "",
		"deck/cards.csv~": "", "deck/cards.csv.bak": "", "deck/__MACOSX/cards.csv": "", "deck/Thumbs.db": "", "deck/desktop.ini": "",
		"cardloom.toml~": "", "cardloom.toml.bak": "", "events/a.xml.orig": "", "deck/.sketch.png.icloud": "",
		"DECK/CARDS2.CSV":                          "DECK/CARDS2.CSV ambiguous",
		"deck/.more.csv.icloud":                    "deck/more.csv unreadable",
		"deck/more.ods":                            "deck/more.ods unreadable",
		"deck/more.XLS":                            "deck/more.XLS unreadable",
		"deck/more.gsheet":                         "deck/more.gsheet unreadable",
		"deck/more.xlsx":                           "deck/more.xlsx unreadable",
		"deck/more.numbers/Index/Document.iwa":     "deck/more.numbers unreadable",
		"deck/cards.ods":                           "deck/cards.ods ignored",
		"deck/more.json":                           "deck/more.json ignored",
		"deck/cards - Copy.csv":                    "deck/cards - Copy.csv ambiguous",
		"deck/cards (1).csv":                       "deck/cards (1).csv ambiguous",
		"deck/cards (Bo's conflicted copy 24).csv": "deck/cards (Bo's conflicted copy 24).csv ambiguous",
		"deck/cards.tsv":                           "deck/cards.tsv ambiguous",
	} {
		if _, findings := compile.Folder(testkit.Files{"deck/cards.csv": oneCard, name: oneCard}.FS(), "test"); brief(findings) != want {
			t.Errorf("%s gave %v", name, findings)
		}
	}
}

func TestFilesAreInOneOrderHoweverASystemSpellsTheirNames(t *testing.T) {
	for _, accented := range []string{"été", "e\u0301te\u0301", "ÉTÉ"} {
		content := testkit.Files{"deck/" + accented + ".csv": "question\nLast", "deck/Hiver.csv": "question\nFirst"}.Compile(t)
		if got := content.Deck.Cards[0].Question.Source; got != "First" {
			t.Errorf("beside %q the first card is %q", accented, got)
		}
	}
}

// gameOnDisk returns the folder of a game with one card, beside one that it must not read.
func gameOnDisk(t *testing.T, links map[string]string) string {
	dir := t.TempDir()
	files := testkit.Files{"outside/a.csv": oneCard, "game/deck/a.csv": oneCard, "game/drafts/b.csv": "question\nAnd?"}
	if err := os.CopyFS(dir, files.FS()); err != nil {
		t.Fatal(err)
	}
	for name, target := range links {
		if err := os.Symlink(strings.Replace(target, "$DIR", dir, 1), filepath.Join(dir, "game", name)); err != nil {
			t.Skip("this system makes no links:", err)
		}
	}
	return filepath.Join(dir, "game")
}

func TestALinkIsFollowedOnlyWithinTheGame(t *testing.T) {
	if cards := testkit.Load(t, gameOnDisk(t, map[string]string{"deck/more": "../drafts"})).Deck.Authored; cards != 2 {
		t.Errorf("with a linked folder there are %d cards", cards)
	}
	for _, link := range [][2]string{
		{"deck/b.csv", "$DIR/outside/a.csv"}, {"deck/more", "../../outside"}, {"events", "../outside"}, {"locale", "../outside"},
		{"cardloom.toml", "../outside/a.csv"}, {"deck/b.csv", "b.csv"}, {"deck/again", "."}, {"deck/b.csv", "gone.csv"},
	} {
		content, findings := compile.ReadPath(gameOnDisk(t, map[string]string{link[0]: link[1]})).Playable()
		if content != nil || brief(findings) != link[0]+" unreadable" {
			t.Errorf("%v gave %v", link, findings)
		}
	}
}

func TestAFolderOpensNothingOutsideItself(t *testing.T) {
	game := gameOnDisk(t, map[string]string{"tests": "../outside"})
	folder, err := source.OpenFolder(game)
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()
	for _, name := range []string{"../outside/a.csv", "deck/../../outside/a.csv", `..\outside\a.csv`, `C:\a.csv`, "tests/a.csv", filepath.Join(game, "deck/a.csv")} {
		if _, err := fs.ReadFile(folder, name); err == nil {
			t.Errorf("%s was read", name)
		}
	}
	if _, findings := scenario.Read(folder); brief(findings) != "tests unreadable" {
		t.Errorf("the tests gave %v", findings)
	}
}

func TestANamedPipeIsRefusedWithoutWaitingForIt(t *testing.T) {
	for _, name := range []string{"deck/b.csv", "events", "battle", "cardloom.toml", "locale"} {
		game := gameOnDisk(t, nil)
		if err := exec.Command("mkfifo", filepath.Join(game, name)).Run(); err != nil {
			t.Skip("this system makes no named pipes:", err)
		}
		if _, findings := compile.ReadPath(game).Playable(); brief(findings) != name+" unreadable" {
			t.Errorf("%s gave %v", name, findings)
		}
	}
}
