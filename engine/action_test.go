package engine_test

import (
	"errors"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/load"
)

func TestAnActionOfAnyTypeIsRefusedWithoutAPanic(t *testing.T) {
	content, _ := load.FS(court)
	game := engine.New(content, engine.Options{Seed: 1})
	for _, kind := range []engine.ActionType{"Dance", "\x01", "\xff"} {
		if _, err := game.Act(engine.Action{Type: kind}); !errors.Is(err, engine.ErrIllegalAction) {
			t.Errorf("%q gave %v", kind, err)
		}
	}
}
