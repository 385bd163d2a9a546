package compile

import (
	"strconv"
	"unicode"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/text"
)

// markTraits gives each card the traits by which a save knows it once its fingerprint has changed:
// the letters of its question, its name, and its rules. A trait that two rows share is left out.
func markTraits(cards []deck.Card, records []input.Record) {
	all, none := make([][3]uint32, len(cards)), sumOf(nil, "")
	isLetter := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	isSeen := func(r rune) bool { return !text.IsBlank(r) }
	for i, r := range records {
		all[i] = [3]uint32{
			sumOf(isLetter, r.Field("question").Code()),
			sumOf(isSeen, cards[i].Name),
			sumOf(isSeen, cards[i].Context, r.Field("yes_custom").Code(), r.Field("no_custom").Code(), r.Field("lockturn").Code()),
		}
	}
	firstRow := make(map[uint32]int32, len(cards))
	for part := range 3 {
		clear(firstRow)
		for i := range all {
			if first, shared := firstRow[all[i][part]]; shared {
				all[first][part], all[i][part] = none, none
			} else {
				firstRow[all[i][part]] = int32(i)
			}
		}
	}
	var spelt []byte
	for i := range cards {
		spelt = spelt[:0]
		for part, sum := range all[i] {
			if part > 0 {
				spelt = append(spelt, deck.TraitSeparator...)
			}
			if sum != none {
				spelt = strconv.AppendUint(spelt, uint64(sum), 36)
			}
		}
		cards[i].Traits = string(spelt)
	}
}

// sumOf is FNV-1a over the characters that count, whatever their case. It is part of the save format.
func sumOf(counts func(rune) bool, parts ...string) uint32 {
	const basis, prime = 2166136261, 16777619
	sum := uint32(basis)
	for _, part := range parts {
		for _, r := range part {
			if counts(r) {
				sum = (sum ^ uint32(unicode.ToLower(text.PlainSign(r)))) * prime
			}
		}
		sum *= prime
	}
	return sum
}
