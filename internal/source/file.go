// Package source reads files as people save them into cells and values that know where they were written.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"

	"github.com/cardloom/cardloom/internal/diag"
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

	lineStarts []int // built on first use: most files have no fault
	// The last place that was asked for, from which the next is counted: a line may be a whole file with many faults.
	lastLine, lastOffset, lastRunes int
}

// ReadFile returns a file's bytes, if it is an ordinary file within the limit.
func ReadFile(files fs.FS, name string, findings *diag.List) ([]byte, bool) {
	// Before opening: a named pipe would block there for ever.
	info, err := fs.Stat(files, name)
	var data []byte
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("it is not an ordinary file")
	case info.Size() > MaxFileBytes:
		tooLarge(findings, diag.Place{File: name}, "MiB", MaxFileBytes>>20)
		return nil, false
	default:
		data, err = fs.ReadFile(files, name)
	}
	if err != nil {
		Unreadable(name, err, findings)
	}
	return data, err == nil
}

// Unreadable reports the system's refusal to read a file or a folder.
func Unreadable(name string, err error, findings *diag.List) {
	if inPath, is := errors.AsType[*fs.PathError](err); is {
		err = inPath.Err
	}
	findings.Add(diag.Unreadable, diag.Place{File: name}, "this cannot be read: "+err.Error(), "")
}

// Decode reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. It returns nil for anything else.
func Decode(name string, data []byte, findings *diag.List) *File {
	const saveAgain = `save it as UTF-8 (in Excel, "CSV UTF-8")`
	if order, is := utf16Order(data); is {
		data, _ = utf.UTF16(order, utf.UseBOM).NewDecoder().Bytes(data)
	}
	for bytes.HasPrefix(data, []byte("\ufeff")) {
		data = data[len("\ufeff"):]
	}
	data = bytes.TrimRight(data, "\x00\x1a")
	if bytes.IndexByte(data, 0) >= 0 {
		findings.Add(diag.Unreadable, diag.Place{File: name}, "this is not a text file", saveAgain)
		return nil
	}
	if !utf8.Valid(data) {
		at := notWestern(data)
		if at < 0 {
			at = signInWord(data)
		}
		if at >= 0 {
			line := 1 + bytes.Count(data[:at], []byte("\n"))
			findings.Add(diag.Unreadable, diag.Place{File: name, Line: line, Column: 1},
				"this line is in an encoding that cannot be told for certain", saveAgain)
			return nil
		}
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	text := string(data)
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	return &File{Name: name, Text: text}
}

// utf16Order recognises UTF-16 by its mark, or by the zero halves of the plain letters that a header starts with.
func utf16Order(data []byte) (utf.Endianness, bool) {
	switch {
	case len(data) < 4:
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0 && data[2] != 0 && data[3] == 0:
		return utf.LittleEndian, true
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0 && data[2] == 0 && data[3] != 0:
		return utf.BigEndian, true
	}
	return utf.BigEndian, false
}

// notWestern returns where invalid UTF-8 shows that it is not Windows-1252
// either, or -1. Western text has its accented letters one or two at a time, and
// they hardly ever happen to form UTF-8.
func notWestern(data []byte) int {
	firstInvalid, sequences, strays := -1, 0, 0
	letters, others := 0, 0
	for at := 0; at < len(data); {
		r, size := utf8.DecodeRune(data[at:])
		switch {
		case r < utf8.RuneSelf:
			letters, others = 0, 0
		case size > 1:
			sequences++
		case data[at] >= 0xc0:
			letters++
		default:
			others++
		}
		if r == utf8.RuneError && size == 1 {
			if strays++; firstInvalid < 0 {
				firstInvalid = at
			}
		}
		if letters >= 4 || letters+others >= 6 {
			return at
		}
		at += size
	}
	if sequences >= strays {
		return firstInvalid
	}
	return -1
}

// signInWord returns where the Windows-1252 reading has what no Western word has, or -1. The letters
// of Windows-1250 and Mac Roman come out so: "mo¿e" for "może", "fŸr" for "für".
func signInWord(data []byte) int {
	const signs, capitals = "¿³¹§£¥¯¾¼ˆ‡‰†ƒ˜¡¦¨¬±¶¸¤¢", "ŸŽŠÕ"
	read := func(at int) rune {
		if at < 0 || at >= len(data) {
			return ' '
		}
		return charmap.Windows1252.DecodeByte(data[at])
	}
	inWord := func(r rune) bool { return unicode.IsLetter(r) || r == '³' || r == '¹' }
	for at, b := range data {
		if b < utf8.RuneSelf {
			continue
		}
		switch before, r, after := read(at-1), read(at), read(at+1); {
		case r == utf8.RuneError || unicode.IsControl(r),
			strings.ContainsRune(signs, r) && inWord(before) && inWord(after),
			strings.ContainsRune("³¹", r) && unicode.IsLower(after),
			strings.ContainsRune(capitals, r) && inWord(before) && (unicode.IsLower(before) || unicode.IsLower(after)):
			return at
		}
	}
	return -1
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
