package diag

import (
	"slices"
	"testing"
)

func TestNearest(t *testing.T) {
	names := []string{"_harvest", "gold", "golf", "conditions", "id"}
	for word, want := range map[string]string{
		"_harvst": "_harvest", "glod": "gold", "gol": "gold", "condtion": "conditions", "if": "", "silver": "", "id": "",
	} {
		if got := Nearest(word, slices.Values(names)); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestAFindingMarksItsFaultAndDefusesEscapes(t *testing.T) {
	f := Finding{
		Code: UnknownCard, Severity: Error, Message: `no card is named "_harvst"`, Hint: `did you mean "_harvest"?`,
		Place: Place{File: "deck/cards.csv", Line: 41, Column: 9, Cell: "C41", Before: "飢饉;\x1b[2J;>", Marked: "_harvst", After: ";"},
	}
	want := `deck/cards.csv:41:9: error[unknown-card]: no card is named "_harvst" (cell C41)
   41 | 飢饉;␛[2J;>_harvst;
      |            ^^^^^^^ did you mean "_harvest"?`
	if got := f.String(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAFloodOfWarningsCannotHideTheErrorThatStopsAGame(t *testing.T) {
	var list List
	for range MaxFindings + 5 {
		list.Add(Ignored, Place{File: "a"}, "", "")
	}
	list.Add(Syntax, Place{File: "b"}, "", "")
	all := list.Sorted()
	if last := all[len(all)-2:]; last[0].Code != Syntax || last[1].Message != "5 more findings are not shown" {
		t.Errorf("the list ends %v", last)
	}
}
