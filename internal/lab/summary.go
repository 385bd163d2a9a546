package lab

import (
	"cmp"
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
	runs := Counted(int64(r.Runs), "run")
	if r.Encounter == "" {
		runs += " of random play"
	}
	fmt.Fprintf(&out, "%s: %s, %s in all (seed %d)\n", text.Printable(r.Game), runs, Counted(r.Turns, "turn"), r.Seed)
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	r.writeBattles(table)
	switch {
	case r.Encounter != "":
		r.Games.write(table, "Length, counting each side's turns", "turn")
	case r.Reigns.Count > 0:
		r.Reigns.write(table, Counted(r.Reigns.Count, "reign"), "year")
		writeShares(table, "Causes of death", r.Causes)
		writeShares(table, "Epitaphs", r.Deaths)
	case r.Games.Count > 0:
		r.Games.write(table, Counted(r.Games.Count, "game")+" ended", "turn")
	default:
		fmt.Fprintln(table, "\nNo reign and no game ended.")
	}
	writeShares(table, "Endings, as a share of the runs", r.Endings)
	if r.Reigns.Count > 0 && r.Games.Count > 0 {
		fmt.Fprintf(table, "  The median game that ended took %s.\n", Counted(int64(r.Games.Median), "turn"))
	}
	for _, ending := range r.Endings {
		if advice := adviceOnEndings[ending.Name]; advice != "" {
			fmt.Fprintln(table, "  "+advice)
		}
	}
	r.writeEvents(table)
	_ = table.Flush() // a strings.Builder takes every write
	return out.String()
}

func (r Report) writeBattles(table *tabwriter.Writer) {
	fought := r.Wins + r.Losses + r.Draws
	if fought == 0 {
		return
	}
	heading := Counted(fought, "battle")
	if r.Encounter != "" {
		heading = text.Printable(r.Character + " in " + r.Encounter)
	}
	fmt.Fprintf(table, "\n%s, %s against %s: won %s\n", heading, r.AI, cmp.Or(r.EnemyAI, "each enemy's own AI"), r.WinRate.Percent())
	most := max(r.Wins, r.Losses, r.Draws)
	for i, count := range []int64{r.Wins, r.Losses, r.Draws} {
		fmt.Fprintf(table, "  %s\t%s\n", []string{"won", "lost", "drawn"}[i], bar(float64(count)/float64(fought), count, most))
	}
}

var adviceOnEndings = map[string]string{
	Unfinished: "unfinished: the fight outlasted --turns, and counts as a draw.",
	Looped:     "looped: one action ran 10,000 effects, so cards trigger each other for ever. It counts as a draw.",
	game.Stuck: "stuck: no card could come next, or 1,000 silent events ran in a row.",
	"endless":  "endless: one turn took 10,000 choices, so events probably call each other for ever.",
}

func (r Report) writeEvents(table *tabwriter.Writer) {
	var ran []Share
	for _, event := range r.Events {
		ran = append(ran, event.Share)
	}
	var never []string
	for len(ran) > 0 && ran[len(ran)-1].Count == 0 {
		ran, never = ran[:len(ran)-1], append(never, text.Printable(ran[len(ran)-1].Name))
	}
	writeShares(table, "Events, as a share of all that ran", ran)
	if slices.Reverse(never); len(never) > 0 {
		fmt.Fprintf(table, "\n%s never ran: %s\n", Counted(int64(len(never)), "event"), strings.Join(never, ", "))
	}
}

func (s Spread) write(table *tabwriter.Writer, heading, unit string) {
	fmt.Fprintf(table, "\n%s: median %s, mean %.1f; 80%% lasted %d to %d, the shortest %d, the longest %d\n",
		heading, Counted(int64(s.Median), unit), s.Mean, s.P10, s.P90, s.Shortest, s.Longest)
	// The last row takes the long tail, which would otherwise squeeze the rest into one.
	step := (s.Percentile(99)-s.Shortest)/histogramRows + 1
	var counts [histogramRows]int64
	var most int64
	rows := 0
	for _, length := range s.Lengths {
		row := min((length.Turns-s.Shortest)/step, histogramRows-1)
		counts[row] += length.Count
		most, rows = max(most, counts[row]), row+1
	}
	for row, count := range counts[:rows] {
		from := s.Shortest + row*step
		to := from + step - 1
		if row == rows-1 {
			to = s.Longest
		}
		label := fmt.Sprint(from)
		if to > from {
			label += fmt.Sprint("-", to)
		}
		fmt.Fprintf(table, "  %s\t%s\n", label, bar(float64(count)/float64(s.Count), count, most))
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
