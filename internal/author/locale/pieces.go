package locale

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/text"
)

// grammar is the pieces that steer the others, so that a translation may need them where the English shows none.
var grammar = keyed("rules-a", "rules-an", "rules-starts-*", "rules-contractions")

// antecedents are what an "it" can stand for. It takes their gender, though they do not show.
var antecedents = keyed("rules-who-*", "rules-that", "rules-kind-*")

// A tracer is put at the end of each piece, to show in what it is used. No keyboard types its brackets.
const tracerStart, tracerEnd = "\U000F0001", "\U000F0002"

var tracer = regexp.MustCompile(tracerStart + `(\d+)` + tracerEnd)

// piecesOf lists the pieces that a game's battle cards are worded with, each with the shortest text that has it.
func piecesOf(c *game.Content) (used []wanted) {
	if !c.HasBattles() {
		return nil
	}
	pieces := allPieces()
	traced := &text.Catalog{Forms: map[text.Key][]string{}}
	for i, p := range pieces {
		if mark := tracerStart + strconv.Itoa(i) + tracerEnd; !grammar(p.Message) {
			traced.Forms[p.Key] = []string{p.Source + mark, p.Plural + mark}
		}
	}
	examples := make([]string, len(pieces))
	for _, written := range rulesTexts(&c.Battle, traced) {
		plain := tracer.ReplaceAllString(written, "")
		for _, match := range tracer.FindAllStringSubmatch(written, -1) {
			if i, _ := strconv.Atoi(match[1]); i < len(pieces) && (examples[i] == "" || len(plain) < len(examples[i])) {
				examples[i] = plain
			}
		}
	}
	for i, p := range pieces {
		if examples[i] != "" && examples[i] != p.Source {
			p.notes = slices.Insert(p.notes, 1, "As in: "+text.Printable(excerpt(strings.TrimSpace(examples[i]))))
		}
		if examples[i] != "" || grammar(p.Message) || antecedents(p.Message) {
			used = append(used, p)
		}
	}
	return used
}

func allPieces() []wanted {
	return described("A piece of the text of battle cards.", wording.Pieces())
}

// rulesTexts writes all that a game's battles have to explain.
func rulesTexts(content *battle.Content, catalog *text.Catalog) (all []string) {
	for i := range content.Defs {
		rules := wording.Of(content, catalog, &content.Defs[i])
		all = append(append(append(all, rules.Text), rules.Abilities...), rules.Responses...)
		all = append(all, rules.Moves...)
	}
	for _, id := range wording.CardTermsOf(content) {
		name, meaning := wording.OfCardTerm(catalog, id)
		all = append(all, name, meaning)
	}
	for i := range content.Statuses {
		all = append(all, wording.OfStatus(content, catalog, &content.Statuses[i]))
	}
	for _, keyword := range battle.KeywordNames {
		name, meaning := wording.Keyword(content, catalog, keyword)
		all = append(all, name, meaning)
	}
	return all
}
