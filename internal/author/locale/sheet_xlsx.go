package locale

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/cardloom/cardloom/internal/content/edit"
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
			if strings.IndexAny(written, "'#") == 0 { // reading would take these for a guard, or for #N/A
				written = guarded(written)
			}
			rows[r] = append(rows[r], written)
		}
	}
	return edit.NewWorkbook("Translation", widths[:], rows)
}
