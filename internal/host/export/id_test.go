package export

import (
	"os"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestAnIDIsWrittenAndTheRestIsLeftAsItWas(t *testing.T) {
	const line = `id = "a \"b\" é"  # players' saves are kept under this, so never change it` + "\n"
	const ansi = "language = 'fr'\ntitle = '\xe9t\xe9'"
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	for before, after := range map[string]string{
		"none":                              "format = 1\n" + line,
		"":                                  line,
		"format = 1":                        line + "format = 1",
		"# Ours\nformat = 1\n[variables]\n": "# Ours\nformat = 1\n" + line + "[variables]\n",
		"#:schema a.json\n# T\ntitle = 'T'": "#:schema a.json\n" + line + "# T\ntitle = 'T'",
		"[variables]\nformat = 1\n":         line + "[variables]\nformat = 1\n",
		"title = 'T'\nID = '' # later\n":    "title = 'T'\nID = \"a \\\"b\\\" é\" # later\n",
		crlf("\ufefftitle = 'T'\n# end\n"):  crlf("\ufeff" + line + "title = 'T'\n# end\n"),
		ansi:                                strings.Replace(line, "é", "\xe9", 1) + ansi,
	} {
		game := testkit.Files{"deck/a.csv": "question\nWell?", "cardloom.toml": before}
		if before == "none" {
			delete(game, "cardloom.toml")
		}
		dir := folderOf(t, game)
		err := WriteID(dir, `a "b" é`)
		if got := contents(t, os.DirFS(dir))["cardloom.toml"]; err != nil || got != after {
			t.Errorf("%q became %q, want %q; %v", before, got, after, err)
		}
	}
}
