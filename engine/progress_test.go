package engine_test

import (
	"slices"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestGoalsAreTheObjectivesWhoseParentIsAchieved(t *testing.T) {
	g := bridge.Open(testkit.Files{
		"deck/cards.csv":      "card,weight,question\nask,1,Well?",
		"deck/objectives.csv": "name,parent,conditions\nchild,parent,age>90\nother,,age>90\nparent,,age>0",
	}.Compile(t))
	g.Start(engine.Options{})
	for _, want := range [][]string{{"other", "parent"}, {"child", "other"}} {
		if got := g.View().Goals; !slices.Equal(got, want) {
			t.Errorf("the goals are %v, want %v", got, want)
		}
		if _, err := g.Act(engine.Decide(1)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestABuiltInEpitaphCountsAsADeathOnlyOnceMet(t *testing.T) {
	g := bridge.Open(testkit.Load(t, testkit.Root(t, "examples/kingdom")))
	g.Start(engine.Options{})
	if got, want := g.Deaths(), (engine.Deaths{Total: g.Describe().Epitaphs}); got != want || want.Total == 0 {
		t.Errorf("kingdom starts with %+v, want %+v", got, want)
	}

	g = bridge.Open(testkit.Deck(t, "card,weight,question,yes_gold,no_gold\nspend,1,Spend?,-100,-100"))
	g.Start(engine.Options{})
	if got := g.Deaths(); got != (engine.Deaths{}) {
		t.Errorf("a deck with no epitaph starts with %+v", got)
	}
	for range 4 {
		if _, err := g.Act(g.Legal()[0]); err != nil {
			t.Fatal(err)
		}
	}
	if got := g.Deaths(); len(g.Rulers()) != 2 || got != (engine.Deaths{Found: 1, Total: 1}) {
		t.Errorf("%d rulers who died alike give %+v", len(g.Rulers()), got)
	}
}

func TestOnlyACreatureThatWaitsForItsFirstTurnIsResting(t *testing.T) {
	board := []engine.PositionCard{
		{ID: 3, Card: "ditcher", Fresh: true},
		{ID: 4, Card: "ditcher", Fresh: true, Keywords: []string{"Charge"}},
		{ID: 5, Card: "ditcher"},
	}
	g := bridge.Open(testkit.Load(t, testkit.Root(t, "examples/skirmish")))
	position := engine.Position{Players: []engine.PositionPlayer{{Board: board}, {}}}
	if _, err := g.StartFight(engine.Fight{Position: &position}, engine.Options{}); err != nil {
		t.Fatal(err)
	}
	for _, card := range g.View().Battle.Players[0].Board {
		if card.Resting != (card.ID == 3) {
			t.Errorf("card %d: resting is %t", card.ID, card.Resting)
		}
	}
	for _, want := range []int{1, 1, 2, 2} {
		if got := g.View().Battle.Round; got != want {
			t.Errorf("turn %d is in round %d, want %d", g.View().Battle.Turn, got, want)
		}
		if _, err := g.Act(engine.Action{Type: engine.ActionEndTurn}); err != nil {
			t.Fatal(err)
		}
	}
}
