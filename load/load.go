// Package load reads a game's files into content for the package engine.
package load

import (
	"archive/zip"
	"io/fs"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Path reads the game in a folder, or the game that is one file. It returns
// every finding, and nil content if any of them keeps the game from starting.
func Path(path string, extensions ...engine.Extensions) (*engine.Content, []Finding) {
	return publish(compile.ReadPath(path, bridge.Extensions(extensions...)...).Playable())
}

// FS is Path for the game at the root of a file system, such as an embedded one.
func FS(files fs.FS, extensions ...engine.Extensions) (*engine.Content, []Finding) {
	return publish(compile.Folder(files, "Untitled", bridge.Extensions(extensions...)...))
}

// Zip is FS for a zip file, which may hold the game or the game's folder.
func Zip(files *zip.Reader, extensions ...engine.Extensions) (*engine.Content, []Finding) {
	folder, name := gameWithin(files)
	return publish(compile.Folder(folder, name, bridge.Extensions(extensions...)...))
}

// gameWithin looks into the one folder that a file manager puts at the top of a zip file.
func gameWithin(files fs.FS) (folder fs.FS, name string) {
	walker := source.Walker{Files: files, Findings: new(diag.List), Wanted: func(string) bool { return false }}
	top, own := walker.List("."), []string{"deck", "events", "battle"}
	if len(top) == 1 && top[0].IsDir() && !slices.Contains(own, strings.ToLower(top[0].Name())) {
		if folder, err := fs.Sub(files, top[0].Name()); err == nil {
			return folder, top[0].Name()
		}
	}
	return files, "Untitled"
}
