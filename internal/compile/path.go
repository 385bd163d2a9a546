package compile

import (
	"path/filepath"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/source"
)

// Path compiles the folder or the one file at a path on disk. No link in a folder is followed out of it.
func Path(path string, extensions ...engine.Extensions) (*game.Content, []diag.Finding) {
	folder, err := source.OpenFolder(path)
	if err != nil {
		var findings diag.List
		source.Unreadable(path, err, &findings)
		return nil, findings.Sorted()
	}
	defer folder.Close()
	if folder.File != "" {
		return File(folder, folder.File, extensions...)
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return Folder(folder, filepath.Base(path), extensions...)
}
