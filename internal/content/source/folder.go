package source

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/cardloom/cardloom/internal/content/disk"
)

// Why a name in a Folder cannot be opened.
var (
	ErrOutside     = errors.New("it is a link that leads out of the game's folder, or by an absolute path; put the file itself here")
	errNotOrdinary = errors.New("it is not an ordinary file")
)

// Folder is a game's folder on disk, as an fs.FS that is safe to give any name: nothing leads out of it,
// and only ordinary files and folders open, so a named pipe or a device cannot block a reader.
type Folder struct {
	// File is the name of the game within the folder if it is one file, and otherwise empty.
	File string

	root *os.Root
}

// OpenFolder opens the folder at path, or the one around it if path is a file. The caller closes it.
// It first undoes a write that was cut short, so that no reader finds half of one.
func OpenFolder(path string) (*Folder, error) {
	if _, err := disk.Recover(path); err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	folder := &Folder{}
	if !info.IsDir() {
		path, folder.File = filepath.Dir(path), filepath.Base(path)
	}
	if folder.root, err = os.OpenRoot(path); err != nil {
		return nil, err
	}
	return folder, nil
}

// Close releases the folder. It was only read, so nothing can be lost.
func (f *Folder) Close() { _ = f.root.Close() }

// Path returns where a file of the folder is on disk.
func (f *Folder) Path(name string) string {
	return filepath.Join(f.root.Name(), filepath.FromSlash(name))
}

// Stat follows links that stay in the folder. The file that the user named may be a link to anywhere.
func (f *Folder) Stat(name string) (fs.FileInfo, error) {
	switch {
	// Only Windows takes \ for a separator, and a name must not mean another file there.
	case !fs.ValidPath(name) || name != f.File && strings.Contains(name, `\`):
		return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrInvalid}
	case name == f.File:
		return os.Stat(f.Path(name))
	}
	info, err := f.root.Stat(name)
	if err != nil && strings.HasSuffix(err.Error(), "path escapes from parent") { // os does not export this error
		err = &fs.PathError{Op: "stat", Path: name, Err: ErrOutside}
	}
	return info, err
}

// Open opens an ordinary file or a folder. A file can seek, as a server needs.
func (f *Folder) Open(name string) (fs.File, error) {
	switch info, err := f.Stat(name); {
	case err != nil:
		return nil, err
	case !info.IsDir() && !disk.IsFile(info.Mode()):
		return nil, &fs.PathError{Op: "open", Path: name, Err: errNotOrdinary}
	case name == f.File:
		return os.DirFS(f.root.Name()).Open(name)
	}
	return f.root.FS().Open(name)
}
