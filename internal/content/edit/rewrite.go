package edit

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/content/source"
)

// Rewrite puts a name or a number in place of a stretch. Its Text must need no escapes.
type Rewrite struct {
	source.Stretch
	Text string
}

// Site tells one stretch from another. The rows under a merged cell all have the same.
type Site struct {
	file, part  string
	row, column int32
	start       int
}

// SiteOf returns where a stretch starts.
func SiteOf(s source.Stretch) Site {
	if s.File != nil {
		return Site{file: s.File.Name, start: s.Start}
	}
	return Site{s.Table.Name, s.Table.Part, s.Cell.Row, s.Cell.Column, s.Start}
}

// Rewrite edits stretches of any files, which must have been read from the draft as that now is. Each is given once.
func (d *Draft) Rewrite(rewrites []Rewrite) error {
	var wholes []source.Stretch // a stretch of each file, and of each cell of a workbook
	spans := map[Site][]Span{}
	for _, r := range rewrites {
		whole := wholeOf(r.Stretch)
		if spans[whole] == nil {
			wholes = append(wholes, r.Stretch)
		}
		if r.Bare && strings.ContainsFunc(r.Text, func(letter rune) bool { return letter > unicode.MaxASCII }) {
			r.Text = strconv.Quote(r.Text)
		}
		spans[whole] = append(spans[whole], Span{r.Start, r.End, r.Text})
	}
	var sheets []Cells
	sheetAt := map[*source.Table]int{}
	for _, s := range wholes {
		if s.File != nil {
			if err := d.Replace(s.File, spans[wholeOf(s)]); err != nil {
				return err
			}
			continue
		}
		if _, known := sheetAt[s.Table]; !known {
			sheetAt[s.Table], sheets = len(sheets), append(sheets, Cells{Table: s.Table})
		}
		sheet, text := &sheets[sheetAt[s.Table]], splice([]byte(s.Cell.Text), sorted(spans[wholeOf(s)]))
		sheet.Cells = append(sheet.Cells, Cell{Row: s.Cell.Row, Column: s.Cell.Column, Text: string(text), was: s.Cell.Text})
	}
	return d.SetCells(sheets...)
}

func wholeOf(s source.Stretch) Site {
	s.Start = 0
	return SiteOf(s)
}
