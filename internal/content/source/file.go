// Package source reads files as people save them into cells and values that know where they were written.
package source

import (
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Limits on what is read, all far above real use.
const (
	MaxFileBytes     = 64 << 20
	MaxUnpackedBytes = 256 << 20
	MaxRows          = 100_000
	MaxColumns       = 1000
	MaxCells         = 5_000_000
	MaxCellBytes     = 100_000
)

// File is a text file, decoded, with every line ending in \n.
type File struct {
	Name string
	Text string
	// Encoding is how it was saved. It reads and writes a byte-order mark as any other character.
	Encoding encoding.Encoding

	lineStarts []int // built on first use: most files have no fault
	// The last place that was asked for, from which the next is counted: a line may be a whole file with many faults.
	lastLine, lastOffset, lastRunes int
}

// ReadFile returns a file's bytes, if it is an ordinary file within the limit.
func ReadFile(files fs.FS, name string, findings *diag.List) (data string, ok bool) {
	// Before opening: a named pipe would block there for ever.
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
	case !disk.IsFile(info.Mode()):
		err = errNotOrdinary
	case info.Size() > MaxFileBytes:
		tooLarge(findings, diag.Place{File: name}, "MiB", MaxFileBytes>>20)
		return "", false
	default:
		data, err = ReadString(files, name)
	}
	if err != nil {
		Unreadable(name, err, findings)
	}
	return data, err == nil
}

// ReadString is fs.ReadFile for bytes that will not change, so that a File need not copy them.
// A file system that has a method of this name may share its own.
func ReadString(files fs.FS, name string) (string, error) {
	if sharing, is := files.(interface{ ReadString(string) (string, error) }); is {
		return sharing.ReadString(name)
	}
	file, err := files.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	var data strings.Builder
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(info.Size(), MaxFileBytes)))
	}
	_, err = io.Copy(&data, file)
	return data.String(), err
}

// Unreadable reports the system's refusal to read a file or a folder.
func Unreadable(name string, err error, findings *diag.List) {
	findings.Add(diag.Unreadable, diag.Place{File: name}, "this cannot be read: "+disk.Cause(err).Error(), "")
}

// Place returns where the bytes from start to end stand.
func (f *File) Place(start, end int) diag.Place {
	if f.lineStarts == nil {
		f.lineStarts = []int{0}
		for at := range len(f.Text) {
			if f.Text[at] == '\n' {
				f.lineStarts = append(f.lineStarts, at+1)
			}
		}
	}
	start = min(start, len(f.Text))
	line, _ := slices.BinarySearch(f.lineStarts, start+1)
	lineEnd := len(f.Text)
	if line < len(f.lineStarts) {
		lineEnd = f.lineStarts[line] - 1
	}
	end = min(max(start, end), lineEnd)
	before := f.Text[f.lineStarts[line-1]:start]
	return diag.Place{
		File: f.Name, Line: line, Column: 1 + f.runesBefore(f.lineStarts[line-1], start),
		Before: before, Marked: f.Text[start:end], After: f.Text[end:lineEnd],
	}
}

// runesBefore counts the characters of a line up to an offset.
func (f *File) runesBefore(lineStart, offset int) int {
	if f.lastLine != lineStart {
		f.lastLine, f.lastOffset, f.lastRunes = lineStart, lineStart, 0
	}
	for ; f.lastOffset < offset; f.lastOffset++ {
		if utf8.RuneStart(f.Text[f.lastOffset]) {
			f.lastRunes++
		}
	}
	for ; f.lastOffset > offset; f.lastOffset-- {
		if utf8.RuneStart(f.Text[f.lastOffset-1]) {
			f.lastRunes--
		}
	}
	return f.lastRunes
}

func tooLarge(findings *diag.List, at diag.Place, what string, limit int) {
	findings.Add(diag.TooLarge, at, fmt.Sprintf("this has more than the limit of %d %s", limit, what), "")
}
