package compile_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

func textCell(text string) string { return `<c t="inlineStr"><is><t>` + text + `</t></is></c>` }

// sheetOf returns a sheet whose header is question, yes and weight.
func sheetOf(rows ...string) string {
	return "<sheetData><row>" + textCell("question") + textCell("yes") + textCell("weight") + "</row><row>" + strings.Join(rows, "</row><row>") + "</row></sheetData>"
}

const (
	richStrings = `<sst><si><r><t xml:space="preserve">In </t></r><r><rPr><b/></rPr><t>two</t></r><r><t>_x000D_&#10;runs_x005F_x0041_</t></r></si>` +
		`<si><t>王</t><rPh sb="0" eb="1"><t>オウ</t></rPh></si></sst>`
	someStyles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.00\ &quot;days&quot;"/><numFmt numFmtId="165" formatCode="dd\.mmm"/></numFmts>` +
		`<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`
	scriptsBook = `<workbook><sheets><sheet name="Cards" id="worksheet"/></sheets><calcPr fullCalcOnLoad="1"/></workbook>`
)

func TestWorkbooksAsEachWriterStoresThem(t *testing.T) {
	ask, one := textCell("Well?"), "<c><v>1</v></c>"
	for name, c := range map[string]struct{ sheet, book, want string }{
		"rich text":          {sheet: sheetOf(`<c t="s"><v>0</v></c><c t="s"><v>1</v></c>` + one), want: "In two\nruns_x0041_|王|1"},
		"a format":           {sheet: sheetOf(ask + `<c s="1"><v>2.5</v></c><c s="1"><v>3</v></c>`), want: "Well?|2.50 days|3"},
		"saved results":      {sheet: sheetOf(`<c t="str"><f>A9</f><v>Well?</v></c><c t="str"><f>""</f><v/></c><c><f t="shared" si="0"/><v>0</v></c>`), want: "Well?|Yes|0"},
		"prefixes":           {sheet: strings.NewReplacer("</", "</x:", "<", "<x:").Replace(sheetOf(ask + "<c/>" + one)), want: "Well?|Yes|1"},
		"a far, styled cell": {sheet: strings.Replace(sheetOf(ask), "</sheetData>", `<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>`, 1), want: "Well?|Yes|0"},
		"under a merge":      {sheet: sheetOf(ask+`<c r="C2"/><c r="D2"><v>9</v></c>`) + `<mergeCell ref="C2:D2"/>`, want: "Well?|Yes|0"},
		"a merge across":     {sheet: sheetOf(ask) + `<mergeCell ref="A2:C2"/>`, want: "deck/a.xlsx A2 ambiguous"},
		"a script's 0":       {sheet: sheetOf(ask + `<c/><c><f>2+3</f><v>0</v></c>`), book: scriptsBook, want: "deck/a.xlsx C2 spreadsheet-value"},
		"a date":             {sheet: sheetOf(ask + `<c/><c s="2"><v>46143</v></c>`), want: "deck/a.xlsx C2 spreadsheet-value"},
		"an ISO date":        {sheet: sheetOf(ask + `<c t="d"><v>2026-05-01</v></c>`), want: "deck/a.xlsx B2 spreadsheet-value"},
		"an error":           {sheet: sheetOf(ask + `<c t="e"><f>-x</f><v>#NAME?</v></c>`), want: "deck/a.xlsx B2 spreadsheet-value"},
		"a lost text":        {sheet: sheetOf(`<c t="s"><v>7</v></c>`), want: "deck/a.xlsx unreadable"},
		"one cell twice":     {sheet: sheetOf(ask + `<c r="A2"><v>1</v></c>`), want: "deck/a.xlsx unreadable"},
		"a cut sheet":        {sheet: strings.TrimSuffix(sheetOf(ask), "</row></sheetData>"), want: "deck/a.xlsx unreadable"},
	} {
		parts := testkit.Files{"xl/strings.xml": richStrings, "xl/styles.xml": someStyles}
		if c.book != "" {
			parts["xl/workbook.xml"] = c.book
		}
		content, findings := compile.Folder(testkit.Files{"deck/a.xlsx": testkit.Workbook(c.sheet, parts)}.FS(), "test")
		got := brief(findings)
		if got == "" {
			card := content.Deck.Cards[0]
			got = fmt.Sprint(card.Question.Source, "|", card.YesCaption.Source, "|", card.Weight)
		}
		if got != c.want {
			t.Errorf("%s gave %q, with %v", name, got, findings)
		}
	}
}

// The file has a title, rich text, a comment, formulas, a percentage, a filter, a merge over a cell
// that still holds text, and a hidden row and column, and a hidden sheet of the cast.
func TestAWorkbookSavedByLibreOfficeIsTheSameGame(t *testing.T) {
	want, _ := compile.Folder(testkit.Files{"deck/a.csv": `card,bearer,conditions,weight,question,yes_gold,yes_custom
fête,renée,gold>=10,0.5,"A fête, “for all”?",-5,>
,renée,,1000000,"Two lines:
pay ""now"".",-10?5,`}.FS(), "libreoffice")
	got, findings := compile.ReadPath("testdata/libreoffice.xlsx").Playable()
	if len(findings) != 1 || findings[0].Sheet != "Cast" {
		t.Fatalf("the findings are %v", findings)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("it is another game:\n%+v\n%+v", got.Deck.Cards, want.Deck.Cards)
	}
}
