package rename_test

import (
	"testing"

	"golang.org/x/text/encoding/charmap"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestAFileKeepsTheCodePageOfTheGamesLanguage(t *testing.T) {
	saved := func(pillar string) testkit.Files {
		encode := charmap.Windows1250.NewEncoder().String
		return testkit.Files{
			"cardloom.toml": `language = "cs"`,
			"deck/a.csv":    must(encode("question;yes_" + pillar + "\r\nZaplať {" + pillar + "}?;5\r\n")),
			"tests/a.json":  must(encode(`{"name": "Zaplať", "steps": [{"op": "start"}]}`)),
		}
	}
	draft := edit.NewDraft(saved("měšec").FS())
	must(run(draft, "měšec dluhů"))
	if got, want := text(draft, "deck/a.csv"), saved("dluhů")["deck/a.csv"]; got != want {
		t.Errorf("the table is %q, not %q", got, want)
	}
}
