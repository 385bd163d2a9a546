package text

// PluralCounts is how many counts a Plurals lists. Every language's rule repeats by the hundred after the first.
const PluralCounts = 200

// Plurals is a language's plural rule as a table: the form for each count below PluralCounts. Empty, it is the rule of English.
type Plurals []uint8

// Form returns the index of the form that speaks of n things.
func (p Plurals) Form(n int) int {
	count := uint(max(n, -n))
	switch {
	case len(p) == 0 && count == 1:
		return 0
	case len(p) == 0:
		return 1
	case count >= PluralCounts:
		count = 100 + count%100
	}
	return int(p[count])
}
