package source

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/text"
)

// IsWorkbook reports whether data is a zip archive, as every xlsx file is.
func IsWorkbook(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// ReadWorkbook returns the sheets of an xlsx file that hold anything, hidden or not, in the order of their tabs.
func ReadWorkbook(name string, data []byte, findings *diag.List) (tables []*Table) {
	unreadable := func(cause any) {
		tables = nil
		findings.Add(diag.Unreadable, diag.Place{File: name}, fmt.Sprintf("this workbook cannot be read: %v", cause),
			"save it again as .xlsx, without a password")
	}
	// The library indexes by numbers that it reads from the file, so a damaged one can make it panic.
	defer func() {
		if cause := recover(); cause != nil {
			unreadable(cause)
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: MaxUnpackedBytes, UnzipXMLSizeLimit: MaxUnpackedBytes,
	})
	if err != nil {
		unreadable(err)
		return nil
	}
	defer func() { _ = book.Close() }() // it is all in memory, so closing cannot lose anything
	for _, sheet := range book.GetSheetList() {
		table, err := readSheet(book, &Table{Name: name, Sheet: sheet}, findings)
		if err != nil {
			unreadable(err)
			return nil
		}
		if table != nil && len(table.Rows) > 0 {
			tables = append(tables, table)
		}
	}
	return tables
}

func readSheet(book *excelize.File, table *Table, findings *diag.List) (*Table, error) {
	// The library gives a row either as it is stored or as it is shown, so two readers go in step.
	stored, err := book.Rows(table.Sheet)
	if err != nil {
		return nil, err
	}
	formatted, err := book.Rows(table.Sheet)
	if err != nil {
		return nil, err
	}
	marks, err := readMarkup(book, table.Sheet)
	if err != nil {
		return nil, err
	}
	table.merges, table.shown = marks.merges, map[position]string{}
	for number := int32(0); stored.Next() && formatted.Next(); number++ {
		values, err := stored.Columns(excelize.Options{RawCellValue: true})
		shown, errShown := formatted.Columns(excelize.Options{})
		if err = errors.Join(err, errShown); err != nil {
			return nil, err
		}
		var row Row
		for column, value := range values {
			cell := Cell{Text: text.Trim(strings.ReplaceAll(value, "\r\n", "\n")), Row: number, Column: int32(column)}
			if formula, is := marks.uncalculated[position{number, cell.Column}]; is {
				cell.Text, cell.Uncalculated = "="+formula, true
			} else if cell.Text == "" {
				continue
			} else if column < len(shown) {
				table.readNumber(book, &cell, text.Trim(shown[column]))
			}
			row = append(row, cell)
		}
		if table.add(row, findings); table.pastLimit {
			return nil, nil
		}
	}
	return table, stored.Error()
}

// readNumber tidies a numeric cell, and notes how the spreadsheet shows it.
func (t *Table) readNumber(book *excelize.File, cell *Cell, shown string) {
	// Asking for a style parses the whole sheet again, so what is shown as it is stored is spared it.
	if shown == cell.Text && !strings.Contains(shown, ".") {
		return
	}
	name := cellName(cell.Column, cell.Row)
	value, err := strconv.ParseFloat(cell.Text, 64)
	if err != nil {
		if shown != cell.Text {
			kind, _ := book.GetCellType(t.Sheet, name)
			cell.Date = kind == excelize.CellTypeDate
		}
		return
	}
	switch kind, _ := book.GetCellType(t.Sheet, name); kind {
	case excelize.CellTypeBool:
	case excelize.CellTypeUnset, excelize.CellTypeNumber:
		if strings.Contains(cell.Text, ".") {
			// A spreadsheet stores 0.1+0.2 as 0.30000000000000004, and shows 15 digits.
			rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 15, 64), 64)
			cell.Text = strconv.FormatFloat(rounded, 'f', -1, 64)
		}
		id, _ := book.GetCellStyle(t.Sheet, name)
		style, err := book.GetStyle(id)
		if err != nil || style.NumFmt == 0 && style.CustomNumFmt == nil {
			return
		}
		cell.Date = isDateFormat(style)
	default:
		return
	}
	if shown != cell.Text && shown != "" {
		t.shown[position{cell.Row, cell.Column}] = shown
	}
}

var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\\.|(?i:general)`)

func isDateFormat(style *excelize.Style) bool {
	if style.CustomNumFmt != nil {
		return strings.ContainsAny(formatLiterals.ReplaceAllString(*style.CustomNumFmt, ""), "dmyhDMYH")
	}
	id := style.NumFmt
	return 14 <= id && id <= 22 || 27 <= id && id <= 36 || 45 <= id && id <= 47 || 50 <= id && id <= 58
}
