package edit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
)

// Cell is a text to put in a table, at a row and a column from 0.
type Cell struct {
	Row, Column int32
	Text        string
	// Heading says that it heads a new column, right after the last.
	Heading bool

	was string // the text that it replaces, if that is known
}

// SetCells edits tables, which must have been read from the draft as that now is.
func (d *Draft) SetCells(cells map[*source.Table][]Cell) error {
	files := map[string][]*source.Table{}
	for table := range cells {
		files[table.Name] = append(files[table.Name], table)
		slices.SortFunc(cells[table], func(a, b Cell) int { return int(cmp.Or(a.Row-b.Row, a.Column-b.Column)) })
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		var err error
		if tables := files[name]; tables[0].File() != nil {
			err = d.setInDelimited(tables[0], cells[tables[0]])
		} else {
			slices.SortFunc(tables, func(a, b *source.Table) int { return cmp.Compare(a.Part, b.Part) })
			err = d.change(name, func(data []byte) ([]byte, error) { return setInWorkbook(data, tables, cells) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *Draft) setInDelimited(table *source.Table, cells []Cell) error {
	e := delimited{text: table.File().Text, separator: string(table.Separator()), width: table.Width(), newWidth: table.Width()}
	for _, cell := range cells {
		e.newWidth = max(e.newWidth, int(cell.Column)+1)
	}
	for line := range table.Lines {
		var inLine []Cell
		inLine, cells = cutRow(cells, line.Row)
		e.edit(line, inLine)
	}
	if len(cells) > 0 {
		return d.change(table.Name, func([]byte) ([]byte, error) { return nil, errStale })
	}
	return d.rewriteFile(table.File(), e.edits)
}

// cutRow splits off those of the sorted cells that are in a row.
func cutRow(cells []Cell, row int32) (inRow, rest []Cell) {
	count := 0
	for count < len(cells) && cells[count].Row == row {
		count++
	}
	return cells[:count], cells[count:]
}

type delimited struct {
	text            string
	separator       string
	width, newWidth int
	edits           []Rewrite
}

func (e *delimited) edit(line source.Line, cells []Cell) {
	quotesAll := len(line.Fields) > 1 && !slices.ContainsFunc(line.Fields, func(f source.Field) bool { return !f.Quoted })
	for column, field := range line.Fields {
		switch written := e.text[field.Start:field.End]; {
		case len(cells) > 0 && int(cells[0].Column) == column:
			e.edits, cells = append(e.edits,
				Replace(nil, field.Start, field.End, e.quote(cells[0].Text, field.Quoted))), cells[1:]
		case e.width == 1 && e.newWidth > 1 && !field.Quoted && e.quote(written, false) != written:
			// Alone on its line it needed no quotation marks.
			e.edits = append(e.edits, Replace(nil, field.Start, field.End, e.quote(written, true)))
		}
	}
	width, more := len(line.Fields), ""
	for _, cell := range cells {
		more += strings.Repeat(e.separator, int(cell.Column)+1-width) + e.quote(cell.Text, quotesAll)
		width = int(cell.Column) + 1
	}
	// A table whose rows were all as wide as its header stays so.
	if first := line.Fields[0]; len(line.Fields) == e.width && (e.width > 1 || first.End > first.Start) {
		more += strings.Repeat(e.separator, e.newWidth-width)
	}
	if more != "" {
		e.edits = append(e.edits, Replace(nil, line.End, line.End, more))
	}
}

func (e *delimited) quote(text string, always bool) string {
	if always || strings.ContainsAny(text, "\"\n"+e.separator) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}
