package engine_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

type anyReply struct {
	OK    bool
	Error engine.Error
}

func TestRefusalsHaveACodeAndSayWhy(t *testing.T) {
	s := author(testkit.Deck(t, orchard), 1)
	for request, want := range map[string]string{
		`{"op": "view"`:                        "bad_request: not whole JSON",
		`[]`:                                   "bad_request: not an object",
		`{}`:                                   `bad_request: needs an "op"`,
		`{"op": "veiw"}`:                       `unknown_op: did you mean "view"`,
		`{"op": "start", "author": "yes"}`:     `bad_request: "author" cannot be this string`,
		`{"op": "start", "seed": -1}`:          "bad_request: a seed is",
		`{"op": "start", "seed": 1.5}`:         "bad_request: a seed is",
		`{"op": "undo"}`:                       "nothing_to_undo: nothing has been played",
		`{"op": "set"}`:                        `bad_request: needs a "do"`,
		`{"op": "set", "do": ">_friut"}`:       `bad_outcome: did you mean "_fruit"`,
		`{"op": "load", "save": {}}`:           "bad_save: not a save",
		`{"op": "load", "save": {"format":9}}`: "bad_save: newer Cardloom",
		`{"op": "act", "action": {"type": "Decide"}}`:                        "bad_request: exactly the fields",
		`{"op": "act", "action": {"type": "Decide", "sign": 1, "hero": ""}}`: "bad_request: exactly the fields",
		`{"op": "act", "action": {"type": "Decide", "sign": 257}}`:           `illegal_action: these are: [{"type":"Decide","sign":1}`,
		`{"op": "view", "pad": "` + strings.Repeat(" ", engine.MaxRequest):   "too_large: 32 MiB",
	} {
		var reply anyReply
		code, says, _ := strings.Cut(want, ": ")
		if err := json.Unmarshal(s.Serve([]byte(request)), &reply); err != nil || reply.OK || string(reply.Error.Code) != code || !strings.Contains(reply.Error.Message+reply.Error.Detail, says) {
			t.Errorf("%.60s gave %+v, want %s", request, reply, want)
		}
	}
}

func TestAClientWhoseEveryNumberIsAFloatIsUnderstood(t *testing.T) {
	content := testkit.Deck(t, orchard)
	exact, floating := author(content, 1), author(content, 1)
	number := regexp.MustCompile(`(:\d+)([,}])`)
	for _, request := range []string{
		`{"op":"start","seed":7}`, `{"op":"act","action":{"type":"Decide","sign":1}}`,
		`{"op":"load","save":` + string(save.Encode(bridge.Session(author(content, 2)).Save())) + `}`,
	} {
		sameBytes(t, request, floating.Serve(number.ReplaceAll([]byte(request), []byte("$1.0$2"))), exact.Serve([]byte(request)))
	}
	if got := string(save.Tidy([]byte(`{"a":"1.0 \" 2.0,","b":[3.0,4.05]}`))); got != `{"a":"1.0 \" 2.0,","b":[3,4.05]}` {
		t.Errorf("got %s", got)
	}
}

func TestEmptyListsAndMapsAreSent(t *testing.T) {
	s := bridge.Open(testkit.Deck(t, "question\nWell?"))
	for _, c := range [][2]string{
		{`{"op": "describe"}`, `"legal":[],"events":[],"content":{"title":"test","language":"en","cards":1,"pillars":[],"cast":[],"effects":[],"objectives":[],"actions":[],"battle_cards":[]`},
		{`{"op": "view"}`, `"no_game"`},
		{`{"op": "start", "author": true}`, `"dots":{}}},"pillars":{},"resources":[],"reply":"","effects":[],"objectives":[]`},
		{`{"op": "odds"}`, `"cast":{}`},
		{`{"op": "odds"}`, `"why_not":{}`},
		{`{"op": "rulers"}`, `"rulers":[]`},
		{`{"op": "recording"}`, `"steps":[]`},
	} {
		if reply := string(s.Serve([]byte(c[0]))); !strings.Contains(reply, c[1]) || strings.Contains(reply, "null") {
			t.Errorf("%s gave %s, want %s", c[0], reply, c[1])
		}
	}
}

func TestAPlayerLearnsNoDirectionNorVariable(t *testing.T) {
	var replies [2]string
	for i, row := range []string{"-20,secret=1", "20,secret=2"} {
		s := bridge.Open(testkit.Deck(t, "card,question,no_gold,yes_custom\na,Well?,"+row))
		replies[i] = string(s.Serve([]byte(`{"op": "start"}`))) + string(s.Serve([]byte(`{"op": "act", "action": {"type": "Decide", "sign": 1}}`)))
	}
	if replies[0] != replies[1] || strings.Contains(replies[0], "secret") {
		t.Errorf("the replies differ or tell:\n%s\n%s", replies[0], replies[1])
	}
}

func TestEveryStringThatAPlayerReadsGoesThroughTheCatalogue(t *testing.T) {
	for _, path := range []string{"templates/deck", "templates/events"} {
		checkCatalogue(t, testkit.Load(t, testkit.Root(t, path)))
	}
}

func checkCatalogue(t *testing.T, content *game.Content) {
	// A language whose every word is made of Ж, with the markup kept.
	word := regexp.MustCompile(`[A-Za-z]+`)
	catalog := &text.Catalog{Forms: map[text.Key][]string{}}
	for _, m := range slices.Concat(content.Messages(), text.Messages(text.Words)) {
		catalog.Forms[m.Key] = []string{testkit.Reworded(m.Source, func(s string) string { return word.ReplaceAllString(s, "Ж") })}
	}
	testkit.AddCatalog(content, "xx", catalog)
	s, player := bridge.Open(content), rng.Rand(1)
	forPlayers := regexp.MustCompile(`"(?:title|label|description|monarch|epitaph|epilogue|reply|question|speaker|caption|text)":"([^"]*)"`)
	var shown []string
	for step := range uint64(500) {
		if !s.Started() || len(s.Legal()) == 0 {
			s.Start(engine.Options{Lang: "xx", Seed: step})
		}
		must(s.Act(s.Legal()[player.Index(len(s.Legal()))]))
		for _, match := range forPlayers.FindAllSubmatch(save.Encode([]any{s.View(), s.Describe(), s.Rulers()}), -1) {
			shown = append(shown, string(match[1]))
		}
	}
	if all := strings.Join(shown, "\n"); strings.Count(all, "Ж") < 5000 || regexp.MustCompile(`[a-z]`).MatchString(all) {
		t.Errorf("untranslated: %q", regexp.MustCompile(`.*[a-z].*`).FindString(all))
	}
}

func FuzzServe(f *testing.F) {
	content := testkit.RandomEvents(3).Compile(f)
	played, player := author(content, 1), rng.Rand(1)
	for range 30 {
		request := randomRequest(played, &player)
		played.Serve(request)
		f.Add(request)
	}
	f.Add(save.Encode(map[string]any{"op": "load", "save": bridge.Session(played).Save()}))
	f.Fuzz(func(t *testing.T, request []byte) {
		s := author(content, 1)
		before := bridge.Session(s).Save().Hash
		var reply anyReply
		if err := json.Unmarshal(s.Serve(request), &reply); err != nil {
			t.Fatal(err)
		}
		if !reply.OK && bridge.Session(s).Save().Hash != before {
			t.Error("a refused request changed the game")
		}
		for i := 0; i < 5 && len(s.Legal()) > 0; i++ {
			must(s.Act(s.Legal()[0]))
		}
		if _, matched := replay(content, bridge.Session(s).Recording().File()); matched != len(bridge.Session(s).Recording().Steps) {
			t.Errorf("only %d steps replay", matched)
		}
	})
}
