package export

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/save"
)

// Target is where an export goes. It replaces an earlier export, and never anything else.
type Target interface {
	Write(files []File) error
}

// OpenTarget checks a path: that of a zip file if it ends in .zip, and else of a folder. It writes nothing.
func OpenTarget(path string) (Target, error) {
	if strings.EqualFold(filepath.Ext(path), ".zip") {
		return openArchive(path)
	}
	return openFolder(path)
}

// inventoryName is the file that marks an export, and lists what it wrote.
const inventoryName = "cardloom-export.json"

const inventoryFormat = 1

type inventory struct {
	Format int      `json:"format"`
	Files  []string `json:"files"`
}

func inventoryOf(names ...[]string) File {
	all := slices.Concat(names...)
	slices.Sort(all)
	return inMemory(inventoryName, save.Encode(inventory{inventoryFormat, slices.Compact(all)}))
}

func namesOf(files []File) (names []string) {
	for _, file := range files {
		names = append(names, file.Name)
	}
	return names
}

// readInventory returns the files of the export that path holds, which is open as files.
func readInventory(files fs.FS, path string) ([]string, error) {
	data, err := fs.ReadFile(files, inventoryName)
	var listed inventory
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, notAnExport(path)
	case err != nil:
		return nil, err
	case json.Unmarshal(save.Tidy(data), &listed) != nil || listed.Format < 1 || slices.ContainsFunc(listed.Files, isOutside):
		return nil, fmt.Errorf("%s in %s is damaged, so it is not known what is safe to replace; name a new place", inventoryName, path)
	case listed.Format > inventoryFormat:
		return nil, fmt.Errorf("%s was exported by a later Cardloom; update this one, or name a new place", path)
	}
	return listed.Files, nil
}

func isOutside(name string) bool { return !filepath.IsLocal(name) }

func notAnExport(path string) error {
	return fmt.Errorf("%s holds something other than an earlier export; name a new folder or zip file", path)
}
