package source

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"

	"github.com/cardloom/cardloom/internal/diag"
)

const saveAgain = `save it as UTF-8 (in Excel, "CSV UTF-8")`

// Decode reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. It returns nil for anything else.
func Decode(name string, data []byte, findings *diag.List) *File {
	if order, is := utf16Order(data); is {
		return decodeAs(utf.UTF16(order, utf.IgnoreBOM), name, data, findings)
	}
	if utf8.Valid(data) || bytes.IndexByte(bytes.TrimRight(data, padding), 0) >= 0 {
		return decodeAs(encoding.Nop, name, data, findings)
	}
	at := notWestern(data)
	if at < 0 {
		at = signInWord(data)
	}
	if at < 0 {
		return decodeAs(charmap.Windows1252, name, data, findings)
	}
	line := 1 + strings.Count(withPlainLineEnds(string(data[:at])), "\n")
	findings.Add(diag.Unreadable, diag.Place{File: name, Line: line, Column: 1}, "this line is in an encoding that cannot be told for certain", saveAgain)
	return nil
}

// padding is what old programs and broken copies leave after the end of a text.
const padding = "\x00\x1a"

// marks matches byte-order marks, also as a program that took them for Windows-1252 saved them again.
var marks = regexp.MustCompile("^(?:\ufeff|ï»¿)+")

// MarkLength returns how many bytes at the start of a decoded file are not part of its Text.
func MarkLength(decoded string) int { return len(marks.FindString(decoded[:min(len(decoded), 60)])) }

func decodeAs(saved encoding.Encoding, name string, data []byte, findings *diag.List) *File {
	if saved != encoding.Nop {
		data, _ = saved.NewDecoder().Bytes(data) // what cannot be decoded becomes U+FFFD
	}
	text := string(bytes.TrimRight(data, padding))
	file := &File{Name: name, Text: withPlainLineEnds(text[MarkLength(text):]), Encoding: saved}
	if at := strings.IndexByte(file.Text, 0); at >= 0 {
		findings.Add(diag.Unreadable, diag.Place{File: name, Line: 1 + strings.Count(file.Text[:at], "\n"), Column: 1},
			"this line has a zero byte, so the file is damaged, or is not text", saveAgain)
		return nil
	}
	if start, end := garbled(file.Text); start >= 0 {
		findings.Add(diag.Ambiguous, file.Place(start, end), "this looks like a letter that was garbled when the file was opened in the wrong encoding",
			"open the original as UTF-8 (in Excel, with Data > From Text), or type such letters again")
	}
	return file
}

// LineEnds are the ways to end a line, the longest first.
var LineEnds = []string{"\r\r\n", "\r\n", "\r", "\n"}

var plainLineEnds = strings.NewReplacer(LineEnds[0], "\n", LineEnds[1], "\n", LineEnds[2], "\n")

func withPlainLineEnds(s string) string {
	if !strings.Contains(s, "\r") {
		return s
	}
	return plainLineEnds.Replace(s)
}

// garbled returns where a text has lost a letter, or has UTF-8 that was read as Windows-1252 (Ã© for é), or else -1.
func garbled(text string) (start, end int) {
	for _, lost := range []string{"\ufffd", "â€", "Ã©", "Ã¨", "Ãª", "Ã¤", "Ã¶", "Ã¼", "ÃŸ", "Ã¡", "Ã³", "Ãº", "Ã±", "Ã§", "Ã£", "Ã¥", "Ã¸", "Ð¾", "Ð°"} {
		if at := strings.Index(text, lost); at >= 0 {
			return at, at + len(lost)
		}
	}
	return -1, -1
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
