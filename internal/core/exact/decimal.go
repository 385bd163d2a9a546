// Package exact is arithmetic that gives the same digits on every platform, which floats do not.
package exact

import (
	"cmp"
	"math"
	"math/bits"
	"strconv"
)

// Decimal is the number Digits × 10^Exponent. Sums and products are exact to 18 significant digits.
type Decimal struct {
	Digits   int64
	Exponent int
}

// Precision is how many significant digits a Decimal always has room for.
const Precision = 18

// roomy is a size that can be added to itself, or multiplied by 10 from a tenth of it, within int64.
const roomy = 4_000_000_000_000_000_000

var powersOfTen = [Precision + 1]uint64{
	1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18,
}

// One is the number 1.
var One = Decimal{Digits: 1}

// Trimmed returns d with no 0 at the end of its digits, so that equal numbers are equal values.
func (d Decimal) Trimmed() Decimal {
	if d.Digits == 0 {
		return Decimal{}
	}
	for d.Digits%1e4 == 0 {
		d = Decimal{d.Digits / 1e4, d.Exponent + 4}
	}
	for d.Digits%10 == 0 {
		d = Decimal{d.Digits / 10, d.Exponent + 1}
	}
	return d
}

// Abs returns d without its sign.
func (d Decimal) Abs() Decimal { return Decimal{max(d.Digits, -d.Digits), d.Exponent} }

// Add returns d + e.
func (d Decimal) Add(e Decimal) Decimal {
	switch {
	case d.Digits == 0:
		return e
	case e.Digits == 0:
		return d
	case d.Exponent < e.Exponent:
		d, e = e, d
	}
	for d.Exponent > e.Exponent && d.Abs().Digits < roomy/10 {
		d = Decimal{d.Digits * 10, d.Exponent - 1}
	}
	for d.Abs().Digits > roomy || e.Abs().Digits > roomy {
		d, e = Decimal{d.Digits / 10, d.Exponent + 1}, Decimal{e.Digits / 10, e.Exponent + 1}
	}
	return Decimal{d.Digits + e.Scaled(-d.Exponent), d.Exponent}
}

// Mul returns d × e.
func (d Decimal) Mul(e Decimal) Decimal {
	var product Wide
	product.High, product.Low = bits.Mul64(uint64(d.Abs().Digits), uint64(e.Abs().Digits))
	exponent := d.Exponent + e.Exponent
	for ; product.High > 0 || product.Low > roomy; exponent++ {
		product = product.tenth()
	}
	if (d.Digits < 0) != (e.Digits < 0) {
		return Decimal{-int64(product.Low), exponent}
	}
	return Decimal{int64(product.Low), exponent}
}

// Compare returns -1, 0 or 1 as d is below, at or above e.
func (d Decimal) Compare(e Decimal) int {
	return cmp.Compare(d.Add(Decimal{-e.Digits, e.Exponent}).Digits, 0)
}

// Places returns how many decimal places d is written with.
func (d Decimal) Places() int { return max(0, -d.Exponent) }

// Magnitude returns the n for which d is below 10^n and not below a tenth of that.
func (d Decimal) Magnitude() int {
	var digits [20]byte
	return len(strconv.AppendInt(digits[:0], d.Abs().Digits, 10)) + d.Exponent
}

// Scaled returns d × 10^places, rounded to the nearest whole number and stopped at the ends of int64.
func (d Decimal) Scaled(places int) int64 {
	n, shift := d.Digits, d.Exponent+places
	if 0 <= shift && shift <= Precision {
		if scaled, fits := multiply(n, int64(powersOfTen[shift])); fits {
			return scaled
		}
	}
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

// Units returns a weight as a count of 10^-places, which must fit. One that is
// above 0 is at least 1, since a tiny weight is still a chance; any other is 0.
func (d Decimal) Units(places int) Wide {
	if d.Digits <= 0 {
		return Wide{}
	}
	shift := d.Exponent + places
	if shift <= 0 {
		return Wide{Low: uint64(max(1, d.Scaled(places)))}
	}
	units := Wide{Low: uint64(d.Digits)}
	for ; shift > 0; shift -= Precision {
		units = units.Times(powersOfTen[min(shift, Precision)])
	}
	return units
}

// Float returns the nearest float, for reports.
func (d Decimal) Float() float64 {
	f, _ := strconv.ParseFloat(strconv.FormatInt(d.Digits, 10)+"e"+strconv.Itoa(d.Exponent), 64)
	return min(max(f, -math.MaxFloat64), math.MaxFloat64)
}

func (d Decimal) String() string { return strconv.FormatFloat(d.Float(), 'g', -1, 64) }
