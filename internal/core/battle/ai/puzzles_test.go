package ai_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

var puzzleCount = flag.Int("puzzles", 20, "how many puzzles to make up from each set of cards")

type puzzle struct {
	Name     string
	Position *battle.Position
	Plays    []string // of a turn that is not a win: the cards to play, each with any target, in the order of the alphabet
}

func readPuzzles(t *testing.T, folder string) (content *game.Content, puzzles []puzzle) {
	return readPositions(t, folder, "puzzles.jsonl")
}

func readPositions(t *testing.T, folder, file string) (content *game.Content, puzzles []puzzle) {
	data, err := os.ReadFile(filepath.Join(folder, file))
	for line := range bytes.Lines(data) {
		puzzles = append(puzzles, puzzle{})
		if err == nil {
			err = json.Unmarshal(line, &puzzles[len(puzzles)-1])
		}
	}
	if err != nil || puzzles == nil {
		t.Fatal("no puzzles: ", err)
	}
	return testkit.Load(t, folder), puzzles
}

// hintsWin follows a level's hints until the turn is over.
func hintsWin(t *testing.T, content *game.Content, position *battle.Position, level engine.Level) bool {
	session := bridge.Open(content)
	fight := engine.Fight{Position: save.Recast[engine.Position](position)}
	if _, err := session.StartFight(fight, engine.Options{}); err != nil {
		t.Fatal(err)
	}
	for b := session.View().Battle; b.Winner == nil && b.Active == 1; b = session.View().Battle {
		hint, err := session.Hint(level)
		if err == nil {
			_, err = session.Act(hint.Action)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	winner := session.View().Battle.Winner
	return winner != nil && *winner == 1
}

func TestHintsWinThePuzzlesOfLegendsOfCodeAndMagic(t *testing.T) {
	content, puzzles := readPuzzles(t, testkit.Shared(t, "conformance/locm"))
	for _, p := range puzzles {
		if !hintsWin(t, content, p.Position, "") {
			t.Errorf("%s is not won", p.Name)
		}
	}
}

func TestHintsFindCombinationsThatNoSingleActionShows(t *testing.T) {
	content, puzzles := readPuzzles(t, testkit.Root(t, "testdata/conformance/ai/combos"))
	byGreed := 0
	for _, p := range puzzles {
		if !hintsWin(t, content, p.Position, "") {
			t.Errorf("%s is not won", p.Name)
		}
		if hintsWin(t, content, p.Position, "greedy") {
			byGreed++
		}
	}
	if byGreed > len(puzzles)/4 {
		t.Errorf("greedy wins %d of %d, so these are too easy", byGreed, len(puzzles))
	}
}

func TestHintsFindACombinationForEachPartOfTheVocabulary(t *testing.T) {
	content, puzzles := readPuzzles(t, testkit.Root(t, "testdata/conformance/ai/vocabulary"))
	for _, p := range puzzles {
		if !hintsWin(t, content, p.Position, "") {
			t.Errorf("%s is not won", p.Name)
		}
	}
}

// An opponent spends less on the search than a hint does, and must still find these.
func TestAnOpponentFindsTheCombinations(t *testing.T) {
	for _, folder := range []string{"combos", "vocabulary"} {
		content, puzzles := readPuzzles(t, testkit.Root(t, "testdata/conformance/ai/"+folder))
		for _, p := range puzzles {
			s, err := battle.FromPosition(&content.Battle, p.Position, 0)
			if err != nil {
				t.Fatal(err)
			}
			for players := [2]ai.Player{{Level: ai.Beam}, {Level: ai.Beam}}; s.Result == battle.Undecided && s.Active == 1; {
				s.Execute(players[s.ToAct()-1].Choose(s))
			}
			if s.Result != battle.FirstWins {
				t.Errorf("%s is not won", p.Name)
			}
		}
	}
}

// mostDamage tries every line that needs no draw, chance or response, and returns the least health that it can leave the enemy with.
func mostDamage(s *battle.State, seen map[uint64]bool) int32 {
	least := s.Cards[2].Health
	for _, a := range s.LegalActions(nil) {
		next := s.Clone(nil)
		drawn := func(id battle.ID) bool { return s.Cards[id].Number >= deckIDs && s.Cards[id].Number < deckIDs+4 }
		if a.Kind == battle.EndTurn || drawn(a.Source) || drawn(a.Target) || !next.Execute(a) || next.Rand != s.Rand || next.ToAct() != 1 {
			continue
		}
		if key := next.Fingerprint(1, true); len(seen) < mostStates && (next.Resolving() || !seen[key]) {
			seen[key] = true
			least = min(least, mostDamage(next, seen))
		}
	}
	return least
}

const deckIDs, mostStates = 90, 10_000

// madeUpPuzzle deals a position, and gives the enemy just the health that the very best line takes. It returns nil if that is none, or takes too long to find.
func madeUpPuzzle(t *testing.T, content *battle.Content, random *rng.Rand) *battle.Position {
	names, id := slices.Sorted(maps.Keys(content.Cards)), int32(2)
	deal := func(count int, kinds battle.Kind) (cards []battle.PositionCard) {
		for len(cards) < count {
			name := names[random.Index(len(names))]
			if def := &content.Defs[content.Cards[name]]; def.Kind&kinds != 0 && def.Cost <= int32(2+random.Index(7)) {
				id++
				cards = append(cards, battle.PositionCard{ID: id, Card: name})
			}
		}
		return cards
	}
	const plenty = 200
	me := battle.PositionPlayer{Energy: int32(5 + random.Index(8)), Hand: deal(4+random.Index(2), battle.AnyCard), Board: deal(random.Index(4), battle.Creature|battle.Field)}
	enemy := battle.PositionPlayer{Health: new(int32(plenty)), Board: deal(1+random.Index(4), battle.Creature)}
	id = deckIDs - 1
	me.Deck, enemy.Deck = deal(2, battle.Creature), deal(2, battle.Creature)
	position := &battle.Position{Active: 1, Players: []battle.PositionPlayer{me, enemy}}
	state, err := battle.FromPosition(content, position, 0)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[uint64]bool{}
	if *enemy.Health = plenty - mostDamage(state, seen); *enemy.Health <= 0 || len(seen) >= mostStates {
		return nil
	}
	if state.Cards[2].Health = *enemy.Health; ai.IsHopeless(state) {
		written, _ := json.Marshal(position)
		t.Errorf("this can be won, and is called hopeless: %s", written)
	}
	return position
}

func TestHintsWinWhereverTryingEveryLineDoes(t *testing.T) {
	for name, folder := range map[string]func(*testing.T) string{
		"combos":     func(t *testing.T) string { return testkit.Root(t, "testdata/conformance/ai/combos") },
		"vocabulary": func(t *testing.T) string { return testkit.Root(t, "testdata/conformance/ai/vocabulary") },
		"skirmish":   func(t *testing.T) string { return testkit.Root(t, "examples/skirmish") },
		"locm":       func(t *testing.T) string { return testkit.Shared(t, "conformance/locm") },
	} {
		t.Run(name, func(t *testing.T) {
			content, random := testkit.Load(t, folder(t)), rng.Rand(1)
			for made := 0; made < *puzzleCount; {
				position := madeUpPuzzle(t, &content.Battle, &random)
				if position == nil || hintsWin(t, content, position, "greedy") {
					continue
				}
				if made++; !hintsWin(t, content, position, "") {
					written, _ := json.Marshal(position)
					t.Errorf("not won: %s", written)
				}
			}
		})
	}
}
