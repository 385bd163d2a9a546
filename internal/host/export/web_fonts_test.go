package export

import (
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestExtendedFontsGoWithTheGamesThatNeedThem(t *testing.T) {
	const polish = "msgid \"\"\nmsgstr \"Language: pl\\n\"\n\nmsgid \"Gold?\"\nmsgstr \"Złoto?\"\n"
	for name, game := range map[string]struct {
		files testkit.Files
		needs bool
	}{
		"French":          {testkit.Files{"deck/a.csv": "question\nUn œuf à la reine?"}, false},
		"Czech":           {testkit.Files{"deck/a.csv": "question\nPřijde?"}, true},
		"a Polish locale": {testkit.Files{"deck/a.csv": "question\nGold?", "locale/pl.po": polish}, true},
	} {
		if needsExtendedFonts(game.files.Compile(t)) != game.needs {
			t.Errorf("%s: want %v", name, game.needs)
		}
	}
}
