package battle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

// collection has so many creatures, and a spell for each of some pools.
func collection(t testing.TB, size int, pools ...string) *game.Content {
	var cards []string
	for n := range size {
		cards = append(cards, fmt.Sprintf(
			`{"id": "c%d", "type": "Creature", "cost": %d, "health": 1, "tags": ["t%d"], "token": %t, "keywords": [%q]}`,
			n, n%7, n%3, n%5 == 0, []string{"Guard", "Charge"}[n%2]))
	}
	for n, pool := range pools {
		cards = append(cards, fmt.Sprintf(
			`{"id": "s%d", "type": "Spell", "effects": [{"type": "Create", "zone": "hand", "card": %s}]}`, n, pool))
	}
	return testkit.Files{
		"battle/cards.json":      "[" + strings.Join(cards, ",") + "]",
		"battle/characters.json": `{"id": "me", "health": 30, "deck": ["s0"]}`,
		"battle/enemies.json":    `{"id": "foe", "health": 30, "deck": ["c1"]}`,
		"battle/encounters.json": `{"id": "fight", "enemy": "foe"}`,
	}.Compile(t)
}

func TestARandomCardIsTheOneThatAScanWouldGive(t *testing.T) {
	const cheap = `"where": [{"stat": "cost", "op": "at_most", "value": 2}]`
	const affordable = `"where": [{"stat": "cost", "op": "at_most", "value": {"stat": "energy", "of": "owner"}}]`
	content := collection(t, 40, `{"random": {}}`, `{"random": {}, "tokens": true}`,
		`{"random": {"tags": ["t1"], "keywords": ["Guard"]}}`, `{"random": {"tags": ["t2"], "keywords": ["Guard"]}}`,
		`{"random": {`+cheap+`}}`, `{"random": {`+affordable+`}}`, `{"random": {"tags": ["t0"], `+affordable+`}}`,
		`{"random": {"any": [{"tags": ["t0"]}, {`+cheap+`}]}}`, `{"random": {"none": [{`+affordable+`}]}}`)
	s, rolls := game.New(content, 1).Fight.State, 0
	for _, list := range content.Battle.Lists[1:] {
		for seed := range int32(40) {
			s.Rand, s.Side(1).Energy = rng.Rand(seed), seed%8
			got, want := s.Clone(nil).RollCards(list.Effects[0].From, 12), s.RollCardsPlainly(list.Effects[0].From, 12)
			if rolls += len(want); !slices.Equal(got, want) {
				t.Fatalf("seed %d: %+v gives %v, not %v", seed, list.Effects[0].From.Pool, got, want)
			}
		}
	}
	if rolls < 1000 {
		t.Errorf("only %d cards were rolled", rolls)
	}
}

func BenchmarkRandomCard(b *testing.B) {
	content := collection(b, 1000, `{"random": {"tags": ["t1"]}}`)
	s, from := game.New(content, 1).Fight.State, content.Battle.Lists[1].Effects[0].From
	for name, roll := range map[string]func(*battle.Origin, int) []battle.DefID{
		"sifted": s.RollCards, "scan": s.RollCardsPlainly,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				roll(from, 1)
			}
		})
	}
}
