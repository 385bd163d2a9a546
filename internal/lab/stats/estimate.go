// Package stats turns counts into figures with honest intervals.
//
// Trials are dealt into Groups. Those within a group may depend on each other in any way, as the reigns of one run do,
// but groups cannot, so how far a figure varies between them says how far it can be trusted.
package stats

import (
	"fmt"
	"math"
	"strconv"
)

// Estimate is a figure with its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Percent writes a share and its interval.
func (e Estimate) Percent() string {
	return fmt.Sprintf("%.1f%% (95%% interval: %.1f to %.1f)", 100*e.Value, 100*e.Low, 100*e.High)
}

// Risk is how often an interval may miss, and a comparison may raise a false alarm.
const Risk = 0.05

// Rounded keeps nine digits. That hides the last bits, in which processors' arithmetic differs.
func Rounded(x float64) float64 {
	if math.Abs(x) < 1e-12 {
		return 0
	}
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 8, 64), 64)
	return x
}

// Rate estimates a share of independent trials.
func Rate(count, total int64) Estimate {
	if total == 0 {
		return Estimate{High: 1}
	}
	const z = 1.959964
	return wilson(float64(count)/float64(total), float64(total), z)
}

// wilson returns Wilson's interval for a share of n trials, at the critical value z.
func wilson(share, n, z float64) Estimate {
	pad := z * z / n
	middle, half := share+pad/2, math.Sqrt(pad*share*(1-share)+pad*pad/4)
	return Estimate{share, Rounded(max(0, (middle-half)/(1+pad))), Rounded(min(1, (middle+half)/(1+pad)))}
}
