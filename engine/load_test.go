package engine_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestAWrongFileIsRefusedInOneTranslatedSentenceAndChangesNothing(t *testing.T) {
	s := author(testkit.Load(t, testkit.Root(t, "examples/siege")), 1)
	other := author(testkit.Load(t, testkit.Root(t, "examples/kingdom")), 1)
	own, w := s.Save(), &text.Words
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
		{string(other.Save()), w.SaveOfOtherGame, engine.ErrOtherGame},
		{with("format", "99"), w.SaveNewer, engine.ErrNewerSave},
		{string(bridge.Session(s).Recording().File()), w.SaveIsRecording, engine.ErrDamagedSave},
		{with("world", "{}"), w.SaveDamaged, engine.ErrDamagedSave},
		{with("deck", "7"), w.SaveDamaged, engine.ErrDamagedSave},
		{with("generator", `"many"`), w.SaveDamaged, engine.ErrDamagedSave},
		{string(own[:90]), w.SaveDamaged, engine.ErrDamagedSave},
		{`{"name": "my-package"}`, w.SaveDamaged, engine.ErrDamagedSave},
		{"null", w.SaveDamaged, engine.ErrDamagedSave},
		{"", w.SaveDamaged, engine.ErrDamagedSave},
	} {
		_, err := s.Load([]byte(c.file))
		refusal, _ := errors.AsType[*engine.Error](err)
		want := bridge.Session(s).Catalog().Lookup(c.says)
		if !errors.Is(err, c.is) || refusal.Message != want || want == c.says.Source || refusal.Detail == "" {
			t.Errorf("%.60s gave %#v, want %q", c.file, err, want)
		}
		if json.Valid([]byte(c.file)) {
			reply := string(s.Serve([]byte(`{"op": "load", "save": ` + c.file + `}`)))
			if !strings.Contains(reply, want) {
				t.Errorf("%.60s was served as %.200s, want %q", c.file, reply, want)
			}
		}
		sameBytes(t, "the game", s.Save(), own)
	}
}
