package export

import (
	"fmt"
	"path/filepath"
	"strings"
)

// Target is where a site goes. It replaces an earlier export of the same game as that left it, and never anything else.
type Target interface {
	// Write makes every change or none. The id is the game's.
	Write(id string, files []File) (Copied, error)
}

// Copied is the files that were replaced and that may have been edited, and where copies of them are.
type Copied struct {
	Names []string
	Path  string
}

// OpenTarget checks the path of a zip file or a folder. It writes nothing.
func OpenTarget(path string) (Target, error) {
	if IsZip(path) {
		return openArchive(path)
	}
	return openFolder(path)
}

// IsZip reports whether a target's path is that of a zip file.
func IsZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

func notAnExport(path string) error {
	return fmt.Errorf("%s holds something other than an earlier export; name a new folder or zip file", path)
}
