package po

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// Each of the escaped is written as a backslash and the letter at the same place.
const escaped, escapeLetters = "\\\"\n\t\r\a\b\f\v", `\"ntrabfv`

// quoted reads the string with which the rest of a line starts, and returns what follows it.
func (r *reader) quoted(line string) (rest string, f *fault) {
	for rest = line[1:]; ; {
		stop := strings.IndexAny(rest, `"\`)
		if stop < 0 || rest[stop:] == `\` {
			return "", r.faultAt(line, "this text has no closing quotation mark", `end each of its lines with ", and write a line break as \n`)
		}
		r.pieces, rest = append(r.pieces, rest[:stop]), rest[stop:]
		if rest[0] == '"' {
			r.strings.Start, r.strings.End = cmp.Or(r.strings.Start, r.end-len(line)+1), r.end-len(rest)
			return rest[1:], nil
		}
		meant, length := unescape(rest)
		if length == 0 {
			_, size := utf8.DecodeRuneInString(rest[1:])
			return "", r.faultAt(rest, "a backslash cannot come before "+diag.Quote(rest[1:1+size]), `write a backslash itself as \\`)
		}
		r.pieces, rest = append(r.pieces, meant), rest[length:]
	}
}

var numericEscape = regexp.MustCompile(`^\\(?:([0-7]{1,3})|x([[:xdigit:]]{1,2}))`)

// unescape reads the escape with which s starts. Its length is 0 if there is no such escape.
func unescape(s string) (meant string, length int) {
	if at := strings.IndexByte(escapeLetters, s[1]); at >= 0 {
		return escaped[at : at+1], 2
	}
	if s[1] == '\'' {
		return "'", 2
	}
	match := numericEscape.FindStringSubmatch(s[:min(len(s), 4)])
	if match == nil {
		return "", 0
	}
	value, err := strconv.ParseUint(match[1], 8, 8)
	if match[2] != "" {
		value, err = strconv.ParseUint(match[2], 16, 8)
	}
	if err != nil {
		return "", 0
	}
	return string([]byte{byte(value)}), len(match[0])
}

func quote(s string) string {
	var out strings.Builder
	out.WriteByte('"')
	for _, c := range []byte(s) {
		if at := strings.IndexByte(escaped, c); at >= 0 {
			out.WriteString(`\` + escapeLetters[at:at+1])
		} else if c < ' ' || c == 0x7f {
			fmt.Fprintf(&out, `\%03o`, c)
		} else {
			out.WriteByte(c)
		}
	}
	return out.String() + `"`
}
