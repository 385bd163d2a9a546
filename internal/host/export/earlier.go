package export

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// What sites and Godot projects share in telling whether an earlier export may be replaced.

// checkSameGame lets through an export that does not say whose it is.
func checkSameGame(path, earlierID, id string) error {
	if earlierID == "" || earlierID == id {
		return nil
	}
	return fmt.Errorf("%s holds the export of another game: its id is %q, and this game's is %q; name a new place\n"+
		"if they are one game, set id = %[2]q in cardloom.toml, or its players will not find their saves",
		path, earlierID, id)
}

const namesInRefusal = 20

// refuseEdited returns nil if no file is named.
func refuseEdited(path string, names []string) error {
	if len(names) == 0 {
		return nil
	}
	return fmt.Errorf("%s has %s that no export left so, and that this one would replace: %s\n"+
		"nothing was changed; move what you want to keep, delete the rest, and export again, or name a new place",
		path, diag.Counted(len(names), "file"), diag.Some(slices.Sorted(slices.Values(names)), namesInRefusal))
}

// sumAt is "" for a file that is not there.
func sumAt(files fs.FS, name string) (string, error) {
	data, err := fs.ReadFile(files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return sumOf(data), err
}

func sumsOf(files []File) (map[string]string, error) {
	sums := make(map[string]string, len(files))
	for _, file := range files {
		data, err := file.Read()
		if err != nil {
			return nil, err
		}
		sums[file.Name] = sumOf(data)
	}
	return sums, nil
}

// sumOf ignores the line ends of a text, which Git changes on Windows.
func sumOf(data []byte) string {
	if bytes.IndexByte(data, 0) < 0 {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	}
	return hashOf(data)
}

const hashDigits = 12

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])[:hashDigits]
}

// written returns a test of whether a file is as an export left it. Like some file systems, it ignores letter case.
func written(sums map[string]string) func(name, sum string) bool {
	known := make(map[[2]string]bool, len(sums))
	for name, sum := range sums {
		known[[2]string{strings.ToLower(name), sum}] = true
	}
	return func(name, sum string) bool { return known[[2]string{strings.ToLower(name), sum}] }
}
