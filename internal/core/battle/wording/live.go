package wording

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// Move is what a move does, and the terms to explain beside that.
type Move struct {
	Text  string
	Terms []Term
}

// Move words a definition's intent. Every view shows several, so each move's printed text is written once.
func (g *Glossary) Move(def *battle.Def, intent *battle.Intent) Move {
	move := intent.Move
	said, known := g.moves[move]
	if !known {
		w := writerOf(g.content, g.catalog, def)
		written := w.finish(w.moveText(move))
		named := g.withThoseIn(g.catalog.Lookup(g.content.Caption(move.Text)), w.named)
		said = Move{written, g.following(named, 0)}
		g.moves[move] = said
	}
	if len(intent.Numbers) > 0 {
		write := func() string { return OfIntent(g.content, g.catalog, def, intent) }
		said.Text = g.remembered(liveKey{def, move}, intent.Numbers, write)
	}
	return said
}

// Card words a card in a hand with the numbers that it would have now. It returns "" if the text is as printed.
func (g *Glossary) Card(def *battle.Def, numbers battle.Numbers) string {
	if len(numbers) == 0 || def.Text.Source != "" {
		return ""
	}
	write := func() string { return OfNow(g.content, g.catalog, def, numbers).Text }
	return g.remembered(liveKey{def: def}, numbers, write)
}

// liveKey is a card, or one of a holder's moves.
type liveKey struct {
	def  *battle.Def
	move *battle.Move
}

// liveText is the last text that was written for one. Its numbers seldom change from one action to the next.
type liveText struct {
	numbers battle.Numbers
	text    string
}

func (g *Glossary) remembered(key liveKey, numbers battle.Numbers, write func() string) string {
	alike := func(a, b []battle.Effect) bool {
		return slices.EqualFunc(a, b, func(a, b battle.Effect) bool { return a.Amount == b.Amount })
	}
	if !maps.EqualFunc(g.live[key].numbers, numbers, alike) {
		g.live[key] = liveText{numbers, write()}
	}
	return g.live[key].text
}
