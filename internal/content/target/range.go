package target

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Range is the values from Min to Max, both included. A nil end is open.
type Range struct {
	Min *float64 `json:"min,omitempty"`
	Max *float64 `json:"max,omitempty"`
}

// Miss returns how far a value lies above the range, or as a negative number below it.
func (r Range) Miss(value float64) float64 {
	switch {
	case r.Min != nil && value < *r.Min:
		return value - *r.Min
	case r.Max != nil && value > *r.Max:
		return value - *r.Max
	}
	return 0
}

// Format writes the range as an author would.
func (r Range) Format(u Unit) string {
	number := func(end *float64) string { return strconv.FormatFloat(*end*u.scale(), 'g', 10, 64) }
	switch {
	case r.Min == nil && r.Max == nil:
		return "anything"
	case r.Min == nil:
		return "at most " + u.After(number(r.Max))
	case r.Max == nil:
		return "at least " + u.After(number(r.Min))
	case *r.Min == *r.Max:
		return u.After(number(r.Min))
	}
	return number(r.Min) + " to " + u.After(number(r.Max))
}

// Format writes a value with its unit: "25.3%", "18 years".
func (u Unit) Format(value float64) string {
	if value *= u.scale(); u == Amount && math.Abs(value) < 10 {
		return strconv.FormatFloat(math.Round(value*1e4)/1e4, 'g', 3, 64) // it may have decimals of its own
	}
	if size := math.Abs(value); size > 0 && size < 0.05 {
		return u.After(strconv.FormatFloat(value, 'f', int(math.Ceil(-math.Log10(size))), 64))
	}
	return u.After(strings.TrimSuffix(strconv.FormatFloat(value, 'f', 1, 64), ".0"))
}

func (u Unit) isPercent() bool { return u == Share || u == Points }

// isBare reports whether the unit is a variable's own, which has no name.
func (u Unit) isBare() bool { return u == Level || u == Amount }

func (u Unit) scale() float64 {
	if u.isPercent() {
		return 100
	}
	return 1
}

// After writes the unit after a number.
func (u Unit) After(number string) string {
	switch {
	case u == Share:
		return number + "%"
	case u.isBare():
		return number
	case number == "1":
		return number + " " + strings.TrimSuffix(string(u), "s")
	}
	return number + " " + string(u)
}

// Examples shows how a range of this unit is written.
func (u Unit) Examples() string {
	if u.isPercent() {
		return `"35 to 45%", "at most 25%" or "at least 10%"`
	}
	return `"15 to 25", "at most 25" or "at least 15"`
}

const amount = `([+-]?(?:\d+(?:[.,]\d+)?|\.\d+)) ?(%|percent|points?|years?|turns?)?`

var (
	between   = regexp.MustCompile(`^(?:from |between )?` + amount + ` ?(?:to|and|-|\.\.\.?|…) ?` + amount + `$`)
	oneEnd    = regexp.MustCompile(`^(?:(at most|up to|no more than|under|below|max|<=?|≤)|(at least|no less than|over|above|min|>=?|≥))? ?` + amount + `$`)
	thousands = regexp.MustCompile(`^[+-]?[1-9]\d{0,2},\d{3}$`)
)

func plain(written string) string {
	return strings.Join(strings.Fields(strings.Map(text.PlainSign, strings.ToLower(written))), " ")
}

func isPercentSign(unit string) bool { return unit == "%" || strings.HasPrefix(unit, "p") }

func errComma(number string) error {
	return fmt.Errorf("the comma in %s could mark decimals or thousands", number)
}

// ParseRange reads "15 to 25", "35-45%", "at most 25%", "at least 10" and the like.
func ParseRange(written string, u Unit) (r Range, err error) {
	written = plain(written)
	if ends := between.FindStringSubmatch(written); ends != nil {
		low, lowErr := u.read(ends[1], cmp.Or(ends[2], ends[4])) // either end may leave its unit to the other
		high, highErr := u.read(ends[3], cmp.Or(ends[4], ends[2]))
		if err = cmp.Or(lowErr, highErr); err == nil && low > high {
			return r, errors.New("its lower end must come first")
		}
		return Range{&low, &high}, err
	}
	parts := oneEnd.FindStringSubmatch(written)
	if parts == nil {
		return r, errors.New("it is not a range")
	}
	end, err := u.read(parts[3], parts[4])
	switch {
	case parts[1] != "":
		return Range{Max: &end}, err
	case parts[2] != "":
		return Range{Min: &end}, err
	case err == nil && u.isPercent() && end != 0 && end != 1, err == nil && u.isBare():
		return r, errors.New("chance would all but never give exactly that")
	}
	return Range{&end, &end}, err
}

// read takes one end of a range.
func (u Unit) read(number, unit string) (float64, error) {
	if thousands.MatchString(number) {
		return 0, errComma(number)
	}
	number = strings.Replace(number, ",", ".", 1)
	if u.isPercent() {
		number += "e-2" // so that 0.7% is the very number that 7 in 1,000 is
	}
	value, err := strconv.ParseFloat(number, 64)
	percent := isPercentSign(unit)
	low, high := u.Limits()
	switch {
	case u.isPercent() && !percent && (value != 0 || unit != ""):
		return 0, errors.New("it is a percentage, and needs a % sign")
	case !u.isPercent() && percent, u.isBare() && unit != "":
		return 0, fmt.Errorf("it is not measured in %s", unit)
	case err != nil || value < low || value > high:
		return 0, errBeyond(low, high, u)
	}
	return value, nil
}

func errBeyond(low, high float64, u Unit) error {
	return fmt.Errorf("it can only be %s", Range{&low, &high}.Format(u))
}

// checkWithin refuses a range with an end that its figure cannot come to.
func (r Range) checkWithin(low, high float64, u Unit) error {
	for _, end := range []*float64{r.Min, r.Max} {
		if end != nil && (*end < low || *end > high) {
			return errBeyond(low, high, u)
		}
	}
	return nil
}

// Limits returns the least and the most that a figure of this unit can be.
func (u Unit) Limits() (low, high float64) {
	switch u {
	case Share:
		return 0, 1
	case Points:
		return -1, 1
	case Level, Amount:
		return -world.MaxValue, world.MaxValue
	}
	return 0, MaxTurns
}
