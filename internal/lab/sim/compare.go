package sim

import (
	"cmp"
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/lab/stats"
)

// Comparison is what differs between two games that were played on the same seeds.
// If they play alike, there is at most one chance in twenty that it lists any change at all.
type Comparison struct {
	Looked  int      `json:"looked"`  // how many figures were compared
	Changes []Change `json:"changes"` // those beyond chance: the headlines first, and the largest first among each
	Steady  []Change `json:"steady"`  // the other headlines, whose intervals say how large a change could have gone unseen
	Added   []Figure `json:"added"`   // measured only in B
	Removed []Figure `json:"removed"` // and only in A
	A       *Report  `json:"a"`
	B       *Report  `json:"b"`
}

// Change is one figure in both games.
type Change struct {
	Topic
	Headline   bool     `json:"headline"`
	A          Estimate `json:"a"`
	B          Estimate `json:"b"`
	Difference Estimate `json:"difference"` // B less A; the intervals of all differences hold together, 19 times in 20
	P          float64  `json:"p"`          // corrected for the number of figures
}

// headlines are the few figures that a designer looks at first. They share half of the risk of a false alarm, and the
// many figures of single cards and events share the other half, so that a large deck does not hide a change to its reigns.
var headlines = []*target.Figure{
	target.MedianReign, target.MeanReign, target.MedianGame, target.Causes, target.Endings, target.Pillars,
	target.Resources, target.Repeats, target.WinRate, target.StoryWinRate, target.FirstEdge,
	target.RunWinRate, target.FightsWon,
}

// FewestGroups must have data for a figure to be compared. With fewer, the far tails of t cannot be trusted.
const FewestGroups = 8

// Compare pairs the figures of two reports from Measure, group by group, and applies Bonferroni's correction.
func Compare(a, b *Report) *Comparison {
	c := &Comparison{A: a, B: b, Changes: []Change{}, Steady: []Change{}, Added: []Figure{}, Removed: []Figure{}}
	inB := map[Key]*Figure{}
	for i, f := range b.Figures {
		inB[f.Key()] = &b.Figures[i]
	}
	var pairs [][2]*Figure
	compared := map[bool]float64{}
	for i := range a.Figures {
		f := &a.Figures[i]
		other := inB[f.Key()]
		delete(inB, f.Key())
		if other == nil {
			c.Removed = append(c.Removed, *f)
		} else if min(f.sample.GroupsUsed, other.sample.GroupsUsed) >= FewestGroups {
			pairs = append(pairs, [2]*Figure{f, other})
			compared[f.isHeadline()]++
		}
	}
	for _, f := range b.Figures {
		if inB[f.Key()] != nil {
			c.Added = append(c.Added, f)
		}
	}
	c.Looked = len(pairs)
	for _, pair := range pairs {
		if change := compareFigure(pair[0], pair[1], 2*compared[pair[0].isHeadline()]); change.P < stats.Risk {
			c.Changes = append(c.Changes, change)
		} else if change.Headline {
			c.Steady = append(c.Steady, change)
		}
	}
	slices.SortStableFunc(c.Changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(rule.OneIf(b.Headline), rule.OneIf(a.Headline)), cmp.Compare(b.size(), a.size()))
	})
	return c
}

// size lets changes to different figures be ranked: a share's in points, and a length's as a share of itself.
func (c Change) size() float64 {
	switch c.Unit {
	case target.Share, target.Points:
		return math.Abs(c.Difference.Value)
	case target.Level:
		return math.Abs(c.Difference.Value) / max(math.Abs(c.A.Value), math.Abs(c.B.Value), world.PillarMax)
	case target.Amount:
		return math.Abs(c.Difference.Value) / max(math.Abs(c.A.Value), math.Abs(c.B.Value))
	}
	return math.Abs(c.Difference.Value) / max(c.A.Value, c.B.Value, 1)
}

func (f *Figure) isHeadline() bool { return slices.Contains(headlines, f.Kind) }

// leastP is as small as a chance is reported. Past it the arithmetic runs out of digits, and the approximation long before.
const leastP = 1e-6

// compareFigure gives a figure one part in so many of the risk.
func compareFigure(a, b *Figure, parts float64) Change {
	c := Change{Topic: b.Topic, Headline: a.isHeadline(), A: a.Estimate, B: b.Estimate, P: 1}
	test := func(difference stats.Sample) {
		p := parts * difference.P()
		c.P = math.Round(min(max(p, leastP), 1)/leastP) / (1 / leastP)
	}
	if a.curve == nil {
		difference := b.sample.Minus(a.sample)
		test(difference)
		if c.Headline || c.P < stats.Risk {
			c.Difference = difference.AsMean(stats.Risk/parts, -target.MaxTurns, target.MaxTurns)
		}
		return c
	}
	// Two medians differ if the lesser has more than chance allows at or below it in its own game.
	if lesser := min(a.Value, b.Value); a.Value != b.Value {
		test(b.curve.ShareUpTo(lesser).Minus(a.curve.ShareUpTo(lesser)))
	}
	from, to := a.curve.Quantile(0.5, stats.Risk/parts), b.curve.Quantile(0.5, stats.Risk/parts)
	c.Difference = Estimate{Value: b.Value - a.Value, Low: to.Low - from.High, High: to.High - from.Low}
	if c.P < stats.Risk && c.Difference.Value > 0 {
		c.Difference.Low = max(c.Difference.Low, 0)
	} else if c.P < stats.Risk {
		c.Difference.High = min(c.Difference.High, 0)
	}
	return c
}
