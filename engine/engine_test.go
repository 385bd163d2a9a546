package engine_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/testkit"
	"github.com/cardloom/cardloom/load"
)

func TestTypedCallsAndJSONDriveTheSameGame(t *testing.T) {
	content, findings := load.Path(testkit.Root(t, "templates/deck"))
	if len(findings) > 0 {
		t.Fatal(findings)
	}
	typed, spoken := engine.New(content, engine.Options{Seed: 3, Author: true}), engine.New(content, engine.Options{Seed: 3, Author: true})
	start := typed.Save()
	if _, err := typed.Set(">raid"); err != nil {
		t.Fatal(err)
	}
	if odds, _ := typed.Odds(engine.Query{}); odds.Odds["raid"] != 1 {
		t.Errorf("odds = %v", odds.Odds)
	}
	if _, err := typed.Act(typed.Legal()[0]); err != nil {
		t.Fatal(err)
	}
	spoken.Serve([]byte(`{"op": "set", "do": ">raid"}`))
	spoken.Serve([]byte(`{"op": "act", "action": {"type": "Decide", "sign": 1}}`))
	if !bytes.Equal(typed.Save(), spoken.Save()) || typed.View().Card.Key != "_spoils" {
		t.Errorf("the games differ:\n%s\n%s", typed.Save(), spoken.Save())
	}
	if err := typed.Undo(); err != nil || typed.View().Card.Key != "raid" {
		t.Errorf("undo: %v, %s", err, typed.View().Card.Key)
	}
	if _, err := typed.Load(start); err != nil || !bytes.Equal(typed.Save(), start) {
		t.Errorf("load: %v", err)
	}
	if _, err := typed.Load([]byte("{}")); err == nil || !strings.Contains(err.Error(), "not a save") {
		t.Errorf("loading {} gave %v", err)
	}
	if title := typed.Describe().Title; title != "My Kingdom" {
		t.Errorf("title = %q", title)
	}
}

func TestAGameWithErrorsHasNoContent(t *testing.T) {
	content, findings := load.FS(testkit.Files{"deck/a.csv": "question,weight\nWell?,heavy"}.FS())
	if content != nil || len(findings) != 1 || findings[0].Cell != "B2" {
		t.Errorf("got %v, %v", content, findings)
	}
}
