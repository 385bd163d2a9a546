package export

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/cardloom/cardloom/internal/disk"
)

// archive is a zip file with index.html at its top, as itch.io wants it.
type archive struct{ path string }

func openArchive(path string) (Target, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && disk.IsFile(info.Mode()) && info.Size() == 0 {
		return archive{path}, nil
	}
	earlier, err := zip.OpenReader(path)
	if err != nil {
		return nil, notAnExport(path)
	}
	defer func() { _ = earlier.Close() }() // it was only read
	listed, err := readInventory(earlier, path)
	if err != nil {
		return nil, err
	}
	for _, file := range earlier.File {
		if file.Name != inventoryName && !file.FileInfo().IsDir() && !slices.Contains(listed, file.Name) {
			return nil, fmt.Errorf("%s holds %s, which no export wrote; name a new zip file", path, file.Name)
		}
	}
	return archive{path}, nil
}

// Write leaves the earlier file until the new one is whole.
func (a archive) Write(files []File) error {
	if err := os.MkdirAll(filepath.Dir(a.path), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(a.path), ".cardloom-*.zip")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // it is there only after a failure
	if err := errors.Join(writeZip(draft, append(slices.Clip(files), inventoryOf(namesOf(files)))), draft.Chmod(0o644), draft.Close()); err != nil {
		return err
	}
	return disk.Move(draft.Name(), a.path)
}

// writeZip gives every file one date, so that the same game gives the same bytes.
func writeZip(to io.Writer, files []File) error {
	out := zip.NewWriter(to)
	for _, file := range files {
		header := &zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		entry, err := out.CreateHeader(header)
		if err != nil {
			return err
		}
		if err := file.copyTo(entry); err != nil {
			return err
		}
	}
	return out.Close()
}
