package battle_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

func checkShortcuts(t *testing.T, at string, s *battle.State, next battle.Action) {
	if quick, plain := s.LegalActions(nil), s.ListPlainly(); !slices.Equal(quick, plain) {
		t.Fatalf("%s: the actions are listed as\n%v, and plainly as\n%v", at, quick, plain)
	}
	quick, plain, untold := s.Clone(nil), s.Clone(nil), s.Clone(&battle.State{Untold: true})
	quick.Execute(next)
	untold.ExecuteLegal(next)
	if len(untold.Events) > 0 || !bytes.Equal(saved(untold), saved(quick)) {
		t.Fatalf("%s: %+v goes otherwise with no events:\n%s\n%s", at, next, saved(untold), saved(quick))
	}
	plain.TakeNoShortcuts()
	plain.Execute(next)
	if !bytes.Equal(saved(quick), saved(plain)) || !slices.Equal(quick.Events, plain.Events) {
		t.Fatalf("%s: %+v goes otherwise step by step:\n%s\n%s", at, next, saved(quick), saved(plain))
	}
}

func TestShortcutsChangeNothingOnRandomCards(t *testing.T) {
	eachPrompt(t, 15, func(at string, s *battle.State, next battle.Action) { checkShortcuts(t, at, s, next) })
}

// Nearly every random game has a response, which turns most shortcuts off.
func TestShortcutsChangeNothingOnRandomCardsThatNeverRespond(t *testing.T) {
	for seed := range uint64(30) {
		s := randomFight(t, seed)
		s.DropResponses()
		checkShortcutsToTheEnd(t, s, seed)
	}
}

func TestShortcutsChangeNothingOnPlainCards(t *testing.T) {
	content := testkit.Load(t, testkit.Shared(t, "conformance/locm"))
	for seed := range uint64(10) {
		checkShortcutsToTheEnd(t, game.New(content, seed).Fight.State, seed)
	}
}

func checkShortcutsToTheEnd(t *testing.T, s *battle.State, seed uint64) {
	for player := (ai.Player{Memory: ai.Memory{Rand: seed}, Level: ai.Random}); s.Result == battle.Undecided; {
		next := player.Choose(s)
		checkShortcuts(t, fmt.Sprint("seed ", seed, ", turn ", s.Turn), s, next)
		s.Execute(next)
	}
}
