package locale

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/content/spreadsheet"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// row is a row of a sheet that has come back from a translator.
type row struct {
	key, source, translation, comment, notes string
	stamp                                    stamp
	hasStatus, fuzzy                         bool
	at                                       diag.Place // of the translation
}

// edited reports whether the translator wrote the translation, as far as can be told.
func (r row) edited() bool {
	return r.translation != "" && fingerprint(r.translation) != r.stamp.translation
}

var translationHeading = regexp.MustCompile(`(?i)^translation\s*(?:[(（](.*)[)）])?$`)

// columnOf returns which column a heading names, or -1.
func columnOf(heading string) int {
	if translationHeading.MatchString(heading) {
		return translationColumn
	}
	return slices.Index(headings[:], source.Heading(heading))
}

func isHeading(heading string) bool {
	return strings.HasPrefix(heading, headings[translationColumn]) || slices.Contains(headings[:], heading)
}

// sheetReader reads the rows of one file.
type sheetReader struct {
	code     string // the language: as asked for, or else as a heading gives it
	rows     []row
	findings *diag.List
}

func (r *sheetReader) read(name string, data []byte) {
	var tables []*source.Table
	if source.IsWorkbook(data) || !slices.Contains([]string{".csv", ".tsv", ".txt"}, strings.ToLower(path.Ext(name))) {
		tables = source.ReadWorkbook(name, data, r.findings)
	} else {
		tables = r.readDelimited(name, string(data))
	}
	found := false
	for _, table := range tables {
		found = r.readTable(table) || found
	}
	if !found && !r.findings.Blocked() {
		r.findings.Add(diag.MissingColumn, diag.Place{File: name},
			`this file has no table with the columns "key" and "translation"`,
			"start from a sheet that locale export wrote, and keep its headings")
	}
}

var languageInHeading = regexp.MustCompile(`(?i)translation\s*\(([\w@-]+)\)`)

// readDelimited needs the language first, since Excel's plain "CSV" is in that language's code page.
func (r *sheetReader) readDelimited(name, data string) []*source.Table {
	code := r.code
	if match := languageInHeading.FindStringSubmatch(source.Skim(data)); match != nil {
		code = match[1]
	}
	file := source.CodePageOf(code).Decode(name, data, r.findings)
	if file == nil {
		return nil
	}
	if table := source.ReadDelimited(file, isHeading, r.findings); table != nil {
		return []*source.Table{table}
	}
	return nil
}

// readTable reports whether a table is a sheet of translations. A translator's other tabs and columns are their own.
func (r *sheetReader) readTable(table *source.Table) bool {
	header := table.FindHeader(isHeading)
	if header < 0 {
		return false
	}
	at := [columns]int(slices.Repeat([]int{-1}, columns))
	for _, cell := range table.Rows[header] {
		switch column := columnOf(cell.Text); {
		case column < 0:
		case at[column] >= 0:
			r.findings.Add(diag.Repeated, table.Place(cell), "there are two columns of "+diag.Quote(headings[column]),
				"keep one; a sheet is for one language")
		default:
			at[column] = int(cell.Column)
		}
	}
	if at[keyColumn] < 0 || at[translationColumn] < 0 {
		return false
	}
	r.readLanguage(table, table.Rows[header].At(at[translationColumn]))
	for _, cells := range table.Rows[header+1:] {
		if columnOf(cells.At(at[keyColumn]).Text) != keyColumn { // two sheets pasted together have two headers
			r.readRow(table, cells, at)
		}
	}
	return true
}

func (r *sheetReader) readLanguage(table *source.Table, heading source.Cell) {
	switch code := text.Tag(translationHeading.FindStringSubmatch(heading.Text)[1]); {
	case code == "" && r.code == "":
		r.findings.Add(diag.MissingValue, table.Place(heading),
			"this heading does not say which language the sheet is in",
			`write it like "translation (fr)", or give --lang`)
	case code != "" && r.code != "" && !po.Agree(code, r.code):
		r.findings.Add(diag.BadValue, table.Place(heading), "this sheet is in "+code+", not "+r.code,
			"if it was copied from another language's, change the code in this heading")
	default:
		r.code = cmp.Or(r.code, code)
	}
}

func (r *sheetReader) readRow(table *source.Table, cells source.Row, at [columns]int) {
	read := func(column int) string {
		return withSpaces(spreadsheet.Unescape(plainLines(table.Shown(cells.At(at[column])))))
	}
	cell := cells.At(at[translationColumn])
	one := row{
		key: read(keyColumn), source: read(sourceColumn), translation: read(translationColumn),
		comment: read(commentColumn), notes: read(notesColumn), stamp: readStamp(read(stampColumn)),
		at:        table.Place(cell),
		hasStatus: at[statusColumn] >= 0, fuzzy: text.Fold(read(statusColumn)) == fuzzyStatus,
	}
	switch {
	case cell.Uncalculated || cell.IsErrorValue() && one.edited():
		r.findings.Add(diag.SpreadsheetValue, one.at, "the spreadsheet took this translation for a formula",
			"type it again after an apostrophe, or give the column the format Text")
	case cell.Date:
		r.findings.Add(diag.SpreadsheetValue, one.at, "the spreadsheet took this translation for a date",
			"type it again after an apostrophe, or give the column the format Text")
	case isMostlyQuestionMarks(one.translation) && !isMostlyQuestionMarks(one.source) &&
		table.File() != nil && one.edited():
		r.findings.Add(diag.BadValue, one.at, "the letters of this translation became question marks when it was saved",
			`save the sheet again as .xlsx or "CSV UTF-8"`)
	case one.key != "" || one.translation != "":
		r.rows = append(r.rows, one)
	}
}

func isMostlyQuestionMarks(s string) bool {
	return strings.Contains(s, "??") && strings.Count(s, "?")*2 > utf8.RuneCountInString(s)
}
