package assist

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

// mostCompletions is how many Complete gives.
const mostCompletions = 100

// Completion is one thing that may be typed at the cursor.
type Completion struct {
	Label  string `json:"label"`
	Insert string `json:"insert"`
	// Cursor is where in Insert the cursor goes, or 0 for its end.
	Cursor int    `json:"cursor,omitempty"`
	More   bool   `json:"more,omitempty"` // something must follow it, so the list should open again
	Kind   string `json:"kind"`           // a kind of name, or pillar, function, outcome, keyword or value
	Detail string `json:"detail,omitempty"`
}

// Completions replace the bytes from From to To. The best comes first.
type Completions struct {
	From, To  int
	Items     []Completion
	Truncated bool
}

// Complete returns what fits the word that is being typed at the cursor, which is an offset in bytes.
func (h *Helper) Complete(f Field, written string, cursor int) Completions {
	cursor = within(written, cursor)
	all := Completions{To: wordEnd(written, cursor)}
	var fitting []offer
	starts := wordStarts(written, cursor)
	for i, start := range starts {
		// A hyphen or a space belongs to the word only if some name goes on like that.
		typed, isLast := fold(written[start:cursor]), i == len(starts)-1
		isNumber := strings.Trim(typed, "0123456789") == "" // the 1 of gold>1 does not ask for story_1
		all.From, fitting = start, matching(h.expect(f, written, start).offers, typed, isLast && !isNumber)
		if len(fitting) > 0 {
			break
		}
	}
	if _, end := longestWritten(fitting, written, all.From, cursor); end > all.To {
		all.To = end
	}
	all.Truncated = len(fitting) > mostCompletions
	for _, o := range fitting[:min(len(fitting), mostCompletions)] {
		all.Items = append(all.Items, o.completion(written[all.To:]))
	}
	return all
}

// completion leaves out the signs that stand after the word already.
func (o offer) completion(after string) Completion {
	c := Completion{Label: o.word + strings.TrimSpace(o.suffix) + o.closing, Insert: o.word, Kind: o.kind}
	c.Detail = o.about()
	if o.suffix != "" && !strings.HasPrefix(after, o.suffix) {
		c.Insert, c.More = o.word+o.suffix+o.closing, true
		if o.closing != "" {
			c.Cursor = len(o.word + o.suffix)
		}
	}
	return c
}

// How well a word fits what is typed, the best first.
const (
	isTyped = iota
	startsSo
	hasPartSo // as has_miller does for mil
	holdsIt
	doesNotFit
)

func fit(word, typed string) int {
	switch at := strings.Index(word, typed); {
	case word == typed:
		return isTyped
	case at == 0:
		return startsSo
	case at < 0:
		return doesNotFit
	case strings.Contains(word, "_"+typed), strings.ContainsAny(word[at-1:at], "- "):
		return hasPartSo
	case len(typed) > 2:
		return holdsIt
	}
	return doesNotFit
}

// matching keeps the offers that start as typed, or if loosely also those that hold it. Equals stay in their order.
func matching(offers []offer, typed string, loosely bool) []offer {
	var byFit [doesNotFit + 1][]offer
	seen := map[[2]string]bool{}
	for _, o := range offers {
		how, key := fit(fold(o.word), typed), [2]string{o.word, o.suffix}
		// One more than is shown tells that the list is cut.
		if how < doesNotFit && (loosely || how <= startsSo) && len(byFit[how]) <= mostCompletions && !seen[key] &&
			(o.refused == nil || !o.refused()) {
			byFit[how], seen[key] = append(byFit[how], o), true
		}
	}
	return slices.Concat(byFit[:]...)
}

// mostJoins is how many hyphens and spaces a name may have, and still be completed from its start.
const mostJoins = 5

// wordStarts returns where the word at the cursor may start, the earliest first. The last has only name letters.
func wordStarts(written string, cursor int) []int {
	var starts []int
	for at := cursor; len(starts) <= mostJoins; at-- {
		start := WordStart(written, at)
		if start == at && at < cursor {
			break
		}
		if starts, at = append(starts, start), start; at == 0 || written[at-1] != '-' && written[at-1] != ' ' {
			break
		}
	}
	slices.Reverse(starts)
	return starts
}

func wordEnd(written string, at int) int {
	return len(written) - len(strings.TrimLeftFunc(written[at:], rule.IsNameLetter))
}

// within moves an offset into a text, and to the start of a letter.
func within(written string, at int) int {
	at = min(max(at, 0), len(written))
	for at > 0 && at < len(written) && !utf8.RuneStart(written[at]) {
		at--
	}
	return at
}

// fold is text.Fold that keeps a space at the end, where a name with several words goes on.
func fold(typed string) string {
	if strings.HasSuffix(typed, " ") {
		return text.Fold(typed) + " "
	}
	return text.Fold(typed)
}

func isBlank(s string) bool { return text.Trim(s) == "" }

// WordStart returns where the name letters before a cursor start.
func WordStart(written string, cursor int) int {
	return len(strings.TrimRightFunc(written[:cursor], rule.IsNameLetter))
}
