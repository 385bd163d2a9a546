package exact

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestFractionsEqualUnlimitedOnes(t *testing.T) {
	d := rand.New(rand.NewPCG(1, 2))
	size := func() int64 { return []int64{1, 2, 10, math.MaxInt64, d.Int64() >> d.IntN(63)}[d.IntN(5)] }
	random := func() Fraction { return Ratio(size()*(d.Int64N(3)-1), max(1, size())) }
	cut := func(r *big.Rat) *big.Int { return new(big.Int).Quo(r.Num(), r.Denom()) }
	for range 5000 {
		f, g := random().Mul(random()), random()
		a, b := f.rat(), g.rat()
		same := func(what string, got Fraction, want *big.Rat) {
			if _, _, fits := got.Terms(); got.rat().Cmp(want) != 0 || got.IsWhole() != want.IsInt() ||
				fits && got != fromRat(want) {
				t.Fatalf("%s of %s and %s is %s, not %s", what, a, b, got, want)
			}
		}
		same("the sum", f.Add(g), new(big.Rat).Add(a, b))
		same("the product", f.Neg().Mul(g), new(big.Rat).Mul(new(big.Rat).Neg(a), b))
		if f.Sign() != 0 {
			same("the quotient", g.Mul(f.Inverse()), new(big.Rat).Quo(b, a))
		}
		rounded, _ := new(big.Rat).SetString(a.FloatString(0))
		same("the rounding", f.Round(), rounded)
		if f.Compare(g) != a.Cmp(b) {
			t.Fatalf("%s and %s compare wrongly", a, b)
		}
		want := cut(new(big.Rat).Mul(a, big.NewRat(1000, 1)))
		if want.BitLen() > 63 {
			want.SetInt64(int64(want.Sign()) * math.MaxInt64)
		}
		if got := f.CutTimes(1000); got != want.Int64() {
			t.Fatalf("a thousand times %s is cut to %d, not %s", a, got, want)
		}
		lost := f.Add(f.Decimal().Fraction().Neg())
		if lost.Sign()*f.Sign() < 0 || lost.Abs().Mul(Whole(1e17)).Compare(f.Abs()) > 0 {
			t.Fatalf("%s is the decimal %v", a, f.Decimal())
		}
	}
}

func TestFractionsAreWrittenForAuthors(t *testing.T) {
	for want, f := range map[string]Fraction{"0": {}, "100": Whole(100), "-0.35": Ratio(-35, 100),
		"11/3": Ratio(22, 6)} {
		if f.String() != want {
			t.Errorf("%s is written %s", want, f)
		}
	}
}
