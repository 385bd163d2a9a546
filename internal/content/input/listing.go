package input

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Walker returns one for the game's folders, with its own count toward the limit.
func (g *Game) Walker() *source.Walker {
	return &source.Walker{Files: g.Files, Findings: g.Findings, Wanted: isContent}
}

// FilesUnder returns the files in a folder and in those within it.
func (g *Game) FilesUnder(folder string) []string {
	files := g.Walker().Under(folder)
	g.WarnOfNames(slices.DeleteFunc(slices.Clone(files), func(file string) bool { return !isContent(file) }))
	return files
}

// WarnOfNames reports the files that a checkout or an export would lose on another system.
func (g *Game) WarnOfNames(files []string) {
	first := make(map[string]string, len(files))
	for _, file := range files {
		at, folded := diag.Place{File: file}, strings.ToLower(file)
		if why := disk.NotOnWindows(file); why != "" {
			g.Findings.Add(diag.Ambiguous, at, "Windows cannot have this file: "+why, "rename it")
		} else if twin := first[folded]; twin != "" {
			g.Findings.Add(diag.Ambiguous, at, "on Windows or a Mac, this and "+twin+" are one file",
				"rename or remove one")
		} else {
			first[folded] = file
		}
	}
}

// AtTop returns the entries at the top of a game's folder that have a name, in any letter case.
func AtTop(files fs.FS, name string) []fs.DirEntry {
	entries, _ := fs.ReadDir(files, ".") // loading reports a folder that cannot be read
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return !strings.EqualFold(entry.Name(), name) })
}

// HasFile reports whether the game's folder has a file or a folder that a pattern names.
func (g *Game) HasFile(pattern string) bool {
	matches, _ := fs.Glob(g.Files, pattern)
	_, err := fs.Stat(g.Files, pattern)
	return len(matches) > 0 || err == nil
}

// IsWithin reports whether a file is that of a pattern, or in its folder.
func IsWithin(file, pattern string) bool {
	pattern = source.Name(pattern)
	for file = source.Name(file); file != "." && file != "/"; file = path.Dir(file) {
		if matches, _ := path.Match(pattern, file); matches || file == pattern {
			return true
		}
	}
	return false
}

// Ignore warns that a file is not read.
func (g *Game) Ignore(name, hint string) {
	g.Findings.Add(diag.Ignored, diag.Place{File: name}, "this file is not read", hint)
}
