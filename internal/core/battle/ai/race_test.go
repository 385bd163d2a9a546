package ai_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

const intents = "testdata/conformance/ai/intents"

// playTurn plays the best line to the end of the turn, and returns the cards that it played.
func playTurn(t *testing.T, content *game.Content, position *battle.Position) (s *battle.State, plays []string) {
	s, err := battle.FromPosition(&content.Battle, position, 1)
	if err != nil {
		t.Fatal(err)
	}
	best := ai.Usual
	best.Threshold = battle.Whole
	for player, turn := (&ai.Player{Use: &best}), s.Turn; s.Result == battle.Undecided && s.Turn == turn; {
		a := player.Choose(s)
		if a.Target != 0 {
			plays = append(plays, fmt.Sprint(s.Def(a.Source).ID, ">", s.Cards[a.Target].Number))
		} else if a.Kind == battle.PlayCard {
			plays = append(plays, s.Def(a.Source).ID)
		}
		s.Execute(a)
	}
	slices.Sort(plays)
	return s, plays
}

func TestTurnsAgainstIntents(t *testing.T) {
	content, turns := readPositions(t, testkit.Root(t, intents), "turns.jsonl")
	for _, turn := range turns {
		if _, plays := playTurn(t, content, turn.Position); !slices.Equal(plays, turn.Plays) {
			t.Errorf("%s: it plays %v", turn.Name, plays)
		}
	}
}

func TestWinsAgainstIntents(t *testing.T) {
	content, puzzles := readPuzzles(t, testkit.Root(t, intents))
	for _, p := range puzzles {
		s, plays := playTurn(t, content, p.Position)
		if s.Result != battle.FirstWins || !hintsWin(t, content, p.Position, "") {
			t.Errorf("%s is not won by %v, or by the hints", p.Name, plays)
		}
	}
}

func TestRollsAndTheOrderOfTheDeckNeverChangeAChoiceAgainstIntents(t *testing.T) {
	content, random := testkit.Load(t, testkit.Root(t, intents)), rng.Rand(1)
	content.Battle.Mulligan, content.Battle.OpeningHand = true, 3
	for encounter := range content.Battle.Encounters {
		s := game.NewFight(content, 1, content.Battle.Characters["veteran"], int32(encounter)).Fight.State
		for s.Result == battle.Undecided {
			one := ai.Player{Memory: ai.Memory{Rand: random.Next()}}
			two := one
			a, b := one.Choose(s), two.Choose(disguised(s, &random))
			if a != b || !slices.Equal(one.Plan, two.Plan) || !s.Execute(a) {
				t.Fatalf("it chose %v with %+v, and then %v with %+v", a, one.Memory, b, two.Memory)
			}
		}
	}
}

func TestAMulliganSwapsWhatTheFirstTurnsCannotUse(t *testing.T) {
	content := testkit.Files{
		"cardloom.toml": "[battle]\nmulligan = true\nopening_hand = 4",
		"battle/cards.json": `[{"id": "imp", "type": "Creature", "cost": 1, "attack": 2, "health": 1},
			{"id": "ox", "type": "Creature", "cost": 2, "attack": 2, "health": 3},
			{"id": "giant", "type": "Creature", "cost": 8, "attack": 8, "health": 8},
			{"id": "mud", "type": "Spell", "unplayable": true}]`,
		"battle/characters.json": `{"id": "one", "health": 20, "shuffle": false,
			"deck": ["giant", "ox", "mud", "imp", "ox", "ox", "imp", "giant"]}`,
		"battle/enemies.json":    `{"id": "two", "health": 20, "deck": ["imp"]}`,
		"battle/encounters.json": `{"id": "duel", "enemy": "two", "first": "player"}`,
	}.Compile(t)
	s, player, swapped := game.New(content, 1).Fight.State, ai.Player{}, []string{}
	for a := player.Choose(s); a.Kind == battle.Swap; a = player.Choose(s) {
		if hint := player.Advise(s, ai.Beam); hint.Line[0] != a {
			t.Errorf("it plays %v, and hints at %v", a, hint.Line)
		}
		swapped = append(swapped, s.Def(a.Source).ID)
		s.Execute(a)
	}
	if slices.Sort(swapped); !slices.Equal(swapped, []string{"giant", "mud"}) {
		t.Errorf("it swaps %v", swapped)
	}
}
