package protocol_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/protocol"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestAWrongFileIsRefusedInOneTranslatedSentenceAndChangesNothing(t *testing.T) {
	s := author(testkit.Load(t, testkit.Root(t, "examples/siege")), 1)
	other := author(testkit.Load(t, testkit.Root(t, "examples/kingdom")), 1)
	own, w := save.Encode(s.Save()), &text.Words
	with := func(field, value string) string {
		var fields map[string]json.RawMessage
		if err := json.Unmarshal(own, &fields); err != nil {
			t.Fatal(err)
		}
		fields[field] = json.RawMessage(value)
		return string(save.Encode(fields))
	}
	s.SetLanguage("fr")
	for _, c := range []struct {
		file string
		says text.Message
		is   error
	}{
		{string(save.Encode(other.Save())), w.SaveOfOtherGame, game.ErrOtherGame},
		{with("format", "99"), w.SaveNewer, save.ErrNewer},
		{string(s.Recording().File()), w.SaveIsRecording, game.ErrDamaged},
		{with("world", "{}"), w.SaveDamaged, game.ErrDamaged},
		{with("deck", "7"), w.SaveDamaged, game.ErrDamaged},
		{with("generator", `"many"`), w.SaveDamaged, game.ErrDamaged},
		{string(own[:90]), w.SaveDamaged, game.ErrDamaged},
		{`{"name": "my-package"}`, w.SaveDamaged, game.ErrDamaged},
		{"null", w.SaveDamaged, game.ErrDamaged},
		{"", w.SaveDamaged, game.ErrDamaged},
	} {
		saved, err := s.Decode([]byte(c.file))
		if err == nil {
			_, err = s.Load(saved)
		}
		refusal, _ := errors.AsType[*protocol.Error](err)
		want := s.Catalog().Lookup(c.says)
		if !errors.Is(err, c.is) || refusal.Message != want || want == c.says.Source || refusal.Detail == "" {
			t.Errorf("%.60s gave %#v, want %q", c.file, err, want)
		}
		if json.Valid([]byte(c.file)) {
			reply := string(s.Serve([]byte(`{"op": "load", "save": ` + c.file + `}`)))
			if !strings.Contains(reply, want) {
				t.Errorf("%.60s was served as %.200s, want %q", c.file, reply, want)
			}
		}
		sameBytes(t, "the game", save.Encode(s.Save()), own)
	}
}
