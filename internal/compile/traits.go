package compile

import (
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/deck"
	"github.com/cardloom/cardloom/internal/text"
)

// markTraits gives each card the traits by which a save knows it once its fingerprint has changed.
func markTraits(cards []deck.Card, records []record) {
	all := make([][3]uint32, len(cards))
	counts := [3]map[uint32]int{{}, {}, {}}
	for i, r := range records {
		for trait, written := range [3]string{lettersOf(r.field("question").Name()), cards[i].Name, rulesOf(r, &cards[i])} {
			if written != "" {
				all[i][trait] = crc32.ChecksumIEEE([]byte(written))
				counts[trait][all[i][trait]]++
			}
		}
	}
	for i := range cards {
		var traits [3]string
		for trait, sum := range all[i] {
			if counts[trait][sum] == 1 {
				traits[trait] = fmt.Sprintf("%x", sum)
			}
		}
		cards[i].Traits = strings.Join(traits[:], deck.TraitSeparator)
	}
}

func lettersOf(written string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, written)
}

// rulesOf joins what says when a card comes and what its answers do, however it is spaced.
func rulesOf(r record, card *deck.Card) string {
	outcomes := r.field("yes_custom").Code() + ";" + r.field("no_custom").Code() + ";" + r.field("lockturn").Code()
	return card.Context + strings.Join(strings.FieldsFunc(strings.Map(text.PlainSign, text.Fold(outcomes)), text.IsBlank), "")
}
