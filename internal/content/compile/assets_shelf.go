package compile

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// The formats that browsers show and play. Of one name in several formats, the first here is used.
var (
	pictureFormats = []string{".webp", ".avif", ".png", ".jpg", ".jpeg", ".gif", ".svg"}
	soundFormats   = []string{".mp3", ".m4a", ".ogg", ".opus", ".wav", ".flac"}
)

// shelf is the files under art/ or audio/, by every name that an author might give them.
type shelf struct {
	folder   string
	formats  []string
	files    []string
	byName   map[string][]shelved // the best first
	findings *diag.List
	doubted  map[string]bool
}

type shelved struct {
	path    string
	omitted int // how many of its folders the name leaves out
}

func (c *compiler) shelve(folder string, formats []string) *shelf {
	s := &shelf{folder: folder, formats: formats, byName: map[string][]shelved{}, findings: &c.findings, doubted: map[string]bool{}}
	top, _ := fs.ReadDir(c.files, ".") // a folder that cannot be read has been reported
	for _, entry := range top {
		if strings.EqualFold(entry.Name(), folder) {
			c.shelveEntry(s, entry.Name(), entry, 0)
		}
	}
	c.warnOfNames(s.files)
	for _, files := range s.byName {
		slices.SortStableFunc(files, func(a, b shelved) int {
			return cmp.Or(a.omitted-b.omitted, slices.Index(formats, extension(a.path))-slices.Index(formats, extension(b.path)))
		})
	}
	return s
}

func (c *compiler) shelveEntry(s *shelf, name string, entry fs.DirEntry, depth int) {
	switch {
	case disk.IsLink(c.files, name, entry):
		c.findings.Add(diag.Ignored, diag.Place{File: name}, "this link is not followed", "art and audio are given to browsers, so put a copy here")
	case entry.IsDir() && depth > maxFolderDepth:
		c.findings.Add(diag.Ignored, diag.Place{File: name}, "this folder is nested too deeply to be read", "")
	case entry.IsDir():
		for _, inner := range c.list(name) {
			c.shelveEntry(s, path.Join(name, inner.Name()), inner, depth+1)
		}
	case disk.IsFile(entry.Type()) && slices.Contains(s.formats, extension(name)):
		s.files = append(s.files, name)
		for omitted, tail := range tails(s.withoutFormat(name)) {
			s.byName[looseName(tail)] = append(s.byName[looseName(tail)], shelved{name, omitted})
		}
	}
}

// tails returns what is left of a path as each folder is left out: of a/b/c, that is b/c and c.
func tails(name string) (rest []string) {
	for i, letter := range name {
		if letter == '/' {
			rest = append(rest, name[i+1:])
		}
	}
	return rest
}

// looseName is the same for the ways in which a name and its file's come to differ.
func looseName(name string) string {
	return strings.Join(strings.FieldsFunc(foldName(name), func(r rune) bool { return strings.ContainsRune(`/\_- >`, r) }), "_")
}

func (s *shelf) withoutFormat(name string) string {
	if slices.Contains(s.formats, extension(name)) {
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

// best returns the files of a name that leave out the fewest folders.
func (s *shelf) best(name string) []shelved {
	files := s.byName[looseName(s.withoutFormat(name))]
	if end := slices.IndexFunc(files, func(f shelved) bool { return f.omitted > files[0].omitted }); end > 0 {
		return files[:end]
	}
	return files
}

// find returns the path of the file that a name means, or "".
func (s *shelf) find(name string) string {
	name = strings.TrimPrefix(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./"), "/")
	if top, within, has := strings.Cut(name, "/"); has && strings.EqualFold(top, s.folder) {
		name = within
	}
	files := s.best(name)
	for _, spelt := range []func(string) string{foldName, func(file string) string { return foldName(s.withoutFormat(file)) }} {
		exact := slices.DeleteFunc(slices.Clone(files), func(f shelved) bool { return !strings.HasSuffix(spelt(f.path), "/"+foldName(name)) })
		if len(exact) > 0 {
			files = exact
		}
	}
	if len(files) == 0 {
		return ""
	}
	s.doubt(name, files)
	return files[0].path
}

// doubt warns, once, if a name fits files that differ by more than their format.
func (s *shelf) doubt(name string, files []shelved) {
	used := files[0].path
	other := slices.IndexFunc(files, func(f shelved) bool { return s.withoutFormat(f.path) != s.withoutFormat(used) })
	if other >= 0 && !s.doubted[name] {
		s.doubted[name] = true
		s.findings.Add(diag.Ambiguous, diag.Place{File: files[other].path},
			"the art "+diag.Quote(name)+" fits both this file and "+used+", which is used", "rename one, or give its folder in the name")
	}
}
