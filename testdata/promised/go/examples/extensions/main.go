// Command extensions is Cardloom with one more type of condition and one more effect. From this folder:
//
//	go run . play game
//	go run . odds game stranded
//	go run . battle game
package main

import (
	"github.com/cardloom/cardloom"
	"github.com/cardloom/cardloom/examples/extensions/rules"
)

func main() { cardloom.Main(rules.Extensions) }
