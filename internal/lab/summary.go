package lab

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/text"
)

const (
	barWidth      = 30
	histogramRows = 12
	listedRows    = 20
)

// Summary returns the report as a terminal shows it.
func (r Report) Summary() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %s of random play, %s in all (seed %d)\n",
		text.Printable(r.Game), counted(int64(r.Runs), "run"), counted(r.Turns, "turn"), r.Seed)
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	if r.Reigns.Count > 0 {
		r.writeReigns(table)
		writeShares(table, "Causes of death", r.Causes)
		writeShares(table, "Epitaphs", r.Deaths)
	} else {
		fmt.Fprintln(table, "\nNo reign ended.")
	}
	writeShares(table, "Endings, as a share of the runs", r.Endings)
	if slices.ContainsFunc(r.Endings, func(s Share) bool { return s.Name == game.Stuck }) {
		fmt.Fprintln(table, "\nA game is stuck when nothing can come next. A card with no conditions and no lock prevents that.")
	}
	_ = table.Flush() // a strings.Builder takes every write
	return out.String()
}

func (r Report) writeReigns(table *tabwriter.Writer) {
	reigns := r.Reigns
	fmt.Fprintf(table, "\n%s: median %s, mean %.1f; 80%% lasted %d to %d, the shortest %d, the longest %d\n",
		counted(reigns.Count, "reign"), counted(int64(reigns.Median), "year"), reigns.Mean, reigns.P10, reigns.P90, reigns.Shortest, reigns.Longest)
	// The last row takes the long tail, which would otherwise squeeze the rest into one.
	step := (reigns.Percentile(99)-reigns.Shortest)/histogramRows + 1
	var counts [histogramRows]int64
	var most int64
	rows := 0
	for _, length := range reigns.Lengths {
		row := min((length.Years-reigns.Shortest)/step, histogramRows-1)
		counts[row] += length.Count
		most, rows = max(most, counts[row]), row+1
	}
	for row, count := range counts[:rows] {
		from := reigns.Shortest + row*step
		to := from + step - 1
		if row == rows-1 {
			to = reigns.Longest
		}
		label := fmt.Sprint(from)
		if to > from {
			label += fmt.Sprint("-", to)
		}
		fmt.Fprintf(table, "  %s\t%s\n", label, bar(float64(count)/float64(reigns.Count), count, most))
	}
}

func writeShares(table *tabwriter.Writer, heading string, shares []Share) {
	if len(shares) > 0 {
		fmt.Fprintln(table, "\n"+heading)
	}
	for _, s := range shares[:min(len(shares), listedRows)] {
		fmt.Fprintf(table, "  %s\t%s\n", text.Printable(s.Name), bar(s.Share, s.Count, shares[0].Count))
	}
	if more := len(shares) - listedRows; more > 0 {
		fmt.Fprintf(table, "  and %d rarer ones, which --json lists\n", more)
	}
}

func bar(share float64, count, most int64) string {
	return strings.TrimRight(fmt.Sprintf("%5.1f%%  %s", 100*share, strings.Repeat("█", int((count*barWidth+most/2)/most))), " ")
}

func counted(n int64, noun string) string {
	digits := fmt.Sprint(n)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	if n != 1 {
		noun += "s"
	}
	return digits + " " + noun
}
