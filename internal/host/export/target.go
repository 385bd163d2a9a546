package export

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/disk"
)

// Target is where a site goes. It replaces an earlier export of the same game as that left it, and never anything else.
// A folder may also hold a team's own files, such as .git or CNAME, which are left alone.
type Target struct{ path string }

// Where copies go: into a folder, or beside a zip file.
const copiesFolder, copySuffix = ".cardloom-previous", ".previous"

// Copied is the files that were replaced and that may have been edited, and where copies of them are.
type Copied struct {
	Names []string
	Path  string
}

// OpenTarget checks the path of a zip file or a folder. It writes nothing.
func OpenTarget(path string) (Target, error) {
	return Target{path}, Target{path}.withEarlier(func(fs.FS, inventory) error { return nil })
}

// withEarlier lends the export that the target holds, if it holds anything.
func (t Target) withEarlier(use func(fs.FS, inventory) error) error {
	if IsZip(t.path) {
		return withZipped(t.path, use)
	}
	if info, err := os.Stat(t.path); err == nil && !info.IsDir() {
		return notAnExport(t.path)
	}
	switch entries, err := os.ReadDir(t.path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil || disk.IsEmpty(entries):
		return err
	}
	listed, err := readInventory(os.DirFS(t.path), t.path)
	if err != nil {
		return err
	}
	return use(os.DirFS(t.path), listed)
}

// Write makes every change or none. The id is the game's.
func (t Target) Write(id string, files []File) (Copied, error) {
	sums, err := sumsOf(files)
	if err != nil {
		return Copied{}, err
	}
	next := inventory{Format: inventoryFormat, Files: slices.Sorted(maps.Keys(sums)), ID: id, Sums: sums}
	files = append(slices.Clip(files), next.file())
	var doubted, outdated []string
	err = t.withEarlier(func(present fs.FS, earlier inventory) (err error) {
		doubted, err = earlier.checkReplacing(present, t.path, next)
		outdated = slices.DeleteFunc(earlier.Files, func(name string) bool { return sums[name] != "" })
		return err
	})
	if err != nil {
		return Copied{}, err
	}
	if IsZip(t.path) {
		return Copied{doubted, t.path + copySuffix}, replaceZip(t.path, files, len(doubted) > 0)
	}
	batch := disk.NewBatch(t.path)
	for _, name := range doubted {
		data, err := fs.ReadFile(os.DirFS(t.path), name)
		if err != nil {
			return Copied{}, err
		}
		batch.Create(copiesFolder+"/"+name, data)
	}
	for _, name := range outdated {
		batch.Remove(name)
	}
	for _, file := range files {
		batch.Stream(file.Name, file.copyTo)
	}
	return Copied{doubted, filepath.Join(t.path, copiesFolder)}, batch.Commit()
}

// IsZip reports whether a target's path is that of a zip file.
func IsZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

func notAnExport(path string) error {
	return fmt.Errorf("%s holds something other than an earlier export; name a new folder or zip file", path)
}
