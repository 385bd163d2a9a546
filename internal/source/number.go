package source

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/text"
)

// Decimal is the number Digits × 10^Exponent, exactly. Digits does not end in 0.
type Decimal struct {
	Digits   int64
	Exponent int
}

// Why a text is not a number.
var (
	ErrNotNumber = errors.New("not a number")
	ErrAmbiguous = errors.New("its separator could mark decimals or thousands")
)

const significantDigits = 18

var (
	plainNumber   = regexp.MustCompile(`^([+-]?)(\d*)(?:([.,])(\d*))?(?:[eE]([+-]?\d{1,3}))?$`)
	groupedNumber = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?|(?:\.\d{3})+(?:,\d+)?|(?:[ ']\d{3})+(?:[.,]\d+)?)$`)
	dateOrTime    = regexp.MustCompile(`^(\d{1,4}[-/.]\d{1,2}[-/.]\d{0,4}([ T].*)?|\d{1,2}[-/.] ?\pL{3,9}\.?([-/ ]\d{2,4})?|\pL{3,9}[- ]\d{2,4}|\d{1,2}/\d{1,2}|\d{1,2}:\d\d.*)$`)
	errorValue    = regexp.MustCompile(`^(#[\pL/0_¡¿]{3,14}[!?]|#N/A|#NV|#{3,}|Err:\d{3})$`)
)

// ParseDecimal reads a number as people and spreadsheets write one: -5, −5,
// +5, 0.5, 0,5, 1E+06, 1 000 000. It refuses 1,000, and where decimalComma says
// that commas mark decimals also 1.000, since each has two readings.
func ParseDecimal(s string, decimalComma bool) (Decimal, error) {
	if n, err := strconv.ParseInt(s, 10, 64); err == nil {
		return newDecimal(n, 0), nil
	}
	s = strings.Map(numberSign, strings.TrimPrefix(s, "'"))
	if len(s) > 1 && (s[0] == '-' || s[0] == '+') {
		s = s[:1] + strings.TrimLeft(s[1:], " ")
	}
	if groupedNumber.MatchString(s) {
		group := s[strings.IndexAny(s, ",. '")]
		switch lone := strings.Count(s, ",")+strings.Count(s, ".") == 1; {
		case lone && (group == ',' || group == '.' && decimalComma):
			return Decimal{}, ErrAmbiguous
		case !lone || group != '.':
			s = strings.ReplaceAll(s, string(group), "")
		}
	}
	parts := plainNumber.FindStringSubmatch(s)
	if parts == nil || parts[2]+parts[4] == "" {
		return Decimal{}, ErrNotNumber
	}
	exponent, _ := strconv.Atoi(parts[5])
	exponent -= len(parts[4])
	digits := strings.TrimLeft(parts[2]+parts[4], "0")
	if extra := len(digits) - significantDigits; extra > 0 {
		digits, exponent = digits[:significantDigits], exponent+extra
	}
	n, _ := strconv.ParseInt(parts[1]+"0"+digits, 10, 64)
	return newDecimal(n, exponent), nil
}

func numberSign(r rune) rune {
	switch {
	case r == '’':
		return '\''
	case text.IsBlank(r):
		return ' '
	}
	return text.PlainSign(r)
}

func newDecimal(digits int64, exponent int) Decimal {
	if digits == 0 {
		return Decimal{}
	}
	for digits%10 == 0 {
		digits, exponent = digits/10, exponent+1
	}
	return Decimal{digits, exponent}
}

// Places returns how many decimal places d has.
func (d Decimal) Places() int { return max(0, -d.Exponent) }

// Scaled returns d × 10^places, rounded to the nearest whole number and stopped at the ends of int64.
func (d Decimal) Scaled(places int) int64 {
	n, shift := d.Digits, d.Exponent+places
	for ; shift > 0 && n != 0; shift-- {
		if n > math.MaxInt64/10 {
			return math.MaxInt64
		} else if n < math.MinInt64/10 {
			return -math.MaxInt64
		}
		n *= 10
	}
	for ; shift < -1 && n != 0; shift++ {
		n /= 10
	}
	if shift == -1 {
		n = n/10 + n%10/5
	}
	return n
}

// LooksLikeDate reports whether a cell that should hold a number was probably turned into a date or a time.
func (c Cell) LooksLikeDate() bool { return c.Date || dateOrTime.MatchString(c.Text) }

// IsErrorValue reports whether a cell holds a spreadsheet's complaint, such as #NAME?, in any language.
func (c Cell) IsErrorValue() bool {
	return (strings.HasPrefix(c.Text, "#") || strings.HasPrefix(c.Text, "Err:")) &&
		errorValue.MatchString(c.Text) && (c.Text[0] == 'E' || c.Text == strings.ToUpper(c.Text))
}
