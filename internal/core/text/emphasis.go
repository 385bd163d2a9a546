package text

import (
	"iter"
	"strings"
)

// markAt returns the mark of emphasis that s starts with and its length, which is 0 if there is none.
func markAt(s string) (Kind, int) {
	for i, mark := range [...]string{"<i>", "</i>", "<b>", "</b>"} {
		if strings.HasPrefix(s, mark) {
			return Italic + Kind(i), len(mark)
		}
	}
	return 0, 0
}

// Runs cuts a text at its marks of emphasis. It yields each run with the mark that ends it, or 0 for the last.
// It reads no other markup, since the text has been filled in.
func Runs(s string) iter.Seq2[string, Kind] {
	return func(yield func(string, Kind) bool) {
		from := 0
		for at := range len(s) {
			if s[at] != '<' {
				continue
			}
			if mark, size := markAt(s[at:]); size > 0 {
				if !yield(s[from:at], mark) {
					return
				}
				from = at + size
			}
		}
		yield(s[from:], 0)
	}
}

// Unmarked returns a text without its marks of emphasis.
func Unmarked(s string) string {
	var out strings.Builder
	for run := range Runs(s) {
		out.WriteString(run)
	}
	return out.String()
}
