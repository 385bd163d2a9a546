package report

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

// How many bars a histogram has at most, on the page and as a table.
const (
	plottedBins = 50
	listedBins  = 11
)

// bins parts lengths into so many ranges of one width. One more takes the long tail, which would otherwise squeeze the rest.
type bins struct{ first, width, count int }

func binsFor(most, from, to int) bins {
	width := int(max(1, roundStep(float64(to-from+1)/float64(most))))
	first := from / width * width
	return bins{first, width, (to-first)/width + 1}
}

func (b bins) start(bin int) int { return b.first + bin*b.width }

func (b bins) name(bin int) string {
	switch from := b.start(bin); {
	case bin == b.count:
		return count(from) + " or more"
	case b.width == 1:
		return count(from)
	default:
		return count(from) + "–" + count(from+b.width-1)
	}
}

// shares returns that of each bin, and of the tail if there is one.
func (b bins) shares(spread sim.Spread) []float64 {
	shares := make([]float64, b.count+1)
	for _, length := range spread.Lengths {
		shares[min((length.Turns-b.first)/b.width, b.count)] += float64(length.Count) / float64(spread.Count)
	}
	if spread.Longest < b.start(b.count) {
		return shares[:b.count]
	}
	return shares
}

// histogram places bins in a plot. A whole length stands at the middle of its own room.
type histogram struct {
	bins
	across, up axis
}

// newHistogram has room for all the spreads, and for the range that is wanted of their median.
func newHistogram(wanted target.Range, spreads ...sim.Spread) (h histogram) {
	extent, tallest := 1, 0.0
	for _, limit := range limits(wanted) {
		extent = max(extent, int(limit))
	}
	for _, spread := range spreads {
		extent = max(extent, spread.Percentile(99), spread.Median)
	}
	h.bins = binsFor(plottedBins, 0, extent)
	for _, spread := range spreads {
		tallest = max(tallest, slices.Max(h.shares(spread)))
	}
	h.across, h.up = axis{-0.5, float64(h.start(h.count+1)) - 0.5}, covering(0, min(1, tallest)*1.15)
	return h
}

func (h histogram) edge(bin int) place { return h.across.x(float64(h.start(bin)) - 0.5) }

func (h histogram) plot(noun string, unit target.Unit, spread sim.Spread, v sim.Verdict) (plot, []key) {
	p := plot{
		Says:   "A histogram of " + noun + " lengths. " + lengthSummary(noun, unit, spread),
		XTitle: string(unit), YTitle: "Share of " + noun + "s",
		X: h.across.ticks(unit, h.across.x), Y: h.up.ticks(target.Share, h.up.y),
	}
	var legend []key
	if isMeasured(v) {
		p.Marks, legend = append(p.Marks, h.across.band(v.Wanted)), append(legend, key{"wanted", "where you want the median"})
	}
	for bin, share := range h.shares(spread) {
		class, left, right := "bar", h.edge(bin), h.edge(bin+1)
		if bin == h.count {
			class, legend = "tail", append(legend, key{"tail", h.name(bin) + " " + string(unit)})
		}
		if gap := (right - left) / 16; share > 0 {
			p.Marks = append(p.Marks, box(class, left+gap, 100, right-gap, h.up.y(share)).tipped("%s %s: %s", h.name(bin), unit, amount(target.Share, share)))
		}
	}
	median := spread.Intervals.Median
	at := h.across.x(median.Value)
	p.Marks = append(p.Marks, box("interval", h.across.x(median.Low), 0, h.across.x(median.High), 100),
		line("median", at, 0, at, 100), label("median "+digits(unit, median.Value), at, 4))
	return p, legend
}

func lengthSummary(noun string, unit target.Unit, spread sim.Spread) string {
	return fmt.Sprintf("%s ended: median %s, mean %s. Four in five lasted %s to %s; the shortest %s, the longest %s.",
		diag.Counted(spread.Count, noun), measured(unit, spread.Intervals.Median), measured(unit, spread.Intervals.Mean),
		count(spread.P10), count(spread.P90), count(spread.Shortest), count(spread.Longest))
}

// lengths shows how long some reigns, games or fights lasted.
func lengths(title, noun string, unit target.Unit, spread sim.Spread, v sim.Verdict) section {
	if spread.Count == 0 {
		return section{}
	}
	p, legend := newHistogram(v.Wanted, spread).plot(noun, unit, spread, v)
	found := section{Title: title, Gist: lengthSummary(noun, unit, spread), Plots: []plot{p}, Legend: legend}
	found.Listed = listedBins + 2
	found.Table.Heads = []string{capital(string(unit)), "Share of " + noun + "s"}
	b := binsFor(listedBins, spread.Shortest, spread.Percentile(97))
	shares := b.shares(spread)
	a := covering(0, slices.Max(shares))
	for bin, share := range shares {
		found.add(row{
			Name: b.name(bin), Strip: []mark{box("bar", 0, 16, a.x(share), 84)}, Bar: share / a.to, Cells: []cell{{Value: amount(target.Share, share)}},
		})
	}
	return found
}
