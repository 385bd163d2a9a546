package engine_test

import (
	"fmt"
	"log"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/load"
)

func ExampleScheduler() {
	content, findings := load.Path("testdata/camp.xml")
	if content == nil {
		log.Fatal(findings)
	}
	scheduler := engine.NewScheduler(content, engine.Options{Seed: 1})
	for name, value := range map[string]int{"food": 3, "rook.knave": 1} {
		if err := scheduler.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	event, err := scheduler.Pick("rest", "rook")
	if err != nil || event == "" {
		log.Fatal("no event: ", err)
	}
	scene := scheduler.Scene()
	fmt.Println(event+":", scene.Text, scene.Choices)
	reply, err := scheduler.Choose(scene.Choices[0].Choice)
	fmt.Println(reply, scheduler.Value("food"), err)
	// Output:
	// midnight_snack: rook eyes the last 3 loaves. [{0 Look away} {1 Cough}]
	// That leaves 2. 2 <nil>
}
