package cli

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/cardloom/cardloom/internal/core/text"
)

// page is a report of headed tables. Nothing written to it can control the terminal.
type page struct{ strings.Builder }

func (p *page) section(heading string, rows [][]string) {
	p.WriteString("\n" + text.Printable(heading) + "\n")
	p.table(rows)
}

func (p *page) line(line string) { p.table([][]string{{line}}) }

// table lines up its columns as wide as a terminal shows them. A row's last cell may run on past its column.
func (p *page) table(rows [][]string) {
	var widths []int
	for _, row := range rows {
		for i := range row {
			row[i] = text.Printable(row[i])
			if widths = append(widths, make([]int, max(0, i+1-len(widths)))...); i < len(row)-1 {
				widths[i] = max(widths[i], ansi.StringWidth(row[i]))
			}
		}
	}
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += "  " + cell + strings.Repeat(" ", max(0, widths[i]-ansi.StringWidth(cell)))
		}
		p.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}

// shortened is an author's text, fit for a cell of that width.
func shortened(s string, width int) string { return ansi.Truncate(text.Printable(s), width, "…") }
