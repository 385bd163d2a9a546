// Package spreadsheet writes CSV whose texts a spreadsheet shows, and does not work out as formulas.
package spreadsheet

import (
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
)

const (
	// formulaStart allows for what a spreadsheet may strip from a cell first, and for the signs of a Japanese keyboard.
	formulaStart = `[\s\pZ"]*[=+\-@＝＋－＠]`
	// value is all of a text that a spreadsheet would turn into a number, a date, a truth or an error.
	value = `(?i:\s*(?:[\pN.,($€£][^\pL]*|[$€£(.]?\d[\d\s.,:/%)e+-]*|true|false|#\S+|` +
		`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d+)\s*$)`
)

var (
	formula      = source.Pattern(`^` + formulaStart)
	signedNumber = source.Pattern(`^[-+]\d*[.,]?\d+$`)

	// These pass over apostrophes, so that a text which has its own gets one more, and comes back whole.
	misread = source.Pattern(`^'*(?:` + formulaStart + `|` + value + `)`)
	// A German or French Excel starts a cell after each semicolon, whatever is quoted.
	afterSemicolon = source.Pattern(`;('*` + formulaStart + `)`)
	escapedThere   = source.Pattern(`;'('*` + formulaStart + `)`)
)

// Pad guards a cell of a game's own table with a space, which Cardloom ignores as it reads. A number stays a number.
func Pad(text string) string {
	if formula().MatchString(text) && !signedNumber().MatchString(text) {
		return " " + text
	}
	return text
}

// Escape guards a text in any other table with an apostrophe. Unlike a space, that stops numbers and dates too.
func Escape(text string) string {
	if text = afterSemicolon().ReplaceAllString(text, ";'$1"); misread().MatchString(text) {
		return "'" + text
	}
	return text
}

// Unescape undoes Escape.
func Unescape(text string) string {
	if rest, has := strings.CutPrefix(text, "'"); has && misread().MatchString(rest) {
		text = rest
	}
	return escapedThere().ReplaceAllString(text, ";$1")
}

// Field writes a cell that stands between commas. It quotes more than encoding/csv can be made to: LibreOffice also
// parts cells at semicolons and tabs, and may trim a space that is not quoted.
func Field(text string) string {
	if strings.ContainsAny(text, ",;\t\r\n\"") || strings.HasPrefix(text, " ") {
		return Quote(text)
	}
	return text
}

// Quote puts a cell in quotation marks.
func Quote(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }

// CSV writes rows whose texts are guarded already. Without the byte-order mark, Excel does not read UTF-8.
func CSV(rows [][]string) []byte {
	out := []byte("\ufeff")
	for _, row := range rows {
		for i, text := range row {
			if i > 0 {
				out = append(out, ',')
			}
			out = append(out, Field(text)...)
		}
		out = append(out, '\n')
	}
	return out
}
