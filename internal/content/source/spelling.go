package source

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/cardloom/cardloom/internal/core/text"
)

// Code returns names or rules as they look: with accents composed as a keyboard
// types them, plain spaces, and nothing that pasting leaves unseen inside a word.
func Code(written string) string {
	for i := range len(written) {
		if written[i] >= utf8.RuneSelf {
			return norm.NFC.String(strings.Map(asItLooks, written))
		}
	}
	return written
}

// Name is Code for one name, folded.
func Name(written string) string { return text.Fold(Code(written)) }

// Heading returns a header cell as columns are named: "Override Yes" is override_yes.
func Heading(cell string) string {
	name, isGap := Name(cell), func(r rune) bool { return text.PlainSign(r) == '-' || text.IsBlank(r) }
	if !strings.ContainsFunc(name, isGap) {
		return name
	}
	return strings.Join(strings.FieldsFunc(name, isGap), "_")
}

func asItLooks(r rune) rune {
	switch {
	case isUnseen(r):
		return -1
	case r >= utf8.RuneSelf && text.IsBlank(r):
		return ' '
	}
	return r
}

// isUnseen is true of zero-width spaces, the soft hyphen and marks of direction. The joiners are not among them: Persian spells with those.
func isUnseen(r rune) bool {
	switch r {
	case '\u00ad', '\u061c', '\u200b', '\u200e', '\u200f', '\u2060', '\ufeff':
		return true
	}
	return '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

// isBlank reports whether s shows nothing at all.
func isBlank(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return !isUnseen(r) && !text.IsBlank(r) })
}

// IsOddBlank reports whether r is a space or shows nothing, and yet is not one that JSON, TOML or XML takes for a space.
func IsOddBlank(r rune) bool { return r >= utf8.RuneSelf && (isUnseen(r) || text.IsBlank(r)) }

// adviceOnLine says what to do about a character that a word processor or a web page has put in a line of code.
func adviceOnLine(line string) string {
	switch odd := strings.IndexFunc(line, IsOddBlank); {
	case strings.HasPrefix(line, "```"):
		return "remove the lines of ``` that Markdown puts around code"
	case odd >= 0:
		r, _ := utf8.DecodeRuneInString(line[odd:])
		return fmt.Sprintf("this line has a non-breaking or unseen space, %U; type it again", r)
	}
	return ""
}

// isVisibleASCII spares most cells the search for blanks.
func isVisibleASCII(b byte) bool { return ' ' < b && b <= '~' }
