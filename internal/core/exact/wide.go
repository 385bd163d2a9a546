package exact

import (
	"math/bits"

	"github.com/cardloom/cardloom/internal/core/rng"
)

// Wide is a whole number of 128 bits, for sums of weights that lie far apart.
type Wide struct{ High, Low uint64 }

// WideDigits is how many decimal digits a Wide always has room for.
const WideDigits = 38

// Add returns w + v.
func (w Wide) Add(v Wide) Wide {
	low, carry := bits.Add64(w.Low, v.Low, 0)
	return Wide{w.High + v.High + carry, low}
}

// Sub returns w − v, and whether v was the greater.
func (w Wide) Sub(v Wide) (rest Wide, below bool) {
	low, borrow := bits.Sub64(w.Low, v.Low, 0)
	high, borrow := bits.Sub64(w.High, v.High, borrow)
	return Wide{high, low}, borrow != 0
}

// Signed returns w for a sign of 1, and for -1 the number that takes w away when it is added. It has no branch.
func (w Wide) Signed(sign int32) Wide {
	mask := uint64(int64(sign) >> 63)
	return Wide{w.High ^ mask, w.Low ^ mask}.Add(Wide{Low: mask & 1})
}

// Times returns w × n. Like Add and Sub, it wraps around.
func (w Wide) Times(n uint64) Wide {
	carry, low := bits.Mul64(w.Low, n)
	return Wide{w.High*n + carry, low}
}

// Over returns w divided by n, rounded up.
func (w Wide) Over(n uint64) Wide {
	low, rest := bits.Div64(w.High%n, w.Low, n)
	return Wide{w.High / n, low}.Add(Wide{Low: min(rest, 1)})
}

// IsZero reports whether w is 0.
func (w Wide) IsZero() bool { return w.High|w.Low == 0 }

// Roll returns a number below w, each exactly as likely. w must not be 0.
func (w Wide) Roll(r *rng.Rand) Wide {
	if w.High == 0 {
		return Wide{Low: r.Below(w.Low)}
	}
	for {
		roll := Wide{r.Next() >> bits.LeadingZeros64(w.High), r.Next()}
		if _, below := roll.Sub(w); below {
			return roll
		}
	}
}

// Share returns w as a fraction of total, for reports.
func (w Wide) Share(total Wide) float64 { return w.float() / total.float() }

// The outer conversion keeps the multiply and the add from being fused on some processors.
func (w Wide) float() float64 { return float64(float64(w.High)*(1<<64)) + float64(w.Low) }

func (w Wide) tenth() Wide {
	low, _ := bits.Div64(w.High%10, w.Low, 10)
	return Wide{w.High / 10, low}
}
