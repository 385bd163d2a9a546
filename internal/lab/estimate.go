package lab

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

// risk is how often an interval may miss, and a comparison may raise a false alarm.
const risk = 0.05

// tidy keeps nine digits. That hides the last bits, in which processors' arithmetic differs.
func tidy(x float64) float64 {
	if math.Abs(x) < 1e-12 {
		return 0
	}
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 8, 64), 64)
	return x
}

// rateOf estimates a share of independent trials.
func rateOf(count, total int64) Estimate {
	if total == 0 {
		return Estimate{High: 1}
	}
	const z = 1.959964
	return wilson(float64(count)/float64(total), float64(total), z)
}

// wilson returns Wilson's interval for a share of n trials, reaching so many standard errors.
func wilson(share, n, reach float64) Estimate {
	pad := reach * reach / n
	middle, half := share+pad/2, math.Sqrt(pad*share*(1-share)+pad*pad/4)
	return Estimate{share, tidy(max(0, (middle-half)/(1+pad))), tidy(min(1, (middle+half)/(1+pad)))}
}

// byGroup is one count in each group of rounds.
type byGroup [groups]int64

func (c byGroup) total() (total int64) {
	for _, count := range c {
		total += count
	}
	return total
}

func (c byGroup) plus(other byGroup) byGroup {
	for i := range c {
		c[i] += other[i]
	}
	return c
}

func (c byGroup) minus(other byGroup) byGroup {
	for i := range c {
		c[i] -= other[i]
	}
	return c
}

// informed returns how many groups have any.
func (c byGroup) informed() (n int) {
	for _, count := range c {
		if count != 0 {
			n++
		}
	}
	return n
}

// sample is a figure, and how it hangs on each group: the jackknife.
type sample struct {
	value float64
	// pull is how far the value moves when a group is left out, scaled so that the squares add up to the variance.
	// Pulls add and subtract as values do, which is what makes a comparison on the same seeds a paired one.
	pull     [groups]float64
	informed int     // how many groups had anything to say
	trials   float64 // what it is a share or a mean of
	curve    *curve  // if it is a median
}

// jackknife takes a figure that can be worked out with any one group left out, or with -1 none. trials is what each group has of it.
func jackknife(trials byGroup, without func(group int) float64) sample {
	s := sample{informed: trials.informed(), trials: float64(trials.total())}
	if s.informed > 0 {
		s.value = without(-1)
	}
	for group, count := range trials {
		if count != 0 && s.informed > 1 {
			s.pull[group] = (without(group) - s.value) * math.Sqrt(float64(s.informed-1)/float64(s.informed))
		}
	}
	return s
}

func ratio(over, under byGroup) sample {
	top, bottom := over.total(), under.total()
	return jackknife(under, func(group int) float64 {
		if group < 0 {
			return float64(top) / float64(bottom)
		}
		return float64(top-over[group]) / float64(bottom-under[group])
	})
}

// minus returns the difference, which is known no better than the lesser known of the two.
func (s sample) minus(other sample) sample {
	s.value -= other.value
	for i := range s.pull {
		s.pull[i] -= other.pull[i]
	}
	s.informed, s.trials = min(s.informed, other.informed), min(s.trials, other.trials)
	return s
}

// pool is a weighted mean of samples.
type pool struct {
	sum    sample
	weight float64
}

func (p *pool) add(s sample, weight float64) {
	p.weight += weight
	p.sum.value += weight * s.value
	for i := range s.pull {
		p.sum.pull[i] += weight * s.pull[i]
	}
	p.sum.informed, p.sum.trials = max(p.sum.informed, s.informed), p.sum.trials+s.trials
}

func (p *pool) mean() sample {
	s := p.sum
	s.value /= p.weight
	for i := range s.pull {
		s.pull[i] /= p.weight
	}
	return s
}

func (s *sample) variance() (sum float64) {
	for _, pull := range s.pull {
		sum += pull * pull
	}
	return sum
}

// standardError is never less than one count would make it, since a few groups can agree by chance.
func (s *sample) standardError() float64 { return max(math.Sqrt(s.variance()), 1/s.trials) }

// asMean returns Student's interval at some risk, within the limits of what is possible. With one group, those are all that is known.
func (s *sample) asMean(risk, floor, ceiling float64) Estimate {
	value := tidy(s.value)
	e := Estimate{value, min(floor, value), max(ceiling, value)}
	if s.informed > 1 {
		half := reach(risk, s.informed-1) * s.standardError()
		e.Low, e.High = tidy(max(e.Low, s.value-half)), tidy(min(e.High, s.value+half))
	}
	return e
}

// asShare returns Wilson's interval for as many independent trials as these are worth, after Korn and Graubard.
func (s *sample) asShare(risk float64) Estimate {
	if s.informed < 2 {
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
	return wilson(s.value, worth, reach(risk, s.informed-1))
}
