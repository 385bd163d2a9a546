package text

import (
	"strings"
	"testing"
	"unicode"
)

func TestFill(t *testing.T) {
	for source, want := range map[string]string{
		"<x> and {X} and < x >":  "1 and 1 and 1",
		"<<x>> {{x}} 3 < 4 <x>":  "<1> {1} 3 < 4 1",
		"<b>bold</b> but {b}":    "<b>bold</b> but 2",
		"<x} {x> <y> <x":         "<x} {x> <y> <x",
		"<loop> is not re-read.": "<x> is not re-read.",
	} {
		if got := FillPairs(source, "x", "1", "b", "2", "loop", "<x>"); got != want {
			t.Errorf("%q gave %q, want %q", source, got, want)
		}
	}
}

func TestFold(t *testing.T) {
	for name, want := range map[string]string{"\u200b Ｇold\u200b": "gold", "ЗЕРНО": "зерно", "ΟΔΟΣ": "οδος", "ΣΟΣ_Α": "σος_α"} {
		if got := Fold(name); got != want {
			t.Errorf("Fold(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestRoman(t *testing.T) {
	for n, want := range map[int]string{1: "I", 4: "IV", 49: "XLIX", 1994: "MCMXCIV", 4000: "4000"} {
		if got := Roman(n); got != want {
			t.Errorf("Roman(%d) = %q, want %q", n, got, want)
		}
	}
}

func TestLookupFallsBackToTheSource(t *testing.T) {
	years := OwnCounted("years", "{n} year", "{n} years")
	catalog := &Catalog{Forms: map[Key][]string{years.Key: {"{n} an", "{n} ans"}}}
	var none *Catalog
	if got := catalog.Count(years, 2) + none.Count(years, 2) + catalog.Lookup(Words.Yes); got != "{n} ans{n} yearsYes" {
		t.Errorf("got %q", got)
	}
}

func FuzzFill(f *testing.F) {
	f.Add("<a>{b}<i>\x1b[2J<<}")
	f.Fuzz(func(t *testing.T, s string) {
		if got := FillPairs(s); got != s {
			t.Errorf("with no names %q became %q", s, got)
		}
		if got := Fill(s, func(string) (string, bool) { return "", true }); len(got) > len(s) {
			t.Errorf("%q grew to %q", s, got)
		}
		if strings.ContainsFunc(Printable(s), unicode.IsControl) {
			t.Errorf("%q kept a control character", s)
		}
	})
}
