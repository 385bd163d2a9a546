package source

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/text"
)

// Table is a delimited file or one sheet of a workbook. Empty rows and cells are not kept.
type Table struct {
	Name  string // of the file
	Sheet string
	Rows  []Row
	// DecimalComma says that the file comes from where 0,5 is a half, so 1.000 may be a thousand.
	DecimalComma bool

	file      *File               // nil in a workbook
	shown     map[position]string // numbers that a workbook shows otherwise than as their Text
	merges    []merge
	cells     int
	pastLimit bool
}

// Row is the cells of one row that hold something, from left to right.
type Row []Cell

// Cell is one value, without the blanks around it.
type Cell struct {
	Text        string
	Row, Column int32 // from 0, as in a spreadsheet
	Date        bool  // a workbook shows this number as a date or a time
	// Uncalculated says that this is a formula whose result the workbook does not hold.
	Uncalculated bool

	start, end int32 // in the file
}

type position struct{ row, column int32 }

// Shown returns a cell as the spreadsheet shows it: 50% for 0.5, or TRUE for 1.
func (t *Table) Shown(c Cell) string {
	if shown, differs := t.shown[position{c.Row, c.Column}]; differs {
		return shown
	}
	return c.Text
}

// At returns the cell in a column, which is empty if the row has none there or the column is negative.
func (r Row) At(column int) Cell {
	at := min(max(column, 0), len(r)) // only empty cells are missing, so it is no further right than this
	for at > 0 && int(r[at-1].Column) >= column {
		at--
	}
	if at < len(r) && int(r[at].Column) == column {
		return r[at]
	}
	near := r[max(at, 1)-1]
	if at > 0 {
		near.start = near.end
	}
	return Cell{Row: near.Row, Column: int32(max(column, 0)), start: near.start, end: near.start}
}

// Code returns a cell that holds names or rules, with accents composed as a keyboard types them.
func (c Cell) Code() string { return norm.NFC.String(c.Text) }

// Name returns a cell that holds one name, folded.
func (c Cell) Name() string { return text.Fold(c.Code()) }

// Heading returns a header cell as columns are named: "Override Yes" is override_yes.
func Heading(cell string) string {
	words := strings.FieldsFunc(text.Fold(norm.NFC.String(cell)), func(r rune) bool { return r == '-' || text.IsBlank(r) })
	return strings.Join(words, "_")
}

// Place returns where a whole cell stands.
func (t *Table) Place(c Cell) diag.Place { return t.PlaceWithin(c, 0, len(c.Code())) }

// PlaceWithin returns where the bytes from start to end of a cell's Code stand.
func (t *Table) PlaceWithin(c Cell, start, end int) diag.Place {
	code := c.Code()
	start, end = min(start, len(code)), min(end, len(code))
	for start < end && !utf8.RuneStart(code[start]) {
		start++
	}
	var place diag.Place
	switch {
	case t.file == nil:
		place = diag.Place{
			File: t.Name, Sheet: t.Sheet, Line: int(c.Row) + 1, Column: int(c.Column) + 1,
			Before: code[:start], Marked: code[start:end], After: code[end:],
		}
	case t.file.Text[c.start:c.end] == code:
		place = t.file.Place(int(c.start)+start, int(c.start)+end)
	default:
		place = t.file.Place(int(c.start), int(c.end))
	}
	place.Cell = cellName(c.Column, c.Row)
	return place
}

func cellName(column, row int32) string {
	letters := ""
	for n := column + 1; n > 0; n = (n - 1) / 26 {
		letters = string('A'+(n-1)%26) + letters
	}
	return letters + strconv.Itoa(int(row)+1)
}

// add keeps a row, and notes whether that takes the table past a limit.
func (t *Table) add(row Row, findings *diag.List) {
	if len(row) == 0 {
		return
	}
	t.Rows, t.cells = append(t.Rows, row), t.cells+len(row)
	long := slices.IndexFunc(row, func(c Cell) bool { return len(c.Text) > MaxCellBytes })
	switch last := row[len(row)-1]; {
	case long >= 0:
		tooLarge(findings, t.Place(row[long]), "bytes in a cell", MaxCellBytes)
	case last.Column >= MaxColumns:
		tooLarge(findings, t.Place(last), "columns", MaxColumns)
	case len(t.Rows) > MaxRows+headerSearchRows:
		tooLarge(findings, t.Place(row[0]), "rows", MaxRows)
	case t.cells > MaxCells:
		tooLarge(findings, t.Place(row[0]), "filled cells", MaxCells)
	default:
		return
	}
	t.pastLimit = true
}

// headerSearchRows is how far down a header may stand, under a title and notes.
const headerSearchRows = 30

// Header returns which of Rows is the header: the first with the most known headings. It is -1 if none has any.
func (t *Table) Header(known func(heading string) bool) int {
	best, most := -1, 0
	for i, row := range t.Rows[:min(len(t.Rows), headerSearchRows)] {
		if count := row.countHeadings(known); count > most {
			best, most = i, count
		}
	}
	return best
}

func (r Row) countHeadings(known func(string) bool) int {
	found := map[string]bool{}
	for _, cell := range r {
		if heading := Heading(cell.Text); known(heading) {
			found[heading] = true
		}
	}
	return len(found)
}
