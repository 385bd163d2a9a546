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

	"github.com/cardloom/cardloom/internal/content/disk"
)

// archive is a zip file with index.html at its top, as itch.io wants it.
type archive struct{ path string }

func openArchive(path string) (Target, error) {
	return archive{path}, archive{path}.withEarlier(func(fs.FS, inventory) error { return nil })
}

// withEarlier lends the export that the file holds, if it holds anything.
func (a archive) withEarlier(use func(fs.FS, inventory) error) error {
	info, err := os.Stat(a.path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && disk.IsFile(info.Mode()) && info.Size() == 0 {
		return nil
	}
	earlier, err := zip.OpenReader(a.path)
	if err != nil {
		return notAnExport(a.path)
	}
	defer func() { _ = earlier.Close() }() // it was only read
	listed, err := readInventory(earlier, a.path)
	if err != nil {
		return err
	}
	for _, file := range earlier.File {
		if file.Name != inventoryName && !file.FileInfo().IsDir() && !slices.Contains(listed.Files, file.Name) {
			return fmt.Errorf("%s holds %s, which no export wrote; name a new zip file", a.path, file.Name)
		}
	}
	return use(earlier, listed)
}

func (a archive) Write(id string, files []File) (Copied, error) {
	next, err := newInventory(id, files)
	if err != nil {
		return Copied{}, err
	}
	copied := Copied{Path: a.path + ".previous"}
	err = a.withEarlier(func(present fs.FS, earlier inventory) (err error) {
		copied.Names, err = earlier.checkReplacing(present, a.path, next)
		return err
	})
	if err != nil {
		return Copied{}, err
	}
	batch := disk.NewBatch(filepath.Dir(a.path))
	if len(copied.Names) > 0 {
		data, err := os.ReadFile(a.path)
		if err != nil {
			return Copied{}, err
		}
		batch.Create(filepath.Base(copied.Path), data)
	}
	files = append(slices.Clip(files), next.file())
	batch.Stream(filepath.Base(a.path), func(to io.Writer) error { return writeZip(to, files) })
	return copied, batch.Commit()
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
