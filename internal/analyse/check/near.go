package check

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
)

const (
	shortestCompared = 4
	longestCompared  = 64
	mostNeighbours   = 16 // under one key; more are a series, not slips
)

// neighbours finds the names that are about one slip apart, in time that grows with their number and not its square:
// two such names are the same once their underscores, and at most one letter of each, are left out.
func neighbours(all []*variable) map[*variable][]*variable {
	near, byKey := map[*variable][]*variable{}, map[string][]*variable{}
	for _, v := range all {
		bare := strings.ReplaceAll(v.name, "_", "")
		if len(bare) < shortestCompared || len(bare) > longestCompared {
			continue
		}
		keys := []string{bare}
		for at, letter := range bare {
			if !unicode.IsDigit(letter) {
				keys = append(keys, bare[:at]+bare[at+len(string(letter)):])
			}
		}
		for _, key := range slices.Compact(keys) {
			fellows := byKey[key]
			for _, other := range fellows {
				if other.isStat == v.isStat {
					near[v], near[other] = append(near[v], other), append(near[other], v)
				}
			}
			if len(fellows) < mostNeighbours {
				byKey[key] = append(fellows, v)
			}
		}
	}
	return near
}

// differInDigits reports whether two names belong to one series, as quest1 and quest2 do.
func differInDigits(a, b string) bool {
	for {
		a, b = strings.TrimLeft(a, "0123456789"), strings.TrimLeft(b, "0123456789")
		if a == "" || b == "" || a[0] != b[0] {
			return a == b
		}
		a, b = a[1:], b[1:]
	}
}

// differInLabel reports whether two names differ only in a letter that stands alone, as route_a and route_b do.
func differInLabel(a, b string) bool {
	return slices.EqualFunc(strings.Split(a, "_"), strings.Split(b, "_"), func(word, other string) bool {
		return word == other || len(word) == 1 && len(other) == 1
	})
}

// isLikelySlip tells two spellings of one name from two names that happen to be close, as horse and house, or route_a and route_b, are.
func isLikelySlip(first, second string) bool {
	if differInDigits(first, second) {
		return false
	}
	if strings.ReplaceAll(first, "_", "") == strings.ReplaceAll(second, "_", "") {
		return true
	}
	long, short := []rune(first), []rune(second)
	if len(long) < len(short) {
		long, short = short, long
	}
	at := 0
	for at < len(short) && long[at] == short[at] {
		at++
	}
	start, end := at, at
	for start > 0 && unicode.IsLetter(long[start-1]) {
		start--
	}
	for end < len(long) && unicode.IsLetter(long[end]) {
		end++
	}
	word := end - start
	switch {
	case len(long) > len(short): // a letter is missing
		return at > start && slices.Equal(long[at+1:], short[at:]) && (word >= 5 || word == 4 && len(long) >= 8)
	case slices.Equal(long[at+1:], short[at+1:]): // a letter is wrong
		return at > start && word >= 7
	}
	swapped := long[at] == short[at+1] && long[at+1] == short[at] && slices.Equal(long[at+2:], short[at+2:])
	return swapped && word >= 3 && len(long) >= 5
}

// findNearEndings finds an end: that misses its text under [endings] by a slip.
func findNearEndings(p *pass) {
	told := slices.Sorted(maps.Keys(p.content.Endings))
	for _, d := range p.steps {
		if d.Verb != rule.End {
			continue
		}
		name := d.Intent.Name
		if _, isTold := p.content.Endings[name]; isTold {
			continue
		}
		if meant := p.nearest(name, told); meant != "" && !differInDigits(name, meant) {
			p.report(p.Step(d.Step),
				"the ending "+diag.Quote(name)+" has no text under [endings], but "+diag.Quote(meant)+" has",
				didYouMean(meant, ""), name, meant)
		}
	}
}
