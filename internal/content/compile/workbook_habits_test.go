package compile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

// outcome returns the findings of a game, or if it has none the question and the weight of each card.
func outcome(files testkit.Files) string {
	content, findings := compile.Folder(files.FS(), "test")
	if len(findings) > 0 {
		return brief(findings)
	}
	var cards []string
	for _, card := range content.Deck.Cards[:content.Deck.Authored] {
		cards = append(cards, fmt.Sprint(card.Question.Source, "|", card.Weight))
	}
	return strings.Join(cards, " ")
}

func formulaCell(formula, result string) string {
	return "<c><f>" + formula + "</f><v>" + result + "</v></c>"
}

func TestWhatPeopleAndScriptsLeaveInASheet(t *testing.T) {
	const (
		five, skip, box = "<c><v>5</v></c>", "<c/>", `<c t="b"><v>0</v></c>`
		lookUp          = `<c t="str"><f>X1</f><v>Go</v></c>`
		refused         = "deck/a.xlsx C2 spreadsheet-value"
	)
	ask := textCell("A")
	for name, c := range map[string]struct {
		rows       []string
		calc, want string
	}{
		"an emoji": {rows: []string{textCell("_xD83D__xdc51__x0021_") + skip + five}, want: "👑!|5"},
		"dragged formulas": {
			rows: []string{ask + skip + five, skip + lookUp + formulaCell("ROW()", "3")}, want: "A|5",
		},
		"dragged references": {
			rows: []string{ask + skip + five, formulaCell("X!A3", "0") + box}, calc: "<calcPr/>", want: "A|5",
		},
		"a gap with checkboxes": {
			rows: []string{skip + box + formulaCell("1/0", "#DIV/0!"), ask + skip + five}, want: "A|5",
		},
		"a lost question": {rows: []string{skip + lookUp, ask}, want: "deck/a.xlsx A2 missing-value"},
		"a typed weight":  {rows: []string{ask, skip + box + five}, want: "deck/a.xlsx A3 missing-value"},

		"a thousand as text": {
			rows: []string{ask + skip + textCell("2,5"), ask + skip + textCell("1.200")},
			want: "deck/a.xlsx C3 bad-value",
		},
		"three decimals": {
			rows: []string{ask + skip + textCell("2,5"), ask + skip + "<c><v>1.125</v></c>"}, want: "A|2500 A|1125",
		},

		"a false 0": {rows: []string{ask + five + formulaCell("$B$2*2", "0")}, want: refused},
		"a false sum": {
			rows: []string{ask + five + formulaCell("SUM(B2:B9)", "0")}, calc: "<calcPr/>", want: refused,
		},
		"a true 0":           {rows: []string{ask + five + formulaCell("-(B2+1)/2--3", "0")}, want: "A|0"},
		"a script's look-up": {rows: []string{ask + five + formulaCell("MAX(B2,1)", "0")}, want: refused},
		"a sheet's look-up": {
			rows: []string{ask + five + formulaCell("MIN(B2,0)", "0")}, calc: "<calcPr/>", want: "A|0",
		},
		"beside other result": {rows: []string{ask + lookUp + formulaCell("MIN(1,0)", "0")}, want: "A|0"},
	} {
		book := `<workbook><sheets><sheet name="Cards" id="worksheet"/></sheets>` + c.calc + "</workbook>"
		file := testkit.Workbook(sheetOf(c.rows...), testkit.Files{"xl/workbook.xml": book})
		if got := outcome(testkit.Files{"deck/a.xlsx": file}); got != c.want {
			t.Errorf("%s gave %q, not %q", name, got, c.want)
		}
	}
}

func TestDraggedRowsAreAlsoPassedOverInAnExport(t *testing.T) {
	files := testkit.Files{
		"cast.csv":   "id;hero\nann;WAHR\n;FALSCH\n",
		"deck/a.csv": "question,yes_gold,letters,done\nA,5,#N/A,TRUE\n,0,12,FALSE\n",
	}
	if got := outcome(files); got != "deck/a.csv C1 ignored; deck/a.csv D1 ignored" {
		t.Errorf("got %q", got)
	}
}

func TestAHiddenSheetIsLeftOutAndAHiddenRowIsNot(t *testing.T) {
	for _, veryHidden := range []bool{false, true} {
		files := editedBook(t, [][]any{{"question"}, {"Filtered?"}}, func(book *excelize.File) error {
			return errors.Join(book.SetRowVisible("Cards", 2, false), book.SetSheetName("Sheet1", "Cut"),
				book.SetSheetCol("Cut", "A1", &[]any{"question", "Spoiler?"}),
				func() error { book.SetActiveSheet(1); return book.SetSheetVisible("Cut", false, veryHidden) }())
		})
		content, findings := compile.Folder(files.FS(), "test")
		if brief(findings) != "deck/a.xlsx ignored" || !strings.Contains(findings[0].Message, `"Cut" is hidden`) ||
			content.Deck.Authored != 1 || content.Deck.Cards[0].Question.Source != "Filtered?" {
			t.Errorf("got %v and %d cards", findings, content.Deck.Authored)
		}
	}
}

func BenchmarkLoadWorkbook(b *testing.B) {
	rows := [][]any{{"card", "conditions", "weight", "question", "yes_gold", "no_gold", "yes_army", "no_army"}}
	for n := range 10_000 {
		name := fmt.Sprint("card", n)
		rows = append(rows, []any{name, "gold>20", 1 + n%9, name + "?", 5, -5, -3, 3})
	}
	files := testkit.Files{"deck/a.xlsx": workbook("Cards", rows)}.FS()
	b.ReportAllocs()
	for b.Loop() {
		if content, findings := compile.Folder(files, "test"); content == nil {
			b.Fatal(findings)
		}
	}
}
