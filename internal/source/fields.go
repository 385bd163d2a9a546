package source

import (
	"cmp"
	"fmt"
	"iter"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/diag"
)

// Field is a cell of a delimited file as it is written, with its quotation marks and without the blanks around it.
type Field struct {
	Start, End int // in the file's Text
	Quoted     bool
}

// Line is a row of a delimited file with all its fields, even the empty ones.
type Line struct {
	Row    int32
	Fields []Field
	End    int // where its line break is
}

// File returns the delimited file that the table was read from, or nil for a sheet.
func (t *Table) File() *File { return t.file }

// Separator returns what stands between a delimited file's cells, or would if it had more than one column.
func (t *Table) Separator() byte {
	if t.dialect.separator == noSeparator && t.dialect.start == 0 && !strings.EqualFold(path.Ext(t.Name), ".csv") {
		return '\t'
	}
	return cmp.Or(t.dialect.separator, t.dialect.spare)
}

// Width returns how many fields the header of a delimited file has, with the empty ones at its end.
func (t *Table) Width() int { return t.dialect.width }

// Lines returns the rows of a delimited file. A line's fields are reused for the next.
func (t *Table) Lines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		r := reader{dialect: t.dialect, text: t.file.Text, at: t.dialect.start}
		for line := (Line{}); r.at < len(r.text); line.Row++ {
			line.Fields = line.Fields[:0]
			for more := true; more; {
				start := r.skipSpaces(r.at)
				quoted := r.closingQuote(start) >= 0
				_, _, more = r.cell()
				line.End = r.at - 1
				line.Fields = append(line.Fields, Field{start, int(r.between(start, line.End).end), quoted})
			}
			if !yield(line) {
				return
			}
		}
	}
}

// reportSplit warns of a separator that was meant as part of a cell, in a row that is not as wide as the header.
// Where that pushes a cell past the last heading there is an error anyway; here it would only shift the cells after it.
func (t *Table) reportSplit(row Row, width int, findings *diag.List) {
	if len(row) == 0 || int(row[len(row)-1].Column) >= t.dialect.width {
		return
	}
	long, separator := width > t.dialect.width, string(t.dialect.separator)
	for i := 1; i < len(row); i++ {
		before, after := row[i-1], row[i]
		first, _ := utf8.DecodeRuneInString(after.Text)
		between := t.file.Text[before.end:after.start]
		inSentence := between == separator+" " && !t.dialect.spaced && unicode.IsLetter(first) &&
			(long || unicode.IsLower(first) && strings.Contains(before.Text, " "))
		inNumber := between == "," && long && strings.TrimLeft(before.Text, "-") == "0" && unicode.IsDigit(first)
		if inSentence || inNumber {
			findings.Add(diag.Ambiguous, t.Place(before), fmt.Sprintf("this cell ends at its %s and the row has %d cells where the header has %d",
				diag.Quote(separator), width, t.dialect.width), `if the cell goes on, put all of it in straight quotation marks, like "this"`)
			return
		}
	}
}
