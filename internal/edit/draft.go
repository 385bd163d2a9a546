// Package edit changes an author's files, and leaves all that it was not asked to change byte for byte as it was.
package edit

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing/fstest"

	"github.com/natefinch/atomic"

	"github.com/cardloom/cardloom/internal/source"
)

// Draft is a game's folder with edits that are not yet on disk. It is an fs.FS, so a game can be
// compiled from it before an edit, to find what to change, and after, to see what that did.
type Draft struct {
	folder *source.Folder
	read   map[string][]byte // each file as it was when it was first read
	edited fstest.MapFS
}

// NewDraft returns a draft with no edits.
func NewDraft(folder *source.Folder) *Draft {
	return &Draft{folder, map[string][]byte{}, fstest.MapFS{}}
}

// Open opens a file as it is in the draft.
func (d *Draft) Open(name string) (fs.File, error) {
	if d.edited[name] != nil {
		return d.edited.Open(name)
	}
	return d.folder.Open(name)
}

// ReadFile returns a file as it is in the draft. The disk is read once, so places found in a file stay true.
func (d *Draft) ReadFile(name string) ([]byte, error) {
	if file := d.edited[name]; file != nil {
		return bytes.Clone(file.Data), nil
	}
	if _, known := d.read[name]; !known {
		data, err := fs.ReadFile(d.folder, name)
		if err != nil {
			return nil, err
		}
		d.read[name] = data
	}
	return bytes.Clone(d.read[name]), nil
}

func (d *Draft) change(name string, edit func([]byte) ([]byte, error)) error {
	data, err := d.ReadFile(name)
	if err == nil {
		data, err = edit(data)
	}
	if err != nil {
		return fmt.Errorf("%s cannot be edited: %w", name, err)
	}
	d.edited[name] = &fstest.MapFile{Data: data}
	return nil
}

// Mark returns a function that undoes all edits from now on.
func (d *Draft) Mark() (undo func()) {
	kept := maps.Clone(d.edited)
	return func() { d.edited = kept }
}

// Edited returns the names of the files that Save would write, in order.
func (d *Draft) Edited() []string { return slices.Sorted(maps.Keys(d.edited)) }

// IsOpenElsewhere reports whether Excel or LibreOffice has left its lock beside a file, and so may write over an edit.
func (d *Draft) IsOpenElsewhere(name string) bool {
	folder, file := path.Split(name)
	return slices.ContainsFunc([]string{"~$" + file, ".~lock." + file + "#"}, func(lock string) bool {
		_, err := d.folder.Stat(folder + lock)
		return err == nil
	})
}

// Save replaces each edited file in one step. It writes none if any has changed since it was read, or may not be written.
func (d *Draft) Save() error {
	names, targets := d.Edited(), map[string]string{}
	paths := make([]string, len(names))
	for i, name := range names {
		var err error
		if paths[i], err = d.writable(name); err != nil {
			return fmt.Errorf("%w, so nothing was changed", err)
		}
		if other := targets[paths[i]]; other != "" {
			return fmt.Errorf("%s and %s are one file, so nothing was changed", other, name)
		}
		targets[paths[i]] = name
	}
	for i, name := range names {
		if err := atomic.WriteFile(paths[i], bytes.NewReader(d.edited[name].Data)); err != nil {
			return fmt.Errorf("%s cannot be written, after %d of %d files were: %w", name, i, len(names), err)
		}
	}
	return nil
}

// writable returns where a file is on disk. Replacing a link would leave the file behind it as it was.
func (d *Draft) writable(name string) (string, error) {
	if now, err := fs.ReadFile(d.folder, name); err != nil || !bytes.Equal(now, d.read[name]) {
		return "", fmt.Errorf("%s has changed since it was read", name)
	}
	target, err := filepath.EvalSymlinks(d.folder.Path(name))
	if err != nil {
		return "", err
	}
	// Version control marks a file that is not checked out so, and a rename would not mind it.
	if info, err := os.Stat(target); err == nil && info.Mode()&0o200 == 0 {
		return "", fmt.Errorf("%s is read-only", name)
	}
	return target, nil
}
