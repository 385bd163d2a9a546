package engine_test

import (
	"encoding/json"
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

type filmedReply struct {
	View   engine.View
	Events []engine.Event
	Beats  []engine.Beat
}

func filmed(t *testing.T, s *engine.Game, request []byte) (reply filmedReply) {
	t.Helper()
	sent := s.Serve(append([]byte(`{"beats": true, `), request[1:]...))
	if err := json.Unmarshal(sent, &reply); err != nil || reply.Beats == nil {
		t.Fatalf("%s gave %s", request, sent)
	}
	return reply
}

// outline is each beat as its marks and the types of its events.
func outline(beats []engine.Beat) string {
	var lines []string
	for _, beat := range beats {
		words := []string{beat.Battle.Encounter}
		if beat.Opening {
			words = append(words, "opens")
		}
		for _, e := range beat.Events {
			words = append(words, string(e.Type))
		}
		if beat.Battle.Winner != nil {
			words = append(words, fmt.Sprint("won by ", *beat.Battle.Winner))
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return strings.Join(lines, "; ")
}

func TestBeatsAddUpToTheReplyAndChangeNothing(t *testing.T) {
	longest := 0
	for seed := range uint64(25) {
		content, player := testkit.RandomBattle(seed).Compile(t), rng.Rand(seed)
		s, plain := bridge.Open(content), bridge.Open(content)
		request := fmt.Appendf(nil, `{"op": "start", "seed": %d}`, seed)
		for step := range 40 {
			at, reply := fmt.Sprint("seed ", seed, ", step ", step), filmed(t, s, request)
			if sent := plain.Serve(request); strings.Contains(string(sent), `"beats"`) {
				t.Fatalf("%s: beats that were not asked for: %s", at, sent)
			}
			sameBytes(t, at+", the save", s.Save(), plain.Save())
			events := []engine.Event{}
			for i, beat := range reply.Beats {
				b := beat.Battle
				if events = append(events, beat.Events...); b.Players[1].Hand != nil || b.Players[0].Deck != nil || b.Players[1].Deck != nil {
					t.Fatalf("%s: a beat shows hidden cards: %s", at, save.Encode(beat))
				}
				if last := i == len(reply.Beats)-1; beat.Opening != (step == 0 && i == 0) || !last && (b.Window != nil || b.Choosing != nil || len(b.Offered) > 0) {
					t.Fatalf("%s: beat %d is %s", at, i, save.Encode(beat))
				}
			}
			blows := slices.DeleteFunc(reply.Events, func(e engine.Event) bool { return !e.Type.InBattle() })
			sameBytes(t, at+", the events", save.Encode(events), save.Encode(blows))
			sameBytes(t, at+", the last view", save.Encode(reply.Beats[len(reply.Beats)-1].Battle), save.Encode(reply.View.Battle))
			if longest = max(longest, len(reply.Beats)); len(s.Legal()) == 0 {
				break
			}
			request = act(s.Legal()[player.Index(len(s.Legal()))])
		}
	}
	if longest < 4 {
		t.Errorf("no reply had more than %d beats, too few to show anything", longest)
	}
}

func TestBeatsDoNotTellThatTheOpponentHeldAResponse(t *testing.T) {
	sent := func(held string, seed uint64) []byte {
		s := bridge.Open(testkit.Files{
			"battle/cards.json": `[{"id": "rat", "type": "Creature", "health": 1}, {"id": "gem", "type": "Spell"},
				{"id": "folly", "type": "Spell", "responses": [{"timing": "OnEnter", "effects": [{"type": "Damage", "amount": 9, "to": "owner"}]}]}]`,
			"battle/characters.json": `{"id": "a", "deck": ["rat"]}`, "battle/encounters.json": `{"id": "c", "enemy": "b"}`,
			"battle/enemies.json": fmt.Sprintf(`{"id": "b", "health": 5, "ai": "random", "deck": [%q]}`, held),
		}.Compile(t))
		s.Start(engine.Options{Seed: seed})
		reply := filmed(t, s, act(s.Legal()[0]))
		if asked := len(bridge.Session(s).Recording().Steps) == 2; asked != (held == "folly") {
			t.Fatalf("holding %s, the opponent was asked: %v", held, asked)
		}
		return save.Encode(reply.Beats)
	}
	for seed := range uint64(30) {
		if beats := sent("folly", seed); !strings.Contains(string(beats), "Respond") {
			sameBytes(t, "the beats", beats, sent("gem", seed))
			return
		}
	}
	t.Error("the opponent never passed")
}

func TestBeatsKeepTheLastBlowsOfAFightThatAStoryLeaves(t *testing.T) {
	s := bridge.Open(testkit.Files{
		"deck/cards.csv":         "card,question,yes_custom\nroad,Fight?,battle:gate",
		"battle/cards.json":      `{"id": "bolt", "type": "Spell", "effects": [{"type": "Damage", "amount": 9, "to": "opponent"}]}`,
		"battle/characters.json": `{"id": "a", "deck": ["bolt"], "fatigue": false}`, "battle/enemies.json": `{"id": "b", "health": 5}`,
		"battle/encounters.json": `[{"id": "gate", "enemy": "b", "on_win": "battle:keep"}, {"id": "keep", "enemy": "b"}]`,
	}.Compile(t))
	if beats := filmed(t, s, []byte(`{"op": "start"}`)).Beats; len(beats) > 0 {
		t.Errorf("a card of the story has the beats %s", outline(beats))
	}
	request := act(engine.Decide(1))
	for _, want := range []string{
		"gate opens EnergyChanged TurnStart",
		"gate PlayCard Damage won by 1; keep opens EnergyChanged TurnStart",
		"keep PlayCard Damage won by 1",
	} {
		if got := outline(filmed(t, s, request).Beats); got != want {
			t.Errorf("the beats are %q, want %q", got, want)
		}
		request = act(s.Legal()[0])
	}
	if view := s.View(); view.Mode != engine.ModeDeck || view.Battle != nil {
		t.Errorf("the story did not go on: %s", save.Encode(view))
	}
}

func TestAClientIsToldOfAbilitiesAndTimedStatuses(t *testing.T) {
	s := bridge.Open(testkit.Files{
		"battle/statuses.json": `[{"id": "wet"}, {"id": "old"}]`,
		"battle/cards.json": `{"id": "well", "type": "Field", "abilities": [{"cost": 7, "effects": [{"type": "Draw", "amount": 1}]}, {"cost": 1, "effects": [
			{"type": "AddStatus", "status": "wet", "turns": 3, "to": "owner"}, {"type": "AddStatus", "status": "wet", "turns": 2, "to": "owner"},
			{"type": "AddStatus", "status": "old", "to": "owner"}]}]}`,
	}.Compile(t))
	s.Serve([]byte(`{"op": "start", "battle": {"position": {"players": [{"energy": 1, "board": [{"id": 3, "card": "well"}]}, {}]}}}`))
	events := must(s.Act(engine.Action{Type: "Activate", Source: 3, Ability: 1}))
	used := events[slices.IndexFunc(events, func(e engine.Event) bool { return e.Type == "Activate" })]
	got := fmt.Sprint(s.Describe().BattleCards[0].AbilityCosts, *used.Index, s.View().Battle.Players[0].Timers)
	if want := "[7 1] 1 map[wet:2]"; got != want {
		t.Errorf("the costs, the ability used and the timers are %s, want %s", got, want)
	}
}
