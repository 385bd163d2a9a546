package load_test

import (
	"embed"
	"fmt"
	"io/fs"
	"log"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/load"
)

func ExamplePath() {
	content, findings := load.Path("testdata/draft.csv")
	for _, finding := range findings {
		fmt.Println(finding.File, finding.Cell, finding.Severity, finding.Code)
	}
	fmt.Println("it can start:", content != nil)
	// Output:
	// draft.csv B2 error bad-value
	// it can start: false
}

//go:embed testdata/game
var embedded embed.FS

// A game that is embedded goes wherever the program does.
func ExampleFS() {
	folder, err := fs.Sub(embedded, "testdata/game")
	if err != nil {
		log.Fatal(err)
	}
	content, findings := load.FS(folder)
	if content == nil {
		log.Fatal(findings)
	}
	fmt.Println(engine.New(content, engine.Options{}).View().Card.Question)
	// Output: Shall we feast?
}
