package diag

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/text"
)

// How much of a long source line is shown, in characters.
const (
	shownBefore = 32
	shownMarked = 48
	shownAfter  = 20
)

// String gives the finding as a terminal shows it: a heading, then the source
// line with the fault marked. An author's text in it cannot control the terminal.
func (f Finding) String() string {
	heading := fmt.Sprintf("%s: %s[%s]: %s", f.Place, f.Severity, f.Code, f.Message)
	if f.Cell != "" {
		heading += " (cell " + f.Cell + ")"
	}
	heading, hint := text.Printable(heading), text.Printable(f.Hint)
	if f.Before+f.Marked+f.After == "" {
		if hint == "" {
			return heading
		}
		return heading + "\n      = " + hint
	}
	around := Around(f.Place)
	before, marked, after := around[0], around[1], around[2]
	number := strconv.Itoa(f.Line)
	gutter := max(5, len(number))
	marker := strings.Repeat(" ", width(before)) + strings.Repeat("^", max(1, width(marked)))
	return fmt.Sprintf("%s\n%*s | %s\n%*s | %s", heading, gutter, number, before+marked+after,
		gutter, "", strings.TrimRight(marker+" "+hint, " "))
}

// Around returns as much of the source line as is shown: before the fault, the fault, and after it.
func Around(p Place) [3]string {
	return [3]string{text.Printable(tail(p.Before, shownBefore)), text.Printable(head(p.Marked, shownMarked)), text.Printable(head(p.After, shownAfter))}
}

// Quote puts an author's text in quotes for a message, shortened if it is long.
func Quote(s string) string { return `"` + head(s, shownMarked) + `"` }

func head(s string, n int) string {
	for at := range s {
		if n--; n < 0 {
			return s[:at] + "…"
		}
	}
	return s
}

func tail(s string, n int) string {
	at := len(s)
	for ; n > 0 && at > 0; n-- {
		_, size := utf8.DecodeLastRuneInString(s[:at])
		at -= size
	}
	if at > 0 {
		return "…" + s[at:]
	}
	return s
}

// width estimates the terminal columns that s takes, to keep the marker under its fault.
func width(s string) int {
	columns := 0
	for _, r := range s {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case unicode.In(r, unicode.Han, unicode.Hangul), 0x3000 <= r && r <= 0x30ff, 0xff01 <= r && r <= 0xff60, 0x1f300 <= r && r <= 0x1faff:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

// excerptReach is how many characters of a long line an Excerpt keeps on each side.
const excerptReach = 500

// Excerpt returns the source line, or of a very long one the part around the fault.
func (p Place) Excerpt() string {
	return tail(p.Before, excerptReach) + head(p.Marked, excerptReach) + head(p.After, excerptReach)
}
