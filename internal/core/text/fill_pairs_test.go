package text

import (
	"math/rand/v2"
	"testing"
)

func TestFillPairsGivesWhatTheParserWould(t *testing.T) {
	pieces := []string{"{n}", "{card}", "{other}", "<card>", "{", "}", `\`, "{N}", ": ", "|", "’", "{n, plural, "}
	pairs, r := []string{"n", "{card}", "card", "Ox"}, rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		source := ""
		for range r.IntN(5) {
			source += pieces[r.IntN(len(pieces))]
		}
		if got, want := FillPairs(source, pairs...), fillParsed(source, pairs); got != want {
			t.Fatalf("%q gives %q, not %q", source, got, want)
		}
	}
}
