package session

import (
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Reader is a game as one caller reads it: in a language, and as a player or as an author. It changes nothing.
type Reader struct {
	Content *game.Content
	Game    *game.Game    // nil if none is in play
	Catalog *text.Catalog // nil for the source text
	Author  bool
	Rulers  []save.Ruler // of the reigns that have ended

	log      []save.Event      // of the game's battle
	glossary *wording.Glossary // the session's, or nil
	picked   bool              // the last step took a card or a relic from an offer
	told     int               // how many of those came before the last step
}

// Language returns the code of the reader's language.
func (r Reader) Language() string {
	if r.Catalog == nil || r.Catalog.Code == "" {
		return r.Content.Language
	}
	return r.Catalog.Code
}

func (r Reader) in(catalog *text.Catalog) Reader {
	r.Catalog, r.glossary = catalog, nil
	return r
}

// Glossary returns that of the game's battles, in the reader's language.
func (r Reader) Glossary() *wording.Glossary {
	if r.glossary == nil {
		return wording.NewGlossary(&r.Content.Battle, r.Catalog)
	}
	return r.glossary
}
