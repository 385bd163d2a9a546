package export

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/cardloom/cardloom/internal/content/disk"
)

// folder is a target that may also hold a team's own files, such as .git or CNAME, which are left alone.
type folder struct{ path string }

const copiesFolder = ".cardloom-previous"

func openFolder(path string) (Target, error) {
	_, err := folder{path}.earlier()
	return folder{path}, err
}

func (f folder) earlier() (inventory, error) {
	if info, err := os.Stat(f.path); err == nil && !info.IsDir() {
		return inventory{}, notAnExport(f.path)
	}
	entries, err := os.ReadDir(f.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return inventory{}, err
	}
	if disk.IsEmpty(entries) {
		return inventory{}, nil
	}
	return readInventory(os.DirFS(f.path), f.path)
}

func (f folder) Write(id string, files []File) (Copied, error) {
	earlier, noEarlier := f.earlier()
	next, noNext := newInventory(id, files)
	if err := errors.Join(noEarlier, noNext); err != nil {
		return Copied{}, err
	}
	present := os.DirFS(f.path)
	doubted, err := earlier.checkReplacing(present, f.path, next)
	if err != nil {
		return Copied{}, err
	}
	batch := disk.NewBatch(f.path)
	for _, name := range doubted {
		data, err := fs.ReadFile(present, name)
		if err != nil {
			return Copied{}, err
		}
		batch.Create(copiesFolder+"/"+name, data)
	}
	for _, name := range earlier.Files {
		if next.Sums[name] == "" {
			batch.Remove(name)
		}
	}
	batch.Stream(inventoryName, next.file().copyTo)
	for _, file := range files {
		batch.Stream(file.Name, file.copyTo)
	}
	return Copied{doubted, filepath.Join(f.path, copiesFolder)}, batch.Commit()
}
