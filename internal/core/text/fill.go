package text

import (
	"iter"
	"slices"
	"strings"
)

// Fill replaces each <name> and {name} in s that value knows. Emphasis marks
// and everything else stay as written, and a filled value is not read again.
func Fill(s string, value func(name string) (string, bool)) string {
	var out strings.Builder
	copied := 0
	for start, end := range Bracketed(s) {
		if filled, known := value(Fold(s[start:end])); known {
			out.WriteString(s[copied : start-1])
			out.WriteString(filled)
			copied = end + 1
		}
	}
	if copied == 0 {
		return s
	}
	return out.String() + s[copied:]
}

// Bracketed lists where the name of each <name> and {name} in s starts and ends.
func Bracketed(s string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for at := 0; ; {
			open := strings.IndexAny(s[at:], "<{")
			if open < 0 {
				return
			}
			open += at
			length := strings.IndexAny(s[open+1:], "<>{}")
			if length < 0 {
				return
			}
			at = open + 1 + length
			if closes(s[open], s[at]) && !isEmphasis(s[open:at+1]) && !yield(open+1, at) {
				return
			}
		}
	}
}

// FillPairs is Fill from pairs of name and value.
func FillPairs(s string, pairs ...string) string {
	return Fill(s, func(name string) (string, bool) {
		for pair := range slices.Chunk(pairs, 2) {
			if pair[0] == name {
				return pair[1], true
			}
		}
		return "", false
	})
}

// Placeholders lists the folded names that Fill would ask for in s, once each.
func Placeholders(s string) (names []string) {
	seen := map[string]bool{}
	Fill(s, func(name string) (string, bool) {
		if !seen[name] {
			seen[name], names = true, append(names, name)
		}
		return "", false
	})
	return names
}

func closes(open, end byte) bool {
	return open == '<' && end == '>' || open == '{' && end == '}'
}

func isEmphasis(tag string) bool {
	return tag == "<i>" || tag == "</i>" || tag == "<b>" || tag == "</b>"
}
