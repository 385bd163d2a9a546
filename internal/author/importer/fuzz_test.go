package importer

import (
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

// mustPlay holds whatever was read without a fault to the promise of import: it compiles, and never gets stuck.
func mustPlay(t *testing.T, g *game, findings *diag.List) {
	if findings.Blocked() {
		return
	}
	result, faults := g.finish()
	if slices.ContainsFunc(faults, func(f diag.Finding) bool { return f.Code == diag.TooLarge }) {
		return
	}
	if result == nil {
		t.Fatalf("the game has findings: %v", faults)
	}
	play(t, result).survive(1, 100)
}

func FuzzReignsAgent(f *testing.F) {
	f.Add(sample(f, ferry))
	f.Add(`[{"id": "has", "text": "<turn>", "requirements": {"variables": {"or": null}}, "choices": [{"id": 1}]}]`)
	f.Fuzz(func(t *testing.T, deck string) {
		var findings diag.List
		mustPlay(t, readFile("deck.json", []byte(deck), &findings), &findings)
	})
}

func FuzzDeckSwipe(f *testing.F) {
	read := func(name string) string { return sample(f, lighthouse+"/Collection/"+name+".json") }
	f.Add(read("Cards/0"), read("Cards/1"), read("Cards/2"), read("SpecialCards/gameover_hope"), read("Characters/0"))
	f.Fuzz(func(t *testing.T, a, b, c, special, speaker string) {
		files := testkit.Files{"Cards/a.json": a, "Cards/b.json": b, "Cards/c.json": c, "SpecialCards/a.json": special, "Characters/a.json": speaker}
		var findings diag.List
		g := newGame("DeckSwipe", "Collection", "fuzz")
		readDeckSwipe(g, files.FS(), ".", &findings)
		mustPlay(t, g, &findings)
	})
}

// The sheets are given as CSV, which a fuzzer can change without breaking an archive.
func FuzzSwipeForFuture(f *testing.F) {
	f.Add(sample(f, "testdata/island.csv"), islandParams, "Name,Value\nLanded,0")
	f.Add(shortHeader+"a,A,x-1;daycycle+1;y==true,,daycycle=1-2;rounds=3-9", "", "")
	f.Fuzz(func(t *testing.T, cards, params, flags string) {
		var findings diag.List
		var tables []*source.Table
		for _, sheet := range [][2]string{{"story", cards}, {"_params", params}, {"_flags", flags}} {
			if file := source.Decode(sheet[0], sheet[1], &findings); file != nil {
				table := source.ReadDelimited(file, func(string) bool { return true }, &findings)
				if table != nil && len(table.Rows) > 0 {
					table.Sheet, tables = sheet[0], append(tables, table)
				}
			}
		}
		mustPlay(t, convertSheets(newGame("Swipe For Future", "fuzz.xlsx", "fuzz"), tables, &findings), &findings)
	})
}
