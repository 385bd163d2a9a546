package compile

import (
	"embed"
	"io/fs"
	"path/filepath"

	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
)

// Path is ReadPath for a game that is to be played.
func Path(path string, extensions ...game.Extensions) (*game.Content, []diag.Finding) {
	return ReadPath(path, extensions...).Playable()
}

// ReadPath compiles the folder or the one file at a path on disk. No link in a folder is followed out of it.
func ReadPath(path string, extensions ...game.Extensions) *Project {
	folder, err := source.OpenFolder(path)
	if err != nil {
		return unreadable(path, err)
	}
	defer folder.Close()
	return ReadOpened(folder, folder, extensions...)
}

// ReadOpened is ReadPath for an open folder. It reads from files, which is that folder or a view of it.
func ReadOpened(folder *source.Folder, files fs.FS, extensions ...game.Extensions) *Project {
	if folder.File != "" {
		return ReadFile(files, folder.File, extensions...)
	}
	path := folder.Path(".")
	if absolute, err := disk.Abs(path); err == nil {
		path = absolute
	}
	return ReadFolder(files, filepath.Base(path), extensions...)
}

// unreadable returns the project of a folder that cannot be opened.
func unreadable(path string, err error) *Project {
	nothing := &input.Game{Files: embed.FS{}, Findings: &diag.List{}}
	source.Unreadable(path, err, nothing.Findings)
	return newCompiler(nothing, "", nil).compile(path)
}
