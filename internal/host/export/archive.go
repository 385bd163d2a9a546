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

// withZipped is withEarlier for a zip file. That has index.html at its top, as itch.io wants it.
func withZipped(path string, use func(fs.FS, inventory) error) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && disk.IsFile(info.Mode()) && info.Size() == 0 {
		return nil
	}
	earlier, err := zip.OpenReader(path)
	if err != nil {
		return notAnExport(path)
	}
	defer func() { _ = earlier.Close() }() // it was only read
	listed, err := readInventory(earlier, path)
	if err != nil {
		return err
	}
	for _, file := range earlier.File {
		if file.Name != inventoryName && !file.FileInfo().IsDir() && !slices.Contains(listed.Files, file.Name) {
			return fmt.Errorf("%s holds %s, which no export wrote; name a new zip file", path, file.Name)
		}
	}
	return use(earlier, listed)
}

func replaceZip(path string, files []File, keepCopy bool) error {
	batch := disk.NewBatch(filepath.Dir(path))
	if keepCopy {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		batch.Create(filepath.Base(path)+copySuffix, data)
	}
	batch.Stream(filepath.Base(path), func(to io.Writer) error { return writeZip(to, files) })
	return batch.Commit()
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
