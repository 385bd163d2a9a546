package locale

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/spreadsheet"
)

var widths = [columns]int{26, 50, 50, 10, 24, 60, 22}

// mostInCell is how many characters Excel takes.
const mostInCell = 32_767

// XLSX writes the sheet as a workbook.
func (s Sheet) XLSX() ([]byte, error) {
	rows := make([][]string, len(s))
	for r, row := range s {
		for _, written := range row {
			if len(written) > mostInCell && len(utf16.Encode([]rune(written))) > mostInCell {
				return nil, fmt.Errorf("%s has more than the %d characters that a workbook's cell can hold; "+
					"write a .csv instead", row[keyColumn], mostInCell)
			}
			// Only what reading would take for an escape, or for #N/A.
			if spreadsheet.Unescape(written) != written || strings.HasPrefix(written, "#") {
				written = spreadsheet.Escape(written)
			}
			rows[r] = append(rows[r], written)
		}
	}
	return edit.NewWorkbook("Translation", widths[:], rows)
}
