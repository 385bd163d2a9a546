package source

import (
	"math"
	"strings"
	"testing"
)

func TestANumberIsShownAsItsFormatSays(t *testing.T) {
	for _, c := range []struct {
		code  string
		value float64
		want  string
	}{
		{"0%", 0.07, "7%"}, {"0.00%", -0.12345, "-12.35%"}, {"0", 2.5, "3"}, {"0.00", 1.005, "1.01"}, {"000", 7, "007"},
		{"#,##0", 1234567, "1,234,567"}, {"#,##0.00", 0.5, "0.50"}, {"#.##", 0.5, ".5"}, {".0", 12, "12.0"},
		{`0.0,"k"`, 12500, "12.5k"}, {"000-0000", 5550123, "555-0123"}, {`0\ "days; or so"`, 3, "3 days; or so"},
		{`"$"#,##0_);[Red]\("$"#,##0\)`, -1200, "($1,200)"}, {`#,##0.00\ [$€-407]`, 9.9, "9.90 €"},
		{`+0;-0;"none"`, 5, "+5"}, {`+0;-0;"none"`, -5, "-5"}, {`+0;-0;"none";@`, 0, "none"}, {"+0;-0", 0, "+0"},
		{`[=1]0" day";0" days"`, 1, "1 day"}, {`[=1]0" day";0" days"`, 2, "2 days"}, {`[>=100]"many";0`, 100, "many"},
		{"0.00E+00", 12345, "1.23E+04"}, {"0.00E+00", 1000, "1.00E+03"}, {"##0.0E+0", 0.012, "12.0E-3"},
		{"# ?/?", 1.5, "1 1/2"}, {"# ??/??", 0.3125, "5/16"}, {"# ?/?", 2, "2"}, {"?/8", 1.25, "10/8"},
		{"@", -1.5, "-1.5"}, {`General" gold"`, 2.25, "2.25 gold"},
	} {
		if got := strings.TrimSpace(showNumber(c.value, sectionsOf(c.code))); got != c.want {
			t.Errorf("%s shows %v as %q, not %q", c.code, c.value, got, c.want)
		}
	}
}

func FuzzShowNumber(f *testing.F) {
	f.Add(`[>1]#,##0.0,%;[$€-1]# ?/?;0E+0"a"_)`, -12.5)
	f.Fuzz(func(t *testing.T, code string, value float64) {
		if shown := showNumber(value, formatOf(code).sections); len(shown) > 1000*len(code) {
			t.Errorf("%q shows %v in %d bytes", code, value, len(shown))
		}
	})
}

func FuzzParseCellName(f *testing.F) {
	f.Add("$xfd$1048576")
	f.Fuzz(func(t *testing.T, name string) {
		if at := cellNamed(name); at.row >= 0 && cellNamed(CellName(at.column, at.row)) != at {
			t.Errorf("%q is at %v", name, at)
		}
	})
}

func FuzzWorkOut(f *testing.F) {
	f.Add("-(SUM(A1:B2)+$A$1)*2/4")
	f.Fuzz(func(t *testing.T, formula string) {
		table := &Table{Rows: []Row{{{Text: "5", number: true}}}}
		value := table.workOut(formula)
		if negated := table.workOut("-(" + formula + ")"); !math.IsNaN(value+negated) && negated != -value {
			t.Errorf("%q gave %v, and %v when negated", formula, value, negated)
		}
	})
}
