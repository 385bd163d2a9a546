package edit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/cardloom/cardloom/internal/disk"
	"github.com/cardloom/cardloom/internal/source"
)

// Save replaces each edited file in one step. It writes none if any has changed since it was read, or may not be
// written. If the system refuses one all the same, those before it are put back.
func (d *Draft) Save() error {
	folder, onDisk := d.files.(*source.Folder)
	if !onDisk {
		return errors.New("this game is not on disk, so it cannot be changed")
	}
	names, targets := append(d.Edited(), slices.Sorted(maps.Keys(d.removed))...), map[string]string{}
	paths := make([]string, len(names))
	for i, name := range names {
		var err error
		if paths[i], err = d.writable(folder, name); err != nil {
			return fmt.Errorf("%w, so nothing was changed", err)
		}
		if other := targets[paths[i]]; other != "" {
			return fmt.Errorf("%s and %s are one file, so nothing was changed", other, name)
		}
		targets[paths[i]] = name
	}
	for i, name := range names {
		data, _ := d.edited.ReadFile(name)
		if err := put(paths[i], data, !d.removed[name]); err != nil {
			return fmt.Errorf("%s cannot be written: %w; %s", name, err, d.putBack(names[:i], paths))
		}
	}
	return nil
}

// put leaves a file with data at a path, or leaves none.
func put(path string, data []byte, exists bool) error {
	if !exists {
		return os.Remove(path)
	}
	if _, err := os.Stat(path); err == nil {
		return disk.Replace(path, data)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// putBack undoes a save that stopped part of the way, and says how that went.
func (d *Draft) putBack(names, paths []string) string {
	for i, name := range slices.Backward(names) {
		data, existed := d.read[name]
		if err := put(paths[i], data, existed); err != nil {
			return fmt.Sprintf("these were changed and cannot be put back: %q", names[:i+1])
		}
	}
	return "nothing was changed"
}

// writable returns where a file is on disk. Replacing a link would leave the file behind it as it was.
func (d *Draft) writable(folder *source.Folder, name string) (string, error) {
	was, existed := d.read[name]
	if _, err := os.Lstat(folder.Path(name)); !existed && errors.Is(err, fs.ErrNotExist) {
		return folder.Path(name), nil
	}
	if now, err := fs.ReadFile(folder, name); err != nil || !existed || !bytes.Equal(now, was) {
		return "", fmt.Errorf("%s has changed since it was read", name)
	}
	target, err := filepath.EvalSymlinks(folder.Path(name))
	if err != nil {
		return "", err
	}
	// Version control marks a file that is not checked out so, and a rename would not mind it.
	if info, err := os.Stat(target); err == nil && info.Mode()&0o200 == 0 {
		return "", fmt.Errorf("%s is read-only", name)
	}
	if err := disk.CheckFree(target); err != nil {
		return "", fmt.Errorf("%s cannot be written: %w", name, err)
	}
	return target, nil
}
