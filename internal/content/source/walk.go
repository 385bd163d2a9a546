package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Limits on each of a game's folders, with all that is within it.
const (
	MaxFiles       = 200_000
	MaxFolderDepth = 16
)

// DraftsFolder names the folders that are never read, wherever they stand in a game.
const DraftsFolder = "drafts"

// Walker lists a game's files in the same order on every system, within the limits.
type Walker struct {
	Files    fs.FS
	Findings *diag.List
	// Wanted reports whether a file of this name would be read.
	Wanted func(name string) bool

	listed int
}

// leftBehind matches what programs put beside an author's files: hidden files, locks, and editors' backups.
var leftBehind = regexp.MustCompile(`^(\.|~\$|#.*#$|__MACOSX$|@eaDir$)|~$`)

// List returns a folder's entries in name order, without those that editors and systems leave behind,
// and without a folder of drafts.
func (w *Walker) List(folder string) (entries []fs.DirEntry) {
	if w.listed > MaxFiles {
		return nil
	}
	found, err := w.readDir(folder)
	if err != nil {
		Unreadable(folder, err, w.Findings)
	}
	if w.listed += len(found); w.listed > MaxFiles {
		tooLarge(w.Findings, diag.Place{File: folder}, "files", MaxFiles)
		return nil
	}
	order := make(map[string]string, len(found))
	for _, e := range found {
		if evicted, is := strings.CutSuffix(e.Name(), ".icloud"); is && w.Wanted(evicted) {
			w.Findings.Add(diag.Unreadable, diag.Place{File: path.Join(folder, strings.TrimPrefix(evicted, "."))},
				"this file is only in iCloud", "choose Download Now for it in the Finder")
		}
		if !leftBehind.MatchString(e.Name()) && !strings.EqualFold(e.Name(), DraftsFolder) {
			entries, order[e.Name()] = append(entries, e), Name(e.Name()) // a Mac stores é as e and an accent, which would sort elsewhere
		}
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(order[a.Name()], order[b.Name()]) })
	return entries
}

func (w *Walker) readDir(folder string) ([]fs.DirEntry, error) {
	// Before opening: a named pipe would block there for ever.
	if info, err := fs.Stat(w.Files, folder); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return nil, errors.New("it is not a folder")
	}
	return fs.ReadDir(w.Files, folder)
}

// Under returns the files in a folder and in those within it.
func (w *Walker) Under(folder string) []string { return w.under(folder, nil, nil) }

func (w *Walker) under(folder string, around []fs.FileInfo, files []string) []string {
	info, err := fs.Stat(w.Files, folder)
	switch at := (diag.Place{File: folder}); {
	case err != nil:
		Unreadable(folder, err, w.Findings)
		return files
	case slices.ContainsFunc(around, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }):
		w.Findings.Add(diag.Unreadable, at, "this link leads back to a folder that it is in", "remove it")
		w.listed = MaxFiles + 1 // a few such links would give more paths than could ever be listed
		return files
	case len(around) > MaxFolderDepth:
		w.Findings.Add(diag.TooLarge, at, fmt.Sprintf("folders are nested past the limit of %d", MaxFolderDepth), "")
		return files
	}
	for _, entry := range w.List(folder) {
		name, isFolder := path.Join(folder, entry.Name()), entry.IsDir()
		if disk.IsLink(w.Files, name, entry) {
			target, err := fs.Stat(w.Files, name)
			// A name with no ending is not read as a file, so a whole folder behind the link would be missed.
			if isFolder = err == nil && target.IsDir(); err != nil && path.Ext(name) == "" {
				Unreadable(name, err, w.Findings)
			}
		}
		if isFolder {
			files = w.under(name, append(around, info), files)
		} else {
			files = append(files, name)
		}
	}
	return files
}
