package source

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// reportNotText reports a decoded file that has bytes which no text has.
func (f *File) reportNotText(findings *diag.List) bool {
	if at := strings.IndexByte(f.Text, 0); at >= 0 {
		findings.Add(diag.Unreadable, lineOf(f.Name, f.Text[:at]),
			"this line has a zero byte, so the file is damaged, or is not text", saveAgain)
		return true
	}
	if !utf8.ValidString(f.Text) {
		reportMixed(f.Name, f.Text, findings)
		return true
	}
	return false
}

func lineOf(name, before string) diag.Place {
	return diag.Place{File: name, Line: 1 + strings.Count(withPlainLineEnds(before), "\n"), Column: 1}
}

func reportMixed(name, saved string, findings *diag.List) {
	before, _, _ := strings.Cut(strings.ToValidUTF8(saved, "\x00"), "\x00")
	findings.Add(diag.Unreadable, lineOf(name, before), "this line is not UTF-8, though the rest of the file is",
		"type its accents and signs again, and "+saveAgain)
}

// reportCodePage says what is wrong or unsure in a file that was read in a code page, and whether it is unreadable.
func (f *File) reportCodePage(page CodePage, data, advice string, findings *diag.List) (unreadable bool) {
	// A code page of single bytes takes UTF-8 without complaint, so one pasted byte would garble every other letter.
	if _, singleBytes := f.Encoding.(*charmap.Charmap); singleBytes && isMostlyUTF8(data) {
		reportMixed(f.Name, data, findings)
		return true
	}
	code, at := diag.Unreadable, strings.IndexRune(f.Text, utf8.RuneError)
	if at < 0 && page != "" {
		return false
	} else if at < 0 {
		code, at = diag.Ambiguous, f.firstUnsure()
	}
	place := f.wordAt(at)
	findings.Add(code, place, fmt.Sprintf("this file is not UTF-8, and read as %s it has %s",
		cmp.Or(page, western), diag.Quote(place.Marked)), advice)
	return code == diag.Unreadable
}

func isMostlyUTF8(data string) bool {
	letters, strays := 0, 0
	for _, r := range data {
		if r == utf8.RuneError {
			strays++
		} else if r >= utf8.RuneSelf {
			letters++
		}
	}
	return letters >= strays
}

// firstUnsure returns where the first letter is that depends on the code page, or else the first such sign.
func (f *File) firstUnsure() int {
	if at := strings.IndexFunc(f.Text, func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsLetter(r) }); at >= 0 {
		return at
	}
	return max(0, strings.IndexFunc(f.Text, func(r rune) bool { return r >= utf8.RuneSelf }))
}

func (f *File) wordAt(at int) diag.Place {
	const breaks = " \t\n,;|\"<>="
	end := len(f.Text)
	if length := strings.IndexAny(f.Text[at:], breaks); length >= 0 {
		end = at + length
	}
	return f.Place(strings.LastIndexAny(f.Text[:at], breaks)+1, end)
}

// garbledLetters are a lost letter, and common ones whose UTF-8 was opened as Windows-1252 and saved again.
var garbledLetters = strings.Fields("\ufffd â€ Ã© Ã¨ Ãª Ã¤ Ã¶ Ã¼ ÃŸ Ã¡ Ã³ Ãº Ã± Ã§ Ã£ Ã¥ Ã¸ Ð¾ Ð°")

func (f *File) warnOfGarbling(findings *diag.List) {
	for _, letter := range garbledLetters {
		if at := strings.Index(f.Text, letter); at >= 0 {
			findings.Add(diag.Ambiguous, f.Place(at, at+len(letter)),
				"this looks like a letter that was garbled when the file was opened in the wrong encoding",
				"open the original as UTF-8 (in Excel, with Data > From Text), or type such letters again")
			return
		}
	}
}
