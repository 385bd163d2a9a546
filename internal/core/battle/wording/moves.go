package wording

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
)

// OfMove returns what one of a definition's moves does: the author's own words, if they gave any.
func OfMove(content *battle.Content, catalog *text.Catalog, def *battle.Def, move *battle.Move) string {
	if given := catalog.Lookup(content.Caption(move.Text)); given != "" {
		return given
	}
	w := writerOf(content, catalog, def)
	return w.finish(w.chain("sentences", w.moveEffects(move)))
}

func (w *writer) moveEffects(move *battle.Move) (sentences []string) {
	w.begin(moment{})
	w.ownTurn = true
	clauses, _ := w.clauses(w.effectsOf(move.Effects), nil, false)
	if len(clauses) == 0 {
		clauses = []string{w.say("do-nothing")}
	}
	for _, clause := range clauses {
		sentences = append(sentences, w.sentence(clause))
	}
	return sentences
}
