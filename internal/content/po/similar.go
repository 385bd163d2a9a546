package po

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// leastLikeness is the likeness from which one text is taken for an edit of another.
const leastLikeness = 0.55

// profile is a text made ready for comparing.
type profile struct {
	letters  []rune
	trigrams []uint64 // sorted, once each
}

func profileOf(s string) profile {
	p := profile{letters: []rune(strings.ToLower(s))}
	var window uint64
	for _, r := range append(slices.Clip(p.letters), 0) {
		window = (window<<21 | uint64(r)) & (1<<63 - 1)
		p.trigrams = append(p.trigrams, window)
	}
	slices.Sort(p.trigrams)
	p.trigrams = slices.Compact(p.trigrams)
	return p
}

// likeness is from 0 to 1. Shared runs of three letters judge a long text well, and its two ends a short one.
func likeness(a, b profile) float64 {
	shared := 0
	for x, y := a.trigrams, b.trigrams; len(x) > 0 && len(y) > 0; {
		switch {
		case x[0] < y[0]:
			x = x[1:]
		case x[0] > y[0]:
			y = y[1:]
		default:
			shared, x, y = shared+1, x[1:], y[1:]
		}
	}
	ends := float64(diag.SharedEnds(a.letters, b.letters)) / float64(max(len(a.letters), len(b.letters), 1))
	runs := 2 * float64(shared) / float64(len(a.trigrams)+len(b.trigrams))
	// The lesser counts a little, to settle ties.
	return 0.99*max(ends, runs) + 0.01*min(ends, runs)
}

// comparisons is with how many old texts a new one is compared, so that an edit to every row does not cost the square of them.
const comparisons = 32

// textIndex holds old texts, and finds those that a new one may be an edit of.
type textIndex struct {
	profiles []profile
	byRun    map[uint64][]int32
	byPhrase map[string][]int32
}

func newTextIndex(texts []string) *textIndex {
	s := &textIndex{byRun: map[uint64][]int32{}, byPhrase: map[string][]int32{}}
	for i, text := range texts {
		s.profiles = append(s.profiles, profileOf(text))
		for _, run := range s.profiles[i].trigrams {
			s.byRun[run] = append(s.byRun[run], int32(i))
		}
		for _, phrase := range phrasesOf(text) {
			s.byPhrase[phrase] = append(s.byPhrase[phrase], int32(i))
		}
	}
	return s
}

// phrasesOf lists a text itself and each two and each three words of it, which are rarer than its runs of letters.
func phrasesOf(text string) []string {
	phrases, words := []string{text}, strings.Fields(text)
	for _, length := range []int{2, 3} {
		for end := length; end <= len(words); end++ {
			phrases = append(phrases, strings.Join(words[end-length:end], " "))
		}
	}
	return phrases
}

// candidate is an old text that a new one resembles.
type candidate struct {
	newer    *item
	older    int32
	likeness float64
}

// resembling compares a text with those that share its rarest parts.
func (s *textIndex) resembling(newer *item) (found []candidate) {
	p := profileOf(newer.text)
	byPhrase := lists.Map(phrasesOf(newer.text), func(phrase string) []int32 { return s.byPhrase[phrase] })
	byRun := lists.Map(p.trigrams, func(run uint64) []int32 { return s.byRun[run] })
	sharers := slices.DeleteFunc(append(byPhrase, byRun...), func(list []int32) bool { return len(list) == 0 })
	slices.SortStableFunc(sharers, func(a, b []int32) int { return cmp.Compare(len(a), len(b)) })
	var compared []int32
	for _, list := range sharers {
		for _, older := range list {
			if len(compared) == comparisons {
				return found
			}
			if slices.Contains(compared, older) {
				continue
			}
			compared = append(compared, older)
			if score := likeness(p, s.profiles[older]); score >= leastLikeness {
				found = append(found, candidate{newer, older, score})
			}
		}
	}
	return found
}

// pairEdits pairs each new item with the old one whose text it was made from. All must be alone.
func pairEdits(newer, older []*item) {
	var texts []string
	was, left := map[*item]string{}, map[string]int{} // each item's old text, and how many more may come from one
	for _, o := range older {
		if was[o], left[o.text] = o.text, left[o.text]+1; left[o.text] == 1 {
			texts = append(texts, o.text)
		}
	}
	old := newTextIndex(texts)
	var found []candidate
	for _, o := range newer {
		found = append(found, old.resembling(o)...)
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(b.likeness, a.likeness) })
	isEdit := func(o *item) bool { _, is := was[o]; return is }
	for _, c := range found {
		if text := texts[c.older]; !isEdit(c.newer) && left[text] > 0 {
			was[c.newer], left[text] = text, left[text]-1
		}
	}
	// Equal texts go to the same speaker, and the rest in their order.
	edits := lists.Filter(newer, isEdit)
	pairBy(edits, older, func(o *item) pairKey { return pairKey{text: was[o], speaker: o.speaker} })
	pairBy(edits, older, func(o *item) pairKey { return pairKey{text: was[o]} })
}
