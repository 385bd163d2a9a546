package engine_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/load"
)

func Example_deck() {
	content, findings := load.FS(fstest.MapFS{"deck/cards.csv": {Data: []byte(`
card,   bearer,  weight, question,              yes_gold, yes_custom
feast,  steward, 1,      Shall we hold a feast?, -20,     >bill
bill,   cook,    ,       Will you pay the cook?, -5,
`)}})
	if content == nil {
		log.Fatal(findings)
	}
	game := engine.New(content, engine.Options{Seed: 7})
	for range 2 {
		card := game.View().Card
		fmt.Println(card.Speaker+":", card.Question)
		events, err := game.Act(engine.Action{Type: "Decide", Sign: 1})
		if err != nil {
			log.Fatal(err)
		}
		for _, event := range events {
			fmt.Println(" ", event.Type, event.Name, event.From, "to", event.To)
		}
	}
	// Output:
	// steward: Shall we hold a feast?
	//   PillarChanged gold 50 to 30
	// cook: Will you pay the cook?
	//   PillarChanged gold 30 to 25
}

var court = fstest.MapFS{"deck/cards.csv": {Data: []byte(`
card,  conditions, question,        yes_gold
feast, ,           Shall we feast?, -20
loan,  gold<40,    Shall we borrow?, 30
`)}}

func ExampleGame_Load() {
	content, _ := load.FS(court)
	yesterday := engine.New(content, engine.Options{Seed: 7})
	if _, err := yesterday.Act(engine.Action{Type: "Decide", Sign: 1}); err != nil {
		log.Fatal(err)
	}
	saved := yesterday.Save()

	today := engine.New(content, engine.Options{})
	notices, err := today.Load(saved)
	fmt.Println(today.View().Pillars["gold"], notices, err)
	// Output: 30 [] <nil>
}

func ExampleGame_Odds() {
	content, _ := load.FS(court)
	odds, err := engine.New(content, engine.Options{Author: true}).Odds(engine.Query{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(odds.Odds)
	fmt.Println("loan", odds.WhyNot["loan"].Detail)
	// Output:
	// map[feast:1]
	// loan needs gold<40, but gold is 50
}
