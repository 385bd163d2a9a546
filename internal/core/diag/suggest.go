package diag

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/lists"
)

// longestSuggested keeps the quadratic distance cheap; no name that people type is longer.
const longestSuggested = 64

// DidYouMean returns a hint that names the candidate nearest to word, or "" if none is near.
func DidYouMean(word string, candidates iter.Seq[string]) string {
	return Meant(Nearest(word, candidates))
}

// Meant returns the hint that suggests a name, or "" for no name.
func Meant(name string) string {
	if name == "" {
		return ""
	}
	return "did you mean " + Quote(name) + "?"
}

// Speller suggests names within a budget, which keeps a large game with many faults linear.
type Speller struct {
	Suggested []string // every name so far
	tried     int
}

// Suggest is DidYouMean while the budget lasts. cost is about how many candidates there are.
func (s *Speller) Suggest(word string, candidates iter.Seq[string], cost int) string {
	const budget = 5_000_000
	if s.tried += cost; s.tried > budget {
		return ""
	}
	meant := Nearest(word, candidates)
	if meant != "" {
		s.Suggested = append(s.Suggested, meant)
	}
	return Meant(meant)
}

// WithHint ends a one-line message with a hint, if there is one.
func WithHint(message, hint string) string {
	if hint == "" {
		return message
	}
	return message + "; " + hint
}

// NoSuch says that no such thing has a name, and suggests the nearest that is known.
func NoSuch(what, name string, known iter.Seq[string]) string {
	return WithHint("no "+what+" is named "+Quote(name), DidYouMean(name, known))
}

// Nearest returns the candidate that word is most likely a misspelling of, or "".
// The answer does not depend on the order of the candidates.
func Nearest(word string, candidates iter.Seq[string]) string {
	letters := []rune(word)
	if len(letters) > longestSuggested {
		return ""
	}
	best, limit := "", min(2, (len(letters)+1)/4)
	for candidate := range candidates {
		if gap := utf8.RuneCountInString(candidate) - len(letters); gap > limit || -gap > limit || candidate == word {
			continue
		}
		if d := distance(letters, candidate, limit); d < limit || d == limit && (best == "" || candidate < best) {
			best, limit = candidate, d
		}
	}
	return best
}

// OneSlipApart reports whether one letter added, lost, changed or swapped with the next turns one word into the other.
func OneSlipApart(a, b string) bool {
	letters := []rune(a)
	return len(letters) <= longestSuggested && distance(letters, b, 1) == 1
}

// SharedEnds counts the letters with which two texts both start, and those with which the rest of both ends.
func SharedEnds[Letter comparable](a, b []Letter) int {
	shorter, start, end := min(len(a), len(b)), 0, 0
	for start < shorter && a[start] == b[start] {
		start++
	}
	for start+end < shorter && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return start + end
}

// distance counts the insertions, deletions, changes and swaps of neighbours
// between a and b, giving up once it must exceed limit.
func distance(a []rune, b string, limit int) int {
	var rows [3][longestSuggested + 1]uint8
	older, last, row := &rows[0], &rows[1], &rows[2]
	for i := range len(a) + 1 {
		last[i] = uint8(i)
	}
	previous := rune(-1)
	for _, r := range b {
		row[0] = last[0] + 1
		least := row[0]
		for i, letter := range a {
			cost := last[i]
			if letter != r {
				cost = 1 + min(cost, last[i+1], row[i])
				if i > 0 && letter == previous && a[i-1] == r {
					cost = min(cost, older[i-1]+1)
				}
			}
			row[i+1], least = cost, min(least, cost)
		}
		if int(least) > limit {
			return limit + 1
		}
		older, last, row, previous = last, row, older, r
	}
	return int(last[len(a)])
}

// NearestInAnyCase is Nearest for names whose letter case matters. A name also stands for one that it begins.
func NearestInAnyCase(name string, known []string) string {
	name = strings.ToLower(name)
	lower := lists.Map(known, strings.ToLower)
	for _, at := range []int{
		slices.Index(lower, name),
		slices.Index(lower, Nearest(name, slices.Values(lower))),
		slices.IndexFunc(lower, func(k string) bool { return len(name) >= 4 && strings.HasPrefix(k, name[:4]) }),
	} {
		if at >= 0 {
			return known[at]
		}
	}
	return ""
}

// SuggestInAnyCase returns a hint that names what was probably meant, or else otherwise.
func SuggestInAnyCase(name string, known []string, otherwise string) string {
	return cmp.Or(Meant(NearestInAnyCase(name, known)), otherwise)
}
