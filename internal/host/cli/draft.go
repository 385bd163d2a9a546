package cli

import (
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// draft is the GAME of a command that shows edits, and makes them with --write.
type draft struct {
	*edit.Draft
	read  func(fs.FS) *compile.Project
	close func()
}

func writeFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("write", false, "make the edits")
}

func refuseBundled(at location) error {
	return wrongCall("%s is a bundled game, which cannot be changed; name a folder or a file of your own", at.path)
}

// openDraft opens a game that can start, and shows its findings. The caller closes it.
func (e *Env) openDraft(name string, toWrite bool) (draft, error) {
	g, err := e.open(name, cannotStart)
	at := g.location
	switch {
	case err != nil:
		return draft{}, err
	case at.bundled != nil && toWrite:
		return draft{}, refuseBundled(at)
	case at.bundled != nil:
		read := func(files fs.FS) *compile.Project { return compile.ReadFolder(files, at.path, e.Extensions...) }
		return draft{edit.NewDraft(at.bundled), read, func() {}}, nil
	}
	folder, err := source.OpenFolder(at.path)
	if err != nil {
		return draft{}, err
	}
	read := func(files fs.FS) *compile.Project { return compile.ReadOpened(folder, files, e.Extensions...) }
	return draft{edit.NewDraft(folder), read, folder.Close}, nil
}

// recoverFolder makes a folder whole if a program died while writing to it, and says so.
func (e *Env) recoverFolder(path string) error {
	did, err := disk.Recover(path)
	if did != "" {
		e.warn("An earlier command was cut short while writing to %s. Its changes have been %s.", path, did)
	}
	return err
}

// placeInCell is a place, with its cell for those who have the table open in a spreadsheet.
func placeInCell(at diag.Place) string {
	if at.Cell == "" {
		return at.String()
	}
	return at.String() + " (" + at.Cell + ")"
}
