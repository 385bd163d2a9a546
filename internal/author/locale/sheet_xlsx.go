package locale

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"github.com/cardloom/cardloom/internal/content/source"
)

// likeEscape matches text that a workbook would read as the code of a character, unless its _ is written as one.
var likeEscape = regexp.MustCompile(`_x[[:xdigit:]]{4}_`)

var widths = [columns]float64{26, 50, 50, 10, 24, 60, 22}

// XLSX writes the sheet as a workbook. Every cell has the format Text, so that "- Bonjour" is not taken for a formula
// when it is typed.
func (s Sheet) XLSX() ([]byte, error) {
	const tab, textFormat = "Translation", 49
	book := excelize.NewFile()
	wrapped := &excelize.Alignment{WrapText: true, Vertical: "top"}
	plain, plainErr := book.NewStyle(&excelize.Style{NumFmt: textFormat, Alignment: wrapped})
	bold, boldErr := book.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	last := source.ColumnName(columns - 1)
	err := cmp.Or(plainErr, boldErr, book.SetSheetName("Sheet1", tab), book.SetColStyle(tab, "A:"+last, plain))
	for column, width := range widths {
		name := source.ColumnName(int32(column))
		err = cmp.Or(err, book.SetColWidth(tab, name, name, width))
	}
	for r, row := range s {
		for column, written := range row {
			if len(utf16.Encode([]rune(written))) > excelize.TotalCellChars {
				return nil, fmt.Errorf("%s has more than the %d characters that a workbook's cell can hold; "+
					"write a .csv instead", row[keyColumn], excelize.TotalCellChars)
			}
			if strings.IndexAny(written, "'#") == 0 { // reading would take these for a guard, or for #N/A
				written = guarded(written)
			}
			written = likeEscape.ReplaceAllString(written, "_x005F$0")
			err = cmp.Or(err, book.SetCellStr(tab, source.CellName(int32(column), int32(r)), written))
		}
	}
	err = cmp.Or(err, book.SetCellStyle(tab, "A1", last+"1", bold),
		book.SetPanes(tab, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		book.AutoFilter(tab, "A1:"+source.CellName(columns-1, int32(len(s)-1)), nil))
	out, writeErr := book.WriteToBuffer()
	if err = cmp.Or(err, writeErr, book.Close()); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
