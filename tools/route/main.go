// Route prints, as JSON, the run of a game that the clients' tests play: go run ./tools/route examples/post
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/cardloom/cardloom/internal/testkit/route"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("name the folder of one game")
	}
	chosen, err := route.Choose(os.Args[1])
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(chosen)
	}
	if err != nil {
		log.Fatal(err)
	}
}
