package edit_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func draftOf(t *testing.T, files testkit.Files) (*edit.Draft, string) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, files.FS()))
	folder := must(source.OpenFolder(dir))
	t.Cleanup(folder.Close)
	return edit.NewDraft(folder), dir
}

// replace changes the first old in a file.
func replace(draft *edit.Draft, name, old, with string) error {
	file := source.Decode(name, must(draft.ReadString(name)), &diag.List{})
	at := strings.Index(file.Text, old)
	return draft.Rewrite(edit.Replace(file, at, at+len(old), with))
}

func TestAnEditIsWrittenAsItsFileIs(t *testing.T) {
	draft, dir := draftOf(t, testkit.Files{"a.toml": "# f\xeate\r\na = 1\rb = 2\n\x1a"})
	path := filepath.Join(dir, "a.toml")
	check(t, os.Chmod(path, 0o640), replace(draft, "a.toml", "2", "'é'\nc = 3"))
	if err := replace(draft, "a.toml", "1", "王"); err == nil || !strings.Contains(err.Error(), "encoding cannot hold") {
		t.Errorf("a letter outside the encoding gave %v", err)
	}
	mode := must(os.Stat(path)).Mode()
	check(t, draft.Save())
	if got := string(must(os.ReadFile(path))); got != "# f\xeate\r\na = 1\rb = '\xe9'\r\nc = 3\n\x1a" || must(os.Stat(path)).Mode() != mode {
		t.Errorf("the file is %q", got)
	}
}

func TestNothingIsWrittenIfAnyFileCannotBe(t *testing.T) {
	for want, meanwhile := range map[string]func(path string) error{
		"b.json has changed":  func(path string) error { return os.WriteFile(path, []byte("[3]"), 0o644) },
		"b.json is read-only": func(path string) error { return os.Chmod(path, 0o444) },
	} {
		draft, dir := draftOf(t, testkit.Files{"a.json": "[1]", "b.json": "[1]"})
		check(t, replace(draft, "a.json", "1", "2"), replace(draft, "b.json", "1", "2"), meanwhile(filepath.Join(dir, "b.json")))
		if err := draft.Save(); err == nil || !strings.Contains(err.Error(), want) || string(must(os.ReadFile(filepath.Join(dir, "a.json")))) != "[1]" {
			t.Errorf("where %s, got %v", want, err)
		}
	}
}

func TestAnEditWorkedOutFromAnOlderTextIsRefused(t *testing.T) {
	draft, _ := draftOf(t, testkit.Files{"a.json": "[1]"})
	older := source.Decode("a.json", must(draft.ReadString("a.json")), &diag.List{})
	check(t, replace(draft, "a.json", "1", "22"))
	if err := draft.Rewrite(edit.Replace(older, 2, 2, ", 3")); err == nil {
		t.Errorf("the file is now %s", must(fs.ReadFile(draft, "a.json")))
	}
}

// edited returns a workbook after cells are set in its first sheet.
func edited(t *testing.T, book []byte, cells ...edit.Cell) ([]byte, error) {
	draft, _ := draftOf(t, testkit.Files{"a.xlsx": string(book)})
	err := draft.SetCells(map[*source.Table][]edit.Cell{source.ReadWorkbook("a.xlsx", book, &diag.List{})[0]: cells})
	return must(draft.ReadFile("a.xlsx")), err
}

func TestAWorkbookKeepsAllButTheCellsThatAreSet(t *testing.T) {
	before := must(os.ReadFile(testkit.Root(t, "internal/content/compile/testdata/libreoffice.xlsx")))
	const odd = "<b> & _x0041_"
	after := must(edited(t, before, edit.Cell{Row: 3, Column: 0, Text: odd}, edit.Cell{Row: 1, Column: 7, Text: "id", Heading: true}, edit.Cell{Row: 2, Column: 1, Text: "bo"}))
	old, now := must(zip.NewReader(bytes.NewReader(before), int64(len(before)))), must(zip.NewReader(bytes.NewReader(after), int64(len(after))))
	undo := strings.NewReplacer(
		`<c r="H2" s="2" t="inlineStr"><is><t>id</t></is></c>`, "", `<c r="A4" s="0" t="inlineStr"><is><t>&lt;b&gt; &amp; _x005F_x0041_</t></is></c>`, "",
		`<c r="B3" s="1" t="inlineStr"><is><t>bo</t></is></c>`, `<c r="B3" s="1" t="s"><v>9</v></c>`,
		":H4", ":G4", ":$H$4", ":$G$4", ":G4", "not widened", ":$G$4", "not widened")
	for i, part := range old.File {
		if got := undo.Replace(string(must(fs.ReadFile(now, now.File[i].Name)))); got != string(must(fs.ReadFile(old, part.Name))) {
			t.Errorf("%s is now %s", part.Name, got)
		}
	}
	rows := must(must(excelize.OpenReader(bytes.NewReader(after))).GetRows("Cards"))
	if rows[1][7] != "id" || rows[2][1] != "bo" || source.ReadWorkbook("a.xlsx", after, &diag.List{})[0].Rows[3][0].Text != odd {
		t.Errorf("the rows are %q", rows)
	}
	if _, err := edited(t, before, edit.Cell{Row: 2, Column: 2, Text: "a"}); err == nil || !strings.Contains(err.Error(), "C3 holds a formula") {
		t.Errorf("over a formula, got %v", err)
	}
}

func TestANewColumnJoinsTheFormattedTableBesideIt(t *testing.T) {
	book := excelize.NewFile()
	check(t, book.SetSheetRow("Sheet1", "A1", &[]string{"card", "question"}), book.SetSheetRow("Sheet1", "A2", &[]string{"a", "Well?"}),
		book.AddTable("Sheet1", &excelize.Table{Range: "A1:B2", Name: "Deck"}))
	after := must(edited(t, must(book.WriteToBuffer()).Bytes(), edit.Cell{Column: 2, Text: "id", Heading: true}))
	part := string(must(must(source.OpenBook(after)).Part("xl/tables/table1.xml")))
	for _, want := range []string{`<autoFilter ref="A1:C2"`, `<tableColumns count="3">`, `<tableColumn id="3" name="id"/></tableColumns>`} {
		if !strings.Contains(part, want) {
			t.Errorf("%s lacks %s", part, want)
		}
	}
	if tables := must(must(excelize.OpenReader(bytes.NewReader(after))).GetTables("Sheet1")); tables[0].Range != "A1:C2" {
		t.Errorf("the tables are %v", tables)
	}
}
