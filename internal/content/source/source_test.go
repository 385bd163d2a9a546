package source

import (
	"bytes"
	"encoding/csv"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/text"
)

type decimal exact.Decimal

func TestParseDecimal(t *testing.T) {
	for written, want := range map[string]decimal{
		"5": {5, 0}, "+5": {5, 0}, "−5": {-5, 0}, "- 5": {-5, 0}, "５": {5, 0}, "'-5": {-5, 0}, "5.": {5, 0}, "-0.0": {},
		".5": {5, -1}, "0,5": {5, -1}, "0,125": {125, -3}, "1.250": {125, -2}, "1E+06": {1, 6}, "1,5e-3": {15, -4},
		"1,000,000": {1, 6}, "1.000.000": {1, 6}, "1\u00a0000": {1, 3}, "1’000": {1, 3}, "1,000.5": {10005, -1}, "1.000,5": {10005, -1},
		"123456789012345678901234": {123456789012345678, 6},
	} {
		if got, err := ParseDecimal(written, false); decimal(got) != want || err != nil {
			t.Errorf("%q gave %v, %v; want %v", written, got, err, want)
		}
	}
	for written, want := range map[string]error{
		"1,000": ErrAmbiguous, "1.250": ErrAmbiguous, "NaN": ErrNotNumber, "Inf": ErrNotNumber, "0x10": ErrNotNumber,
		"1_000": ErrNotNumber, "": ErrNotNumber, "-": ErrNotNumber, "5%": ErrNotNumber, "1 2": ErrNotNumber, "1.2.3": ErrNotNumber,
	} {
		if _, err := ParseDecimal(written, true); !errors.Is(err, want) {
			t.Errorf("%q gave %v, want %v", written, err, want)
		}
	}
}

func TestPlacesCanBeAskedForInAnyOrder(t *testing.T) {
	file := File{Text: "aé→b\nçd€e\n"}
	for from := range file.Text {
		for to := range file.Text {
			file.Place(from, from)
			if place := file.Place(to, to); place.Column != 1+utf8.RuneCountInString(place.Before) {
				t.Errorf("after %d, %d is in column %d", from, to, place.Column)
			}
		}
	}
}

func FuzzParseDecimal(f *testing.F) {
	f.Add("-1 000,5e3")
	f.Fuzz(func(t *testing.T, written string) {
		if d, err := ParseDecimal(written, true); err == nil && d.Digits != 0 && d.Digits%10 == 0 {
			t.Errorf("%q gave %v", written, d)
		}
	})
}

// Whatever a standard writer quotes must come back as it went in.
func FuzzReadDelimited(f *testing.F) {
	f.Add(`"Hush," says the owl`, "two\nlines, and more")
	f.Add("\xc3", "\xa9")
	f.Fuzz(func(t *testing.T, first, second string) {
		cells := []string{"x", first, second}
		if all := first + second; !utf8.ValidString(first) || !utf8.ValidString(second) || strings.ContainsAny(all, "\r\x00\x1a=") || len(all) > MaxCellBytes {
			return
		}
		var file bytes.Buffer
		if err := csv.NewWriter(&file).WriteAll([][]string{{"a", "b", "c"}, cells}); err != nil {
			t.Fatal(err)
		}
		var findings diag.List
		table := ReadDelimited(Decode("a.csv", file.String(), &findings), func(heading string) bool { return len(heading) == 1 }, &findings)
		if table.Rows[0].At(2).Text != "c" {
			return // the cells held more headings, under another separator
		}
		for column, want := range cells {
			if got := table.Rows[1].At(column).Text; got != text.Trim(want) || findings.Blocked() {
				t.Errorf("%q came back as %q, with %v", want, got, findings.Sorted())
			}
		}
	})
}
