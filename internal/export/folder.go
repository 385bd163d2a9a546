package export

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/disk"
)

// folder is a target that may also hold a team's own files, such as .git or CNAME, which are left alone.
type folder struct {
	path    string
	earlier []string
}

func openFolder(path string) (Target, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return nil, notAnExport(path)
	}
	entries, err := os.ReadDir(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if disk.IsEmpty(entries) {
		return folder{path: path}, nil
	}
	earlier, err := readInventory(os.DirFS(path), path)
	return folder{path, earlier}, err
}

func (f folder) Write(files []File) error {
	if err := os.MkdirAll(f.path, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(f.path)
	if err != nil {
		return err
	}
	return errors.Join(f.replace(root, files), root.Close())
}

func (f folder) replace(root *os.Root, files []File) error {
	// Some file systems ignore letter case.
	ours, names := map[string]bool{}, namesOf(files)
	for _, name := range f.earlier {
		ours[strings.ToLower(name)] = true
	}
	for _, name := range names {
		if _, err := root.Lstat(name); err == nil && !ours[strings.ToLower(name)] {
			return fmt.Errorf("%s was not written by an export, and is in the way; move it", filepath.Join(f.path, name))
		}
	}
	// While both versions are listed, an export that is cut short can be run again.
	if err := write(root, inventoryOf(f.earlier, names)); err != nil {
		return err
	}
	for _, name := range f.earlier {
		if err := remove(root, name); err != nil {
			return err
		}
	}
	for _, file := range append(slices.Clip(files), inventoryOf(names)) {
		if err := write(root, file); err != nil {
			return err
		}
	}
	return nil
}

// remove deletes a file, and the folders that this leaves empty.
func remove(root *os.Root, name string) error {
	if err := removeOne(root, name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if info, err := root.Lstat(dir); err == nil && info.IsDir() {
			_ = removeOne(root, dir) // it fails if anything is left there
		}
	}
	return nil
}

// removeOne is root.Remove, which asks Windows for a kind of deletion that Wine 8 lacks.
func removeOne(root *os.Root, name string) error {
	if _, err := root.Lstat(name); err != nil {
		return err
	}
	return os.Remove(filepath.Join(root.Name(), filepath.FromSlash(name)))
}

func write(root *os.Root, file File) error {
	if err := root.MkdirAll(path.Dir(file.Name), 0o755); err != nil {
		return err
	}
	out, err := root.Create(file.Name)
	if err != nil {
		return err
	}
	return errors.Join(file.copyTo(out), out.Close())
}
