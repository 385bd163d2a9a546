package engine_test

import (
	"math/rand/v2"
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

func TestEveryWayIntoABattlePlaysTheSameFight(t *testing.T) {
	content, _ := load.Path(testkit.Root(t, "examples/skirmish"))
	reused, _ := engine.NewBattle(content, engine.Fight{}, 99)
	for seed := range uint64(20) {
		fresh, _ := engine.NewBattle(content, engine.Fight{}, seed)
		if err := reused.Restart(engine.Fight{}, seed); err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(seed, 0))
		for legal := fresh.LegalActions(nil); len(legal) > 0; legal = fresh.LegalActions(legal[:0]) {
			if count := reused.CountActions(); count != len(legal) || reused.ExecuteAt(count) || reused.ExecuteAt(-1) {
				t.Fatalf("seed %d: %d actions are counted, and %d listed", seed, count, len(legal))
			}
			place := random.IntN(len(legal))
			if reused = reused.Clone(nil); !reused.ExecuteAt(place) || !fresh.Execute(legal[place]) {
				t.Fatalf("seed %d: %+v was refused", seed, legal[place])
			}
			want, _ := fresh.View(0)
			if got, events := reused.View(0); !reflect.DeepEqual(got, want) || len(events) > 0 {
				t.Fatalf("seed %d: after %+v the battles are\n%+v\n%+v", seed, legal[place], got, want)
			}
		}
	}
	if reused.Restart(engine.Fight{Encounter: "nowhere"}, 1) == nil {
		t.Error("an unknown encounter was started")
	}
}
