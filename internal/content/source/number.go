package source

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Why a text is not a number.
var (
	ErrNotNumber = errors.New("not a number")
	ErrAmbiguous = errors.New("its separator could mark decimals or thousands")
)

var (
	plainNumber   = regexp.MustCompile(`^([+-]?)(\d*)(?:([.,])(\d*))?(?:[eE]([+-]?\d{1,3}))?$`)
	groupedNumber = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?|(?:\.\d{3})+(?:,\d+)?|(?:[ ']\d{3})+(?:[.,]\d+)?)$`)
	dateOrTime    = Pattern(`^(\d{1,4}[-/.]\d{1,2}[-/.]\d{0,4}([ T].*)?|\d{1,2}[-/.] ?\pL{3,9}\.?([-/ ]\d{2,4})?|\pL{3,9}[- ]\d{2,4}|\d{1,2}/\d{1,2}|\d{1,2}:\d\d.*)$`)
	errorValue    = Pattern(`^(#[\pL/0_¡¿]{3,14}[!?]|#N/[ABD]|#NV|#Н/Д|#{3,}|Err:\d{3})$`)
)

// ParseDecimal reads a number as people and spreadsheets write one: -5, −5,
// +5, 0.5, 0,5, 1E+06, 1 000 000. It refuses 1,000, and where decimalComma says
// that commas mark decimals also 1.000, since each has two readings.
func ParseDecimal(s string, decimalComma bool) (exact.Decimal, error) {
	if n, err := strconv.ParseInt(s, 10, 64); err == nil && len(s) <= exact.Precision {
		return exact.Decimal{Digits: n}.Trimmed(), nil
	}
	if whole, decimals, _ := strings.Cut(s, "."); len(s) <= exact.Precision && (!decimalComma || len(decimals) != 3) {
		// As most numbers with a point are, and these need no pattern.
		if n, err := strconv.ParseUint(whole+decimals, 10, 64); err == nil {
			return exact.Decimal{Digits: int64(n), Exponent: -len(decimals)}.Trimmed(), nil
		}
	}
	s = strings.Map(numberSign, strings.TrimPrefix(s, "'"))
	if len(s) > 1 && (s[0] == '-' || s[0] == '+') {
		s = s[:1] + strings.TrimLeft(s[1:], " ")
	}
	if groupedNumber.MatchString(s) {
		group := s[strings.IndexAny(s, ",. '")]
		switch lone := strings.Count(s, ",")+strings.Count(s, ".") == 1; {
		case lone && (group == ',' || group == '.' && decimalComma):
			return exact.Decimal{}, ErrAmbiguous
		case !lone || group != '.':
			s = strings.ReplaceAll(s, string(group), "")
		}
	}
	parts := plainNumber.FindStringSubmatch(s)
	if parts == nil || parts[2]+parts[4] == "" {
		return exact.Decimal{}, ErrNotNumber
	}
	exponent, _ := strconv.Atoi(parts[5])
	exponent -= len(parts[4])
	digits := strings.TrimLeft(parts[2]+parts[4], "0")
	if extra := len(digits) - exact.Precision; extra > 0 {
		digits, exponent = digits[:exact.Precision], exponent+extra
	}
	n, _ := strconv.ParseInt(parts[1]+"0"+digits, 10, 64)
	return exact.Decimal{Digits: n, Exponent: exponent}.Trimmed(), nil
}

// DecimalComma reports whether a cell was typed where 0,5 is a half. A number that a workbook holds as one has no
// such doubt, and nor has what is in no table.
func (t *Table) DecimalComma(c Cell) bool { return t != nil && t.decimalComma && !c.number }

// hasDecimalComma reports whether a cell is a number such as 0,5, in which the comma cannot mark thousands.
func (r Row) hasDecimalComma() bool {
	return slices.ContainsFunc(r, func(c Cell) bool {
		if last := c.Text[len(c.Text)-1]; last < '0' || last > '9' || strings.Count(c.Text, ",") != 1 {
			return false
		}
		_, err := ParseDecimal(c.Text, true)
		return err == nil && strings.IndexByte(c.Text, ',') > strings.IndexByte(c.Text, '.')
	})
}

func numberSign(r rune) rune {
	switch r {
	case '’':
		return '\''
	case '\t':
		return ' '
	}
	return text.PlainSign(asItLooks(r))
}

// LooksLikeDate reports whether a cell that should hold a number was probably turned into a date or a time.
func (c Cell) LooksLikeDate() bool { return c.Date || dateOrTime().MatchString(c.Text) }

// IsErrorValue reports whether a cell holds a spreadsheet's complaint, such as #NAME?, in any language,
// or a formula with no result.
func (c Cell) IsErrorValue() bool {
	return c.Uncalculated || (strings.HasPrefix(c.Text, "#") || strings.HasPrefix(c.Text, "Err:")) &&
		errorValue().MatchString(c.Text) && (c.Text[0] == 'E' || c.Text == strings.ToUpper(c.Text))
}
