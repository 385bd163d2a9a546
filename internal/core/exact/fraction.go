package exact

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
)

// Fraction is a rational number, with no limit and no rounding. Its zero value is 0.
// It allocates only while its lowest terms do not fit 63 bits each.
type Fraction struct {
	above int64    // never math.MinInt64, so that it can be negated
	below int64    // the denominator less 1
	large *big.Rat // instead of those two; never changed
}

// Whole returns n, which must be above math.MinInt64.
func Whole(n int64) Fraction { return Fraction{above: n} }

// Ratio returns above/below. below must be above 0.
func Ratio(above, below int64) Fraction {
	if below == 1 {
		return Whole(above)
	}
	common := gcd(above, below)
	return Fraction{above: above / common, below: below/common - 1}
}

// FromTerms undoes Terms.
func FromTerms(above, below int64) Fraction { return Fraction{above: above, below: below - 1} }

// Fraction returns d as a fraction.
func (d Decimal) Fraction() Fraction {
	f, step := Whole(d.Digits), Whole(10)
	if d.Exponent < 0 {
		step = step.Inverse()
	}
	for range max(d.Exponent, -d.Exponent) {
		f = f.Mul(step)
	}
	return f
}

// Terms returns the numerator and the denominator, if they fit.
func (f Fraction) Terms() (above, below int64, fit bool) { return f.above, f.below + 1, f.large == nil }

// IsWhole reports whether f is a whole number.
func (f Fraction) IsWhole() bool {
	if f.large != nil {
		return f.large.IsInt()
	}
	return f.below == 0
}

// Sign returns -1, 0 or 1.
func (f Fraction) Sign() int {
	if f.large != nil {
		return f.large.Sign()
	}
	return cmp.Compare(f.above, 0)
}

// Neg returns -f.
func (f Fraction) Neg() Fraction {
	if f.large != nil {
		return Fraction{large: new(big.Rat).Neg(f.large)}
	}
	return Fraction{above: -f.above, below: f.below}
}

// Abs returns f without its sign.
func (f Fraction) Abs() Fraction {
	if f.Sign() < 0 {
		return f.Neg()
	}
	return f
}

// Inverse returns 1/f, and 0 for 0.
func (f Fraction) Inverse() Fraction {
	switch {
	case f.large != nil:
		return Fraction{large: new(big.Rat).Inv(f.large)}
	case f.above == 0:
		return f
	}
	return Fraction{above: int64(f.Sign()) * (f.below + 1), below: int64(size(f.above)) - 1}
}

// Add returns f + g.
func (f Fraction) Add(g Fraction) Fraction {
	switch {
	case f.large != nil || g.large != nil:
	case f.below|g.below == 0:
		if sum, fits := add(f.above, g.above); fits {
			return Whole(sum)
		}
	default:
		common := gcd(f.below+1, g.below+1)
		left, leftFits := multiply(f.above, (g.below+1)/common)
		right, rightFits := multiply(g.above, (f.below+1)/common)
		above, aboveFits := add(left, right)
		below, belowFits := multiply(f.below+1, (g.below+1)/common)
		if leftFits && rightFits && aboveFits && belowFits {
			return Ratio(above, below)
		}
	}
	return fromRat(new(big.Rat).Add(f.rat(), g.rat()))
}

// Mul returns f × g.
func (f Fraction) Mul(g Fraction) Fraction {
	switch {
	case f.large != nil || g.large != nil:
	case f.below|g.below == 0:
		if product, fits := multiply(f.above, g.above); fits {
			return Whole(product)
		}
	default:
		first, second := gcd(f.above, g.below+1), gcd(g.above, f.below+1)
		above, aboveFits := multiply(f.above/first, g.above/second)
		below, belowFits := multiply((f.below+1)/second, (g.below+1)/first)
		if aboveFits && belowFits {
			return Fraction{above: above, below: below - 1}
		}
	}
	return fromRat(new(big.Rat).Mul(f.rat(), g.rat()))
}

// Compare returns -1, 0 or 1 as f is below, at or above g.
func (f Fraction) Compare(g Fraction) int {
	switch {
	case f.large != nil || g.large != nil:
		return f.rat().Cmp(g.rat())
	case f.below == g.below || f.Sign() != g.Sign():
		return cmp.Compare(f.above, g.above)
	}
	leftHigh, leftLow := bits.Mul64(size(f.above), uint64(g.below+1))
	rightHigh, rightLow := bits.Mul64(size(g.above), uint64(f.below+1))
	return f.Sign() * cmp.Or(cmp.Compare(leftHigh, rightHigh), cmp.Compare(leftLow, rightLow))
}

// Round returns the nearest whole number. A half rounds away from 0.
func (f Fraction) Round() Fraction {
	if f.large != nil {
		away := new(big.Rat).Add(f.large, big.NewRat(int64(f.Sign()), 2))
		return fromRat(away.SetInt(new(big.Int).Quo(away.Num(), away.Denom())))
	}
	whole, rest := f.above/(f.below+1), size(f.above%(f.below+1))
	if 2*rest >= uint64(f.below+1) {
		whole += int64(f.Sign())
	}
	return Whole(whole)
}

// Cut returns f cut toward 0, and stopped at ±math.MaxInt64.
func (f Fraction) Cut() int64 {
	if f.large == nil && f.below == 0 {
		return f.above
	}
	return f.CutTimes(1)
}

// CutTimes is Cut for f × n, which it works out without allocating. n must be above 0.
func (f Fraction) CutTimes(n int64) int64 {
	cut := uint64(math.MaxInt64)
	if f.large != nil {
		whole := new(big.Int).Mul(f.large.Num(), big.NewInt(n))
		if whole.Abs(whole.Quo(whole, f.large.Denom())); whole.IsInt64() {
			cut = whole.Uint64()
		}
	} else if high, low := bits.Mul64(size(f.above), uint64(n)); high <= uint64(f.below) {
		quotient, _ := bits.Div64(high, low, uint64(f.below+1))
		cut = min(cut, quotient)
	}
	return int64(f.Sign()) * int64(cut)
}

// Floor returns the greatest whole number that is not above f, stopped as Cut is.
func (f Fraction) Floor() int64 {
	cut := f.Cut()
	if f.Sign() < 0 && !f.IsWhole() && cut > -math.MaxInt64 {
		cut--
	}
	return cut
}

// Ceil returns the least whole number that is not below f, stopped as Cut is.
func (f Fraction) Ceil() int64 { return -f.Neg().Floor() }

// Decimal returns f cut toward 0 after its first Precision significant digits.
func (f Fraction) Decimal() Decimal {
	const full = 100_000_000_000_000_000 // the least number of Precision digits
	if f.large == nil && f.below == 0 && size(f.above) < full {
		return Decimal{Digits: f.above}.Trimmed()
	}
	exponent := 0
	for ; size(f.Cut()) >= 10*full; exponent++ {
		f = f.Mul(Ratio(1, 10))
	}
	for ; f.large != nil && !f.IsWhole() && size(f.Cut()) < full; exponent-- {
		f = f.Mul(Whole(10))
	}
	if f.large != nil {
		return Decimal{f.Cut(), exponent}.Trimmed()
	}
	below := uint64(f.below + 1)
	digits, rest := size(f.above)/below, size(f.above)%below
	for rest != 0 && digits < full {
		places := Precision // as many more as there is room for
		for digits >= powersOfTen[Precision-places] {
			places--
		}
		var more uint64
		high, low := bits.Mul64(rest, powersOfTen[places])
		more, rest = bits.Div64(high, low, below)
		digits, exponent = digits*powersOfTen[places]+more, exponent-places
	}
	return Decimal{int64(f.Sign()) * int64(digits), exponent}.Trimmed()
}

// String writes f for an author: with a point if a few decimals say it exactly, and else as in 1/3.
// It leaves math/big's printing alone, which would add to every game's download.
func (f Fraction) String() string {
	const billion = 1_000_000_000
	switch above, below, fit := f.Terms(); {
	case !fit:
		return "about " + f.Decimal().String()
	case below == 1:
		return strconv.FormatInt(above, 10)
	case billion%below != 0:
		return strconv.FormatInt(above, 10) + "/" + strconv.FormatInt(below, 10)
	case above < 0:
		return "-" + f.Neg().String()
	default:
		decimals := strconv.FormatInt(billion+above%below*(billion/below), 10)[1:]
		return strconv.FormatInt(above/below, 10) + "." + strings.TrimRight(decimals, "0")
	}
}

func (f Fraction) rat() *big.Rat {
	if f.large != nil {
		return f.large
	}
	return big.NewRat(f.above, f.below+1)
}

func fromRat(r *big.Rat) Fraction {
	if r.Num().BitLen() < 64 && r.Denom().BitLen() < 64 {
		return Fraction{above: r.Num().Int64(), below: r.Denom().Int64() - 1}
	}
	return Fraction{large: r}
}

func size(n int64) uint64 { return uint64(max(n, -n)) }

func add(a, b int64) (sum int64, fits bool) {
	sum = a + b
	return sum, (a^sum)&(b^sum) >= 0 && sum != math.MinInt64
}

func multiply(a, b int64) (product int64, fits bool) {
	high, low := bits.Mul64(size(a), size(b))
	return a * b, high == 0 && low <= math.MaxInt64
}

// gcd returns the greatest common divisor. b must be above 0.
func gcd(a, b int64) int64 {
	x, y := size(a), uint64(b)
	for y > 1 {
		x, y = y, x%y
	}
	if y == 1 {
		return 1
	}
	return int64(x)
}
