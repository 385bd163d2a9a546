package engine_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/load"
)

// This looks one action ahead for a win.
func ExampleBattle() {
	content, findings := load.FS(fstest.MapFS{
		"battle/cards.json": {Data: []byte(`{"id": "spark", "type": "Spell", "cost": 1,
			"target": {"kinds": ["Player"]}, "effects": [{"type": "Damage", "amount": 3}]}`)},
		"battle/characters.json": {Data: []byte(`{"id": "mage", "deck": [{"card": "spark", "count": 9}]}`)},
		"battle/enemies.json":    {Data: []byte(`{"id": "rat", "health": 2}`)},
		"battle/encounters.json": {Data: []byte(`{"id": "cellar", "enemy": "rat"}`)},
	})
	if content == nil {
		log.Fatal(findings)
	}
	battle, err := engine.NewBattle(content, engine.Fight{Encounter: "cellar"}, 1)
	if err != nil {
		log.Fatal(err)
	}
	var ahead *engine.Battle
	for _, action := range battle.LegalActions(nil) {
		ahead = battle.Clone(ahead)
		ahead.Execute(action)
		if winner, over := ahead.Winner(); over && winner == battle.ToAct() {
			view, _ := ahead.View(1)
			fmt.Println(action.Type, "at", action.Target, "leaves the", view.Players[1].Name, "at", view.Players[1].Health)
			break
		}
	}
	// Output: PlayCard at 2 leaves the Rat at -1
}
