package sim

import (
	"cmp"
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/lab/stats"
)

// Status is how a figure stands to its target.
type Status string

const (
	Met        Status = "met"
	Missed     Status = "missed"
	Unmeasured Status = "unmeasured" // play never came to it, which counts as a miss
	Skipped    Status = "skipped"    // it is about other play than this plan's
)

// Verdict holds one figure against a target. The value decides; Sure says whether the whole interval agrees.
type Verdict struct {
	Figure
	Wanted target.Range `json:"wanted"`
	Status Status       `json:"status"`
	Sure   bool         `json:"sure"`
	Miss   float64      `json:"miss"`  // how far the value is above the range, or as a negative number below it
	Scale  float64      `json:"scale"` // Miss over Scale can be compared between targets
	Place  diag.Place   `json:"place"`

	Floor, Ceiling float64 `json:"-"` // of what the figure can be
}

// Failed reports whether the verdict is a miss.
func (v Verdict) Failed() bool { return v.Status == Missed || v.Status == Unmeasured }

// Missed returns how many verdicts failed.
func (r *Report) Missed() int { return len(lists.Filter(r.Targets, Verdict.Failed)) }

func (m *measurer) judge(set target.Set) []Verdict {
	figures, named := map[*target.Figure][]*Figure{}, map[Key]bool{}
	for i, f := range m.Figures {
		figures[f.Kind] = append(figures[f.Kind], &m.Figures[i])
	}
	for _, t := range set.Targets {
		for _, of := range t.Of {
			named[Key{Kind: t.Figure, Of: of}] = true
		}
	}
	verdicts := []Verdict{}
	for _, t := range set.Targets {
		subjects := t.Of
		if len(subjects) == 0 {
			subjects = []string{""}
		}
		for _, of := range subjects {
			blank := Verdict{Wanted: t.Range, Status: Unmeasured, Place: t.Place}
			blank.Topic = m.topic(t.Figure, of)
			blank = m.scaled(blank)
			if !m.plays(set, t.Figure, of) {
				blank.Status = Skipped
				verdicts = append(verdicts, blank)
				continue
			}
			before := len(verdicts)
			for _, f := range figures[t.Figure] {
				if f.Of == of || of == "" && !named[Key{Kind: f.Kind, Of: f.Of}] {
					verdicts = append(verdicts, m.scaled(blank.on(f)))
				}
			}
			// A target for all the others is not missed for there being no others.
			if len(verdicts) == before && (of != "" || len(figures[t.Figure]) == 0) {
				verdicts = append(verdicts, blank)
			}
		}
	}
	return verdicts
}

// Measures reports whether the plan is the kind of play that any of the targets speaks of.
func (p Plan) Measures(content *game.Content, targets target.Set) bool {
	return slices.ContainsFunc(Measure(content, p, &Tally{}, targets).Targets, func(v Verdict) bool { return v.Status != Skipped })
}

// plays reports whether the plan is the kind of play that a target speaks of.
func (m *measurer) plays(set target.Set, figure *target.Figure, of string) bool {
	story := m.plan.playsStory() && cmp.Or(set.Player, m.Policy) == m.Policy
	fights := slices.ContainsFunc(m.series, func(s series) bool {
		return s.from < s.to && s.swapped == (figure == target.FirstEdge) && (figure.Subject != target.Encounter || of == "" || of == s.Encounter)
	})
	ofBattles := figure.Source&target.Matchups != 0 || figure == target.StoryWinRate || figure.OfRuns
	if figure == target.PickEffect && !m.plan.Trials || figure == target.CardEffect && m.hasRuns() {
		return false
	}
	if level := cmp.Or(m.plan.AI, ai.Usual.Level).String(); ofBattles && cmp.Or(set.AI, level) != level {
		return false
	}
	return figure.Source&target.Story != 0 && story || figure.Source&target.Matchups != 0 && fights
}

func (v Verdict) on(f *Figure) Verdict {
	v.Figure, v.Miss, v.Status = *f, stats.Rounded(v.Wanted.Miss(f.Value)), Met
	low, high := v.Wanted.Miss(f.Low), v.Wanted.Miss(f.High)
	if v.Sure = low == 0 && high == 0; v.Miss != 0 {
		v.Status, v.Sure = Missed, low > 0 || high < 0
	}
	// Among many noisy figures some always stray, so only a miss that chance does not explain is one.
	if v.Status == Missed && f.Kind.Noisy && (!v.Sure || !f.standsOut && v.Wanted.Miss(0) == 0) {
		v.Status, v.Sure, v.Miss = Met, false, 0
	}
	return v
}

// scaled gives a verdict its limits and its Scale.
// A quarter of a share's whole range is as large a miss as all of a length.
func (m *measurer) scaled(v Verdict) Verdict {
	v.Floor, v.Ceiling = v.Kind.Limits(m.content, v.Of)
	switch end := math.Abs(*cmp.Or(v.Wanted.Min, v.Wanted.Max)); v.Unit {
	case target.Share, target.Points:
		v.Scale = 0.25
	case target.Level:
		// A range may be far wider than where the pillar is wanted.
		v.Scale = min((v.Ceiling-v.Floor)/4, max(end, world.PillarMax/4))
	case target.Amount:
		v.Scale = cmp.Or(end, math.Abs(*cmp.Or(v.Wanted.Max, v.Wanted.Min)), 1)
	default:
		v.Scale = max(end, 1)
	}
	return v
}
