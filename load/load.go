// Package load reads a game's files into content for the package engine.
package load

import (
	"io/fs"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
)

// Finding is a fault in a game's files, with its Code, Severity, File, Line,
// Column, Cell, Message and Hint. It prints as the command line shows it.
type Finding = diag.Finding

// Path reads the game in a folder, or the game that is one file. It returns
// every finding, and nil content if any of them keeps the game from starting.
func Path(path string, extensions ...engine.Extensions) (*engine.Content, []Finding) {
	return seal(compile.Path(path, bridge.Extensions(extensions...)...))
}

// FS is Path for the game at the root of a file system, such as an embedded one.
func FS(files fs.FS, extensions ...engine.Extensions) (*engine.Content, []Finding) {
	return seal(compile.Folder(files, "Untitled", bridge.Extensions(extensions...)...))
}

func seal(content *game.Content, findings []Finding) (*engine.Content, []Finding) {
	return bridge.Content(content), findings
}
