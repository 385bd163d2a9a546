package locale

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"

	"github.com/cardloom/cardloom/internal/testkit"
)

// sheet exports the German.
func (m *team) sheet(ofEngine bool) Sheet {
	m.t.Helper()
	sheet, err := m.game().Sheet(m.files.FS(), "de", ofEngine)
	if err != nil {
		m.t.Fatal(err)
	}
	return sheet
}

// rowOf returns the first row with a source.
func (s Sheet) rowOf(source string) *[columns]string {
	return &s[slices.IndexFunc(s, func(row [columns]string) bool { return row[sourceColumn] == source })]
}

// takeFile imports a file, and returns its findings.
func (m *team) takeFile(name string, data []byte) (said string) {
	m.t.Helper()
	imported, err := m.game().Import(m.files.FS(), name, data, "")
	if err != nil {
		m.t.Fatal(err)
	}
	for _, change := range imported.Files {
		m.files[change.File] = string(change.Data)
	}
	for _, finding := range imported.Findings {
		said += finding.Cell + " " + finding.Message + "\n"
	}
	return said
}

func (m *team) take(s Sheet, findings ...string) {
	m.t.Helper()
	data, _ := s.CSV()
	said := m.takeFile("de.csv", data)
	if strings.Count(said, "\n") != len(findings) ||
		slices.ContainsFunc(findings, func(want string) bool { return !strings.Contains(said, want) }) {
		m.t.Errorf("the findings are\n%swant %q", said, findings)
	}
}

func TestAnyTextComesBackFromASheetAsItWent(t *testing.T) {
	texts := []string{
		"=1+1", "- Hallo", "+49", "@home", "'=x", "'s ist", "007", "1/2", "TRUE", "#N/A", `="a"`, "a, \"b\";\tc\nd",
		" ! ", "_x000D_", "日本語",
	}
	for name, encode := range map[string]func(Sheet) ([]byte, error){"de.csv": Sheet.CSV, "de.xlsx": Sheet.XLSX} {
		for _, written := range texts {
			m := &team{t, testkit.Files{cards: "card,question\na,Well?\n"}}
			sheet := m.sheet(false)
			sheet.rowOf("Well?")[translationColumn] = withSpaceMarks(written)
			data, err := encode(sheet)
			if said := m.takeFile(name, data); err != nil || said != "" || !slices.Contains(m.inPlay(), written) {
				t.Errorf("%s: %q came back as %q: %s %v", name, written, m.inPlay(), said, err)
			}
		}
	}
}

func TestNoCellOfASheetIsAFormula(t *testing.T) {
	sheet := (&team{t, testkit.Files{cards: "card,question,answer_yes\na,=1+1,- No\n"}}).sheet(false)
	data, _ := sheet.CSV()
	if !bytes.Contains(data, []byte(",'=1+1,")) || !bytes.Contains(data, []byte(",'- No,")) {
		t.Errorf("the CSV is\n%s", data)
	}
	data, _ = sheet.XLSX()
	book, _ := excelize.OpenReader(bytes.NewReader(data))
	value, _ := book.GetCellValue("Translation", "B3")
	if formula, _ := book.GetCellFormula("Translation", "B3"); value != "=1+1" || formula != "" {
		t.Errorf("the cell holds %q, and the formula %q", value, formula)
	}
}

func TestAWorkbookMayComeBackWithHiddenRowsAndOtherTabs(t *testing.T) {
	m := &team{t, testkit.Files{cards: "card,question,answer_yes\na,Well?,Twelve\n"}}
	data, _ := m.sheet(false).XLSX()
	book, _ := excelize.OpenReader(bytes.NewReader(data))
	_, err := book.NewSheet("Glossary")
	err = cmp.Or(err, book.SetCellStr("Glossary", "A1", "source"), book.SetCellStr("Translation", "C3", "Nun?"),
		book.SetRowVisible("Translation", 3, false), book.SetCellInt("Translation", "C4", 12),
		book.InsertRows("Translation", 1, 2), book.InsertCols("Translation", "B", 1))
	saved, _ := book.WriteToBuffer()
	if said := m.takeFile("de.xlsx", saved.Bytes()); err != nil || said != "" {
		t.Error(err, said)
	}
	m.has("Well? = Nun?", "Twelve = 12")
}

func TestAnUntouchedSheetChangesNothing(t *testing.T) {
	m := translated(t, awkward)
	m.replace("deck/my cards.csv", "when", "whenever")
	m.extract()
	before := m.files[german] + m.files[germanWords]
	m.take(m.sheet(false))
	m.take(m.sheet(true))
	if m.files[german]+m.files[germanWords] != before {
		t.Errorf("the catalogue is now\n%s", m.files[german])
	}
}

func TestTheEnginesWordsHaveARowForEachPluralForm(t *testing.T) {
	m := &team{t, testkit.Files{cards: village[cards]}}
	sheet := m.sheet(true)
	sheet.rowOf("{n} year")[translationColumn], sheet.rowOf("{n} years")[translationColumn] = "ein Jahr", "{n} Jahre"
	if m.take(sheet); !strings.Contains(m.files[germanWords], "msgstr[0] \"ein Jahr\"\nmsgstr[1] \"{n} Jahre\"") {
		t.Errorf("the catalogue is\n%s", m.files[germanWords])
	}
	if slices.ContainsFunc(m.sheet(false), func(row [columns]string) bool { return strings.HasPrefix(row[0], "engine/") }) {
		t.Error("the game's sheet has the engine's words")
	}
}

func TestRowsMayBeSortedFilteredOrRepeated(t *testing.T) {
	m := translated(t, village)
	sheet := m.sheet(false)
	untouched := *sheet.rowOf("Wet.")
	sheet.rowOf("Wet.")[translationColumn], sheet.rowOf("Dry.")[translationColumn] = "Nass.", "Trocken."
	sheet.rowOf("Dry.")[commentColumn], sheet.rowOf("A ford.")[translationColumn] = "Or dürr?", ""
	m.take(Sheet{sheet[0], *sheet.rowOf("Dry."), untouched, *sheet.rowOf("Wet."), sheet[0], untouched,
		*sheet.rowOf("Wet."), *sheet.rowOf("A ford.")})
	m.has("Wet. = Nass.", "Dry. = Trocken.", "A ford. = 12: A ford.", "Dig a well? = 10: Dig a well?")
	if !strings.Contains(m.files[german], "# Or dürr?\n") {
		t.Error("the comment is lost")
	}
	before, other := m.files[german], untouched
	other[translationColumn] = "Feucht."
	if m.take(Sheet{sheet[0], *sheet.rowOf("Wet."), other}, "is translated twice"); m.files[german] != before {
		t.Error("a sheet with an error was imported")
	}
}

func TestAnOldSheetFollowsTheGame(t *testing.T) {
	m := translated(t, village)
	sheet := m.sheet(false)
	for source, translation := range map[string]string{
		"Rase the tax?": "Steuern?", "Wade acros": "Waten", "Dig a well?": "Brunnen?", "Dry.": "Trocken.", "Wet.": "Nass.",
	} {
		sheet.rowOf(source)[translationColumn] = translation
	}
	m.replace(cards, "Rase", "Raise", ",well,miller,Dig a well?,Do it\n", "")
	m.replace(events, `name="ford"`, `name="river"`)
	m.replace(german, `"12: A ford."`, `"Eine Furt."`, `"14: Wet."`, `"Feucht."`)
	m.take(sheet, "so this translation is marked fuzzy", "is left out", `this replaces "Feucht."`)
	m.has("Raise the tax? = Steuern? (fuzzy)", "Wade acros = Waten", "Dry. = Trocken.", "A ford. = Eine Furt.", "Wet. = Nass.")
}

func TestAnAnswerStaysWithItsCardWhenIdsAreSwapped(t *testing.T) {
	m := &team{t, testkit.Files{cards: "id,question,yes\n1,Will you marry me?,I will\n2,Who takes the night watch?,I will\n"}}
	sheet := m.sheet(false)
	sheet.rowOf("I will")[translationColumn] = "Ja, ich will"
	m.replace(cards, "1,", "2,", "2,", "1,")
	if m.take(sheet); !slices.Equal(m.inPlay()[1:3], []string{"Will you marry me?", "Ja, ich will"}) {
		t.Errorf("players read %q", m.inPlay())
	}
}

func TestAFuzzyRowIsSettledByRewritingItOrDeletingItsStatus(t *testing.T) {
	m := translated(t, village)
	m.replace(events, "acros", "across", "Wet.", "Wet!", "Dry.", "Dry!")
	sheet := m.sheet(false)
	sheet.rowOf("Wade across")[statusColumn], sheet.rowOf("Wet!")[translationColumn] = "", "Nass!"
	sheet.rowOf("A ford.")[statusColumn] = "Fuzzy"
	m.take(sheet)
	m.has("Wade across = 13: Wade acros", "Wet! = Nass!", "Dry! = 17: Dry. (fuzzy)", "A ford. = 12: A ford. (fuzzy)")
}

func TestASheetIsReadAsPeopleSaveIt(t *testing.T) {
	cyrillic, _ := charmap.Windows1251.NewEncoder().String("key;translation (ru)\r\ncard:a/question;Колодец {gold}\r\n")
	for written, want := range map[string]string{
		cyrillic: "Колодец {gold}",
		"Notes\n\nMine\tTranslation （de）\tKey\nx\tJa {gold}\tcard:a/question\n": "Ja {gold}",

		"key,translation (de)\ncard:a/question,Ja\n":       "B2 this translation leaves out {gold}",
		"key,translation (de)\ncard:a/question,#NAME?\n":   "B2 the spreadsheet took this translation for a formula",
		"key,translation (ja)\ncard:a/question,?????\n":    "B2 the letters of this translation became question marks",
		"key,translation\ncard:a/question,Ja\n":            "B1 this heading does not say which language",
		"key,translation (de),translation (fr)\n":          "C1 there are two columns",
		"card,question\na,Well?\n":                         "has no table with the columns",
		"key,translation (de)\ncard:nothing/question,Ja\n": "B2 the game has no message",
	} {
		m := &team{t, testkit.Files{cards: "card,question,yes_gold\na,Well {gold},1\n"}}
		if got := m.takeFile("a.csv", []byte(written)) + m.files[german] + m.files["locale/ru.po"]; !strings.Contains(got, want) {
			t.Errorf("%q gave\n%s", written, got)
		}
	}
}

func TestOnlyEntriesThatAreValidICUAreFlagged(t *testing.T) {
	m := translated(t, testkit.Files{cards: `card,question,yes_gold
a,"{gold, plural, one {a coin} other {# coins}}",1
b,"{gold, plural, other {#}} {~a|b}",1
c,{gold},1
`})
	flagged := func(name string) int { return strings.Count(m.files[name], "icu-message-format") }
	if flagged("locale/messages.pot") != 1 || flagged(german) != 1 {
		t.Errorf("the catalogue is\n%s", m.files[german])
	}
	m.replace(german, `msgstr "3: `, `msgstr "l'`)
	if m.extract(); flagged(german) != 0 {
		t.Error("an apostrophe before a brace is flagged")
	}
}
