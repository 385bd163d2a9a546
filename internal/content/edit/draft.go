// Package edit changes an author's files, and leaves all that it was not asked to change byte for byte as it was.
package edit

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/content/source"
)

// Draft is a game's folder with edits that are not yet on disk. It is an fs.FS, so a game can be
// compiled from it before an edit, to find what to change, and after, to see what that did.
type Draft struct {
	// Notes are what an author should know of the edits.
	Notes []string
	// Author tells one maker of edits from another, so that a Past lets none replace a value that it has not seen.
	Author string

	files   fs.FS
	edited  map[string]string
	removed map[string]bool
	shifts  []shift // of the items that Apply has added and removed, in order
	// applied holds each file as Apply left it. While it is still so, the shifts are all that has moved in it.
	applied map[string]string

	reading sync.Mutex
	read    map[string]string // each file as it was when it was first read
	parsed  map[string]*parsed
}

// NewDraft returns a draft with no edits. Only that of a *source.Folder can be saved.
func NewDraft(files fs.FS) *Draft {
	return &Draft{
		files: files, edited: map[string]string{}, removed: map[string]bool{},
		read: map[string]string{}, parsed: map[string]*parsed{}, applied: map[string]string{},
	}
}

// Fork returns a copy that can be edited by itself. Many goroutines may read or fork a draft that none edits.
func (d *Draft) Fork() *Draft { return d.Over(d.files) }

// Over is Fork for a copy that looks elsewhere for all that the draft has not yet read.
func (d *Draft) Over(files fs.FS) *Draft {
	d.reading.Lock()
	defer d.reading.Unlock()
	return &Draft{
		files: files, edited: maps.Clone(d.edited), removed: maps.Clone(d.removed),
		read: maps.Clone(d.read), parsed: maps.Clone(d.parsed), applied: map[string]string{},
	}
}

// Open opens a file as it is in the draft.
func (d *Draft) Open(name string) (fs.File, error) {
	if d.removed[name] {
		return d.listing().Open(name)
	} else if d.isEdited(name) {
		return fstest.MapFS{name: {Data: []byte(d.edited[name])}}.Open(name)
	}
	file, err := d.files.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return d.listing().Open(name) // a folder that only a new file is in
	}
	return file, err
}

func (d *Draft) isEdited(name string) bool {
	_, is := d.edited[name]
	return is
}

// listing returns the edited files as a file system, without their content.
func (d *Draft) listing() fstest.MapFS {
	files := fstest.MapFS{}
	for name := range d.edited {
		files[name] = &fstest.MapFile{}
	}
	return files
}

// Stat describes a file as it is in the draft, without a copy of it.
func (d *Draft) Stat(name string) (fs.FileInfo, error) {
	if !d.isEdited(name) {
		if info, err := fs.Stat(d.files, name); !d.removed[name] && !errors.Is(err, fs.ErrNotExist) {
			return info, err
		}
		return fs.Stat(struct{ fs.FS }{d}, name) // by Open
	}
	info, err := fstest.MapFS{name: {}}.Stat(name)
	return sized{info, len(d.edited[name])}, err
}

type sized struct {
	fs.FileInfo
	size int
}

func (s sized) Size() int64 { return int64(s.size) }

// ReadDir lists a folder as it is in the draft.
func (d *Draft) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(d.files, name)
	added, _ := d.listing().ReadDir(name)
	if len(added) > 0 && errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	entries = slices.DeleteFunc(append(entries, added...), func(e fs.DirEntry) bool { return d.removed[path.Join(name, e.Name())] })
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), err
}

// ReadFile is ReadString for fs.ReadFile.
func (d *Draft) ReadFile(name string) ([]byte, error) {
	data, err := d.ReadString(name)
	return []byte(data), err
}

// ReadString returns a file as it is in the draft. The disk is read once, so places found in a file stay true.
func (d *Draft) ReadString(name string) (string, error) {
	if d.removed[name] {
		return "", &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	} else if d.isEdited(name) {
		return d.edited[name], nil
	}
	d.reading.Lock()
	defer d.reading.Unlock()
	if _, known := d.read[name]; !known {
		data, err := source.ReadString(d.files, name)
		if err != nil {
			return "", err
		}
		d.read[name] = data
	}
	return d.read[name], nil
}

func (d *Draft) change(name string, edit func([]byte) ([]byte, error)) error {
	data, err := d.ReadFile(name)
	if err == nil {
		data, err = edit(data)
	}
	if err != nil {
		return fmt.Errorf("%s cannot be edited: %w", name, err)
	}
	d.edited[name] = string(data)
	return nil
}

// Create adds a file where there is none.
func (d *Draft) Create(name string, data []byte) error {
	if _, err := fs.Stat(d, name); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is already there", name)
	}
	delete(d.removed, name)
	d.edited[name] = string(data)
	return nil
}

// Write gives a file its content, whether or not it exists.
func (d *Draft) Write(name string, data []byte) error {
	if _, err := fs.Stat(d, name); errors.Is(err, fs.ErrNotExist) {
		return d.Create(name, data)
	}
	return d.change(name, func([]byte) ([]byte, error) { return data, nil })
}

// Copy adds a file with the bytes of another. Unless that one is kept, it is a move.
func (d *Draft) Copy(from, to string, keep bool) error {
	data, err := d.ReadFile(from)
	if err == nil {
		err = d.Create(to, data)
	}
	if err == nil && !keep {
		err = d.Remove(from)
	}
	return err
}

// Remove deletes a file.
func (d *Draft) Remove(name string) error {
	_, err := d.ReadString(name) // so that Save can tell whether it has changed
	if err == nil {
		delete(d.edited, name)
		d.removed[name] = true
	}
	return err
}

// Mark returns a function that undoes all edits from now on.
func (d *Draft) Mark() (undo func()) {
	edited, removed, shifts := maps.Clone(d.edited), maps.Clone(d.removed), slices.Clip(d.shifts)
	return func() { d.edited, d.removed, d.shifts = edited, removed, shifts }
}

// Edited returns the names of the files that Save would write, in order.
func (d *Draft) Edited() []string { return slices.Sorted(maps.Keys(d.edited)) }

// Save writes every edit or none, as a disk.Batch does. It refuses if a file has changed since it was read.
func (d *Draft) Save() error {
	folder, onDisk := d.files.(*source.Folder)
	if !onDisk {
		return errors.New("this game is not on disk, so it cannot be changed")
	}
	if len(d.edited) == 1 && len(d.removed) == 0 && d.isEdited(folder.File) {
		return d.saveAlone(folder)
	}
	batch := disk.NewBatch(folder.Path("."))
	for _, name := range d.Edited() {
		if was, existed := d.read[name]; existed {
			batch.Expect(name, []byte(was))
			batch.Write(name, []byte(d.edited[name]))
		} else {
			batch.Create(name, []byte(d.edited[name]))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(d.removed)) {
		if was, existed := d.read[name]; existed {
			batch.Expect(name, []byte(was))
			batch.Remove(name)
		}
	}
	return batch.Commit()
}

// saveAlone saves a game that is one file. The user named that, so it may be a link to anywhere.
func (d *Draft) saveAlone(folder *source.Folder) error {
	if err := disk.CheckClosed(folder.Path("."), folder.File); err != nil {
		return err
	}
	path, err := filepath.EvalSymlinks(folder.Path(folder.File))
	if err != nil {
		return err
	}
	batch := disk.NewBatch(filepath.Dir(path))
	batch.Expect(filepath.Base(path), []byte(d.read[folder.File]))
	batch.Write(filepath.Base(path), []byte(d.edited[folder.File]))
	return batch.Commit()
}
