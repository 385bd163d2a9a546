// Command cardloom plays, tests and measures games made of cards and events.
package main

import "github.com/cardloom/cardloom"

func main() { cardloom.Main() }
