package source

import (
	"fmt"
	"iter"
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

// Separator returns what stands between a delimited file's cells, or 0 if it has one column and so does not say.
func (t *Table) Separator() byte { return t.dialect.separator }

// QuotesNothing reports whether every quotation mark of a delimited file is part of its text.
func (t *Table) QuotesNothing() bool { return t.dialect.unquoted }

// Lines returns the header of a delimited file, and the lines after it. A line's fields are reused for the next.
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
			if line.Row >= r.headerRow && !yield(line) {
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
