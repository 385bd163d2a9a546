package cursor

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/author/assist"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

func inTable(p *compile.Project, kind input.Kind, file *source.File, offset int) Spot {
	table := source.ReadDelimited(file, kind.Knows, &diag.List{})
	if table == nil {
		return Spot{}
	}
	row, column, spot := cellAt(table, offset)
	header := source.Row{{Row: row}}
	if len(table.Rows) > 0 {
		header = table.Rows[max(0, table.FindHeader(kind.Knows))]
	}
	schema := p.Content.Schema
	switch heading := kind.HeadingOf(header.At(column).Text); {
	case spot.File == nil || row < header[0].Row:
		return Spot{}
	case row > header[0].Row:
		spot.Field, spot.Heading = assist.Column(schema, kind, heading), header.At(column).Text
		if kind == input.EventRows {
			sheet := lists.Find(p.Input.Sheets[kind], func(s *input.Sheet) bool { return s.Name == file.Name })
			spot.Field.Roles = assist.RolesAt(p.Input, sheet, int(row))
		}
	default:
		taken := lists.Map(header, func(cell source.Cell) string { return kind.HeadingOf(cell.Text) })
		names := assist.Headings(schema, kind)
		if written := source.Heading(header.At(column).Text); kind.Knows(written) { // as the short "yes" is
			names = lists.AddOnce(names, written)
		}
		for _, name := range names {
			key := Key{Name: name, About: assist.Column(schema, kind, name).About}
			key.Taken = name != heading && slices.Contains(taken, name)
			spot.Keys = append(spot.Keys, key)
		}
	}
	return spot
}

// cellAt finds the cell that an offset is in, with the blanks between its text and the offset.
func cellAt(table *source.Table, offset int) (row int32, column int, _ Spot) {
	file, separator := table.File(), string(table.Separator())
	unquoted := without(separator + "\"\n")
	for line := range table.Lines {
		if row = line.Row + 1; offset > line.End {
			continue
		}
		for column, field := range line.Fields {
			if column < len(line.Fields)-1 && offset > field.Past {
				continue
			}
			written := file.Text[field.Start:field.End]
			switch {
			case field.Quoted && field.Start < offset && offset < field.End:
				quoted := strings.NewReplacer(`"`, `""`).Replace
				return line.Row, column, Spot{Span: file.QuotedCell(field.Start+1, field.End-1), Spell: quoted}
			case field.Quoted:
				return line.Row, column, Spot{}
			case strings.LastIndexByte(written, '"') == 0: // its closing mark is yet to be typed
				field.Start++
			}
			return line.Row, column, Spot{
				Span:  plain(file, min(field.Start, offset), max(field.End, offset)),
				Spell: unquoted,
			}
		}
	}
	return row, 0, Spot{Span: plain(file, offset, offset), Spell: unquoted}
}
