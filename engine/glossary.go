package engine

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
)

// Term is something that a text names. A list of them also has what their own texts name, the nearest first.
type Term struct {
	Kind TermKind `json:"kind"`
	ID   string   `json:"id"`
}

// TermKind says which list of a Description has a term.
type TermKind string

// The kinds of term.
const (
	TermKeyword TermKind = "keyword" // in Keywords
	TermStatus  TermKind = "status"  // in Statuses
	TermCard    TermKind = "card"    // in BattleCards
)

func (r reader) terms(named []wording.Term) []Term {
	c, terms := &r.Content.Battle, make([]Term, len(named))
	for i, t := range named {
		switch t.Kind {
		case wording.KeywordTerm:
			terms[i] = Term{TermKeyword, battle.KeywordNames[t.Index]}
		case wording.HandTerm:
			terms[i] = Term{TermKeyword, wording.CardTerms[t.Index]}
		case wording.StatusTerm:
			terms[i] = Term{TermStatus, c.Statuses[t.Index].ID}
		case wording.CardTerm:
			terms[i] = Term{TermCard, c.Defs[t.Index].ID}
		}
	}
	return terms
}
