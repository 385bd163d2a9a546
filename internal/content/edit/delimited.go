package edit

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/content/spreadsheet"
)

func (d *Draft) setInDelimited(table *source.Table, cells []Cell) error {
	e := delimited{
		text: table.File().Text, separator: string(table.Separator()), unquoted: table.Unquoted(),
		width: table.Width(), newWidth: table.Width(),
	}
	for _, cell := range cells {
		e.newWidth = max(e.newWidth, int(cell.Column)+1)
	}
	var inLine []Cell
	next := int32(0)
	for line := range table.Lines {
		if len(cells) == 0 && e.newWidth == e.width {
			break
		}
		inLine, cells = cutRow(cells, line.Row)
		e.edit(line, inLine)
		next++
	}
	var more strings.Builder
	if len(cells) > 0 && e.text != "" && !strings.HasSuffix(e.text, "\n") {
		more.WriteString("\n")
	}
	for ; len(cells) > 0; next++ {
		fields := make([]string, e.newWidth)
		inLine, cells = cutRow(cells, next)
		for _, cell := range inLine {
			fields[cell.Column] = e.spell(cell.Text, false)
		}
		more.WriteString(strings.Join(fields, e.separator) + "\n")
	}
	return d.rewriteFile(table.File(), append(e.edits, insertion(len(e.text), more.String())))
}

// rowsInDelimited returns the rewrites that add and remove lines. A file that ends with no line break still does.
func rowsInDelimited(table *source.Table, rows lineup) (edits []Rewrite) {
	text, added := table.File().Text, rows.added
	empty := strings.Repeat(string(table.Separator()), table.Width()-1)
	endsLine := true
	for line := range table.Lines {
		// A line takes the break before it with it, and the header is before them all.
		if rows.removes(line.Row) {
			edits = append(edits, Replace(nil, line.Start-1, line.End, ""))
		}
		for ; len(added) > 0 && added[0].before == line.Row+1; added = added[1:] {
			written := empty
			if added[0].isCopy {
				written = text[line.Start:line.End]
			}
			edits, endsLine = append(edits, insertion(line.End, "\n"+written)), line.End < len(text) || written != ""
		}
	}
	if !endsLine {
		edits = append(edits, insertion(len(text), "\n"))
	}
	return edits
}

// columnsInDelimited returns the rewrites that take fields out of each line, each with one separator.
func columnsInDelimited(table *source.Table, columns lineup) (edits []Rewrite) {
	for line := range table.Lines {
		start, isFirst := line.Start, true
		for column, field := range line.Fields {
			switch {
			case !columns.removes(int32(column)):
				isFirst = false
			case isFirst:
				edits = append(edits, Replace(nil, start, min(field.Past+1, line.End), ""))
			default:
				edits = append(edits, Replace(nil, start-1, field.Past, ""))
			}
			start = field.Past + 1
		}
	}
	return edits
}

// delimited gathers the rewrites of a CSV or TSV file.
type delimited struct {
	text            string
	separator       string
	width, newWidth int
	unquoted        bool
	edits           []Rewrite
}

func (e *delimited) edit(line source.Line, cells []Cell) {
	quotesAll := len(line.Fields) > 1 && !slices.ContainsFunc(line.Fields, func(f source.Field) bool { return !f.Quoted })
	from := line.Start
	for column, field := range line.Fields {
		switch written := e.text[field.Start:field.End]; {
		case len(cells) > 0 && int(cells[0].Column) == column:
			e.edits, cells = append(e.edits, e.replace(from, field, cells[0].Text)), cells[1:]
		case e.width == 1 && e.newWidth > 1 && !field.Quoted && e.quote(written, false) != written:
			// Alone on its line it needed no quotation marks.
			e.edits = append(e.edits, Replace(nil, field.Start, field.End, e.quote(written, true)))
		}
		from = field.Past + 1
	}
	width, more := len(line.Fields), ""
	for _, cell := range cells {
		more += strings.Repeat(e.separator, int(cell.Column)+1-width) + e.spell(cell.Text, quotesAll)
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

// replace puts a text in a field whose blanks start at from. They stay, unless they were the old text's guard, or would
// come before a new guard or quotation mark: a spreadsheet sees no quotation that starts after a space.
func (e *delimited) replace(from int, field source.Field, text string) Rewrite {
	old, written := e.text[field.Start:field.End], e.spell(text, field.Quoted)
	if field.Quoted || written == text && spreadsheet.Pad(old) == old {
		from = field.Start
	}
	return Replace(nil, from, field.End, written)
}

func (e *delimited) spell(text string, quoted bool) string {
	return e.quote(spreadsheet.Pad(text), quoted)
}

func (e *delimited) quote(text string, always bool) string {
	switch {
	case always:
	case e.separator == ",":
		return spreadsheet.Field(text)
	// No more than it must, since a needless quotation can make a table with ; read as one that quotes nothing.
	case !strings.ContainsAny(text, "\n"+e.separator) && (e.unquoted || !strings.Contains(text, `"`)):
		return text
	}
	return spreadsheet.Quote(text)
}
