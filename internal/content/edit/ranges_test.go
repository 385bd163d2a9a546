package edit_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/source"
)

func TestAFormattedTableIsWidenedHoweverItsAttributesAreQuoted(t *testing.T) {
	const table = "xl/tables/table1.xml"
	book := excelize.NewFile()
	check(t, book.SetSheetRow("Sheet1", "A1", &[]string{"card", "question"}),
		book.SetSheetRow("Sheet1", "A2", &[]string{"a", "Well?"}),
		book.AddTable("Sheet1", &excelize.Table{Range: "A1:B2", Name: "Deck"}))
	saved := must(source.OpenBook(must(book.WriteToBuffer()).Bytes())).Archive
	var requoted bytes.Buffer
	archive := zip.NewWriter(&requoted)
	for _, part := range saved.File {
		data := must(fs.ReadFile(saved, part.Name))
		if part.Name == table {
			data = bytes.ReplaceAll(data, []byte(`"`), []byte(`'`))
		}
		must(must(archive.Create(part.Name)).Write(data))
	}
	check(t, archive.Close())
	after := must(edited(t, requoted.Bytes(), edit.Cell{Column: 2, Text: "id", Heading: true}))
	part := string(must(must(source.OpenBook(after)).Part(table)))
	for _, want := range []string{`<autoFilter ref='A1:C2'`, `count='3'`, `<tableColumn id="3" name="id"/>`} {
		if !strings.Contains(part, want) {
			t.Errorf("%s lacks %s", part, want)
		}
	}
}
