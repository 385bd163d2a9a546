package export

import (
	"os"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestExtendedFontsGoWithTheGamesThatNeedThem(t *testing.T) {
	const polish = "msgid \"\"\nmsgstr \"Language: pl\\n\"\n\nmsgid \"Gold?\"\nmsgstr \"Złoto?\"\n"
	style, err := os.ReadFile("../../../clients/web/dist/app.css")
	if err != nil {
		t.Fatal(err)
	}
	for name, game := range map[string]struct {
		files testkit.Files
		needs bool
	}{
		"French":          {testkit.Files{"deck/a.csv": "question\nUn œuf à la reine?"}, false},
		"Czech":           {testkit.Files{"deck/a.csv": "question\nPřijde?"}, true},
		"Welsh":           {testkit.Files{"deck/a.csv": "question\nẂ?"}, true},
		"a Polish locale": {testkit.Files{"deck/a.csv": "question\nGold?", "locale/pl.po": polish}, true},
	} {
		if needsExtendedFonts(game.files.Compile(t), style) != game.needs {
			t.Errorf("%s: want %v", name, game.needs)
		}
	}
}
