package engine_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

// raid has a reply that leads into a fight, which the player loses in the enemy's third turn.
var raid = testkit.Files{
	"cardloom.toml": "[battle]\nopening_hand = 0\ncharacter = 'monk'",
	"deck/cards.csv": "card,bearer,question,answer_yes,yes_gold,yes_custom\n" +
		"gate,ann,Open the gate?,They are in.,-5,battle:raid\n",
	"battle/cards.json":      `{"id": "secret", "type": "Creature", "cost": 9, "health": 1}`,
	"battle/characters.json": `{"id": "monk", "health": 9, "fatigue": false}`,
	"battle/enemies.json": `{"id": "viking", "health": 9, "fatigue": false, "deck": ["secret", "secret", "secret"],
		"triggers": [{"on": "TurnEnd", "effects": [{"type": "Damage", "amount": 3, "to": "opponent"}]}]}`,
	"battle/encounters.json": `{"id": "raid", "enemy": "viking", "on_loss": "gold-10"}`,
}

var endTurn = engine.Action{Type: engine.ActionEndTurn}

func blowsOf(events []engine.Event) []engine.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e engine.Event) bool { return !e.Type.InBattle() })
}

// raided returns a session in which the enemy has had two turns.
func raided(t *testing.T) *engine.Game {
	s := author(raid.Compile(t), 1)
	for _, action := range []engine.Action{engine.Decide(1), endTurn, endTurn} {
		must(s.Act(action))
	}
	return s
}

func TestALoadRecallsTheFightAsThePlayerSawIt(t *testing.T) {
	content := raid.Compile(t)
	s := bridge.Open(content)
	s.Start(engine.Options{Seed: 1})
	var seen []engine.Event
	for i, action := range []engine.Action{engine.Decide(1), endTurn, endTurn, endTurn} {
		fresh := len(seen)
		seen = append(seen, blowsOf(must(s.Act(action)))...)
		resumed, _ := reloaded(s, content)
		recap := resumed.Recap()
		if len(recap.Fights) != 1 {
			t.Fatalf("after action %d the recap is %s", i, save.Encode(recap))
		}
		fight := recap.Fights[0]
		sameBytes(t, "the log", save.Encode(fight.Log), save.Encode(seen))
		if fight.Fresh != fresh || fight.Began != (i == 0) || (fight.Battle.Winner != nil) != (i == 3) {
			t.Errorf("after action %d the fight is %s", i, save.Encode(fight))
		}
	}
	must(s.Act(engine.Decide(-1)))
	if recap := s.Recap(); len(recap.Fights) > 0 || recap.Before != nil {
		t.Errorf("an action later the recap is still %s", save.Encode(recap))
	}
}

func TestARecapHasWhatAReplyAnswers(t *testing.T) {
	content := raid.Compile(t)
	s := author(content, 1)
	asked := s.View()
	must(s.Act(engine.Decide(1)))
	resumed, _ := reloaded(s, content)
	recap := resumed.Recap()
	sameBytes(t, "the card", save.Encode(recap.Before.Card), save.Encode(asked.Card))
	if *recap.Action != engine.Decide(1) || !maps.Equal(recap.Before.Pillars, asked.Pillars) {
		t.Errorf("the recap is %s", save.Encode(recap))
	}
}

func TestTheReplyToAnEpitaphIsRecalledInItsOwnReign(t *testing.T) {
	content := testkit.Deck(t, "card,bearer,question,answer_yes,yes_custom\n"+
		"live,,Well?,,>_die\n_die,end,Dead.,Alas.,\n")
	s := author(content, 1)
	must(s.Act(engine.Decide(1)))
	asked := s.View()
	must(s.Act(engine.Decide(1)))
	if resumed, _ := reloaded(s, content); resumed.Recap().Before.Reign != asked.Reign {
		t.Errorf("the reign is %+v, and was %+v", resumed.Recap().Before.Reign, asked.Reign)
	}
}

func TestAnAuthorsSaveRecallsNoHiddenCard(t *testing.T) {
	recap := string(save.Encode(bridge.Session(raided(t)).Save().Recap))
	if strings.Contains(recap, "secret") || !strings.Contains(recap, "Draw") {
		t.Errorf("the recap is %s", recap)
	}
}

func TestASaveWithNoRecapLoadsWithTheSameHashAndSaysWhoseTurnItIs(t *testing.T) {
	s, resumed := raided(t), bridge.Open(raid.Compile(t))
	saved := bridge.Session(s).Save()
	saved.Recap = save.Recap{}
	must(bridge.Session(resumed).Load(saved, nil))
	log := resumed.Recap().Fights[0].Log
	if bridge.Session(resumed).Save().Hash != saved.Hash || len(log) != 1 || log[0].Type != "TurnStart" {
		t.Errorf("the log is %s", save.Encode(log))
	}
}

func TestARecapThatMakesNoSenseIsLeftOut(t *testing.T) {
	s := raided(t)
	for _, recap := range []string{
		`{"events": [{"type": "NewReign"}, {"type": "BattleEnded", "winner": 7}, {"type": "nonsense"}]}`,
		`{"fights": [{"fresh": 99, "log": [{"type": "PlayCard", "card": "nonsense"}, {"type": "Draw", "player": 5}]}]}`,
		`{"fights": [{"fresh": -1, "ended": {"encounter": "nonsense"}}, {"ended": {"encounter": "raid"}}]}`,
	} {
		saved := bridge.Session(s).Save()
		saved.Recap = save.Recap{}
		if err := json.Unmarshal([]byte(recap), &saved.Recap); err != nil {
			t.Fatal(err)
		}
		must(bridge.Session(s).Load(saved, nil))
		got := s.Recap()
		if len(got.Events) > 0 || len(got.Fights) != 1 || len(got.Fights[0].Log) > 1 || got.Fights[0].Fresh != 0 {
			t.Errorf("%s is recalled as %s", recap, save.Encode(got))
		}
	}
}

func TestARecapIsTheSameAfterALoadAndAfterAnUndo(t *testing.T) {
	for seed := range uint64(12) {
		content := testkit.RandomGame(seed).Compile(t)
		s, player := author(content, seed), rng.Rand(seed)
		for step := range 40 {
			at, want := fmt.Sprint("seed ", seed, ", step ", step), save.Encode(s.Recap())
			resumed, _ := reloaded(s, content)
			sameBytes(t, at+", loaded", save.Encode(resumed.Recap()), want)
			request := randomRequest(s, &player)
			if strings.HasPrefix(string(s.Serve(request)), `{"ok":true`) && s.Undo() == nil {
				sameBytes(t, at+", undone", save.Encode(s.Recap()), want)
				s.Serve(request)
			}
		}
	}
}
