package stats

import (
	"maps"
	"slices"
)

// Lengths counts things by how long they lasted.
type Lengths map[int32]int64

// Note keeps four digits of a length, which bounds how many there can be.
func (l Lengths) Note(length int32) {
	unit := int32(1)
	for length/unit >= 10_000 || length/unit <= -10_000 {
		unit *= 10
	}
	l[length/unit*unit]++
}

// Add adds other counts.
func (l *Lengths) Add(other Lengths) {
	if *l == nil && len(other) > 0 {
		*l = Lengths{}
	}
	for length, count := range other {
		(*l)[length] += count
	}
}

// Curve is a distribution over whole numbers.
type Curve struct {
	at             []int32  // in order
	upTo           []Sample // the share that is no greater
	floor, ceiling float64  // of what is possible
	Mean           Sample
	Open           float64 // the share that outlasted all that was seen, and is taken to end there
}

// Histogram estimates a distribution from the counts at some rising values, and the exact sum of what was counted.
func Histogram(counts []Counts, at []int32, sum Counts) *Curve {
	var all, upTo Counts
	for _, count := range counts {
		all = all.Plus(count)
	}
	c := &Curve{at: at, floor: float64(at[0]), ceiling: float64(at[len(at)-1]), Mean: Ratio(sum, all)}
	for _, count := range counts {
		upTo = upTo.Plus(count)
		c.upTo = append(c.upTo, Ratio(upTo, all))
	}
	return c
}

// Survival estimates a distribution from the lengths of what ended and the ages of what did not, by Kaplan and Meier's method.
// It needs at least one length.
func Survival(ended, unfinished *[Groups]Lengths, ceiling float64) *Curve {
	c, trials, known := &Curve{ceiling: ceiling}, Counts{}, map[int32][2]int64{}
	for group := range Groups {
		for kind, counts := range []Lengths{ended[group], unfinished[group]} {
			for length, count := range counts {
				all := known[length]
				all[kind] += count
				known[length], trials[group] = all, trials[group]+count
			}
		}
	}
	c.at = slices.Sorted(maps.Keys(known))
	var shares [1 + Groups][]float64 // with no group left out, and then each
	var means [1 + Groups]float64
	for i := range shares {
		var endedOut, unfinishedOut Lengths
		living, alive := trials.Total(), 1.0
		if i > 0 {
			endedOut, unfinishedOut, living = ended[i-1], unfinished[i-1], living-trials[i-1]
		}
		for _, length := range c.at {
			ends := known[length][0] - endedOut[length]
			fall := alive * float64(ends) / float64(max(living, 1))
			alive, living = alive-fall, living-ends-known[length][1]+unfinishedOut[length]
			shares[i], means[i] = append(shares[i], min(1-alive, 1)), means[i]+fall*float64(length)
		}
		means[i] += alive * float64(c.at[len(c.at)-1])
		if i == 0 {
			c.Open = alive
		}
	}
	c.Mean = jackknife(trials, func(group int) float64 { return means[1+group] })
	for j := range c.at {
		c.upTo = append(c.upTo, jackknife(trials, func(group int) float64 { return shares[1+group][j] }))
	}
	return c
}

// Quantile returns the least value that so large a share do not exceed. Its interval, after Woodruff,
// runs from the first value whose share may be so large to the first whose share surely is.
func (c *Curve) Quantile(share, risk float64) Estimate {
	const slack = 1e-9
	last := float64(c.at[len(c.at)-1])
	first := func(otherwise float64, of func(*Sample) float64) float64 {
		for i := range c.upTo {
			if of(&c.upTo[i]) >= share-slack {
				return float64(c.at[i])
			}
		}
		return otherwise
	}
	e := Estimate{
		Value: first(last, func(s *Sample) float64 { return s.value }),
		Low:   first(last, func(s *Sample) float64 { return s.AsShare(risk).High }),
		High:  first(max(c.ceiling, last), func(s *Sample) float64 { return s.AsShare(risk).Low }),
	}
	if none := (Sample{GroupsUsed: c.Mean.GroupsUsed, trials: c.Mean.trials}); none.AsShare(risk).High >= share {
		e.Low = min(c.floor, e.Low) // so few were seen that all may have been above it
	}
	return e
}

// MedianOffset returns how far the median lies from its whole value, if each value is spread over a unit around it.
func (c *Curve) MedianOffset(median float64) float64 {
	below, upTo := c.ShareUpTo(median-1).value, c.ShareUpTo(median).value
	if upTo <= below {
		return 0
	}
	return Rounded(min(max((0.5-below)/(upTo-below), 0), 1) - 0.5)
}

// ShareUpTo returns the share that is no greater than a value.
func (c *Curve) ShareUpTo(value float64) Sample {
	if above, _ := slices.BinarySearch(c.at, int32(value)+1); above > 0 {
		return c.upTo[above-1]
	}
	return Sample{GroupsUsed: c.Mean.GroupsUsed, trials: c.Mean.trials}
}
