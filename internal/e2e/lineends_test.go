package e2e

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

// Git for Windows gives every text file of a team's game CRLF line ends as it checks it out.
func TestACheckoutWithAutoCRLFIsTheSameGame(t *testing.T) {
	manifests, _ := filepath.Glob("[et]*/*/cardloom.toml")
	for _, manifest := range manifests {
		game, checkout, files := filepath.Dir(manifest), t.TempDir(), testkit.Files{}
		err := fs.WalkDir(os.DirFS(game), ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := os.ReadFile(filepath.Join(game, name))
			if !slices.Contains([]string{".xlsx", ".webp", ".png"}, path.Ext(name)) {
				data = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
			}
			files[name] = string(data)
			return err
		})
		if err != nil || os.CopyFS(checkout, files.FS()) != nil {
			t.Fatal(game, " cannot be copied: ", err)
		}
		const requests = `{"op": "start", "seed": 7, "lang": "fr"}` + "\n" + `{"op": "describe"}` + "\n" + `{"op": "save"}` + "\n"
		if run(t, strings.ReplaceAll(requests, "\n", "\r\n"), "pipe", checkout) != run(t, requests, "pipe", game) {
			t.Errorf("%s plays differently", game)
		}
		for _, command := range [][]string{{"check", "--json"}, {"locale", "status", "--json"}, {"map", "--format", "json"}} {
			if got, want := run(t, "", append(command, checkout)...), run(t, "", append(command, game)...); got != want {
				t.Errorf("%v of %s gives\n%s\nand with LF\n%s", command, game, got, want)
			}
		}
	}
}
