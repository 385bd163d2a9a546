package edit

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/content/source"
)

// Save writes every edit or none, as a disk.Batch does. It refuses if a file has changed since it was read.
func (d *Draft) Save() error {
	folder, onDisk := d.files.(*source.Folder)
	if !onDisk {
		return errors.New("this game is not on disk, so it cannot be changed")
	}
	if len(d.edited) == 1 && len(d.removed) == 0 && d.edited[folder.File] != nil {
		return d.saveAlone(folder)
	}
	batch := disk.NewBatch(folder.Path("."))
	for _, name := range d.Edited() {
		if was, existed := d.read[name]; existed {
			batch.Expect(name, was)
			batch.Write(name, d.edited[name].Data)
		} else {
			batch.Create(name, d.edited[name].Data)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(d.removed)) {
		if was, existed := d.read[name]; existed {
			batch.Expect(name, was)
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
	batch.Expect(filepath.Base(path), d.read[folder.File])
	batch.Write(filepath.Base(path), d.edited[folder.File].Data)
	return batch.Commit()
}
