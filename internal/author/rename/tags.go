package rename

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/content/index"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// idFirst settles between a tag and anything else of its name, as rules do: the tag gives way.
func idFirst(kinds alias.Kind) alias.Kind {
	if kinds == alias.Tag {
		return kinds
	}
	return kinds &^ alias.Tag
}

// partner returns the other of a battle character and the tag of their cards, which must keep one name, or else 0.
func (r *renamer) partner() alias.Kind {
	const both = alias.BattleCharacter | alias.Tag
	if r.Kind&both == 0 || r.kinds[r.From]&both != both {
		return 0
	}
	for intent := range r.game.Content.Intents {
		if intent.Verb.Picks() && intent.Stock.NamesCharacter() {
			return both &^ r.Kind
		}
	}
	return 0
}

// checkTags refuses a name with which cards(), relic() or relic: would mean an id where it meant a tag.
func (r *renamer) checkTags() error {
	at := slices.IndexFunc(r.uses, func(u index.Use) bool {
		if u.Kind&alias.Tag == 0 || u.Kind == alias.Tag {
			return false
		} else if r.Kind == alias.Tag {
			return r.means(u) && u.Kind&r.kinds[r.To] != 0
		}
		return u.Name == r.To && u.Kind&r.Kind != 0
	})
	if at < 0 {
		return nil
	}
	return fmt.Errorf("with the name %s, what is written at %s would mean an id, and no longer a tag; choose another",
		diag.Quote(r.To), r.uses[at].Place())
}
