package battle_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

func climb(t *testing.T) *battle.Content {
	return &testkit.Load(t, testkit.Root(t, "testdata/conformance/sets/climb")).Battle
}

func setupOf(content *battle.Content, e *battle.Encounter, deck []battle.DefID) *battle.Setup {
	return &battle.Setup{Board: e.Board, Clear: e.Clear, Fighters: [2]battle.Fighter{
		{Def: content.Character, Deck: deck, Health: 900, MaxHealth: 900}, {Def: e.Enemy},
	}}
}

// eachIdleTurn ends turn after turn against a lone monster, and visits the battle before each.
func eachIdleTurn(content *battle.Content, e *battle.Encounter, fights int, visit func(*battle.State, battle.ID)) {
	var s battle.State
	for seed := range uint64(fights) {
		s.Start(content, setupOf(content, e, nil), seed)
		for monster := s.Side(2).Zones[battle.Board][0]; s.Result == battle.Undecided && s.Turn < 24; {
			visit(&s, monster)
			s.Execute(battle.Action{Kind: battle.EndTurn})
		}
	}
}

func TestAMonsterDealsWhatItsIntentShows(t *testing.T) {
	content, total := climb(t), int32(0)
	for i := range content.Encounters {
		if e := &content.Encounters[i]; len(e.Board) == 1 {
			eachIdleTurn(content, e, 5, func(s *battle.State, monster battle.ID) {
				intent, _ := s.Intent(monster)
				var shown, dealt int32
				for _, h := range intent.Hits {
					shown += h.Amount * h.Times
				}
				after := s.Clone(nil)
				after.Execute(battle.Action{Kind: battle.EndTurn})
				for _, event := range after.Events {
					if event.Kind == battle.Damaged && event.Other == monster {
						dealt += event.Amount
					}
				}
				if total += dealt; shown != dealt {
					t.Fatalf("%s, turn %d: it shows %d and deals %d", e.ID, s.Turn, shown, dealt)
				}
			})
		}
	}
	if total == 0 {
		t.Error("no monster ever dealt damage")
	}
}

func TestMovesComeAsOftenAsTheirWeightsSay(t *testing.T) {
	content := climb(t)
	for _, c := range []struct {
		monster, after, move string
		share                float64
	}{
		{"lamprey", "", "snap", 1},
		{"lamprey", "swell snap", "snap", 0},
		{"lamprey", "swell snap", "swell", 0.45 + 0.25*9/16},
		{"lamprey", "snap lash", "lash", 0.3},
		{"lamprey", "lash lash", "snap", 0.25 + 0.3*0.357},
		{"puffball", "nip nip", "swell", 1},
		{"puffball", "swell nip", "nip", 0.6},
		{"cutpurse", "mug mug_again", "lunge", 0.5},
	} {
		var history [2]string
		var cases, hits float64
		e := &content.Encounters[content.EncounterIDs[c.monster]]
		eachIdleTurn(content, e, 1500, func(s *battle.State, id battle.ID) {
			next, after := s.MoveName(s.NextMove(id).ID), history[0]+" "+history[1]
			if s.Turn == 1 {
				history, after = [2]string{}, ""
			}
			if history = [2]string{history[1], next}; after == c.after {
				if cases++; next == c.move {
					hits++
				}
			}
		})
		if error4 := 4 * math.Sqrt(c.share*(1-c.share)/cases); cases < 500 || math.Abs(hits/cases-c.share) > error4 {
			t.Errorf("%+v: it comes %g times in %g", c, hits, cases)
		}
	}
}

func TestRandomDecksOfTheClimbSurviveSavingAndNeverLoop(t *testing.T) {
	content, random := climb(t), rng.Rand(1)
	var s battle.State
	for fight, deck := range dealDecks(content, 12, &random) {
		setup := setupOf(content, &content.Encounters[fight%len(content.Encounters)], deck)
		setup.Fighters[0].Statuses = []int32{content.StatusIDs["burr_coat"], content.StatusIDs["field_kit"]}
		s.Start(content, setup, uint64(fight))
		for step := 0; s.Result == battle.Undecided && step < 150; step++ {
			at, legal := fmt.Sprint("fight ", fight, ", step ", step), s.LegalActions(nil)
			next := legal[random.Index(len(legal))]
			if s.Resolving() || step%10 == 0 {
				checkSaved(t, at, &s, next)
			}
			if !s.Execute(next) || len(s.Looping) > 0 {
				t.Fatalf("%s: %+v was refused, or began an endless loop", at, next)
			}
			checkCards(t, at, &s)
		}
	}
}

func TestPlayingAndEndingTurnsWithoutEndMeetTheLimit(t *testing.T) {
	for name, rules := range map[string]string{
		"playing itself": `"type": "Spell", "triggers": [
			{"on": "PlayCard", "zone": "graveyard", "effects": [{"type": "Play", "to": {"zone": "graveyard"}}]}],
			"effects": [{"type": "Create", "card": "it", "zone": "graveyard"}, {"type": "Play", "to": "previous"}]`,
		"skipping every turn": `"type": "Field", "effects": [{"type": "EndTurn"}],
			"triggers": [{"on": "TurnStart", "of": {"kinds": ["Player"]}, "effects": [{"type": "EndTurn"}]}]`,
	} {
		content := &testkit.Files{
			"cardloom.toml": "[battle]\nempty_deck = \"nothing\"", "battle/cards.json": `{"id": "it", ` + rules + `}`,
		}.Compile(t).Battle
		hand := []battle.PositionCard{{ID: 3, Card: "it"}}
		s, err := battle.FromPosition(content, &battle.Position{Players: []battle.PositionPlayer{{Hand: hand}, {}}}, 1)
		if err != nil {
			t.Fatal(err)
		}
		if s.Execute(battle.Action{Kind: battle.PlayCard, Source: 3}); s.Result != battle.Drawn || len(s.Looping) == 0 {
			t.Errorf("%s: the result is %d", name, s.Result)
		}
	}
}
