package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/pack"
	"github.com/cardloom/cardloom/internal/testkit"
	"github.com/cardloom/cardloom/load"
)

// trickGame has the spell trick, which calls a handler for each enemy creature.
func trickGame(args string) testkit.Files {
	return testkit.Files{"battle/cards.json": `[{"id": "imp", "type": "Creature", "attack": 1, "health": 9},
{"id": "newt", "type": "Creature", "health": 1},
{"id": "trick", "type": "Spell", "effects": [{"type": "Custom", "to": {"side": "enemy", "kinds": ["Creature"]},
"handler": "trick", "args": ` + args + `}]}]`}
}

func withRun(handler engine.Handler, run func(engine.Call)) engine.Extensions {
	handler.Build = func(map[string]any) (string, func(engine.Call), error) { return "trick {to}", run, nil }
	return engine.Extensions{Handlers: map[string]engine.Handler{"trick": handler}}
}

// playTrick plays it against two imps, from packed content as an export would.
func playTrick(t *testing.T, args string, extensions engine.Extensions) (*engine.Game, *engine.Content) {
	t.Helper()
	compiled, findings := compile.Folder(trickGame(args).FS(), "test", bridge.Extensions(extensions)...)
	if len(findings) > 0 {
		t.Fatal(findings)
	}
	packed, err := pack.Encode(compiled)
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := pack.Decode(packed, bridge.Extensions(extensions)...)
	if err != nil {
		t.Fatal(err)
	}
	game := bridge.Open(unpacked)
	for _, request := range []string{
		`{"op": "start", "author": true, "battle": {"position": {"players": [{"hand": [{"id": 5, "card": "trick"}]},
		  {"board": [{"id": 6, "card": "imp"}, {"id": 7, "card": "imp", "health": 5}]}]}}}`,
		`{"op": "act", "action": {"type": "PlayCard", "source": 5}}`,
	} {
		if reply := game.Serve([]byte(request)); strings.Contains(string(reply), `"error"`) {
			t.Fatalf("%s", reply)
		}
	}
	return game, bridge.Content(unpacked)
}

func boards(game *engine.Game) (all []string) {
	for _, player := range game.View().Battle.Players {
		for _, card := range player.Board {
			all = append(all, fmt.Sprintf("%s %d/%d", card.Card, card.Attack, card.Health))
		}
	}
	return all
}

func TestAHandlersStepsRunInOrderAndSurviveEachPrompt(t *testing.T) {
	const (
		bounce engine.Effect = `[{"type": "MoveCard", "zone": "hand"}, {"type": "MoveCard", "zone": "board"}]`
		ask    engine.Effect = `{"type": "OneOf", "options": [
			{"effects": [{"type": "Summon", "card": {"copy": "target"}}]},
			{"effects": [{"type": "Summon", "card": "$pet"}]}]}`
		grow   engine.Effect = `{"type": "ModifyStat", "stat": "attack", "amount": 3, "to": "previous"}`
		health engine.Amount = `{"stat": "health", "of": "target"}`
	)
	handler := engine.Handler{Effects: []engine.Effect{bounce, ask, grow}, Amounts: []engine.Amount{health}}
	game, content := playTrick(t, `{"pet": "newt"}`, withRun(handler, func(call engine.Call) {
		call.Do(bounce)
		call.Damage(call.Recipient().ID, call.Read(health)-1)
		call.Do(ask)
		call.Do(grow)
		call.For(99).Do(ask)
		call.Heal(call.Recipient().ID, 1)
	}))
	for option := range 2 {
		saved := game.Clone().Save()
		game = engine.Open(content)
		_, err := game.Load(saved)
		if err == nil {
			_, err = game.Act(game.Legal()[option])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if got, want := boards(game), []string{"imp 4/9", "newt 3/1", "imp 1/2", "imp 1/6"}; !slices.Equal(got, want) {
		t.Errorf("the boards are %q, not %q", got, want)
	}
}

func TestAHandlerListsAndRolls(t *testing.T) {
	const others engine.Filter = `{"side": "enemy", "not": "target"}`
	var listed []int
	rolls := map[int]bool{}
	playTrick(t, `{}`, withRun(engine.Handler{Filters: []engine.Filter{others}}, func(call engine.Call) {
		for _, piece := range call.List(others) {
			listed = append(listed, piece.ID)
		}
		for range 50 {
			rolls[call.Roll(4, 2)] = true
		}
	}))
	if got := fmt.Sprint(listed, rolls); got != "[7 6] map[2:true 3:true 4:true]" {
		t.Error(got)
	}
}

func TestAMistakeInAHandlersPartIsFoundAtLoad(t *testing.T) {
	for _, c := range []struct {
		effect     engine.Effect
		args, want string
	}{
		{`{"type": "Summon", "card": "nwet"}`, `{}`,
			`4:13 in this handler's Go code: no battle card is named "nwet"; did you mean "newt"?`},
		{`{"type": "Summon", "card": "$pet"}`, `{"pet": "nwet"}`,
			`4:37 no battle card is named "nwet"; did you mean "newt"?`},
		{`{"type": "Summon", "card": "$pet"}`, `{"pat": "newt"}`, `4:29 trick needs "pet" in its args; `},
		{`{"type": "Heal", "amount": 1.5}`, `{}`, `4:13 in this handler's Go code: amount`},
		{`{"type": "Heal", "amount": 1, "too": "self"}`, `{}`, `4:13 in this handler's Go code: `},
		{`{"type": "Heal"`, `{}`, `4:12 this handler's Go code declares what is not JSON`},
		{`{"type": "Custom", "handler": "trick"}`, `{}`,
			`4:13 in this handler's Go code: a handler's effects cannot use a handler`},
	} {
		extensions := withRun(engine.Handler{Effects: []engine.Effect{c.effect}}, func(engine.Call) {})
		content, f := load.FS(trickGame(c.args).FS(), extensions)
		if content != nil || len(f) != 1 ||
			!strings.HasPrefix(fmt.Sprintf("%d:%d %s; %s", f[0].Line, f[0].Column, f[0].Message, f[0].Hint), c.want) {
			t.Errorf("%s with %s: %v", c.effect, c.args, f)
		}
	}
}

func TestAMistakeThatLoadingCannotSeeIsAPanic(t *testing.T) {
	for _, c := range []struct {
		run  func(engine.Call)
		want string
	}{
		{func(c engine.Call) { c.Summon(1, "nwet") },
			`asks for the card "nwet", and there is none; did you mean "newt"?`},
		{func(c engine.Call) { c.MoveCard(6, "hnad") },
			`asks for the zone "hnad", and there is none; did you mean "hand"?`},
		{func(c engine.Call) { c.ModifyStat(6, "speed", 1) }, `asks for the stat "speed", and there is none`},
		{func(c engine.Call) { c.ModifyStat(1, "energy", 1) }, `asks to modify energy, which ModifyStat does not take`},
		{func(c engine.Call) { c.List(`{}`) }, `uses {}, which is not among its Filters`},
	} {
		func() {
			defer func() {
				if got := recover(); got != `the handler "trick", at card:trick/effects/0, `+c.want {
					t.Errorf("%v, and not: %s", got, c.want)
				}
			}()
			playTrick(t, `{}`, withRun(engine.Handler{}, c.run))
		}()
	}
}
