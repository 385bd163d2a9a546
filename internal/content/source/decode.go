package source

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/language"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// Decode is CodePage.Decode for a file that no game's language speaks for.
func Decode(name, data string, findings *diag.List) *File {
	return CodePage("").decode(name, data, saveAgain, findings)
}

// Decode reads a file of a game: as UTF-8 or UTF-16, or else in the code page. With none it reads
// Windows-1252, and warns that it has. It returns nil if the bytes are no text in that encoding.
func (p CodePage) Decode(name, data string, findings *diag.List) *File {
	return p.decode(name, data, saveAgain+`, or give its language in cardloom.toml, as in language = "cs"`, findings)
}

const saveAgain = `save it as UTF-8 (in Excel, "CSV UTF-8")`

func (p CodePage) decode(name, data, advice string, findings *diag.List) *File {
	saved, isUnicode := p.encodingOf(data)
	file := decodeAs(saved, name, data)
	if file.reportNotText(findings) || !isUnicode && file.reportCodePage(p, data, advice, findings) {
		return nil
	}
	file.warnOfGarbling(findings)
	return file
}

func (p CodePage) encodingOf(data string) (saved encoding.Encoding, isUnicode bool) {
	// UTF-16 starts with its mark, or with a plain letter, of which one half is zero.
	switch {
	case len(data) >= 4 && (data[:2] == "\xff\xfe" || data[0] != 0 && data[1] == 0 && data[3] == 0):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), true
	case len(data) >= 4 && (data[:2] == "\xfe\xff" || data[0] == 0 && data[1] != 0 && data[2] == 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), true
	case utf8.ValidString(data) || strings.HasPrefix(data, "\ufeff"):
		return encoding.Nop, true
	}
	saved, _ = htmlindex.Get(string(cmp.Or(p, western))) // a test holds each name to be known
	return saved, false
}

func decodeAs(saved encoding.Encoding, name, data string) *File {
	if saved != encoding.Nop {
		data, _ = saved.NewDecoder().String(data) // what cannot be decoded becomes U+FFFD
	}
	text := strings.TrimRight(data, padding)
	return &File{Name: name, Text: withPlainLineEnds(text[MarkLength(text):]), Encoding: saved}
}

// Skim returns a file's text for a search of its plain letters, which every encoding has alike.
func Skim(data string) string {
	saved, _ := western.encodingOf(data)
	return decodeAs(saved, "", data).Text
}

// padding is what old programs and broken copies leave after the end of a text.
const padding = "\x00\x1a"

// marks matches byte-order marks, also as a program that took them for Windows-1252 saved them again.
var marks = regexp.MustCompile("^(?:\ufeff|ï»¿)+")

// MarkLength returns how many bytes at the start of a decoded file are not part of its Text.
func MarkLength(decoded string) int { return len(marks.FindString(decoded[:min(len(decoded), 60)])) }

// LineEnds are the ways to end a line, the longest first.
var LineEnds = []string{"\r\r\n", "\r\n", "\r", "\n"}

var plainLineEnds = strings.NewReplacer(LineEnds[0], "\n", LineEnds[1], "\n", LineEnds[2], "\n")

func withPlainLineEnds(s string) string {
	if !strings.Contains(s, "\r") {
		return s
	}
	return plainLineEnds.Replace(s)
}

// CodePage is the encoding of a game's files that are not Unicode, by the name that the web gives it.
// It is empty if the game's language does not tell.
type CodePage string

const western CodePage = "Windows-1252"

var (
	codePageOfScript = map[string]CodePage{
		"Latn": western, "Cyrl": "Windows-1251", "Grek": "Windows-1253", "Hebr": "Windows-1255", "Arab": "Windows-1256",
		"Thai": "Windows-874", "Jpan": "Shift_JIS", "Kore": "EUC-KR", "Hans": "GBK", "Hant": "Big5",
	}
	// otherLatin lists the languages whose Latin letters Windows keeps in another code page than the western.
	otherLatin = map[CodePage]string{
		"Windows-1250": "bs cs hr hu pl ro sk sl sq sr tk",
		"Windows-1254": "az tr uz",
		"Windows-1257": "et lt lv",
		"Windows-1258": "vi",
	}
	scriptOfVariant = map[string]string{"latin": "Latn", "cyrillic": "Cyrl"}
)

// CodePageOf returns the code page in which Windows saves a language, such as cs, zh-TW or sr_RS@latin.
func CodePageOf(code string) CodePage {
	code, variant, _ := strings.Cut(strings.ToLower(code), "@")
	tag, err := language.Parse(code)
	if err != nil || tag.IsRoot() {
		return ""
	}
	base, _ := tag.Base()
	usual, _ := tag.Script()
	script := cmp.Or(scriptOfVariant[variant], usual.String())
	for page, languages := range otherLatin {
		if script == "Latn" && strings.Contains(languages, base.String()) {
			return page
		}
	}
	return codePageOfScript[script]
}
