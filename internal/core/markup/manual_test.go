package markup_test

import (
	"cmp"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/session"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestTheManualShowsWhatPlayersRead(t *testing.T) {
	page, err := os.ReadFile(testkit.Root(t, "docs/text.md"))
	blocks := regexp.MustCompile("(?s)```(\\w+) ?([^\n]*)\n(.*?)\n```").FindAllStringSubmatch(string(page), -1)
	if err != nil || len(blocks) < 10 {
		t.Fatal(len(blocks), err)
	}
	written := map[string]string{}
	for _, block := range blocks {
		written[block[2]] = block[3]
	}
	for _, block := range blocks {
		lines := strings.Split(block[3], "\n")
		for i := 1; i < len(lines) && block[1] == "markup"; i++ {
			state, want, _ := strings.Cut(lines[i], " → ")
			c := testkit.Files{
				"cardloom.toml":  "language = '" + cmp.Or(block[2], "en") + "'\n" + written["cardloom.toml"],
				"cast.csv":       written["cast.csv"],
				"deck/cards.csv": "question,on_show\n\"" + lines[0] + "\"," + state,
			}.Compile(t)
			if got := (session.Reader{Content: c, Game: game.New(c, 0)}).Question(0, 0); got != want {
				t.Errorf("with%s, %s gives\n%s", state, lines[0], got)
			}
		}
	}
}
