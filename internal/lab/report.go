package lab

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/game"
)

// Report is what a simulation found. The same content and plan give the same report.
type Report struct {
	Game    string `json:"game"`
	Seed    uint64 `json:"seed,string"`
	Policy  string `json:"policy"`
	Runs    int    `json:"runs"`
	Turns   int64  `json:"turns"`   // played, in all runs
	Actions int64  `json:"actions"` // executed, in all runs

	Reigns  Reigns   `json:"reigns"`
	Deaths  []Death  `json:"deaths"`  // the commonest first
	Endings []Ending `json:"endings"` // likewise
}

// Reigns is the spread of the lengths, in years, of the reigns that ended.
type Reigns struct {
	Count    int64    `json:"count"`
	Mean     float64  `json:"mean"`
	Shortest int      `json:"shortest"`
	P10      int      `json:"p10"`
	Median   int      `json:"median"`
	P90      int      `json:"p90"`
	Longest  int      `json:"longest"`
	Lengths  []Length `json:"lengths"`
}

// Length is how many reigns lasted so many years.
type Length struct {
	Years int   `json:"years"`
	Count int64 `json:"count"`
}

// Death is one way in which reigns ended.
type Death struct {
	Epitaph string  `json:"epitaph"` // its key
	Cause   string  `json:"cause"`   // "gold:low", or "" if no pillar was at an end
	Count   int64   `json:"count"`
	Share   float64 `json:"share"` // of the reigns
}

// Ending is one way in which runs ended before their last turn.
type Ending struct {
	Ending string  `json:"ending"`
	Count  int64   `json:"count"`
	Share  float64 `json:"share"` // of the runs
}

func (t *tally) report(content *game.Content, plan Plan) Report {
	r := Report{
		Game: content.Title.Source, Seed: plan.Seed, Policy: "random", Runs: plan.Runs, Turns: t.turns, Actions: t.actions,
		Reigns: spread(t.reigns), Deaths: []Death{}, Endings: []Ending{},
	}
	for d, count := range t.deaths {
		cause := ""
		if d.pillar >= 0 {
			cause = content.Schema.Pillars[d.pillar].Name + map[bool]string{false: ":low", true: ":high"}[d.high]
		}
		r.Deaths = append(r.Deaths, Death{content.Deck.Cards[d.epitaph].Key, cause, count, float64(count) / float64(r.Reigns.Count)})
	}
	slices.SortFunc(r.Deaths, func(a, b Death) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Epitaph, b.Epitaph), cmp.Compare(a.Cause, b.Cause))
	})
	for ending, count := range t.endings {
		r.Endings = append(r.Endings, Ending{ending, count, float64(count) / float64(plan.Runs)})
	}
	slices.SortFunc(r.Endings, func(a, b Ending) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Ending, b.Ending)) })
	return r
}

func spread(counts map[int32]int64) Reigns {
	r := Reigns{Lengths: []Length{}}
	var years int64
	for _, length := range slices.Sorted(maps.Keys(counts)) {
		r.Lengths = append(r.Lengths, Length{int(length), counts[length]})
		r.Count += counts[length]
		years += int64(length) * counts[length]
	}
	if r.Count > 0 {
		r.Mean = float64(years) / float64(r.Count)
		r.Shortest, r.P10, r.Median = r.Percentile(0), r.Percentile(10), r.Percentile(50)
		r.P90, r.Longest = r.Percentile(90), r.Percentile(100)
	}
	return r
}

// Percentile returns the least length that at least so many in a hundred reigns do not exceed.
func (r Reigns) Percentile(percent int64) int {
	var counted int64
	for _, length := range r.Lengths {
		if counted += length.Count; counted*100 >= r.Count*percent {
			return length.Years
		}
	}
	return 0
}
