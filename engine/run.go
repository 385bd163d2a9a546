package engine

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// Run is what the player carries from fight to fight of a story.
type Run struct {
	Character string   `json:"character"`            // whom they fight as
	Health    int      `json:"health,omitempty"`     // only in a game that keeps it between fights
	MaxHealth int      `json:"max_health,omitempty"` // likewise
	Relics    []string `json:"relics"`               // the ids of statuses, in the order gained
	DeckCount int      `json:"deck_count"`
}

// Piles is the player's cards. Each list is by cost and then by name, and so tells nothing of what is drawn next.
type Piles struct {
	Deck    []Copies `json:"deck"`             // all that they bring to a fight
	Draw    []Copies `json:"draw,omitzero"`    // in a battle: those that are left to draw
	Discard []Copies `json:"discard,omitzero"` // in a battle: their graveyard
	Exile   []Copies `json:"exile,omitzero"`   // in a battle
}

// Copies is how many of one card a pile holds.
type Copies struct {
	Card  string `json:"card"` // the id of its definition
	Count int    `json:"count"`
}

// Spoil is one thing that a fight's end brought.
type Spoil struct {
	Text  string `json:"text"`            // such as "+25 Coins"
	Card  string `json:"card,omitempty"`  // a card that was gained, to show whole
	Relic string `json:"relic,omitempty"` // the id of a status
}

// copies counts the cards of a pile, and puts them in an order that says nothing of the pile's own.
func (r reader) copies(pile []battle.DefID) []Copies {
	counts, all := map[battle.DefID]int{}, []Copies{}
	for _, id := range pile {
		counts[id]++
	}
	for _, id := range slices.SortedFunc(maps.Keys(counts), r.byCostAndName) {
		all = append(all, Copies{r.Content.Battle.Defs[id].ID, counts[id]})
	}
	return all
}

func (r reader) byCostAndName(first, second battle.DefID) int {
	a, b := &r.Content.Battle.Defs[first], &r.Content.Battle.Defs[second]
	return cmp.Or(cmp.Compare(a.Cost, b.Cost), cmp.Compare(r.Catalog.Lookup(a.Name), r.Catalog.Lookup(b.Name)),
		cmp.Compare(first, second))
}

// characterAfter returns the id of the one character that an outcome can make the player, or "".
func (r reader) characterAfter(outcome rule.Outcome) (id string) {
	for step := range outcome.Steps {
		if step.Intent == nil || step.Intent.Verb != rule.Character {
			continue
		}
		named := r.Content.Battle.Defs[step.Intent.Target].ID
		if id != "" && id != named {
			return ""
		}
		id = named
	}
	return id
}
