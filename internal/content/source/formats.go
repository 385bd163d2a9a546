package source

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/text"
)

// numberFormats is how each style of a workbook shows a number.
type numberFormats []numberFormat

type numberFormat struct {
	sections []section
	date     bool
}

// builtInFormats are those that a workbook names by number alone, but for dates and times.
var builtInFormats = map[int]string{
	1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
	37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
	41: `#,##0;(#,##0);"-"`, 42: `$#,##0;$(#,##0);$"-"`, 43: `#,##0.00;(#,##0.00);"-"`, 44: `$#,##0.00;$(#,##0.00);$"-"`,
	48: "##0.0E+0",
}

func formatOf(code string) numberFormat {
	if code == "" || len(code) > longestFormat || strings.EqualFold(code, "general") {
		return numberFormat{}
	}
	return numberFormat{sectionsOf(code), strings.ContainsAny(formatLiterals.ReplaceAllString(code, ""), "dmyhDMYH")}
}

// A cell's format is its style counted from 1, or one of these.
const (
	noFormat    = 0
	truthFormat = -1
)

const longestFormat = 255 // as in Excel

func (f *numberFormats) read(book *Book, part string) error {
	custom := map[int]numberFormat{}
	tags, err := book.tags(part, "numFmt", "xf")
	for _, tag := range tags {
		id, _ := strconv.Atoi(tag.Attr("numFmtId"))
		switch tag.Parent {
		case "numFmts":
			custom[id] = formatOf(tag.Attr("formatCode"))
		case "cellXfs":
			format, is := custom[id]
			if !is {
				format = formatOf(builtInFormats[id])
				format.date = isBuiltInDate(id)
			}
			*f = append(*f, format)
		}
	}
	return err
}

var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].|(?i:general)`)

func isBuiltInDate(id int) bool {
	return 14 <= id && id <= 22 || 27 <= id && id <= 36 || 45 <= id && id <= 47 || 50 <= id && id <= 58 || 71 <= id && id <= 81
}

// number returns a numeric cell.
func (f numberFormats) number(stored string, style int) Cell {
	cell := Cell{Text: stored, number: true}
	if value, err := strconv.ParseFloat(stored, 64); err == nil && strings.Contains(stored, ".") {
		cell.Text = strconv.FormatFloat(significant(value), 'f', -1, 64)
	}
	if 0 <= style && style < len(f) && (f[style].sections != nil || f[style].date) {
		cell.format, cell.Date = int32(style+1), f[style].date
	}
	return cell
}

// Shown returns a cell as the spreadsheet shows it: 50% for 0.5, or TRUE for 1. A date stays a number.
func (t *Table) Shown(c Cell) string {
	switch {
	case c.format == noFormat || c.Date:
		return c.Text
	case c.format == truthFormat && (c.Text == "0" || c.Text == "false"):
		return "FALSE"
	case c.format == truthFormat:
		return "TRUE"
	}
	value, err := strconv.ParseFloat(c.Text, 64)
	if err != nil {
		return c.Text
	}
	return cmp.Or(text.Trim(showNumber(value, t.formats[c.format-1].sections)), c.Text)
}

// Formatted reports whether Shown may differ from the cell's text.
func (c Cell) Formatted() bool { return c.format != noFormat }
