package compile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

// editedBook returns a game of one sheet, Cards, after an edit that only a workbook can hold.
func editedBook(t *testing.T, rows [][]any, edit func(*excelize.File) error) testkit.Files {
	book, err := excelize.OpenReader(strings.NewReader(workbook("Cards", rows)))
	if err != nil {
		t.Fatal(err)
	}
	errEdit := edit(book)
	out, err := book.WriteToBuffer()
	if err = errors.Join(errEdit, err); err != nil {
		t.Fatal(err)
	}
	return testkit.Files{"deck/a.xlsx": out.String()}
}

func TestAWorkbookIsReadAsItIsShown(t *testing.T) {
	rows := [][]any{{"bearer", "question", "yes", "weight"}, {}, {"ann", "One?", true, 0.5}, {nil, "Two?", 0.5, 1}, {}, {nil, "Three?", 7, 1}}
	content := editedBook(t, rows, func(book *excelize.File) error {
		percent, err := book.NewStyle(&excelize.Style{NumFmt: 9})
		return errors.Join(err, book.SetCellStyle("Cards", "C4", "D4", percent), book.SetCellStyle("Cards", "D3", "D3", percent),
			book.MergeCell("Cards", "B1", "B2"), book.MergeCell("Cards", "A3", "A5"))
	}).Compile(t)
	var got []string
	for _, card := range content.Deck.Cards {
		got = append(got, fmt.Sprint(content.Schema.ID(card.Speaker), "|", card.YesCaption.Source, "|", card.Weight))
	}
	if fmt.Sprint(got) != "[ann|TRUE|5 ann|50%|10 |7|10]" {
		t.Errorf("got %v", got)
	}
}

func TestWhatAWorkbookDoesNotSayIsAnErrorInItsCell(t *testing.T) {
	rows := [][]any{{"question", "conditions", "notes"}, {time.Date(2026, 3, 5, 0, 0, 0, 0, time.UTC)}, {90 * time.Minute}, {"Well?"}}
	_, findings := compile.Folder(editedBook(t, rows, func(book *excelize.File) error {
		return errors.Join(book.SetCellFormula("Cards", "B4", `"gold>"&5`), book.SetCellFormula("Cards", "C4", "1+1"))
	}).FS(), "test")
	var got []string
	for _, finding := range findings {
		got = append(got, finding.Cell+" "+string(finding.Code))
	}
	if fmt.Sprint(got) != "[A2 spreadsheet-value A3 spreadsheet-value B4 spreadsheet-value]" {
		t.Errorf("the findings are %v", findings)
	}
}

func TestASpeechOverSeveralCardsSwallowsNoRowInSilence(t *testing.T) {
	for _, separator := range []string{";", "\t"} {
		table := strings.ReplaceAll("card;question;yes_gold\na;\"I begin;5\nb;go on\nc;and end\";3\n", ";", separator)
		if cards := testkit.Deck(t, table).Deck.Authored; cards != 3 {
			t.Errorf("%q has %d cards", table, cards)
		}
		table = strings.Replace(table, separator+"5", "", 1)
		if _, findings := compile.Folder(testkit.Files{"deck/a.csv": table}.FS(), "test"); len(findings) != 1 || findings[0].Code != diag.Ambiguous {
			t.Errorf("%q gave %v", table, findings)
		}
	}
}

func TestAFileThatIsNoGameSaysWhatToDo(t *testing.T) {
	other := [][]any{{"title", "left", "right"}}
	for name, c := range map[string]struct{ file, hint string }{
		"cardloom.toml": {`title = "A"`, "name the folder"},
		"one.xlsx":      {workbook("A", other), "cardloom import"},
		"two.xlsx":      {workbook("A", other, "B", other), "cardloom import"},
	} {
		if content, findings := compile.ReadFile(testkit.Files{name: c.file}.FS(), name).Playable(); content != nil || !strings.Contains(fmt.Sprint(findings), c.hint) {
			t.Errorf("%s: %v", name, findings)
		}
	}
}
