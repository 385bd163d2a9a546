package lab

import (
	"fmt"
	"math"
)

// Rate is how often something happened, with Wilson's 95% interval.
type Rate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

func rateOf(count, total int64) Rate {
	if total == 0 {
		return Rate{High: 1}
	}
	const z = 1.959964
	// Each product is converted, since a fused multiply and add would round differently on some processors.
	k, n := float64(count), float64(total)
	middle, half := k+z*z/2, float64(z*math.Sqrt(float64(k*(n-k))/n+z*z/4))
	return Rate{k / n, max(0, (middle-half)/(n+z*z)), min(1, (middle+half)/(n+z*z))}
}

func (r Rate) String() string {
	return fmt.Sprintf("%.1f%% (95%% interval: %.1f to %.1f)", 100*r.Value, 100*r.Low, 100*r.High)
}
