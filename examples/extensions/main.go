// Command extensions is Cardloom with one more type of condition. From this folder:
//
//	go run . play game
//	go run . odds game stranded
package main

import (
	"github.com/cardloom/cardloom"
	"github.com/cardloom/cardloom/examples/extensions/tides"
)

func main() { cardloom.Main(tides.Extensions) }
