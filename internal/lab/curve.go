package lab

import (
	"maps"
	"slices"
)

// curve is a distribution over whole numbers.
type curve struct {
	at             []int32  // in order
	upTo           []sample // the share that is no greater
	floor, ceiling float64  // of what is possible
	mean           sample
	open           float64 // the share that outlasted all that was seen, and is taken to end there
}

// curveOf estimates a distribution from the lengths of what ended and the ages of what did not, by Kaplan and Meier's method.
func curveOf(ended, unfinished *[groups]lengths, floor, ceiling float64) *curve {
	c, trials, known := &curve{floor: floor, ceiling: ceiling}, byGroup{}, map[int32][2]int64{}
	for group := range groups {
		for kind, counts := range []lengths{ended[group], unfinished[group]} {
			for length, count := range counts {
				all := known[length]
				all[kind] += count
				known[length], trials[group] = all, trials[group]+count
			}
		}
	}
	c.at = slices.Sorted(maps.Keys(known))
	var shares [1 + groups][]float64 // with no group left out, and then each
	var means [1 + groups]float64
	for i := range shares {
		var endedOut, unfinishedOut lengths
		living, alive := trials.total(), 1.0
		if i > 0 {
			endedOut, unfinishedOut, living = ended[i-1], unfinished[i-1], living-trials[i-1]
		}
		for j, length := range c.at {
			ends, last := known[length][0]-endedOut[length], j == len(c.at)-1
			fall := alive * float64(ends) / float64(max(living, 1))
			alive, living = alive-fall, living-ends-known[length][1]+unfinishedOut[length]
			shares[i], means[i] = append(shares[i], min(1-alive, 1)), means[i]+fall*float64(length)
			if last {
				means[i] += alive * float64(length)
			}
		}
		if i == 0 {
			c.open = alive
		}
	}
	c.mean = jackknife(trials, func(group int) float64 { return means[1+group] })
	for j := range c.at {
		c.upTo = append(c.upTo, jackknife(trials, func(group int) float64 { return shares[1+group][j] }))
	}
	return c
}

// quantile returns the least value that so large a share do not exceed. Its interval, after Woodruff,
// is the values at which the interval of that share could reach so far.
func (c *curve) quantile(share, risk float64) Estimate {
	const slack = 1e-9
	last := float64(c.at[len(c.at)-1])
	first := func(otherwise float64, of func(*sample) float64) float64 {
		for i := range c.upTo {
			if of(&c.upTo[i]) >= share-slack {
				return float64(c.at[i])
			}
		}
		return otherwise
	}
	e := Estimate{
		Value: first(last, func(s *sample) float64 { return s.value }),
		Low:   first(last, func(s *sample) float64 { return s.asShare(risk).High }),
		High:  first(max(c.ceiling, last), func(s *sample) float64 { return s.asShare(risk).Low }),
	}
	if none := (sample{informed: c.mean.informed, trials: c.mean.trials}); none.asShare(risk).High >= share {
		e.Low = min(c.floor, e.Low) // so few were seen that all may have been above it
	}
	return e
}

// shareUpTo returns the share that is no greater than a value.
func (c *curve) shareUpTo(value float64) sample {
	if above, _ := slices.BinarySearch(c.at, int32(value)+1); above > 0 {
		return c.upTo[above-1]
	}
	return sample{informed: c.mean.informed, trials: c.mean.trials}
}
