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
	read func(fs.FS) *compile.Project
}

func writeFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("write", false, "make the edits")
}

func refuseBundled(at location) error {
	return wrongCall("%s is a bundled game, which cannot be changed; name a folder or a file of your own", at.path)
}

// withDraft lends a game that can start, with what its draft compiles to, and shows its findings.
func (e *Env) withDraft(name string, toWrite bool, use func(draft, *compile.Project) error) error {
	at, err := e.locate(name)
	if err != nil {
		return err
	}
	if at.bundled != nil && toWrite {
		return refuseBundled(at)
	}
	return at.withFiles(func(saved fs.FS) error {
		game := draft{edit.NewDraft(saved), func(files fs.FS) *compile.Project {
			if folder, onDisk := saved.(*source.Folder); onDisk {
				return compile.ReadOpened(folder, files, e.Extensions...)
			}
			return compile.ReadFolder(files, at.path, e.Extensions...)
		}}
		project := game.read(game.Draft)
		if err := e.refuseBroken(project, at.path+" "+cannotStart); err != nil {
			return err
		}
		return use(game, project)
	})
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
