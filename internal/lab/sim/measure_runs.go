package sim

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/lab/stats"
)

// Progression is how runs of fights went. In a game with reigns, each reign is one.
type Progression struct {
	Over int64 `json:"over"` // how many came to an end; no other is counted
	// WinningEndings are those that count as a win. With none, a run is won if it ends after a boss was beaten.
	WinningEndings []string       `json:"winning_endings"`
	WinRate        Estimate       `json:"win_rate"`
	Characters     []CharacterRun `json:"characters"`
	Depths         []Depth        `json:"depths"`
	Ends           []Share        `json:"ends"` // of all runs, by the encounter that ended them

	Trials       int64     `json:"trials"`
	TrialWinRate *Estimate `json:"trial_win_rate,omitempty"`
	Picks        []Picked  `json:"picks"` // the greatest effect first
}

// CharacterRun is the runs of one character. Its means of the deck and the relics are as the last fight began.
type CharacterRun struct {
	Character string   `json:"character"`
	Runs      int64    `json:"runs"`
	WinRate   Estimate `json:"win_rate"`
	FightsWon Estimate `json:"fights_won"`
	Deck      Estimate `json:"deck"`
	Relics    Estimate `json:"relics"`
}

// Depth is the runs that won at least so many fights.
type Depth struct {
	FightsWon int       `json:"fights_won"`
	Reached   Estimate  `json:"reached"`
	Health    *Estimate `json:"health,omitempty"` // the share of its maximum that they brought to the next fight
}

// Picked is a card or a relic that the story offers.
type Picked struct {
	ID      string    `json:"id"`
	Relic   bool      `json:"relic"`
	Offered int64     `json:"offered"`         // in rewards, and in shops where the player could pay
	Taken   *Estimate `json:"taken,omitempty"` // of those

	TrialsTaken  int64 `json:"trials_taken"`
	TrialsPassed int64 `json:"trials_passed"`
	// Effect is the win rate of the trials in which chance took it, less that of those in which chance passed it over.
	Effect *Estimate `json:"effect,omitempty"`
	// Sure says that chance does not explain the effect, even allowing for how many there are.
	Sure bool `json:"sure"`
}

func (m *measurer) measureRuns() {
	over := m.total(m.characterAt+runsOver, len(m.characters), characterCounters)
	wins := m.total(m.characterAt+runsWon, len(m.characters), characterCounters)
	m.Progression = &Progression{
		Over: over.Total(), WinningEndings: append([]string{}, m.goal.endings...), WinRate: shareOf(wins, over),
		Characters: []CharacterRun{}, Depths: []Depth{}, Ends: []Share{}, Picks: []Picked{},
	}
	for i, character := range m.characters {
		m.measureCharacter(m.content.Battle.Defs[character].ID, m.characterAt+counter(i)*characterCounters)
	}
	m.measureDepths(over)
	for i := range m.content.Battle.Encounters {
		end := m.share(target.RunEnds, m.content.Battle.Encounters[i].ID, m.counts(m.runEndAt+counter(i)), over)
		m.Progression.Ends = append(m.Progression.Ends, end)
	}
	outside := m.counts(m.runEndAt + counter(len(m.content.Battle.Encounters)))
	m.Progression.Ends = occurred(append(m.Progression.Ends,
		named(OutsideFights, outside.Total(), shareOf(outside, over))))
	m.measurePicks()
}

// OutsideFights is where a run ends that was lost though its last fight was not.
const OutsideFights = "(outside a fight)"

func (m *measurer) measureCharacter(id string, at counter) {
	runs := m.counts(at + runsOver)
	if runs.Total() == 0 {
		return
	}
	mean := func(of counter) stats.Sample { return stats.Ratio(m.counts(at+of), runs) }
	count := func(s stats.Sample) Estimate { return s.AsMean(stats.Risk, 0, target.MaxTurns) }
	m.Progression.Characters = append(m.Progression.Characters, CharacterRun{
		Character: id, Runs: runs.Total(),
		WinRate:   m.share(target.RunWinRate, id, m.counts(at+runsWon), runs).Estimate(),
		FightsWon: m.list(target.FightsWon, id, mean(runFightsWon), count(mean(runFightsWon))),
		Deck:      count(mean(runDeckSize)), Relics: count(mean(runRelics)),
	})
}

func (m *measurer) measureDepths(over stats.Counts) {
	left := over
	for depth := 0; depth <= mostDepth && left.Total() > 0; depth++ {
		at := m.depthAt + counter(depth)*depthCounters
		d := Depth{FightsWon: depth, Reached: shareOf(left, over)}
		if begun := m.counts(at + fightsBegun); begun.Total() > 0 && m.content.Battle.KeepHealth {
			d.Health = new(meanIn(target.Share, stats.Ratio(m.counts(at+healthBrought), begun).Over(100)))
		}
		m.Progression.Depths, left = append(m.Progression.Depths, d), left.Minus(m.counts(at+runsThatWonSoMany))
	}
}

func (m *measurer) measurePicks() {
	p, trials := m.Progression, m.counts(m.trialsAt+runsOver)
	if p.Trials = trials.Total(); p.Trials > 0 {
		p.TrialWinRate = new(shareOf(m.counts(m.trialsAt+runsWon), trials))
	}
	for _, item := range m.items {
		p.Picks = append(p.Picks, m.measurePick(item))
	}
	effect := func(p Picked) float64 { return cmp.Or(p.Effect, &Estimate{Value: -2}).Value }
	slices.SortStableFunc(p.Picks, func(a, b Picked) int { return cmp.Compare(effect(b), effect(a)) })
}

func (m *measurer) measurePick(item game.Item) Picked {
	at := m.itemAt[item]
	offered := m.counts(at + pickOffered)
	p := Picked{
		ID: m.content.ItemName(item), Relic: item.IsRelic(), Offered: offered.Total(),
		TrialsTaken: m.counts(at + trialsTaken).Total(), TrialsPassed: m.counts(at + trialsPassed).Total(),
	}
	if p.Offered > 0 {
		p.Taken = new(m.share(target.PickRate, p.ID, m.counts(at+pickTaken), offered).Estimate())
	}
	with := stats.Ratio(m.counts(at+weightTakenWon), m.counts(at+weightTaken)).OfTrials(p.TrialsTaken)
	without := stats.Ratio(m.counts(at+weightPassedWon), m.counts(at+weightPassed)).OfTrials(p.TrialsPassed)
	if min(with.GroupsUsed, without.GroupsUsed) >= FewestGroups {
		effect := with.Minus(without)
		p.Effect, p.Sure = new(m.mean(target.PickEffect, p.ID, effect)), effect.P()*float64(len(m.items)) < stats.Risk
		m.Figures[len(m.Figures)-1].standsOut = p.Sure
	}
	return p
}

// ofRuns adds what needs attention in a game with runs.
func (c *concerns) ofRuns(m *measurer) {
	p := m.Progression
	if p.Over == 0 {
		c.add(Warning, "unfinished_runs", "No run came to an end.",
			"Let a lost fight end it, as with \"on_loss\": \"end:fallen\"; or raise --turns.")
		return
	}
	characters := func(is func(Estimate) bool) []string {
		return namesOf(p.Characters, func(r CharacterRun) (string, bool) {
			return r.Character, is(r.WinRate) && !c.hasTarget(target.RunWinRate, r.Character)
		})
	}
	const aims = "If another ending is the win, name it under [targets], as in aims = [\"home\"]."
	c.list(Warning, "hopeless_runs", "character", "hardly ever won a run",
		characters(func(e Estimate) bool { return e.High < lopsided }), aims)
	c.list(Note, "certain_runs", "character", "hardly ever lost a run",
		characters(func(e Estimate) bool { return e.Low > 1-lopsided }), "")
	picks := func(is func(*Estimate) bool) []string {
		return namesOf(p.Picks, func(p Picked) (string, bool) {
			return p.ID, p.Sure && is(p.Effect) && !c.hasTarget(target.PickEffect, p.ID)
		})
	}
	byMuch := " the chance of winning a run by over " + target.Points.Format(largeEffect)
	c.list(Note, "strong_picks", "pick", "raised"+byMuch,
		picks(func(e *Estimate) bool { return e.Low > largeEffect }), "")
	c.list(Note, "weak_picks", "pick", "lowered"+byMuch,
		picks(func(e *Estimate) bool { return e.High < -largeEffect }), "")
}
