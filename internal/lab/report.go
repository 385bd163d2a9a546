package lab

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/ai"
	"github.com/cardloom/cardloom/internal/battle"
	"github.com/cardloom/cardloom/internal/deck"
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

	// Of the battles, for the player. Character and Encounter are set if one fight was all that was played.
	Character string `json:"character,omitempty"`
	Encounter string `json:"encounter,omitempty"`
	Wins      int64  `json:"wins"`
	Losses    int64  `json:"losses"`
	Draws     int64  `json:"draws"`
	WinRate   *Rate  `json:"win_rate,omitempty"`
	AI        string `json:"ai,omitempty"`
	EnemyAI   string `json:"enemy_ai,omitempty"` // left out for a story whose enemies each play as written

	Reigns Spread `json:"reigns"` // of those that ended
	Games  Spread `json:"games"`  // of the runs that reached an ending
	// Each of these has the commonest first.
	Causes  []Share `json:"causes"`  // of the reigns: "gold:low", or "story" if no pillar set the death off
	Deaths  []Share `json:"deaths"`  // of the reigns, by the epitaph's key
	Endings []Share `json:"endings"` // of the runs
	Events  []Share `json:"events"`  // of all that ran; it lists those that never did too
}

// Spread is how long some reigns or games lasted, in turns.
type Spread struct {
	Count    int64    `json:"count"`
	Mean     float64  `json:"mean"`
	Shortest int      `json:"shortest"`
	P10      int      `json:"p10"`
	Median   int      `json:"median"`
	P90      int      `json:"p90"`
	Longest  int      `json:"longest"`
	Lengths  []Length `json:"lengths"`
}

// Length is how many lasted so many turns.
type Length struct {
	Turns int   `json:"turns"`
	Count int64 `json:"count"`
}

// Share is how often something happened.
type Share struct {
	Name  string  `json:"name"`
	Count int64   `json:"count"`
	Share float64 `json:"share"`
}

func (t *tally) report(content *game.Content, plan Plan) Report {
	reigns, events, ran := spread(t.reigns), map[string]int64{}, int64(0)
	for name, id := range content.Events.Named {
		events[name], ran = t.events[id], ran+t.events[id]
	}
	itself := func(name string) string { return name }
	r := Report{
		Wins: t.results[battle.FirstWins], Losses: t.results[battle.SecondWins], Draws: t.results[battle.Drawn],
		Game: content.Title.Source, Seed: plan.Seed, Policy: "random", Runs: plan.Runs, Turns: t.turns, Actions: t.actions,
		Reigns: reigns, Games: spread(t.games), Events: shares(events, max(ran, 1), itself),
		Causes:  shares(t.causes, reigns.Count, func(c cause) string { return c.name(content) }),
		Deaths:  shares(t.epitaphs, reigns.Count, func(row deck.Row) string { return content.Deck.Cards[row].Key }),
		Endings: shares(t.endings, int64(plan.Runs), itself),
	}
	if fought := r.Wins + r.Losses + r.Draws; fought > 0 {
		r.WinRate, r.AI, r.EnemyAI = new(rateOf(r.Wins, fought)), cmp.Or(plan.AI, ai.Usual.Level).String(), plan.EnemyAI.String()
	}
	if b := &content.Battle; plan.Fight != nil {
		r.EnemyAI = cmp.Or(plan.EnemyAI, ai.SettingsOf(b.Defs[b.Encounters[plan.Fight.Encounter].Enemy].AI).Level).String()
		r.Character, r.Encounter, r.Events = b.Defs[cmp.Or(plan.Fight.Character, b.Character)].ID, b.Encounters[plan.Fight.Encounter].ID, []Share{}
	}
	return r
}

func (c cause) name(content *game.Content) string {
	switch {
	case c == noCause:
		return "story"
	case c.high:
		return content.Schema.Pillars[c.pillar].Name + ":high"
	}
	return content.Schema.Pillars[c.pillar].Name + ":low"
}

func shares[K comparable](counts map[K]int64, total int64, name func(K) string) []Share {
	all := []Share{}
	for key, count := range counts {
		all = append(all, Share{name(key), count, float64(count) / float64(total)})
	}
	slices.SortFunc(all, func(a, b Share) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Name, b.Name)) })
	return all
}

func spread(counts map[int32]int64) Spread {
	r := Spread{Lengths: []Length{}}
	var turns int64
	for _, length := range slices.Sorted(maps.Keys(counts)) {
		r.Lengths = append(r.Lengths, Length{int(length), counts[length]})
		r.Count += counts[length]
		turns += int64(length) * counts[length]
	}
	if r.Count > 0 {
		r.Mean = float64(turns) / float64(r.Count)
		r.Shortest, r.P10, r.Median = r.Percentile(0), r.Percentile(10), r.Percentile(50)
		r.P90, r.Longest = r.Percentile(90), r.Percentile(100)
	}
	return r
}

// Percentile returns the least length that at least so many in a hundred do not exceed.
func (r Spread) Percentile(percent int64) int {
	var counted int64
	for _, length := range r.Lengths {
		if counted += length.Count; counted*100 >= r.Count*percent {
			return length.Turns
		}
	}
	return 0
}
