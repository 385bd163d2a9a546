package battle_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

// dealDecks returns decks of 30 that hold each card that is no token, in a new order for each round.
func dealDecks(content *battle.Content, rounds int, random *rng.Rand) (decks [][]battle.DefID) {
	isToken := func(id battle.DefID) bool { return content.Defs[id].Token }
	cards := slices.DeleteFunc(slices.Sorted(maps.Values(content.Cards)), isToken)
	var pile []battle.DefID
	for range rounds {
		for i := range cards {
			swap := random.Index(i + 1)
			cards[i], cards[swap] = cards[swap], cards[i]
		}
		pile = append(pile, cards...)
	}
	return slices.Collect(slices.Chunk(pile, 30))
}

// checkSaved fails unless a battle that was saved and restored takes an action as a clone does.
func checkSaved(t *testing.T, at string, s *battle.State, next battle.Action) {
	var stored battle.Saved
	if err := json.Unmarshal(saved(s), &stored); err != nil {
		t.Fatal(at, err)
	}
	restored, dropped, err := battle.Restore(s.Content, &stored)
	if err != nil || len(dropped) > 0 {
		t.Fatalf("%s: %v, %v", at, err, dropped)
	}
	clone := s.Clone(nil)
	if !clone.Execute(next) || !restored.Execute(next) || !bytes.Equal(saved(clone), saved(restored)) {
		t.Fatalf("%s: a clone and a save part after %+v:\n%s\n%s", at, next, saved(clone), saved(restored))
	}
}

func TestRandomDecksOfTheCollectionPlayEveryCardAndEnd(t *testing.T) {
	content := &testkit.Load(t, testkit.Root(t, "testdata/conformance/sets/collection")).Battle
	random, played := rng.Rand(1), map[battle.DefID]bool{}
	decks := dealDecks(content, 40, &random)
	var s battle.State
	var legal []battle.Action
	for fight := range len(decks) / 2 {
		s.Start(content, &battle.Setup{Fighters: [2]battle.Fighter{
			{Def: content.Character, Deck: decks[2*fight]}, {Def: content.Encounters[0].Enemy, Deck: decks[2*fight+1]},
		}}, uint64(fight))
		for step := 0; s.Result == battle.Undecided; step++ {
			at := fmt.Sprint("fight ", fight, ", step ", step)
			if legal = s.LegalActions(legal[:0]); len(legal) == 0 || step > 2000 {
				t.Fatalf("%s: the fight does not end, with %d legal actions", at, len(legal))
			}
			next := legal[random.Index(len(legal))]
			if next.Kind == battle.PlayCard {
				played[s.Cards[next.Source].Def] = true
			}
			if s.Resolving() || step%25 == 0 {
				checkSaved(t, at, &s, next)
			}
			if !s.Execute(next) || len(s.Looping) > 0 {
				t.Fatalf("%s: %+v was refused, or began an endless loop", at, next)
			}
			checkCards(t, at, &s)
		}
	}
	for _, id := range slices.Concat(decks...) {
		if !played[id] {
			t.Fatalf("%s was never played", content.Defs[id].ID)
		}
	}
}
