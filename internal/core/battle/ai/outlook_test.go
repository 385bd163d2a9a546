package ai_test

import (
	"encoding/json"
	"flag"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

var dealCount = flag.Int("deals", 200, "in how many positions from each set of cards the outlook is tested")

// smallDeal has few cards, so that often none of them is unbounded and every line can be tried.
func smallDeal(content *battle.Content, names []string, random *rng.Rand) *battle.Position {
	id := int32(2)
	deal := func(most int, kinds battle.Kind) (cards []battle.PositionCard) {
		for range 2 * random.Index(most+1) {
			if name := names[random.Index(len(names))]; len(cards) < most && content.Defs[content.Cards[name]].Kind&kinds != 0 {
				id++
				cards = append(cards, battle.PositionCard{ID: id, Card: name})
			}
		}
		return cards
	}
	position := &battle.Position{Active: 1}
	for range 2 {
		position.Players = append(position.Players, battle.PositionPlayer{
			Energy: int32(random.Index(11)),
			Hand:   deal(3, battle.AnyCard), Board: deal(2, battle.Entity), Deck: deal(3, battle.AnyCard),
		})
	}
	return position
}

// checkOutlook gives the enemy one more health than the outlook allows for, at each prompt of some random play.
func checkOutlook(t *testing.T, content *battle.Content, deals int) (checked int) {
	names, random := slices.Sorted(maps.Keys(content.Cards)), rng.Rand(1)
	player, prover, near := ai.Player{Level: ai.Random}, ai.NewProver(content), &battle.State{}
	for range deals {
		s, err := battle.FromPosition(content, smallDeal(content, names, &random), random.Next())
		for prompt := 0; err == nil && prompt < 6 && s.Result == battle.Undecided; prompt++ {
			if health, bounded := prover.LeastHopelessHealth(s); bounded && !s.Resolving() {
				checked++
				enemy := &s.Clone(near).Cards[s.Active.Opponent()]
				enemy.Health, enemy.MaxHealth = health, max(health, enemy.MaxHealth)
				if line := prover.WinByAnyLine(near, 200); line != nil {
					position, _ := json.Marshal(near.Position())
					t.Errorf("this is called hopeless, and %v wins: %s", line, position)
					return checked
				}
			}
			s.Execute(player.Choose(s))
		}
	}
	return checked
}

func TestNoLineWinsWhereTheOutlookIsHopeless(t *testing.T) {
	folders, _ := filepath.Glob(testkit.Root(t, "testdata/conformance/sets/*/battle"))
	for _, folder := range []string{"examples/siege", "examples/skirmish", "testdata/conformance/ai/vocabulary"} {
		folders = append(folders, testkit.Root(t, folder+"/battle"))
	}
	for _, folder := range folders {
		if checked := checkOutlook(t, &testkit.Load(t, filepath.Dir(folder)).Battle, *dealCount); checked < *dealCount/4 {
			t.Errorf("in %s the outlook had a bound at only %d prompts", folder, checked)
		}
	}
	checked := 0
	for seed := range uint64(*dealCount / 10) {
		content := testkit.RandomBattle(seed).Compile(t)
		checked += checkOutlook(t, &content.Battle, 60)
	}
	if checked < *dealCount {
		t.Errorf("with cards composed at random the outlook had a bound at only %d prompts", checked)
	}
}
