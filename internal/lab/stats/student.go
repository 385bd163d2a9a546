package stats

import (
	"math"
	"sync"
)

// tailChance returns the chance that Student's t with so many degrees of freedom lies further from 0 than t.
// For whole degrees it is a finite sum.
func tailChance(t float64, degrees int) float64 {
	angle := math.Atan(math.Abs(t) / math.Sqrt(float64(degrees)))
	sin, cos := math.Sincos(angle)
	odd := degrees % 2
	sum, term := 0.0, math.Pow(cos, float64(odd))
	for power := odd; power <= degrees-2; power += 2 {
		sum += term
		term *= cos * cos * float64(power+1) / float64(power+2)
	}
	if odd == 0 {
		return max(0, 1-sin*sum)
	}
	return max(0, 1-(angle+sin*sum)*2/math.Pi)
}

// criticalT returns the two-sided critical value of t: the one whose tailChance is this.
func criticalT(chance float64, degrees int) float64 {
	if chance == Risk {
		return usualCriticalT()[degrees]
	}
	return solveCriticalT(chance, degrees)
}

var usualCriticalT = sync.OnceValue(func() (table [Groups]float64) {
	for degrees := 1; degrees < Groups; degrees++ {
		table[degrees] = solveCriticalT(Risk, degrees)
	}
	return table
})

func solveCriticalT(chance float64, degrees int) float64 {
	low, high := 0.1, 1e12
	for range 32 {
		if middle := math.Sqrt(low * high); tailChance(middle, degrees) > chance {
			low = middle
		} else {
			high = middle
		}
	}
	return high
}
