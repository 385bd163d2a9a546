package main

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

type object = map[string]any

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readSchema(t *testing.T) (document, definitions object) {
	document = must(jsonschema.UnmarshalJSON(bytes.NewReader(must(os.ReadFile(testkit.Root(t, schemaFile)))))).(object)
	return document, document["$defs"].(object)
}

func compiled(t *testing.T, document object, name string) *jsonschema.Schema {
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("protocol.json", document); err != nil {
		t.Fatal(err)
	}
	return compiler.MustCompile("protocol.json#/$defs/" + name)
}

func validate(schema *jsonschema.Schema, line []byte) error {
	return schema.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(line))))
}

// caller checks all that it sends and gets, and notes the ops and the types of action that were served.
type caller struct {
	*testing.T
	game           *engine.Game
	request, reply *jsonschema.Schema
	served         map[any]bool
}

type answer struct {
	OK              bool
	Legal           []object
	Save, Recording json.RawMessage
	View            struct{ Mode engine.Mode }
}

func (c caller) ask(request object) (got answer) {
	c.Helper()
	line := save.Encode(request)
	if err := validate(c.request, line); err != nil {
		c.Fatalf("the request %s: %v", line, err)
	}
	reply := c.game.Serve(line)
	if err := validate(c.reply, reply); err != nil {
		c.Fatalf("the reply to %s: %v", line, err)
	}
	if err := json.Unmarshal(reply, &got); err != nil {
		c.Fatal(err)
	}
	if got.OK {
		c.served[request["op"]] = true
		for _, action := range got.Legal {
			c.served[action["type"]] = true
		}
	}
	return got
}

// play plays at random, and at each new kind of prompt sends every other request. Some are refused.
func (c caller) play(start object, dice *rand.Rand) {
	c.ask(object{"op": "describe"})
	now := c.ask(start)
	for step, last := 0, engine.Mode(""); step < 40 && len(now.Legal) > 0; step++ {
		action := now.Legal[dice.IntN(len(now.Legal))]
		if now.View.Mode != last || step%20 == 19 {
			last = now.View.Mode
			for _, request := range []object{
				{"op": "view"}, {"op": "rulers"}, {"op": "recap"}, {"op": "piles"}, {"op": "language", "lang": "fr"},
				{"op": "hint", "level": "greedy"}, {"op": "why_not", "source": 1}, {"op": "why_not", "action": action},
				{"op": "odds"}, {"op": "odds", "action": "endofturn"}, {"op": "set", "do": "cue:bell"}, {"op": "undo"},
				{"op": "replay", "recording": c.ask(object{"op": "recording"}).Recording},
				{"op": "load", "save": c.ask(object{"op": "save"}).Save},
				{"op": "act", "action": object{"type": "Attack", "source": 1, "target": 1}},
			} {
				c.ask(request)
			}
		}
		now = c.ask(object{"op": "act", "action": action, "beats": true})
	}
}

func TestRealRequestsAndRepliesFitTheSchema(t *testing.T) {
	document, definitions := readSchema(t)
	// Unlike a client, the test allows no field that the schema does not name.
	for name, definition := range definitions {
		if definition := definition.(object); definition["type"] == "object" && opaque["save."+name] == nil {
			definition["additionalProperties"] = false
		}
	}
	c := caller{t, nil, compiled(t, document, "Request"), compiled(t, document, "Reply"), map[any]bool{}}
	for _, manifest := range must(filepath.Glob(testkit.Root(t, "examples/*/cardloom.toml"))) {
		content := testkit.Load(t, filepath.Dir(manifest))
		for seed := range uint64(2) {
			c.game = bridge.Open(content)
			c.play(object{"op": "start", "seed": seed, "author": seed%2 == 1}, rand.New(rand.NewPCG(seed, 0)))
		}
	}
	// This card has its player choose, which random play seldom comes to.
	hand := []object{{"id": 3, "card": "false_bottom"}, {"id": 4, "card": "false_bottom"}, {"id": 5, "card": "sandbag"}}
	c.game = bridge.Open(testkit.Load(t, testkit.Root(t, "examples/skirmish")))
	players := []object{{"energy": 9, "hand": hand}, {}}
	c.ask(object{"op": "start", "battle": object{"position": object{"players": players}}})
	c.ask(object{"op": "act", "action": object{"type": "PlayCard", "source": 3}})
	// No bundled game has options, places or slots.
	c.game = bridge.Open(testkit.Load(t, testkit.Root(t, "clients/testdata/armoury")))
	players[0]["hand"] = []object{{"id": 3, "card": "seek"}}
	players[0]["board"] = []object{{"id": 4, "card": "axe"}, {"id": 5, "card": "ox"}, {"id": 6, "card": "snare"}}
	c.ask(object{"op": "start", "battle": object{"position": object{"players": players}}})
	c.ask(object{"op": "act", "action": object{"type": "PlayCard", "source": 3}})
	// Nor has any a mulligan.
	c.game = bridge.Open(testkit.Load(t, testkit.Root(t, "testdata/conformance/battle/mulligan")))
	c.play(object{"op": "start", "seed": 1}, rand.New(rand.NewPCG(1, 0)))
	for _, enum := range []string{"Op", "ActionType"} {
		for _, choice := range definitions[enum].(object)["oneOf"].([]any) {
			if value := choice.(object)["const"]; !c.served[value] {
				t.Errorf("%s never came up, so it was not checked", value)
			}
		}
	}
}

func TestTheSchemaAndTheEngineRefuseTheSameRequests(t *testing.T) {
	document, _ := readSchema(t)
	schema, game := compiled(t, document, "Request"), bridge.Open(testkit.Load(t, testkit.Root(t, "examples/skirmish")))
	for line, sound := range map[string]bool{
		`{"op": "start", "seed": "18446744073709551615"}`:                                      true,
		`{"op": "start", "battle": {}}`:                                                        true,
		`{"op": "start", "battle": {"position": {"players": [{"energy": 4}, {"health": 2}]}}}`: true,
		`{"op": "act", "action": {"type": "EndTurn"}}`:                                         true,
		`{"op": "start", "seed": "seven"}`:                                                     false,
		`{"op": "start", "seed": -1}`:                                                          false,
		`{"op": "dance"}`:                                                                      false,
		`{"op": "act"}`:                                                                        false,
		`{"op": "act", "action": {"type": "Attack", "source": 3}}`:                             false,
		`{"op": "act", "action": {"type": "EndTurn", "sign": 1}}`:                              false,
		`{"op": "hint", "level": "genius"}`:                                                    false,
		`{"op": "load"}`:                                                                       false,
	} {
		game.Serve([]byte(`{"op": "start"}`))
		valid, reply := validate(schema, []byte(line)) == nil, string(game.Serve([]byte(line)))
		if valid != sound || strings.HasPrefix(reply, `{"ok":true`) != sound {
			t.Errorf("%s: the schema says %t, and the engine %.120s", line, valid, reply)
		}
	}
}
