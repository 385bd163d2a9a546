// Package importer makes a game folder out of another tool's deck, and lists what did not carry over.
package importer

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Result is an imported game, which compiles with no finding.
type Result struct {
	Format string `json:"format"`
	Title  string `json:"title"`
	Cards  int    `json:"cards"` // rows of the deck, the added ones included
	Notes  []Note `json:"notes"`
	Game   fs.FS  `json:"-"`
}

const knownFormats = "import reads a Swipe For Future workbook (.xlsx), a ReignsAgent file (.json) or a DeckSwipe Collection folder"

// Import converts the deck at a path. It returns either a result or the faults that prevent one, and writes nothing.
func Import(path string) (*Result, []diag.Finding) {
	var findings diag.List
	var g *game
	folder := filepath.Dir(path)
	switch info, err := os.Stat(path); {
	case err != nil:
		source.Unreadable(filepath.Base(path), err, &findings)
	case info.IsDir():
		folder = path
		g = readFolder(path, &findings)
	default:
		if data, ok := source.ReadFile(os.DirFS(folder), filepath.Base(path), &findings); ok {
			g = readFile(filepath.Base(path), []byte(data), &findings)
		}
		if g != nil {
			g.readCredits(folder)
		}
	}
	if findings.Blocked() {
		faults := findings.Sorted()
		for i := range faults {
			faults[i].File = filepath.Join(folder, faults[i].File)
		}
		return nil, faults
	}
	return g.finish()
}

// readFile tells the format from the content. The game is nil if nothing could be read.
func readFile(name string, data []byte, findings *diag.List) *game {
	title := strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".cards")
	if source.IsWorkbook(data) {
		return readSwipeForFuture(name, title, data, findings)
	}
	var notText diag.List
	file := source.Decode(name, string(data), &notText)
	if file == nil || strings.IndexAny(strings.TrimSpace(file.Text), "{[/") != 0 {
		findings.Add(diag.Unreadable, diag.Place{File: name, Line: 1, Column: 1}, "this is neither an .xlsx workbook nor JSON text", knownFormats)
		return nil
	}
	top, ok := source.ReadJSON(file, 0, len(file.Text), findings)
	if !ok {
		return nil
	}
	return readReignsAgent(title, top, findings)
}

// finish compiles twice, since only a compiled game knows which <words> of its text would be filled in.
func (g *game) finish() (*Result, []diag.Finding) {
	g.keepTextReadable()
	content, findings := compile.Folder(g.files(), g.title)
	if len(findings) > 0 {
		return nil, findings
	}
	g.escapePlaceholders(content.Schema)
	files := g.files()
	if _, findings := compile.Folder(files, g.title); len(findings) > 0 {
		return nil, findings
	}
	result := &Result{Format: g.format, Title: g.title, Cards: len(g.cards), Notes: g.notes.sorted(), Game: files}
	files["README.md"] = &fstest.MapFile{Data: g.readme(result.Notes)}
	return result, nil
}
