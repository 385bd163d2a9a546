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

func TestTag(t *testing.T) {
	for typed, want := range map[string]string{
		" FR ": "fr", "pt_br": "pt-BR", "pt_BR.UTF-8": "pt-BR", "zh_hans": "zh-Hans", "sr_RS@latin": "sr-Latn-RS", "de_DE@euro": "de-DE",
		"ca_ES@valencia": "ca-ES-valencia", "sr@Latn": "sr-Latn", "sr@ijekavianlatin": "sr-Latn-ijekavsk", "de@a=b": "de",
		"es-419": "es-419", "ｊａ": "ja", "french": "", "fr (1)": "", "../fr": "", "fr-": "", "f": "", "": "", "f/r": "", "en-a/b": "",
	} {
		if got := Tag(typed); got != want {
			t.Errorf("Tag(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestAnOwnWordThatWasRewordedShowsItsSource(t *testing.T) {
	m := Own("left", "{name} has left.")
	catalog := &Catalog{Forms: map[Key][]string{m.Key: {"{who} part."}}, Originals: map[Key]string{m.Key: "{who} leaves."}}
	if got := catalog.Lookup(m); got != m.Source {
		t.Errorf("got %q", got)
	}
}

func TestPiecesAgreeAndContract(t *testing.T) {
	say := func(piece string, pairs ...string) string { return FillPairs(Agree(piece, pairs...), pairs...) }
	for noun, want := range map[string]string{
		"créature[f]": "le coût de la créature alliée avec santé", "sort[m]": "le coût du sort allié avec santé",
		"objet[m]": "le coût de l’objet allié avec santé",
	} {
		phrase := say("{noun} avec {stat}", "stat", say("santé[f]"), "noun", say("{noun} [allié|f:alliée]", "noun", say(noun)))
		if got := Finish(say("le coût de [le|f:la] {noun}", "noun", phrase), "le o* = l’o; de le = du\n = x; -"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := Finish("grande le, de les", "de le = du"); got != "grande le, de les" {
		t.Errorf("parts of words ran together: %q", got)
	}
}

func FuzzFill(f *testing.F) {
	f.Add("<a>{b}<i>\x1b[2J<<}")
	f.Fuzz(func(t *testing.T, s string) {
		if got := FillPairs(s); got != s {
			t.Errorf("with no names %q became %q", s, got)
		}
		if tag := Tag(s); Tag(tag) != tag {
			t.Errorf("%q is spelt %q, and then %q", s, tag, Tag(tag))
		}
		if got := Finish(Agree(s, "a", s), s); !strings.ContainsAny(s, "[="+carried) && got != s {
			t.Errorf("with no grammar %q became %q", s, got)
		}
		if strings.ContainsFunc(Printable(s), unicode.IsControl) {
			t.Errorf("%q kept a control character", s)
		}
	})
}
