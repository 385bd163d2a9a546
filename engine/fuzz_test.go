package engine_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"html"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

var jsonScalar = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|-?\d+|true|false`)

// withScalar replaces one key or value of a file. Changing bytes alone seldom leaves it JSON.
func withScalar(file []byte, nth uint16, other string) []byte {
	all := jsonScalar.FindAllIndex(file, -1)
	if len(all) == 0 || other == "" {
		return file
	}
	at := all[int(nth)%len(all)]
	return bytes.Join([][]byte{file[:at[0]], []byte(other), file[at[1]:]}, nil)
}

// quickFight is a battle whose enemy does not search, which would take all of a fuzzer's time.
func quickFight(f *testing.F) *game.Content {
	files := testkit.RandomBattle(2)
	for name, text := range files {
		files[name] = strings.Replace(text, `"id":"ogre"`, `"id":"ogre","ai":"random"`, 1)
	}
	if maps.Equal(files, testkit.RandomBattle(2)) {
		f.Fatal("the battle has no ogre")
	}
	return files.Compile(f)
}

// fuzzStored fuzzes what is stored of a game with a deck, of one with events alone, and of a fight.
func fuzzStored(f *testing.F, store func(*engine.Game) []byte, open func(*game.Content, []byte) *engine.Game) {
	games := []*game.Content{testkit.RandomEvents(3).Compile(f), testkit.RandomEvents(4).Compile(f), quickFight(f)}
	for which, content := range games {
		s, player := author(content, 1), rng.Rand(1)
		for step, other := range []string{"", "-1", "2147483647", `""`, "null", `"ann"`, "{}", "[]", "0", `"e1"`} {
			if legal := s.Legal(); len(legal) > 0 {
				must(s.Act(legal[player.Index(len(legal))]))
			}
			f.Add(uint8(which), store(s), uint16(step*7), other)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, file []byte, nth uint16, other string) {
		content := games[int(which)%len(games)]
		s := open(content, withScalar(file, nth, other))
		if s == nil {
			return
		}
		for i := 0; i < 8 && len(s.Legal()) > 0; i++ {
			if reply := s.Serve(act(s.Legal()[i%len(s.Legal())])); !bytes.HasPrefix(reply, []byte(`{"ok":true`)) {
				t.Fatalf("a legal action gave %s", reply)
			}
		}
		if again, _ := reloaded(s, content); bridge.Session(again).Save().Hash != bridge.Session(s).Save().Hash {
			t.Error("what was loaded cannot be saved as it is")
		}
	})
}

// Whatever loads must play on, and save again.
func FuzzLoadSave(f *testing.F) {
	fuzzStored(f, func(s *engine.Game) []byte { return s.Save() }, func(content *game.Content, file []byte) *engine.Game {
		saved, err := save.Decode(file)
		if err != nil {
			return nil
		}
		return resumed(content, saved)
	})
}

func FuzzReplay(f *testing.F) {
	fuzzStored(f, func(s *engine.Game) []byte { return bridge.Session(s).Recording().File() }, func(content *game.Content, file []byte) *engine.Game {
		recording, err := save.DecodeRecording(file)
		if err != nil {
			return nil
		}
		s := resumed(content, recording.Start)
		for i := 0; s != nil && i < len(recording.Steps); i++ {
			_ = bridge.Session(s).Repeat(recording.Steps[i]) // a step that differs must do no harm either
		}
		return s
	})
}

func resumed(content *game.Content, saved *save.Save) *engine.Game {
	s := bridge.Open(content)
	if _, err := bridge.Session(s).Resume(saved); err != nil {
		return nil
	}
	return s
}

// FuzzPlaceholders shows one text as a question, a caption, a reply and an event's text.
func FuzzPlaceholders(f *testing.F) {
	f.Add("<monarch> owes <ann.title> {gold} <i>and</i> <bearer.wit>{mark}{hero.name}<ann.vote><{seen_a}>")
	f.Fuzz(func(t *testing.T, written string) {
		var table strings.Builder
		if err := csv.NewWriter(&table).WriteAll([][]string{
			{"card", "bearer", "question", "yes", "answer_yes", "yes_gold", "yes_custom"}, {"a", "anyone", written, written, written, "1", "event:e"},
		}); err != nil {
			t.Fatal(err)
		}
		escaped := html.EscapeString(written)
		content, _ := compile.Folder(testkit.Files{
			"cast.csv": "id,title,wit\nann,Cook,1\nbo,,2", "deck/a.csv": table.String(),
			"events/a.xml": `<event name="e"><role name="mark"/><text>` + escaped + `</text><choice text="` + escaped + `" reply="` + escaped + `"/></event>`,
		}.FS(), "test")
		if content == nil {
			return
		}
		s := author(content, 1)
		for range 3 {
			if reply := s.Serve(act(s.Legal()[0])); !json.Valid(reply) || !bytes.HasPrefix(reply, []byte(`{"ok":true`)) {
				t.Fatalf("the reply is %s", reply)
			}
		}
	})
}
