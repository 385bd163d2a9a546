package edit

import (
	"bytes"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Each of these has three groups: what stands before a range, its first cell, and the column of its last.
var (
	sheetExtent = regexp.MustCompile(`(<(?:\w+:)?dimension ref=")([A-Z]+\d+):([A-Z]+)`)
	sortedRange = regexp.MustCompile(`(<(?:\w+:)?(?:autoFilter|sortState|table)\s(?:[^>]*\s)?ref=")([A-Z]+\d+):([A-Z]+)`)
	filterName  = regexp.MustCompile(`(name="_xlnm\._FilterDatabase"[^>]*>[^<]*!)(\$[A-Z]+\$\d+):\$([A-Z]+)`)
)

var (
	tableColumns = regexp.MustCompile(`(?s)(<(\w+:)?tableColumns)[^>]*>(.*)(</(?:\w+:)?tableColumns>)`)
	columnID     = regexp.MustCompile(`<(?:\w+:)?tableColumn\s(?:[^>]*\s)?id="(\d+)"`)
)

// widenRanges widens the filter or the formatted table that ends beside a new column. Sorting by one
// moves only the cells within it, which would part the new cells from their rows.
func (b book) widenRanges(table *source.Table, heading Cell) error {
	beside := func(_ string, row, last int) bool {
		return last == int(heading.Column)-1 && (row == int(heading.Row) || row == int(heading.Row)+1) // a sort leaves the header out
	}
	err := b.changeTables(table, func(part []byte) ([]byte, error) {
		if wider := widen(string(part), sortedRange, heading, beside); wider != string(part) {
			return []byte(withTableColumn(wider, heading.Text)), nil
		}
		return part, nil
	})
	filtered := false
	if err == nil {
		err = b.change(table.Part, func(part []byte) ([]byte, error) {
			sheet := widen(string(part), sheetExtent, heading, func(_ string, _, last int) bool { return last < int(heading.Column) })
			wider := widen(sheet, sortedRange, heading, beside)
			filtered = wider != sheet
			return []byte(wider), nil
		})
	}
	if err == nil && filtered {
		err = b.change(b.Main, func(part []byte) ([]byte, error) {
			return []byte(widen(string(part), filterName, heading, func(before string, row, last int) bool {
				_, sheet, _ := strings.Cut(before, ">")
				sheet = html.UnescapeString(sheet)
				return beside("", row, last) && (sheet == table.Sheet+"!" || sheet == "'"+strings.ReplaceAll(table.Sheet, "'", "''")+"'!")
			})), nil
		})
	}
	return err
}

// widen makes the ranges that apply end at a heading's column. Their first row and last column count from 0.
func widen(part string, ranges *regexp.Regexp, heading Cell, applies func(before string, row, last int) bool) string {
	letters := source.ColumnName(heading.Column)
	return ranges.ReplaceAllStringFunc(part, func(written string) string {
		groups := ranges.FindStringSubmatch(written)
		_, row := source.ParseCellName(groups[2])
		last, _ := source.ParseCellName(groups[3] + "1")
		if !applies(groups[1], int(row), int(last)) {
			return written
		}
		return strings.TrimSuffix(written, groups[3]) + letters
	})
}

func withTableColumn(part, heading string) string {
	return tableColumns.ReplaceAllStringFunc(part, func(written string) string {
		groups, ids, largest := tableColumns.FindStringSubmatch(written), columnID.FindAllStringSubmatch(written, -1), 0
		for _, id := range ids {
			n, _ := strconv.Atoi(id[1])
			largest = max(largest, n)
		}
		return fmt.Sprintf(`%s count="%d">%s<%stableColumn id="%d" name="%s"/>%s`, groups[1], len(ids)+1, groups[3], groups[2], largest+1, escape(heading), groups[4])
	})
}

var columnName = regexp.MustCompile(`<(?:\w+:)?tableColumn\s(?:[^>]*\s)?name="([^"]*)"`)

// changeTables edits the part of each formatted table in a sheet.
func (b book) changeTables(sheet *source.Table, edit func([]byte) ([]byte, error)) error {
	links, err := b.Links(sheet.Part)
	for _, link := range links {
		if link.Kind == "table" && err == nil {
			err = b.change(link.Part, edit)
		}
	}
	return err
}

// withHeadings follows changed headings in a formatted table, which keeps a copy of each.
// Excel calls a workbook damaged if the two differ.
func (b book) withHeadings(part []byte, cells []Cell) ([]byte, error) {
	extent, names := sortedRange.FindSubmatch(part), columnName.FindAllSubmatchIndex(part, -1)
	if extent == nil {
		return part, nil
	}
	left, top := source.ParseCellName(string(extent[2]))
	var edits []Rewrite
	for _, cell := range cells {
		at := int(cell.Column - left)
		if cell.was == "" || cell.Row != top || at < 0 || at >= len(names) {
			continue
		}
		if b.hasFormulaWith("[" + escape(cell.was) + "]") {
			return nil, fmt.Errorf("a formula names the column %s; first change that heading in the spreadsheet", diag.Quote(cell.was))
		}
		edits = append(edits, Replace(nil, names[at][2], names[at][3], escape(cell.Text)))
	}
	return splice(part, edits), nil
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
