package exact

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/cardloom/cardloom/internal/core/rng"
)

func TestScaledRoundsToTheNearest(t *testing.T) {
	for d, want := range map[Decimal]int64{{15, -2}: 2, {-15, -2}: -2, {149, -3}: 1, {4, -30}: 0, {3, 2}: 3000, {1, 30}: 1<<63 - 1} {
		if got := d.Scaled(1); got != want {
			t.Errorf("%v gave %d, want %d", d, got, want)
		}
	}
}

func fraction(d Decimal) *big.Rat {
	r, _ := new(big.Rat).SetString(fmt.Sprint(d.Digits, "e", d.Exponent))
	return r
}

func TestSumsAndProductsAreRightToSeventeenDigits(t *testing.T) {
	r := rng.Rand(1)
	random := func() Decimal {
		return Decimal{int64(r.Below(2e18)-1e18) >> r.Below(60), r.Index(50) - 30}
	}
	near := func(got Decimal, want, scale *big.Rat) bool {
		off := new(big.Rat).Sub(fraction(got), want)
		return off.Abs(off).Cmp(new(big.Rat).Mul(new(big.Rat).Abs(scale), big.NewRat(1, 1e17))) <= 0
	}
	for range 5000 {
		a, b := random(), random()
		sum, product := new(big.Rat).Add(fraction(a), fraction(b)), new(big.Rat).Mul(fraction(a), fraction(b))
		if !near(a.Add(b), sum, new(big.Rat).Add(fraction(a.Abs()), fraction(b.Abs()))) || !near(a.Mul(b), product, product) || a.Compare(b) != fraction(a).Cmp(fraction(b)) {
			t.Fatalf("%#v and %#v gave %#v, %#v and %d", a, b, a.Add(b), a.Mul(b), a.Compare(b))
		}
	}
}

func TestATinyWeightIsStillAChance(t *testing.T) {
	for d, want := range map[Decimal]Wide{{1, -40}: {0, 1}, {-1, 0}: {}, {25, -1}: {0, 2500}, {1, 17}: {5, 7766279631452241920}} {
		if got := d.Units(3); got != want {
			t.Errorf("%v gave %v, want %v", d, got, want)
		}
	}
}
