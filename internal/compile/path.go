package compile

import (
	"os"
	"path/filepath"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/source"
)

// Path compiles the folder or the one file at a path on disk. No link in a folder is followed out of it.
func Path(path string, extensions ...engine.Extensions) (*game.Content, []diag.Finding) {
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() {
		return File(os.DirFS(filepath.Dir(path)), filepath.Base(path), extensions...)
	}
	root, err := os.OpenRoot(path)
	if err != nil {
		var findings diag.List
		source.Unreadable(path, err, &findings)
		return nil, findings.Sorted()
	}
	defer func() { _ = root.Close() }() // it was only read
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return Folder(root.FS(), filepath.Base(path), extensions...)
}
