package engine_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestEveryFieldOfAnyEventCanBeRead(t *testing.T) {
	content := testkit.Deck(t, "question,yes_gold,yes_custom\nFeast?,-50,sfx_bell\n")
	var lines []string
	events := must(engine.New(bridge.Content(content), engine.Options{}).Act(engine.Decide(1)))
	for _, event := range events {
		lines = append(lines, fmt.Sprintln(event.Type, event.Name, event.From, "to", event.To, event.Subject, event.Card))
	}
	if want := []string{"PillarChanged gold 50 to 0 0 \n", "Cue sfx_bell 0 to 0 0 \n"}; !slices.Equal(lines, want) {
		t.Errorf("got %q, want %q", lines, want)
	}
}

func TestAnEventsJSONHasTheNumbersOfItsTypeEvenIfZero(t *testing.T) {
	for want, event := range map[string]engine.Event{
		`{"type":"Cue","name":"bell"}`:                                {Type: engine.EventCue, Name: "bell"},
		`{"type":"PillarChanged","name":"gold","from":5,"to":0}`:      {Type: engine.EventPillarChanged, Name: "gold", From: 5},
		`{"type":"BattleEnded","winner":0}`:                           {Type: engine.EventBattleEnded, Winner: new(0)},
		`{"type":"Draw","subject":0,"other":0,"amount":0,"player":2}`: {Type: engine.EventDraw, Player: 2},
	} {
		var back engine.Event
		got := must(json.Marshal(event))
		if err := json.Unmarshal(got, &back); err != nil || string(got) != want || !reflect.DeepEqual(back, event) {
			t.Errorf("got %s and %+v, want %s; %v", got, back, want, err)
		}
	}
}

// constants returns the values of the string constants that a file declares, whose names start with a prefix.
func constants(file, prefix string) (values []string) {
	declared := regexp.MustCompile(`(?m)^\t` + prefix + `\w+ +(?:\w+ +)?= "(\w+)"`)
	for _, match := range declared.FindAllSubmatch(must(os.ReadFile(file)), -1) {
		values = append(values, string(match[1]))
	}
	return values
}

func TestEveryEventActionAndLevelHasAConstant(t *testing.T) {
	storyEvents := slices.DeleteFunc(constants("../internal/core/save/recap.go", ""), func(name string) bool {
		return name == save.Health || name == save.MaxHealth
	})
	for _, c := range []struct{ declared, named []string }{
		{constants("events.go", "Event"), battle.EventNames[:battle.BattleStarted]},
		{constants("events.go", "Event"), battle.EventNames[battle.Watchable:]},
		{constants("events.go", "Event"), storyEvents},
		{constants("action.go", "Action"), battle.ActionNames},
		{constants("hint.go", "Level"), ai.LevelNames},
	} {
		lacking := slices.DeleteFunc(slices.Clone(c.named), func(name string) bool { return slices.Contains(c.declared, name) })
		if len(c.named) == 0 || len(lacking) > 0 {
			t.Errorf("of %q, engine has no constant for %q", c.named, lacking)
		}
	}
}

func TestAPositionHasEveryFieldOfTheBattlersOwn(t *testing.T) {
	tags := func(values ...any) (all []string) {
		for _, value := range values {
			for _, field := range reflect.VisibleFields(reflect.TypeOf(value)) {
				if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); !field.Anonymous {
					all = append(all, name)
				}
			}
		}
		return all
	}
	public := tags(engine.Position{}, engine.PositionPlayer{}, engine.PositionCard{})
	if own := tags(battle.Position{}, battle.PositionPlayer{}, battle.PositionCard{}); !slices.Equal(public, own) {
		t.Errorf("engine has %q, and the battler %q", public, own)
	}
}

func TestErrorsCanBeToldApart(t *testing.T) {
	content := bridge.Content(testkit.Deck(t, "question,yes_custom\nLeave?,end:gone\n"))
	failure := func(_ any, err error) error { return err }
	player, author := engine.New(content, engine.Options{}), engine.New(content, engine.Options{Author: true})
	over := player.Clone()
	must(over.Act(engine.Decide(1)))
	failures := map[engine.ErrorCode]error{
		engine.ErrNoGame:        failure(engine.Open(content).Act(engine.Decide(1))),
		engine.ErrIllegalAction: failure(player.Act(engine.Action{Type: engine.ActionEndTurn})),
		engine.ErrGameOver:      failure(over.Act(engine.Decide(1))),
		engine.ErrAuthorOnly:    player.Undo(),
		engine.ErrNothingToUndo: author.Undo(),
		engine.ErrBadOutcome:    failure(author.Set("gold=")),
		engine.ErrBadSave:       failure(player.Load([]byte("{}"))),
		engine.ErrBadRecording:  failure(player.Replay(player.Save())),
		engine.ErrNoBattle:      failure(player.Hint("")),
		engine.ErrBadRequest:    failure(engine.NewBattle(content, engine.Fight{}, 1)),
	}
	for code, err := range failures {
		if refusal, is := errors.AsType[*engine.Error](err); !is || refusal.Code != code {
			t.Errorf("got %#v, want %s", err, code)
		}
		for other := range failures {
			if errors.Is(err, other) != (other == code) {
				t.Errorf("errors.Is confuses %s and %s", code, other)
			}
		}
	}
}

func TestAGameThatHasNotStartedCanBeAskedAnything(t *testing.T) {
	g := bridge.Open(testkit.Load(t, testkit.Root(t, "examples/siege"))).Clone()
	if g.Started() || g.View().Mode != "" || len(g.Legal())+len(g.Rulers())+len(g.Recap().Events) > 0 ||
		g.Save() != nil || g.Recording() != nil || g.Battle() != nil || g.PreviewCard("") != nil || g.Describe().Title == "" {
		t.Error("it shows something of a game in play")
	}
	if _, err := g.Odds(engine.Query{}); !errors.Is(err, engine.ErrNoGame) {
		t.Errorf("odds gave %v", err)
	}
}

// Twins are sent the same requests, and must answer alike, while a third clone is played otherwise.
func TestACloneStandsApartAndPlaysTheSame(t *testing.T) {
	for _, name := range []string{"kingdom", "siege"} {
		g, r := author(testkit.Load(t, testkit.Root(t, "examples/"+name)), 5), rng.Rand(1)
		next := func(g *engine.Game) []byte {
			legal := g.Legal()
			switch pick := r.Index(10); {
			case pick == 0 || len(legal) == 0:
				return []byte(`{"op": "undo"}`)
			case pick == 1:
				return fmt.Appendf(nil, `{"op": "set", "do": "novel%d+1"}`, r.Index(9))
			}
			return fmt.Appendf(nil, `{"op": "act", "action": %s}`, must(json.Marshal(legal[r.Index(len(legal))])))
		}
		for range 12 {
			twin, stray := g.Clone(), g.Clone()
			for range 5 {
				request := next(g)
				want := g.Serve(request)
				stray.Serve(next(stray))
				if got := twin.Serve(request); !bytes.Equal(got, want) {
					t.Fatalf("%s: to %s the clone answers\n%s\nand the game\n%s", name, request, got, want)
				}
			}
			if !bytes.Equal(twin.Recording(), g.Recording()) || !bytes.Equal(twin.Save(), g.Save()) {
				t.Fatalf("%s: the clone has another history", name)
			}
			must(stray.Replay(stray.Recording()))
		}
	}
}

func TestServeKnowsEveryTypeOfAction(t *testing.T) {
	game := bridge.Open(example(t, "kingdom"))
	game.Start(engine.Options{})
	for _, kind := range constants("action.go", "Action") {
		reply := game.Serve([]byte(`{"op":"act","action":{"type":"` + kind + `"}}`))
		if strings.Contains(string(reply), "no action has the type") {
			t.Errorf("%s got %s", kind, reply)
		}
	}
}
