package edit

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Rewrite puts Text in place of a span. It is written as it is, with no escapes.
type Rewrite struct {
	source.Span
	Text string
}

// Replace returns the rewrite of the bytes from start to end of a file's Text.
func Replace(file *source.File, start, end int, text string) Rewrite {
	return Rewrite{source.Span{File: file, Start: start, End: end}, text}
}

// Rewrite edits spans of any files, which must have been read from the draft as that now is. They must not overlap.
func (d *Draft) Rewrite(rewrites ...Rewrite) error {
	var wholes []source.Span // each text file, and each cell of a workbook
	within := map[source.Span][]Rewrite{}
	for _, r := range rewrites {
		whole := source.Span{File: r.File}
		if r.File == nil {
			whole.Table, whole.Cell = r.Table, r.Cell
		}
		if within[whole] == nil {
			wholes = append(wholes, whole)
		}
		if r.Bare && strings.ContainsFunc(r.Text, func(letter rune) bool { return letter > unicode.MaxASCII }) {
			r.Text = strconv.Quote(r.Text)
		}
		within[whole] = append(within[whole], r)
	}
	sheets := map[*source.Table][]Cell{}
	for _, s := range wholes {
		if s.File == nil {
			text := string(splice([]byte(s.Cell.Text), sorted(within[s])))
			cell := Cell{Row: s.Cell.Row, Column: s.Cell.Column, Text: text, was: s.Cell.Text}
			sheets[s.Table] = append(sheets[s.Table], cell)
		} else if err := d.rewriteFile(s.File, within[s]); err != nil {
			return err
		}
	}
	return d.SetCells(sheets)
}

// Change is an edit as it is reported, at the place that it had before any was made.
type Change struct {
	diag.Place
	From string `json:"from"`
	To   string `json:"to"`
}

// Change returns the report of a rewrite.
func (r Rewrite) Change() Change { return Change{r.Place(), r.Span.Text(), r.Text} }
