package tui

import "testing"

func TestAHintShowsItsLineAndLeavesTheCursorAtItsStart(t *testing.T) {
	p := fighting(t, `"hand": [{"id": 4, "card": "odd"}], "board": [{"id": 5, "card": "pike"}]`, `"health": 1`)
	p.press("h")
	p.sees("Hint", "1: Attack Orc with", "This wins the fight")
	p.press("enter enter")
	p.sees("Choose what", "attacks.")
}
