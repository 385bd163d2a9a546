package pack

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/examples/extensions/rules"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

func mustEncode(t testing.TB, content *game.Content) []byte {
	t.Helper()
	packed, err := Encode(content)
	if err != nil {
		t.Fatal(err)
	}
	return packed
}

// filler gives every field that a type reaches a value of its own.
type filler struct {
	t      *testing.T
	count  int
	within map[reflect.Type]bool
}

func (f *filler) fill(v reflect.Value, path string) {
	if f.within[v.Type()] {
		return
	}
	f.within[v.Type()] = true
	defer delete(f.within, v.Type())
	f.count++
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(int64(-1-f.count%100) << (v.Type().Bits() - 8))
	case v.CanUint():
		v.SetUint(uint64(255-f.count%100) << (v.Type().Bits() - 8))
	case v.CanFloat():
		v.SetFloat(float64(f.count) / 3)
	case kind == reflect.String:
		v.SetString(path + "\xff")
	case kind == reflect.Struct:
		for i := range v.NumField() {
			f.fill(settable(v.Field(i)), path+"."+v.Type().Field(i).Name)
		}
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fallthrough
	case kind == reflect.Array:
		for i := range v.Len() {
			f.fill(v.Index(i), path)
		}
	case kind == reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		f.fill(key, path)
		f.fill(value, path)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		f.fill(v.Elem(), path)
	case path != "Content.Battle.Customs.Run" && path != "Content.Events.Events.Conditions.Custom":
		f.t.Errorf("%s is a %s, which an export would lose; keep content plain data", path, v.Type())
	}
}

func TestNoFieldOfContentIsLost(t *testing.T) {
	content := &game.Content{}
	(&filler{t: t, within: map[reflect.Type]bool{}}).fill(reflect.ValueOf(content).Elem(), "Content")
	if got, err := decode(mustEncode(t, content)[len(magic)+32:]); err != nil || !reflect.DeepEqual(got, content) {
		t.Errorf("the content came back changed, or with %v", err)
	}
}

func TestWhatWasSharedStaysShared(t *testing.T) {
	content := testkit.Deck(t, "question\nA?\nB?\nC?")
	content.Deck.Cards[1].Face = content.Deck.Cards[0].Face
	got, err := Decode(mustEncode(t, content))
	if cards := got.Deck.Cards; err != nil || cards[0].Face != cards[1].Face || cards[0].Face == cards[2].Face {
		t.Errorf("the faces are %p, %p and %p; %v", cards[0].Face, cards[1].Face, cards[2].Face, err)
	}
}

// transcript is all that a client sees of some random play.
func transcript(content *game.Content, seed uint64) []byte {
	session, dice := bridge.Open(content), rand.New(rand.NewPCG(seed, 1))
	session.Start(engine.Options{Seed: seed})
	seen := save.Encode(session.Describe())
	for range 40 {
		if legal := session.Legal(); len(legal) > 0 {
			seen = append(seen, session.Serve(fmt.Appendf(nil, `{"op": "act", "action": %s}`, save.Encode(legal[dice.IntN(len(legal))])))...)
		}
	}
	return append(seen, save.Encode(bridge.Session(session).Save())...)
}

func TestUnpackedGamesPlayTheSame(t *testing.T) {
	games := map[string]func() *game.Content{}
	for _, pattern := range []string{"examples/*", "examples/*/game", "templates/*"} {
		manifests, _ := filepath.Glob(testkit.Root(t, pattern+"/cardloom.toml"))
		for _, manifest := range manifests {
			games[manifest] = func() *game.Content {
				content, _ := compile.ReadPath(filepath.Dir(manifest), bridge.Extensions(rules.Extensions)...).Playable()
				return content
			}
		}
	}
	for seed := range uint64(5) {
		games[fmt.Sprint("battle ", seed)] = func() *game.Content { return testkit.RandomBattle(seed).Compile(t) }
		games[fmt.Sprint("story ", seed)] = func() *game.Content { return testkit.RandomGame(seed).Compile(t) }
	}
	for name, read := range games {
		content := read()
		packed := mustEncode(t, content)
		got, err := Decode(packed, bridge.Extensions(rules.Extensions)...)
		switch {
		case err != nil:
			t.Errorf("%s: %v", name, err)
		case !NeedsExtensions(content) && !reflect.DeepEqual(got, content):
			t.Errorf("%s came back changed", name)
		case !bytes.Equal(mustEncode(t, read()), packed):
			t.Errorf("%s gives other bytes when it is read again", name)
		case !bytes.Equal(transcript(got, 7), transcript(content, 7)):
			t.Errorf("%s plays differently", name)
		}
	}
}

func TestWhatCannotBeUnpackedIsRefused(t *testing.T) {
	folder := testkit.Root(t, "examples/extensions/game")
	content, _ := compile.ReadPath(folder, bridge.Extensions(rules.Extensions)...).Playable()
	packed := mustEncode(t, content)
	if _, err := Decode(packed); err == nil || !strings.Contains(err.Error(), `"steal"`) {
		t.Errorf("with no extensions: %v", err)
	}
	changed := bytes.Replace(packed, []byte("steal"), []byte("steel"), 1)
	for _, damaged := range [][]byte{nil, packed[:20], packed[:len(packed)-1], changed, []byte("<!doctype html>")} {
		if _, err := Decode(damaged, bridge.Extensions(rules.Extensions)...); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%d bytes gave %v", len(damaged), err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(mustEncode(f, testkit.Deck(f, "question,conditions\nA?,gold>1"))[len(magic)+32:])
	f.Fuzz(func(t *testing.T, data []byte) {
		if content, err := decode(data); err == nil {
			mustEncode(t, content)
		}
	})
}
