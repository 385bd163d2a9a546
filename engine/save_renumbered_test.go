package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

// onceOnly is a card that its gain of gold identifies, whatever else is edited.
type onceOnly struct {
	name, question string
	gold           int
}

func numberedTable(cards []onceOnly) string {
	table := "id,card,weight,lockturn,question,yes_custom\n"
	for i, card := range cards {
		table += fmt.Sprintf("%d,%s,1,del,%s,last=%d\n", i+1, card.name, card.question, card.gold)
	}
	return table
}

// answerAll says yes up to n times, and returns which cards were answered.
func answerAll(s *engine.Game, n int) (answered []int) {
	for ; n > 0 && len(s.Legal()) > 0; n-- {
		must(s.Act(engine.Decide(1)))
		answered = append(answered, s.View().Vars["last"])
	}
	return answered
}

func TestRenumberingAndRewordingMovesNoLock(t *testing.T) {
	for seed := range uint64(200) {
		r := rng.Rand(seed)
		var cards []onceOnly
		for n := 1; n <= 12; n++ {
			cards = append(cards, onceOnly{fmt.Sprint("card", n), fmt.Sprint("Question ", n), n})
		}
		s := author(testkit.Deck(t, numberedTable(cards)), seed)
		answered := answerAll(s, 1+r.Index(8))
		for i := range cards {
			switch card := &cards[i]; r.Index(8) {
			case 0:
				card.question += "!"
			case 1:
				card.question = "Reworded " + card.question
			case 2:
				card.name += "_renamed"
			}
		}
		gone := r.Index(len(cards))
		cards = slices.Delete(cards, gone, gone+r.Index(2))
		for n := range 1 + r.Index(3) {
			cards = slices.Insert(cards, r.Index(len(cards)), onceOnly{fmt.Sprint("new", n), fmt.Sprint("New ", n), 100 + n})
		}
		var want []int
		for _, card := range cards {
			if !slices.Contains(answered, card.gold) {
				want = append(want, card.gold)
			}
		}
		resumed, _ := reloaded(s, testkit.Deck(t, numberedTable(cards)))
		if got := answerAll(resumed, 99); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Fatalf("seed %d: after %v came %v, not %v, from\n%s", seed, answered, got, want, numberedTable(cards))
		}
	}
}

func TestASaveWithoutTraitsFollowsARenumberedCardByItsName(t *testing.T) {
	const header = "id,card,weight,lockturn,question,yes_custom\n"
	s := author(testkit.Deck(t, header+"1,intro,max,del,Once,last=1\n2,fill,1,del,Filler,last=2"), 1)
	answerAll(s, 1)
	released := strings.Replace(string(s.Save()), `"traits"`, `"unknown"`, 1)
	resumed := author(testkit.Deck(t, header+"1,fresh,1,del,New,last=3\n2,intro,max,del,Once!,last=1\n3,fill,1,del,Filler,last=2"), 1)
	must(bridge.Session(resumed).Load(must(save.Decode([]byte(released))), nil))
	if got := answerAll(resumed, 9); !slices.Equal(got, []int{2, 3}) {
		t.Errorf("then came %v", got)
	}
}
