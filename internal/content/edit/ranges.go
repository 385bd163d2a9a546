package edit

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// widenRanges takes a new column into the filter or the formatted table that ends beside it. Sorting by one
// moves only the cells within it, which would part the new cells from their rows.
func (b book) widenRanges(table *source.Table, heading Cell) error {
	err := b.changeTables(table, func(part []byte) ([]Rewrite, error) {
		edits, tags, err := widenRefs(part, heading, "table", "tableColumns", "tableColumn")
		if len(edits) > 0 {
			edits = append(edits, addColumn(part, tags, heading.Text)...)
		}
		return edits, err
	})
	return cmp.Or(err,
		b.change(table.Part, func(part []byte) ([]Rewrite, error) {
			edits, _, err := widenRefs(part, heading, "dimension")
			return edits, err
		}),
		b.change(b.Main, func(part []byte) (edits []Rewrite, err error) {
			tags, err := source.Tags(part, "definedName")
			for _, tag := range tags {
				written := string(part[tag.Inner:max(tag.Inner, tag.Close)])
				at := strings.LastIndexByte(written, '!') + 1
				sheet, quoted := html.UnescapeString(written[:at]), "'"+strings.ReplaceAll(table.Sheet, "'", "''")+"'"
				if tag.Attr("name") == "_xlnm._FilterDatabase" && (sheet == table.Sheet+"!" || sheet == quoted+"!") {
					edits = append(edits, widen(written[at:], tag.Inner+at, heading, false)...)
				}
			}
			return edits, err
		}))
}

// widenRefs widens the ranges of a part's filters and sorts, and of the tags with some more names.
func widenRefs(part []byte, heading Cell, more ...string) (edits []Rewrite, tags []source.Tag, err error) {
	tags, err = source.Tags(part, append(more, "autoFilter", "sortState")...)
	for _, tag := range tags {
		if start, end, has := tag.AttrIn(part, "ref"); has {
			edits = append(edits, widen(string(part[start:end]), start, heading, tag.Name == "dimension")...)
		}
	}
	return edits, tags, err
}

// widen makes a range, which is written at an offset, end at a heading's column if it ends right beside that.
// The extent of a whole sheet may end anywhere before it.
func widen(written string, at int, heading Cell, isExtent bool) []Rewrite {
	first, last, _ := strings.Cut(written, ":")
	_, top := source.ParseCellName(first)
	right, _ := source.ParseCellName(last)
	beside := right == heading.Column-1 && (top == heading.Row || top == heading.Row+1) // a sort leaves the header out
	if right < 0 || right >= heading.Column || !beside && !isExtent {
		return nil
	}
	at += len(written) - len(strings.TrimPrefix(last, "$"))
	return []Rewrite{Replace(nil, at, at+len(source.ColumnName(right)), source.ColumnName(heading.Column))}
}

// addColumn lists one more column in a formatted table.
func addColumn(part []byte, tags []source.Tag, heading string) (edits []Rewrite) {
	count, largest := 1, 0
	for _, tag := range tags {
		if id, _ := strconv.Atoi(tag.Attr("id")); tag.Name == "tableColumn" {
			count, largest = count+1, max(largest, id)
		}
	}
	for _, tag := range tags {
		if tag.Name != "tableColumns" {
			continue
		}
		if start, end, has := tag.AttrIn(part, "count"); has {
			edits = append(edits, Replace(nil, start, end, strconv.Itoa(count)))
		}
		column := fmt.Sprintf(`<%stableColumn id="%d" name="%s"/>`, prefixOf(part[tag.Start:]), largest+1,
			escape(heading))
		edits = append(edits, Replace(nil, tag.Close, tag.Close, column))
	}
	return edits
}

// changeTables edits the part of each formatted table in a sheet.
func (b book) changeTables(sheet *source.Table, edit func([]byte) ([]Rewrite, error)) error {
	links, err := b.Links(sheet.Part)
	for _, link := range links {
		if link.Kind == "table" && err == nil {
			err = b.change(link.Part, edit)
		}
	}
	return err
}

// followHeadings follows changed headings in a formatted table, which keeps a copy of each.
// Excel calls a workbook damaged if the two differ.
func (b book) followHeadings(part []byte, cells []Cell) (edits []Rewrite, err error) {
	tags, err := source.Tags(part, "table", "tableColumn")
	if len(tags) == 0 {
		return nil, err
	}
	corner, _, _ := strings.Cut(tags[0].Attr("ref"), ":")
	left, top := source.ParseCellName(corner)
	for _, cell := range cells {
		at := 1 + int(cell.Column-left)
		if cell.was == "" || cell.Row != top || at < 1 || at >= len(tags) {
			continue
		}
		if b.hasFormulaWith("[" + escape(cell.was) + "]") {
			return nil, fmt.Errorf("a formula names the column %s; first change that heading in the spreadsheet",
				diag.Quote(cell.was))
		}
		if start, end, has := tags[at].AttrIn(part, "name"); has {
			edits = append(edits, Replace(nil, start, end, escape(cell.Text)))
		}
	}
	return edits, err
}

func (b book) hasFormulaWith(written string) bool {
	links, _ := b.Links(b.Main) // the workbook has been read
	return slices.ContainsFunc(links, func(link source.Link) bool {
		if link.Kind != "worksheet" {
			return false
		}
		part, _ := b.Part(link.Part)
		return bytes.Contains(part, []byte(written))
	})
}
