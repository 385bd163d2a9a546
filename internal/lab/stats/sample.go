package stats

import "math"

// Groups is how many groups there are.
const Groups = 32

// Counts is one count in each group.
type Counts [Groups]int64

func (c Counts) Total() (total int64) {
	for _, count := range c {
		total += count
	}
	return total
}

func (c Counts) Plus(other Counts) Counts {
	for i := range c {
		c[i] += other[i]
	}
	return c
}

func (c Counts) Minus(other Counts) Counts {
	for i := range c {
		c[i] -= other[i]
	}
	return c
}

// Sample is a figure, and how it depends on each group: the jackknife.
type Sample struct {
	value float64
	// influence is how far the value moves when a group is left out, scaled so that the squares add up to the variance.
	// These add and subtract as values do, which makes a comparison on the same seeds a paired one.
	influence  [Groups]float64
	GroupsUsed int     // how many groups had any data
	trials     float64 // what it is a share or a mean of
}

// jackknife takes a figure that can be worked out with any one group left out, or with -1 none. trials is what each group has of it.
func jackknife(trials Counts, without func(group int) float64) Sample {
	s := Sample{trials: float64(trials.Total())}
	for _, count := range trials {
		if count != 0 {
			s.GroupsUsed++
		}
	}
	if s.GroupsUsed > 0 {
		s.value = without(-1)
	}
	for group, count := range trials {
		if count != 0 && s.GroupsUsed > 1 {
			s.influence[group] = (without(group) - s.value) * math.Sqrt(float64(s.GroupsUsed-1)/float64(s.GroupsUsed))
		}
	}
	return s
}

// Ratio returns one total over another.
func Ratio(over, under Counts) Sample {
	top, bottom := over.Total(), under.Total()
	return jackknife(under, func(group int) float64 {
		if group < 0 {
			return float64(top) / float64(bottom)
		}
		return float64(top-over[group]) / float64(bottom-under[group])
	})
}

// OfTrials says how many trials are behind a ratio whose totals are of weights.
func (s Sample) OfTrials(trials int64) Sample {
	s.trials = float64(trials)
	return s
}

// Over returns the figure in a unit so many times as large.
func (s Sample) Over(unit float64) Sample {
	s.value /= unit
	for i := range s.influence {
		s.influence[i] /= unit
	}
	return s
}

// Minus returns the difference, which is known no better than the lesser known of the two.
func (s Sample) Minus(other Sample) Sample {
	s.value -= other.value
	for i := range s.influence {
		s.influence[i] -= other.influence[i]
	}
	s.GroupsUsed, s.trials = min(s.GroupsUsed, other.GroupsUsed), min(s.trials, other.trials)
	return s
}

// Pool is a weighted mean of samples.
type Pool struct {
	sum    Sample
	weight float64
}

// Add takes in a sample. They may depend on the same groups.
func (p *Pool) Add(s Sample, weight float64) {
	p.weight += weight
	p.sum.value += weight * s.value
	for i := range s.influence {
		p.sum.influence[i] += weight * s.influence[i]
	}
	p.sum.GroupsUsed, p.sum.trials = max(p.sum.GroupsUsed, s.GroupsUsed), p.sum.trials+s.trials
}

// Mean reports false if nothing was added.
func (p *Pool) Mean() (Sample, bool) { return p.sum.Over(p.weight), p.weight != 0 }

// standardError is never less than one count would make it, since a few groups can agree by chance.
func (s Sample) standardError() float64 {
	var variance float64
	for _, influence := range s.influence {
		variance += influence * influence
	}
	return max(math.Sqrt(variance), 1/s.trials)
}

// P returns the chance of a value so far from 0, if the truth is 0. It needs two groups with data.
func (s Sample) P() float64 { return tailChance(s.value/s.standardError(), s.GroupsUsed-1) }

// AsMean returns Student's interval at some risk, within the limits of what is possible. With one group, those are all that is known.
func (s Sample) AsMean(risk, floor, ceiling float64) Estimate {
	value := Rounded(s.value)
	e := Estimate{value, min(floor, value), max(ceiling, value)}
	if s.GroupsUsed > 1 {
		half := criticalT(risk, s.GroupsUsed-1) * s.standardError()
		e.Low, e.High = Rounded(max(e.Low, s.value-half)), Rounded(min(e.High, s.value+half))
	}
	return e
}

// AsShare returns Wilson's interval for as many independent trials as these are worth, after Korn and Graubard.
func (s Sample) AsShare(risk float64) Estimate {
	if s.GroupsUsed < 2 {
		return Estimate{s.value, 0, 1}
	}
	effective, spread := s.trials, s.value*(1-s.value)
	if spread > 0 {
		effective = spread / (s.standardError() * s.standardError())
	}
	// Trials can be steadier than independent ones, as locks make cards; but it takes many of both outcomes to show that.
	const many = 100
	if spread*s.trials < many {
		effective = min(effective, s.trials)
	}
	return wilson(s.value, effective, criticalT(risk, s.GroupsUsed-1))
}
