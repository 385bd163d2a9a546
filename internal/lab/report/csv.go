package report

import (
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/internal/content/spreadsheet"
	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

// CSV writes a report as one table with a row for each figure, to filter or to pivot.
func CSV(w io.Writer, r *sim.Report) error {
	s := newSim(r)
	rows := [][]string{{
		"figure", "of", "character", "at", "value", "low", "high", "unit",
		"wanted_min", "wanted_max", "target", "row_name",
	}}
	add := func(f sim.Topic, at string, values []string) {
		v := s.verdicts[f.Key()]
		rows = append(rows, slices.Concat([]string{f.Name, asText(f.Of), asText(f.Character), at}, values,
			[]string{string(f.Unit), optional(v.Wanted.Min), optional(v.Wanted.Max), string(v.Status)},
			[]string{asText(f.RowName)}))
	}
	for _, f := range r.Figures {
		add(f.Topic, "", interval(f.Estimate))
	}
	details(s, add)
	return writeCSV(w, rows)
}

// details adds what lies behind the charts, which no target can name.
func details(s simulated, add func(f sim.Topic, at string, values []string)) {
	exact := func(value float64) []string { return []string{number(value), "", ""} }
	for i, spread := range []sim.Spread{s.Reigns, s.Games} {
		name := []string{"reigns_of_length", "games_of_length"}[i]
		for _, length := range spread.Lengths {
			add(sim.Topic{Name: name, Unit: "count"}, strconv.Itoa(length.Turns), exact(float64(length.Count)))
		}
	}
	for _, p := range s.Pillars {
		for _, m := range p.Course {
			add(sim.Topic{Name: "pillar_at_age", Of: p.Name, Unit: target.Level}, strconv.Itoa(m.Age), interval(m.Mean))
		}
	}
	for i, all := range [][]sim.Shown{s.Cards, s.Events} {
		kind := []string{"card", "event"}[i]
		for _, shown := range all {
			ofRow := func(name string, unit target.Unit, at string, e sim.Estimate) {
				add(sim.Topic{Name: kind + name, Of: shown.Name, RowName: shown.RowName, Unit: unit}, at, interval(e))
			}
			if shown.Gap != nil {
				ofRow("_gap", target.Turns, "", *shown.Gap)
			}
			for _, choice := range shown.Choices {
				ofRow("_answer_chosen", target.Share, asText(choice.Name), choice.Chosen)
				ofRow("_answer_safest", target.Share, asText(choice.Name), choice.Safest)
			}
		}
	}
	for _, d := range s.progression().Depths {
		won := strconv.Itoa(d.FightsWon)
		if add(sim.Topic{Name: "runs_that_win_fights", Unit: target.Share}, won, interval(d.Reached)); d.Health != nil {
			add(sim.Topic{Name: "health_after_fights", Unit: target.Share}, won, interval(*d.Health))
		}
	}
	for _, card := range s.fights().Cards {
		add(sim.Topic{Name: "card_drawn", Of: card.ID, Unit: target.Share}, "", interval(card.Drawn))
		add(sim.Topic{Name: "card_pt", Of: card.ID, Unit: "pt"}, "", exact(card.Points))
	}
}

// ComparisonCSV writes a row for each figure that a comparison lists.
func ComparisonCSV(w io.Writer, c *sim.Comparison) error {
	rows := [][]string{{
		"figure", "of", "character", "result", "a", "a_low", "a_high", "b", "b_low", "b_high",
		"change", "change_low", "change_high", "unit", "row_name",
	}}
	add := func(f sim.Topic, result string, a, b, change []string) {
		rows = append(rows, slices.Concat([]string{f.Name, asText(f.Of), asText(f.Character), result}, a, b, change,
			[]string{string(f.Unit), asText(f.RowName)}))
	}
	for _, f := range c.Changes {
		add(f.Topic, "changed", interval(f.A), interval(f.B), interval(f.Difference))
	}
	for _, f := range c.Steady {
		add(f.Topic, "steady", interval(f.A), interval(f.B), interval(f.Difference))
	}
	none := make([]string, 3)
	for _, f := range c.Added {
		add(f.Topic, "added", none, interval(f.Estimate), none)
	}
	for _, f := range c.Removed {
		add(f.Topic, "removed", interval(f.Estimate), none, none)
	}
	return writeCSV(w, rows)
}

// writeCSV leaves out the last column, row_name, for a game in which every row is called by its key.
func writeCSV(w io.Writer, rows [][]string) error {
	last := len(rows[0]) - 1
	if lists.Every(rows[1:], func(row []string) bool { return row[last] == "" }) {
		rows = lists.Map(rows, func(row []string) []string { return row[:last] })
	}
	_, err := w.Write(spreadsheet.CSV(rows))
	return err
}

func number(value float64) string {
	return strconv.FormatFloat(math.Round(value*1e9)/1e9, 'f', -1, 64)
}

func optional(value *float64) string {
	if value == nil {
		return ""
	}
	return number(*value)
}

func interval(e sim.Estimate) []string {
	return []string{number(e.Value), number(e.Low), number(e.High)}
}

func asText(words string) string { return spreadsheet.Escape(text.Printable(words)) }
