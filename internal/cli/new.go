package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/disk"
	"github.com/cardloom/cardloom/internal/store"
)

func (e Env) newCommand() *cobra.Command {
	choices := strings.Join(e.templateNames(), ", ")
	command := &cobra.Command{
		Use:     "new DIR",
		Short:   "Start a game of your own, from a small one that already plays",
		Example: "  cardloom new my-game\n  cardloom new my-kingdom --template kingdom",
		Args:    takes("DIR"),
	}
	template := command.Flags().String("template", "deck", "what to start from: "+choices)
	asJSON := jsonFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		files, found := e.bundledFolder(templatesFolder, *template)
		if !found {
			files, found = e.bundledFolder(examplesFolder, *template)
		}
		if !found {
			return wrongCall("no template is named %q; there are: %s", *template, choices)
		}
		written, err := writeGame(args[0], files)
		if err == nil {
			err = errors.Join(stampID(args[0]), markTables(args[0], written))
		}
		if err != nil {
			return err
		}
		if *asJSON {
			return e.sayJSON(map[string]any{"dir": args[0], "files": written})
		}
		e.say("Wrote %s to %s.", strings.Join(written, ", "), args[0])
		e.say("Play it with: cardloom play %s", shellWord(args[0]))
		e.say("Work on it with: cardloom serve %s", shellWord(args[0]))
		return nil
	}
	return command
}

func (e Env) templateNames() []string {
	return slices.Concat(e.names(templatesFolder), e.names(examplesFolder))
}

// writeGame copies files into a folder that is new or empty, and lists them.
func writeGame(dir string, files fs.FS) (written []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, wrongCall("%w", err)
	}
	if !disk.IsEmpty(entries) {
		return nil, wrongCall("%s is not empty; name a new folder", dir)
	}
	if err := os.CopyFS(dir, files); err != nil {
		return nil, err
	}
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			written = append(written, name)
		}
		return err
	})
	return written, err
}

// stampID names a new game after its folder, so that browsers do not mix its saves up with those of its template.
func stampID(dir string) error {
	folder, _ := filepath.Abs(dir)
	manifest := filepath.Join(dir, "cardloom.toml")
	settings, err := os.ReadFile(manifest)
	if err != nil {
		return err
	}
	id := strings.Join(strings.FieldsFunc(filepath.Base(folder), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
	line := fmt.Sprintf("\nid = %q  # browsers keep players' saves under this, so never change it\ntitle =", cmp.Or(id, "game"))
	return store.Write(manifest, bytes.Replace(settings, []byte("\ntitle ="), []byte(line), 1))
}

// markTables starts each table with a byte-order mark, without which Excel neither opens nor saves it as UTF-8.
func markTables(dir string, files []string) error {
	const mark = "\ufeff"
	for _, name := range files {
		if filepath.Ext(name) != ".csv" {
			continue
		}
		path := filepath.Join(dir, name)
		table, err := os.ReadFile(path)
		if err == nil {
			err = store.Write(path, []byte(mark+strings.TrimPrefix(string(table), mark)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
