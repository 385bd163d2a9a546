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
	trait := func(part int, sum uint32) uint64 { return uint64(part)<<32 | uint64(sum) }
	all, counts := make([][3]uint32, len(cards)), make(map[uint64]int32, 3*len(cards))
	isLetter := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	isSeen := func(r rune) bool { return !text.IsBlank(r) }
	for i, r := range records {
		all[i] = [3]uint32{
			sumOf(isLetter, r.Field("question").Code()),
			sumOf(isSeen, cards[i].Name),
			sumOf(isSeen, cards[i].Context, r.Field("yes_custom").Code(), r.Field("no_custom").Code(), r.Field("lockturn").Code()),
		}
		for part, sum := range all[i] {
			counts[trait(part, sum)]++
		}
	}
	var spelt []byte
	empty := sumOf(nil, "")
	for i := range cards {
		spelt = spelt[:0]
		for part, sum := range all[i] {
			if part > 0 {
				spelt = append(spelt, deck.TraitSeparator...)
			}
			if sum != empty && counts[trait(part, sum)] == 1 {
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
