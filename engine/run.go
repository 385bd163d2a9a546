package engine

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// Run is what the player carries from fight to fight of a story.
type Run struct {
	Character string   `json:"character"`            // whom they fight as
	Health    int      `json:"health,omitempty"`     // as they would begin a fight, in a game that keeps it
	MaxHealth int      `json:"max_health,omitempty"` // only in such a game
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

// Piles returns the player's deck, and in a battle what is left to draw. With two people it is the viewer's.
func (g *Game) Piles() Piles {
	r := g.reader()
	if !g.Started() || len(r.Content.Battle.Defs) == 0 {
		return Piles{Deck: []Copies{}}
	}
	piles := Piles{Deck: r.copies(r.Game.BattleDeck(nil))}
	if !r.ShowsBattle() {
		return piles
	}
	s := r.Sight()
	if s.Encounter < 0 {
		piles.Deck = r.copies(s.State.Def(s.Viewer).Deck)
	}
	in := func(zone battle.Zone) []Copies {
		def := func(id battle.ID) battle.DefID { return s.State.Cards[id].Def }
		return r.copies(lists.Map(s.State.Side(s.Viewer).Zones[zone], def))
	}
	piles.Draw, piles.Discard, piles.Exile = in(battle.Deck), in(battle.Graveyard), in(battle.Exile)
	return piles
}

// run returns nil unless the game is a story in which the player fights as someone.
func (r reader) run() *Run {
	g, c := r.Game, &r.Content.Battle
	if g.Fight.Alone || g.Character() == 0 {
		return nil
	}
	var room [usualDeck]battle.DefID
	run := &Run{Character: c.Defs[g.Character()].ID, Relics: []string{}, DeckCount: len(g.BattleDeck(room[:0]))}
	if c.KeepHealth {
		now, most := g.Health()
		run.Health, run.MaxHealth = int(now), int(most)
	}
	for _, status := range g.Relics() {
		run.Relics = append(run.Relics, c.Statuses[status].ID)
	}
	return run
}

const usualDeck = 64

func tally(pile []battle.DefID) map[battle.DefID]int {
	counts := map[battle.DefID]int{}
	for _, id := range pile {
		counts[id]++
	}
	return counts
}

// copies counts the cards of a pile, and puts them in an order that says nothing of the pile's own.
func (r reader) copies(pile []battle.DefID) []Copies {
	counts, all := tally(pile), []Copies{}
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
