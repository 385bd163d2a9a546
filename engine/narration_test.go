package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

var yard = testkit.Files{
	"battle/cards/all.json": `[
{"id": "pike", "name": "Pikeman", "type": "Creature", "cost": 3, "attack": 2, "health": 3},
{"id": "wall", "name": "Wall", "type": "Creature", "health": 4, "keywords": ["Guard"]},
{"id": "keg", "name": "Keg", "type": "Field", "countdown": 3, "supply": 1,
 "abilities": [{"if": [{"left": 0, "op": "above", "right": 1}], "effects": [{"type": "Draw", "amount": 1}]}]},
{"id": "parry", "name": "Parry", "type": "Spell", "responses": [{"timing": "OnAttack", "cancel": true}]}]`,
	"battle/characters/all.json": `{"id": "ada", "name": "Ada, Squire", "deck": [{"card": "keg", "count": 9}]}`,
	"battle/enemies/all.json":    `{"id": "orc", "name": "Orc", "deck": [{"card": "pike", "count": 9}]}`,
	"battle/encounters/all.json": `{"id": "pit", "enemy": "orc"}`,
}

// logOf writes a log as the manual says to.
func logOf(events []engine.Event) (lines []string) {
	for _, e := range events {
		if e.Heading != "" {
			lines = append(lines, "# "+e.Heading)
		}
		if e.Role != engine.RoleMinor && e.Text != "" {
			lines = append(lines, e.Text)
		}
	}
	return lines
}

func TestAFightIsToldToItsPlayer(t *testing.T) {
	g := bridge.Open(yard.Compile(t))
	events := g.Start(engine.Options{})
	events = append(events, must(g.Act(g.Legal()[0]))...)
	events = append(events, must(g.Act(engine.Action{Type: engine.ActionEndTurn}))...)
	want := []string{
		"<b>Ada, Squire faces Orc.</b>", "# Your turn.", "You draw Keg.", "You play <b>Keg</b>.",
		"# Orc’s turn.", "Orc draws a card.",
		"# Your turn.", "Keg supplies 1 energy.", "Keg counts down by 1.", "You draw Keg.",
	}
	if got := logOf(events); !slices.Equal(got, want) {
		t.Errorf("the log is %q", got)
	}
	if got := g.View().Battle.Text; got != "Your turn. Choose a card, an attacker or an ability." {
		t.Errorf("the prompt is %q", got)
	}
	if got := must(g.Hint("")).Steps[0]; got != "Play Keg" || g.Say(g.Legal()[0]) != got {
		t.Errorf("the hint is %q", got)
	}
}

func TestARefusalUsesTheGamesOwnNameForGuard(t *testing.T) {
	files := testkit.Files{
		"cardloom.toml": "[battle.keywords]\nGuard = \"Taunt\"", "battle/cards/all.json": yard["battle/cards/all.json"],
	}
	g := bridge.Open(files.Compile(t))
	g.Serve([]byte(`{"op": "start", "battle": {"position": {"active": 1, "players": [
		{"board": [{"id": 3, "card": "pike"}]}, {"board": [{"id": 4, "card": "wall"}]}]}}}`))
	_, err := g.Act(engine.Action{Type: engine.ActionAttack, Source: 3, Target: 2})
	if e, _ := errors.AsType[*engine.Error](err); e == nil || e.Message != "A creature with Taunt is in the way." {
		t.Errorf("act fails with %+v", e)
	}
}

func TestRefusalsInWords(t *testing.T) {
	g := bridge.Open(yard.Compile(t))
	g.Serve([]byte(`{"op": "start", "battle": {"position": {"active": 1, "players": [
		{"character": "ada", "energy": 2, "hand": [{"id": 3, "card": "pike"}, {"id": 4, "card": "parry"}], "board": [
			{"id": 5, "card": "pike"}, {"id": 6, "card": "pike", "fresh": true}, {"id": 7, "card": "keg"}]},
		{"character": "orc", "hand": [{"id": 8, "card": "parry"}],
		 "board": [{"id": 9, "card": "wall"}, {"id": 10, "card": "pike"}]}]}}}`))
	for request, want := range map[string]string{
		`"source": 3`: "energy: Needs 3 energy.",
		`"source": 4`: "only_responds: It can only be used as a response.",
		`"source": 5`: ": ",
		`"source": 6`: "just_arrived: It has just arrived.",
		`"source": 7`: "condition: It can be used only if 0 is 2 or more.",
		`"source": 8`: "not_yours: That is not yours to use.",
		`"action": {"type": "Attack", "source": 5, "target": 2}`: "guard: A Guard is in the way.",
		`"action": {"type": "Attack", "source": 5, "target": 9}`: ": ",
		`"action": {"type": "Attack", "source": 5, "target": 4294967305}`: "wrong_target: An attack must be on " +
			"the enemy or on one of their creatures.",
		`"action": {"type": "Decide", "sign": 1}`: "not_now: That is not a move in a fight.",
	} {
		var reply struct {
			OK      bool
			Refusal engine.Refusal
		}
		_ = json.Unmarshal(g.Serve([]byte(`{"op": "why_not", `+request+`}`)), &reply)
		if got := reply.Refusal.Reason + ": " + reply.Refusal.Text; !reply.OK || got != want {
			t.Errorf("%s gives %q, want %q", request, got, want)
		}
	}
	_, err := g.Act(engine.Action{Type: engine.ActionPlayCard, Source: 3})
	if e, _ := errors.AsType[*engine.Error](err); e == nil || e.Message != "Needs 3 energy." || e.Reason != "energy" {
		t.Errorf("act fails with %+v", e)
	}
	must(g.Act(engine.Action{Type: engine.ActionAttack, Source: 5, Target: 9}))
	if got := g.View().Battle.Window.Text; got != "<b>Ada’s Pikeman</b> attacks <b>Wall</b>. Respond?" {
		t.Errorf("the window asks %q", got)
	}
}

// eachStep plays random games of every rule set, and visits each prompt with the events that led to it.
func eachStep(t *testing.T, visit func(at string, g *engine.Game, events []engine.Event, dice *rng.Rand)) {
	for seed := range uint64(24) {
		files := testkit.RandomBattle(seed)
		if seed%4 == 0 {
			files = []testkit.Files{testkit.RandomGame(seed), testkit.RandomEvents(seed)}[seed/4%2]
		}
		g, dice := bridge.Open(files.Compile(t)), rng.Rand(seed)
		events := g.Start(engine.Options{Seed: seed})
		for step := range 25 {
			visit(fmt.Sprint("seed ", seed, ", step ", step), g, events, &dice)
			legal := g.Legal()
			if len(legal) == 0 {
				break
			}
			events = must(g.Act(legal[dice.Index(len(legal))]))
		}
	}
}

func TestEveryEventAndPromptHasItsTextAndTheRecapTellsTheSame(t *testing.T) {
	told := 0
	eachStep(t, func(at string, g *engine.Game, events []engine.Event, _ *rng.Rand) {
		b := g.View().Battle
		if b == nil {
			return
		}
		texts := []string{b.Text}
		if b.Window != nil {
			texts = append(texts, b.Window.Text)
		} else if b.Choosing != nil {
			texts = append(texts, b.Choosing.Text)
		}
		events = slices.DeleteFunc(events, func(e engine.Event) bool { return !e.Type.InBattle() })
		for _, e := range events {
			texts, told = append(texts, e.Text), told+1
		}
		if slices.ContainsFunc(texts, func(s string) bool { return s == "" || strings.Contains(s, "{") }) {
			t.Fatalf("%s: one of these is not a sentence: %q", at, texts)
		}
		again := bridge.Open(bridge.Session(g).Content())
		must(again.Load(g.Save()))
		fights := again.Recap().Fights
		log := fights[len(fights)-1].Log
		if len(log) < 600 && !reflect.DeepEqual(log[len(log)-len(events):], events) {
			t.Fatalf("%s: it was told as\n%q\nand the recap has\n%q", at, logOf(events), logOf(log))
		}
		if !reflect.DeepEqual(again.View().Battle, b) {
			t.Fatalf("%s: the prompt reads otherwise after a load", at)
		}
	})
	if told < 1000 {
		t.Errorf("only %d events were told", told)
	}
}

func TestAnActionHasARefusalExactlyWhenActRefusesIt(t *testing.T) {
	var earlier []engine.Action // which were legal at other prompts, or in other games
	eachStep(t, func(at string, g *engine.Game, _ []engine.Event, dice *rng.Rand) {
		legal := g.Legal()
		earlier = append(earlier, legal...)
		for range 20 {
			a := earlier[max(0, len(earlier)-1-dice.Index(60))]
			why := g.WhyNot(a)
			if (why == nil) != slices.Contains(legal, a) {
				t.Fatalf("%s: %+v has the refusal %+v, and these are legal: %+v", at, a, why, legal)
			}
			if why == nil || len(legal) == 0 {
				continue
			}
			if _, err := g.Act(a); err == nil || why.Text == "" || err.Error() != why.Text {
				t.Fatalf("%s: %+v has the refusal %+v, and Act says %v", at, a, why, err)
			}
		}
	})
}

func TestATranslatedSentenceIsPreferredToAnUntranslatedYou(t *testing.T) {
	files := maps.Clone(yard)
	files["locale/fr.po"] = `msgctxt "engine/log-draws"
msgid "{owner} draws {name}."
msgstr "{owner} pioche {name}."`
	events := bridge.Open(files.Compile(t)).Start(engine.Options{Lang: "fr"})
	if log := logOf(events); !slices.Contains(log, "Ada pioche Keg.") || !slices.Contains(log, "# Your turn.") {
		t.Errorf("the log is %q", log)
	}
}

func TestPlacesInWords(t *testing.T) {
	g := bridge.Open(testkit.Load(t, testkit.Root(t, "clients/testdata/armoury")))
	g.Serve([]byte(`{"op": "start", "battle": {"position": {"players": [{"hand": [{"id": 3, "card": "rat"}],
		"board": [{"id": 4, "card": "ox"}, {"id": 5, "card": "axe"}, {"id": 6, "card": "scribe"}]}, {}]}}}`))
	want := []string{"left of Ox", "between Ox and Scribe", "right of Scribe"}
	if got := g.View().Battle.Places; !slices.Equal(got, want) {
		t.Errorf("the places are %q", got)
	}
	if got := g.Say(engine.Action{Type: engine.ActionPlayCard, Source: 3, Place: 2}); got != "Play Rat, "+want[1] {
		t.Errorf("the play is %q", got)
	}
	if theirs, _ := g.Battle().View(2); theirs.Places != nil {
		t.Errorf("the other player is told of %q", theirs.Places)
	}
}
