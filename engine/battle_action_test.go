package engine_test

import (
	"reflect"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/testkit"
	"github.com/cardloom/cardloom/load"
)

func TestBattleRefusesAnActionWithAnyStrayField(t *testing.T) {
	content, _ := load.Path(testkit.Root(t, "examples/skirmish"))
	battle, err := engine.NewBattle(content, engine.Fight{}, 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[engine.Action]()) {
		action := engine.Action{Type: engine.ActionEndTurn}
		if value := reflect.ValueOf(&action).Elem().FieldByIndex(field.Index); value.CanInt() {
			value.SetInt(1)
		} else {
			value.SetString("stray")
		}
		if battle.Clone(nil).Execute(action) {
			t.Errorf("EndTurn was played with a stray %s", field.Name)
		}
	}
	if !battle.Execute(engine.Action{Type: engine.ActionEndTurn}) {
		t.Error("a plain EndTurn was refused")
	}
}
