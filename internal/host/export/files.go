// Package export writes a game as files to ship: a static site with the engine in WebAssembly, a Godot project, or a
// folder for .NET.
package export

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/cardloom/cardloom/internal/host/site"
)

// File is one file of an export. Art and audio are read one at a time, as they are needed.
type File struct {
	Name    string
	IsAsset bool
	Read    func() ([]byte, error)
}

func inMemory(name string, data []byte) File {
	return File{Name: name, Read: func() ([]byte, error) { return data, nil }}
}

func (f File) copyTo(to io.Writer) error {
	data, err := f.Read()
	if err == nil {
		_, err = to.Write(data)
	}
	return err
}

// builder gathers the files of an export, and keeps the first error.
type builder struct {
	site     site.Site
	bundled  fs.FS
	files    []File
	versions map[string]int // the sizes of those that are named by their hash
	warnings []string
	err      error
}

func (b *builder) warn(format string, args ...any) {
	b.warnings = append(b.warnings, fmt.Sprintf(format, args...))
}

func (b *builder) note(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *builder) read(files fs.FS, name string) []byte {
	data, err := fs.ReadFile(files, name)
	b.note(err)
	return data
}

// list returns the names of the files under a folder.
func (b *builder) list(files fs.FS, folder string) (names []string) {
	b.note(fs.WalkDir(files, folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))
	return names
}

func (b *builder) add(name string, data []byte) { b.files = append(b.files, inMemory(name, data)) }

// addVersion adds a file with the hash of its bytes in its name, and returns that name.
func (b *builder) addVersion(file File) string {
	data, err := file.Read()
	b.note(err)
	format := path.Ext(file.Name)
	file.Name = strings.TrimSuffix(file.Name, format) + "-" + sumOf(data) + format
	if _, added := b.versions[file.Name]; !added {
		b.versions[file.Name] = len(data)
		b.files = append(b.files, file)
	}
	return file.Name
}

// asset returns one of the game's art and audio, as a file of the export.
func (b *builder) asset(name string) File {
	return File{name, true, func() ([]byte, error) {
		file, err := b.site.OpenAsset(name)
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(file)
		return data, errors.Join(err, file.Close())
	}}
}
