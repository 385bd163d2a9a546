package cli

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/content/disk"
)

func (e *Env) newCommand() *cobra.Command {
	choices := strings.Join(e.templateNames(), ", ")
	command := e.withJSON(&cobra.Command{
		Use:     "new DIR",
		Short:   "Start a game of your own, from a small one that already plays",
		Example: "  cardloom new my-game\n  cardloom new my-kingdom --template kingdom",
	})
	template := command.Flags().String("template", "deck", "what to start from: "+choices)
	command.RunE = func(_ *cobra.Command, args []string) error {
		files := cmp.Or(e.bundledGame(templatesFolder, *template), e.bundledGame(examplesFolder, *template))
		if files == nil {
			return wrongCall("no template is named %q; there are: %s", *template, choices)
		}
		written, err := e.writeGame(args[0], files)
		if err != nil {
			return err
		}
		e.say("Wrote %s to %s.", strings.Join(written, ", "), args[0])
		e.say("Play it with: cardloom play %s", shellWord(args[0]))
		e.say("Work on it with: cardloom serve %s", shellWord(args[0]))
		return e.result(map[string]any{"dir": args[0], "files": written})
	}
	return command
}

func (e *Env) templateNames() []string {
	return slices.Concat(e.names(templatesFolder), e.names(examplesFolder))
}

// writeGame copies files into a folder that is new or empty, as a game of its own, and lists them.
func (e *Env) writeGame(dir string, files fs.FS) (written []string, err error) {
	if err := e.recoverFolder(dir); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, wrongCall("%w", err)
	}
	if !disk.IsEmpty(entries) {
		return nil, wrongCall("%s is not empty; name a new folder", dir)
	}
	batch := disk.NewBatch(dir)
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		switch {
		case name == "cardloom.toml":
			data = withID(data, newID(dir))
		case path.Ext(name) == ".csv": // without the mark, Excel neither opens nor saves it as UTF-8
			data = append([]byte(byteOrderMark), bytes.TrimPrefix(data, []byte(byteOrderMark))...)
		}
		batch.Create(name, data)
		written = append(written, name)
		return err
	})
	if err != nil {
		return nil, err
	}
	return written, batch.Commit()
}

const byteOrderMark = "\ufeff"

// newID starts with the folder's name, for people to know it by. The rest is random, since many are called my-game.
func newID(dir string) string {
	folder, _ := filepath.Abs(dir) // without a present folder, the random part will do
	words := strings.FieldsFunc(strings.ToLower(filepath.Base(folder)), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit)
	})
	name := strings.TrimRight(fmt.Sprintf("%.32s", strings.Join(words, "-")), "-")
	return cmp.Or(name, "game") + "-" + strings.ToLower(rand.Text()[:8])
}

// withID sets the id in a cardloom.toml that Cardloom wrote, in place of any that it has.
func withID(manifest []byte, id string) []byte {
	var out []byte
	top := true // the settings before the first table
	for line := range bytes.Lines(manifest) {
		if top = top && line[0] != '['; top && bytes.HasPrefix(line, []byte("id =")) {
			continue
		}
		if out = append(out, line...); top && bytes.HasPrefix(line, []byte("title =")) {
			out = fmt.Appendf(out, "id = %q  # players' saves are kept under this, so never change it\n", id)
		}
	}
	return out
}
