package source

import (
	"bytes"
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

// ReadWorkbook returns the sheets of an xlsx file that hold anything, in the order of their tabs.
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
		RawCellValue: true, UnzipSizeLimit: MaxUnpackedBytes, UnzipXMLSizeLimit: MaxUnpackedBytes,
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
	rows, err := book.Rows(table.Sheet)
	if err != nil {
		return nil, err
	}
	for number := int32(0); rows.Next(); number++ {
		values, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, err
		}
		var row Row
		for column, value := range values {
			if value = text.Trim(strings.ReplaceAll(value, "\r\n", "\n")); value != "" {
				cell := Cell{Text: value, Row: number, Column: int32(column)}
				readNumber(book, table.Sheet, &cell)
				row = append(row, cell)
			}
		}
		if table.add(row, findings); table.pastLimit {
			return nil, nil
		}
	}
	return table, rows.Error()
}

// earliestDate is 1927 as a spreadsheet counts days. A value typed like 3-5 becomes a date of the present year.
const earliestDate = 10000

// readNumber gives a numeric cell as the spreadsheet shows it, and notes whether that is as a date or a time.
func readNumber(book *excelize.File, sheet string, cell *Cell) {
	if first := cell.Text[0]; first != '-' && (first < '0' || first > '9') {
		return
	}
	value, err := strconv.ParseFloat(cell.Text, 64)
	fractional := strings.Contains(cell.Text, ".")
	// Asking for a style parses the whole sheet again, so the commonest numbers are spared it.
	if err != nil || !fractional && value < earliestDate {
		return
	}
	name := cellName(cell.Column, cell.Row)
	if kind, _ := book.GetCellType(sheet, name); kind != excelize.CellTypeUnset && kind != excelize.CellTypeNumber {
		return
	}
	if fractional {
		// A spreadsheet stores 0.1+0.2 as 0.30000000000000004, and shows 15 digits.
		shown, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 15, 64), 64)
		cell.Text = strconv.FormatFloat(shown, 'f', -1, 64)
	}
	id, _ := book.GetCellStyle(sheet, name)
	if style, err := book.GetStyle(id); err == nil {
		cell.Date = isDateFormat(style)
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
