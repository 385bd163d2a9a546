package source

import (
	"cmp"
	"encoding/xml"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/cardloom/cardloom/internal/text"
)

// numberFormats is how each style of a workbook shows a number.
type numberFormats struct {
	byStyle []numberFormat
	scratch *excelize.File // in which the library shows one number at a time
	styles  map[numberFormat]int
}

type numberFormat struct {
	builtIn int
	code    string
	date    bool
}

// A cell's format is its style counted from 1, or one of these.
const (
	noFormat    = 0
	truthFormat = -1
)

const longestFormat = 255 // as in Excel

func (f *numberFormats) read(book *Book, part string) error {
	if book.Find(part) == nil {
		return nil
	}
	custom := map[int]numberFormat{}
	return book.eachTag(part, func(tag xml.StartElement, parent string) {
		id, _ := strconv.Atoi(attr(tag, "numFmtId"))
		switch code := attr(tag, "formatCode"); {
		case parent == "numFmts" && (len(code) > longestFormat || strings.EqualFold(code, "general")):
			custom[id] = numberFormat{}
		case parent == "numFmts":
			custom[id] = numberFormat{code: code, date: strings.ContainsAny(formatLiterals.ReplaceAllString(code, ""), "dmyhDMYH")}
		case parent == "cellXfs":
			format, is := custom[id]
			if !is {
				format = numberFormat{builtIn: id, date: isBuiltInDate(id)}
			}
			f.byStyle = append(f.byStyle, format)
		}
	})
}

var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].|(?i:general)`)

func isBuiltInDate(id int) bool {
	return 14 <= id && id <= 22 || 27 <= id && id <= 36 || 45 <= id && id <= 47 || 50 <= id && id <= 58 || 71 <= id && id <= 81
}

// number returns a numeric cell.
func (f *numberFormats) number(stored string, style int) Cell {
	cell := Cell{Text: stored}
	if value, err := strconv.ParseFloat(stored, 64); err == nil && strings.Contains(stored, ".") {
		// A spreadsheet stores 0.1+0.2 as 0.30000000000000004, and shows 15 digits.
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 15, 64), 64)
		cell.Text = strconv.FormatFloat(rounded, 'f', -1, 64)
	}
	if 0 <= style && style < len(f.byStyle) && f.byStyle[style] != (numberFormat{}) {
		cell.format, cell.Date = int32(style+1), f.byStyle[style].date
	}
	return cell
}

// Shown returns a cell as the spreadsheet shows it: 50% for 0.5, or TRUE for 1.
func (t *Table) Shown(c Cell) string {
	switch {
	case c.format == noFormat:
		return c.Text
	case c.format == truthFormat && (c.Text == "0" || c.Text == "false"):
		return "FALSE"
	case c.format == truthFormat:
		return "TRUE"
	}
	return cmp.Or(t.formats.show(c.Text, t.formats.byStyle[c.format-1]), c.Text)
}

// Formatted reports whether Shown may differ from the cell's text.
func (c Cell) Formatted() bool { return c.format != noFormat }

// show returns nothing if the library cannot apply the format.
func (f *numberFormats) show(number string, format numberFormat) (shown string) {
	// It indexes by what it reads in the format, so a damaged one can make it panic.
	defer func() { _ = recover() }()
	// Each new style is compared with all before it, so they are not left to pile up.
	if f.scratch == nil || len(f.styles) > 100 {
		f.scratch, f.styles = excelize.NewFile(), map[numberFormat]int{}
	}
	if _, known := f.styles[format]; !known {
		style := excelize.Style{NumFmt: format.builtIn}
		if format.code != "" {
			style.CustomNumFmt = &format.code
		}
		f.styles[format], _ = f.scratch.NewStyle(&style) // or else 0, the plain style
	}
	const sheet, cell = "Sheet1", "A1"
	if errors.Join(f.scratch.SetCellDefault(sheet, cell, number), f.scratch.SetCellStyle(sheet, cell, cell, f.styles[format])) == nil {
		shown, _ = f.scratch.GetCellValue(sheet, cell)
	}
	return text.Trim(shown)
}
