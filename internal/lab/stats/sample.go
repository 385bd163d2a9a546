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

// informed returns how many groups have any.
func (c Counts) informed() (n int) {
	for _, count := range c {
		if count != 0 {
			n++
		}
	}
	return n
}

// Sample is a figure, and how it hangs on each group: the jackknife.
type Sample struct {
	value float64
	// pull is how far the value moves when a group is left out, scaled so that the squares add up to the variance.
	// Pulls add and subtract as values do, which is what makes a comparison on the same seeds a paired one.
	pull     [Groups]float64
	Informed int     // how many groups had anything to say
	trials   float64 // what it is a share or a mean of
}

// jackknife takes a figure that can be worked out with any one group left out, or with -1 none. trials is what each group has of it.
func jackknife(trials Counts, without func(group int) float64) Sample {
	s := Sample{Informed: trials.informed(), trials: float64(trials.Total())}
	if s.Informed > 0 {
		s.value = without(-1)
	}
	for group, count := range trials {
		if count != 0 && s.Informed > 1 {
			s.pull[group] = (without(group) - s.value) * math.Sqrt(float64(s.Informed-1)/float64(s.Informed))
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

// Minus returns the difference, which is known no better than the lesser known of the two.
func (s Sample) Minus(other Sample) Sample {
	s.value -= other.value
	for i := range s.pull {
		s.pull[i] -= other.pull[i]
	}
	s.Informed, s.trials = min(s.Informed, other.Informed), min(s.trials, other.trials)
	return s
}

// Pool is a weighted mean of samples.
type Pool struct {
	sum    Sample
	weight float64
}

// Add takes in a sample. They may hang on the same groups.
func (p *Pool) Add(s Sample, weight float64) {
	p.weight += weight
	p.sum.value += weight * s.value
	for i := range s.pull {
		p.sum.pull[i] += weight * s.pull[i]
	}
	p.sum.Informed, p.sum.trials = max(p.sum.Informed, s.Informed), p.sum.trials+s.trials
}

// Mean reports false if nothing was added.
func (p *Pool) Mean() (Sample, bool) {
	s := p.sum
	if p.weight == 0 {
		return s, false
	}
	s.value /= p.weight
	for i := range s.pull {
		s.pull[i] /= p.weight
	}
	return s, true
}

func (s Sample) variance() (sum float64) {
	for _, pull := range s.pull {
		sum += pull * pull
	}
	return sum
}

// standardError is never less than one count would make it, since a few groups can agree by chance.
func (s Sample) standardError() float64 { return max(math.Sqrt(s.variance()), 1/s.trials) }

// P returns the chance of a value so far from 0, if the truth is 0. It needs two informed groups.
func (s Sample) P() float64 { return beyond(s.value/s.standardError(), s.Informed-1) }

// AsMean returns Student's interval at some risk, within the limits of what is possible. With one group, those are all that is known.
func (s Sample) AsMean(risk, floor, ceiling float64) Estimate {
	value := Tidy(s.value)
	e := Estimate{value, min(floor, value), max(ceiling, value)}
	if s.Informed > 1 {
		half := reach(risk, s.Informed-1) * s.standardError()
		e.Low, e.High = Tidy(max(e.Low, s.value-half)), Tidy(min(e.High, s.value+half))
	}
	return e
}

// AsShare returns Wilson's interval for as many independent trials as these are worth, after Korn and Graubard.
func (s Sample) AsShare(risk float64) Estimate {
	if s.Informed < 2 {
		return Estimate{s.value, 0, 1}
	}
	worth, spread := s.trials, s.value*(1-s.value)
	if spread > 0 {
		worth = spread / (s.standardError() * s.standardError())
	}
	// Trials can be steadier than independent ones, as locks make cards; but it takes many of both outcomes to show that.
	const many = 100
	if spread*s.trials < many {
		worth = min(worth, s.trials)
	}
	return wilson(s.value, worth, reach(risk, s.Informed-1))
}
