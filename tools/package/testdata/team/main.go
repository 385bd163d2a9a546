// Command team plays each rule set from a module of its own, with a game that is embedded in it.
package main

import (
	"embed"
	"fmt"
	"io/fs"
	"log"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/load"
)

//go:embed game
var files embed.FS

func main() {
	content, findings := load.FS(must(fs.Sub(files, "game")))
	if len(findings) > 0 {
		log.Fatal(findings)
	}
	playReign(content)
	playEvent(content)
	playBattle(content)
}

func playReign(content *engine.Content) {
	game := engine.New(content, engine.Options{Seed: 1})
	for {
		view := game.View()
		fmt.Println("deck:", view.Pillars["gold"], view.Card.Question)
		if view.Card.End {
			return
		}
		must(game.Act(engine.Action{Type: "Decide", Sign: 1}))
	}
}

func playEvent(content *engine.Content) {
	scheduler := engine.NewScheduler(content, engine.Options{Seed: 1})
	name := must(scheduler.Pick("scout", "rook"))
	text := scheduler.Scene().Text
	fmt.Println("event:", name, text, must(scheduler.Choose(0)), scheduler.Value("gold"))
}

func playBattle(content *engine.Content) {
	battle := must(engine.NewBattle(content, engine.Fight{Encounter: "cellar"}, 1))
	for battle.ToAct() != 0 {
		if !battle.Execute(engine.Action{Type: "EndTurn"}) {
			log.Fatal("the turn cannot be ended")
		}
		for _, action := range battle.LegalActions(nil) {
			if action.Type == "PlayCard" && action.Target == 2 {
				battle.Execute(action)
				break
			}
		}
	}
	view, _ := battle.View(1)
	winner, _ := battle.Winner()
	fmt.Println("battle: player", winner, "wins, and the rat has", view.Players[1].Health)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
