package sim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/lab/stats"
)

// measurer turns a tally into a report.
type measurer struct {
	*layout
	tally *Tally
	*Report
	runs       stats.Counts
	rowNames   map[string]string
	reignCurve *stats.Curve // nil if none ended
}

// Measure reports on a tally, which must be of this content and plan, and holds it against the targets.
func Measure(content *game.Content, plan Plan, tally *Tally, targets target.Set) *Report {
	m := &measurer{layout: newLayout(content, plan), tally: tally, rowNames: rowNames(content.Deck.Cards)}
	m.runs = m.counts(runsPlayed)
	m.Report = &Report{
		Game: content.Title.Source, Seed: plan.Seed, Policy: cmp.Or(plan.Policy, randomPolicy),
		Runs: int(m.runs.Total()), Turns: m.counts(turnsPlayed).Total(), Actions: m.counts(actionsPlayed).Total(),
		Causes: []Share{}, Deaths: []Share{}, StoryDeaths: []Share{}, Endings: []Share{}, Events: []Shown{}, Cards: []Shown{},
		Pillars: []Pillar{}, Resources: []Resource{}, OneSided: []OneSided{}, Objectives: []Objective{},
	}
	m.measureLengths()
	if plan.playsStory() && m.Runs > 0 {
		m.measureStory()
	}
	m.measureBattles()
	m.Oddities = m.oddities()
	m.Targets = m.judge(targets)
	m.Attention = m.concerns()
	return m.Report
}

// total returns the sum of a counter over so many blocks of a size, in each group.
func (m *measurer) total(at counter, blocks int, each counter) (sum stats.Counts) {
	for group := range sum {
		if counts := m.tally.Groups[group].Counts; len(counts) > 0 {
			for block := range counter(blocks) {
				sum[group] += counts[at+block*each]
			}
		}
	}
	return sum
}

func (m *measurer) counts(at counter) stats.Counts { return m.total(at, 1, 1) }

// list adds a figure to the table that targets and comparisons read, and returns its estimate.
func (m *measurer) list(kind *target.Figure, of string, s stats.Sample, e Estimate) Estimate {
	m.Figures = append(m.Figures, Figure{Topic: m.topic(kind, of), Estimate: e, sample: s})
	return e
}

// mean lists a figure that can take any value of its unit.
func (m *measurer) mean(kind *target.Figure, of string, s stats.Sample) Estimate {
	return m.list(kind, of, s, meanIn(kind.Unit, s))
}

func meanIn(unit target.Unit, s stats.Sample) Estimate {
	floor, ceiling := unit.Limits()
	return s.AsMean(stats.Risk, floor, ceiling)
}

func (m *measurer) topic(kind *target.Figure, of string) Topic {
	t := Topic{Kind: kind, Name: kind.Name, Of: of, Label: kind.Label, Unit: kind.Unit}
	if t.RowName = m.rowName(kind.Subject, of); kind.Subject != target.Game {
		t.Label = fmt.Sprintf(kind.Label, cmp.Or(t.RowName, of, "any "+string(kind.Subject)))
	}
	return t
}

func (m *measurer) listMedian(kind *target.Figure, c *stats.Curve, e Estimate) {
	m.list(kind, "", c.Mean, e)
	m.Figures[len(m.Figures)-1].curve = c
}

// share lists a share of trials that may depend on each other within a run.
func (m *measurer) share(kind *target.Figure, of string, count, trials stats.Counts) Share {
	share := named(of, 0, Estimate{High: 1})
	if s := stats.Ratio(count, trials); s.GroupsUsed != 0 {
		share = named(of, count.Total(), m.list(kind, of, s, s.AsShare(stats.Risk)))
	}
	share.RowName = m.rowName(kind.Subject, of)
	return share
}

// rate lists a share of trials of which no round has two.
func (m *measurer) rate(kind *target.Figure, of string, count, trials stats.Counts) Estimate {
	return m.list(kind, of, stats.Ratio(count, trials), stats.Rate(count.Total(), trials.Total()))
}

// turnsMean estimates a mean that cannot exceed a run's length.
func (m *measurer) turnsMean(s stats.Sample) Estimate {
	return s.AsMean(stats.Risk, 0, float64(m.plan.Turns))
}

func shareOf(count, trials stats.Counts) Estimate {
	return stats.Ratio(count, trials).AsShare(stats.Risk)
}

func named(name string, count int64, e Estimate) Share {
	return Share{Name: name, Count: count, Share: e.Value, Low: e.Low, High: e.High}
}

func commonerFirst(a, b Share) int {
	return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Name, b.Name))
}

// occurred returns those that happened at all, the commonest first.
func occurred(shares []Share) []Share {
	shares = slices.DeleteFunc(shares, func(s Share) bool { return s.Count == 0 })
	slices.SortFunc(shares, commonerFirst)
	return shares
}

func (m *measurer) measureLengths() {
	var reigns, unfinished, games, none [groups]stats.Lengths
	for i, group := range m.tally.Groups {
		reigns[i], unfinished[i], games[i] = group.Reigns, group.Unfinished, group.Ended
	}
	if m.Reigns, m.reignCurve = m.spread(&reigns, &unfinished); m.reignCurve != nil {
		m.listMedian(target.MedianReign, m.reignCurve, m.Reigns.Intervals.Median)
		m.list(target.MeanReign, "", m.reignCurve.Mean, m.Reigns.Intervals.Mean)
	}
	var c *stats.Curve
	if m.Games, c = m.spread(&games, &none); c != nil && m.plan.playsStory() {
		m.listMedian(target.MedianGame, c, m.Games.Intervals.Median)
	}
}

// spread returns no curve if nothing ended.
func (m *measurer) spread(ended, unfinished *[groups]stats.Lengths) (Spread, *stats.Curve) {
	r := Spread{Lengths: []Length{}}
	var all stats.Lengths
	for group := range groups {
		all.Add(ended[group])
		for _, count := range unfinished[group] {
			r.Unfinished += count
		}
	}
	for _, length := range slices.Sorted(maps.Keys(all)) {
		r.Lengths = append(r.Lengths, Length{int(length), all[length]})
		r.Count += all[length]
	}
	if r.Count == 0 {
		return r, nil
	}
	c, in := stats.Survival(ended, unfinished, float64(m.plan.Turns)), &r.Intervals
	in.Mean, in.Median = meanIn(target.Turns, c.Mean), c.Quantile(0.5, stats.Risk)
	in.P10, in.P90 = c.Quantile(0.1, stats.Risk), c.Quantile(0.9, stats.Risk)
	if c.Mean.GroupsUsed < 2 || c.Open > mostLeftOpen {
		in.Mean.High = max(in.Mean.Value, float64(m.plan.Turns))
	}
	r.Mean, r.P10, r.Median, r.P90 = in.Mean.Value, int(in.P10.Value), int(in.Median.Value), int(in.P90.Value)
	r.Shortest, r.Longest = r.Lengths[0].Turns, r.Lengths[len(r.Lengths)-1].Turns
	return r, c
}

// mostLeftOpen is the share of reigns that may outlast all that was seen before their mean is only a lower bound.
const mostLeftOpen = 0.05
