package sim

import (
	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/lab/stats"
)

// Report is what a simulation found. The same content and plan give the same report.
type Report struct {
	Game        string `json:"game"`
	Seed        uint64 `json:"seed,string"`
	Policy      string `json:"policy"`
	Runs        int    `json:"runs"`                  // that were played
	Turns       int64  `json:"turns"`                 // played, in all runs
	Actions     int64  `json:"actions"`               // executed, in all runs
	Interrupted bool   `json:"interrupted,omitempty"` // less was played than was planned

	Attention []Concern `json:"attention"` // the gravest first
	Targets   []Verdict `json:"targets"`
	Oddities  []Oddity  `json:"oddities"`

	// Of the runs' battles, for the player. Character and Encounter are set if each run was one fight.
	Character string    `json:"character,omitempty"`
	Encounter string    `json:"encounter,omitempty"`
	Wins      int64     `json:"wins"`
	Losses    int64     `json:"losses"`
	Draws     int64     `json:"draws"`
	WinRate   *Estimate `json:"win_rate,omitempty"`
	AI        string    `json:"ai,omitempty"`
	EnemyAI   string    `json:"enemy_ai,omitempty"` // left out for a story whose enemies each play as written

	Reigns Spread `json:"reigns"`
	Games  Spread `json:"games"` // of the runs that reached an ending
	// Each of these has the commonest first.
	Causes      []Share `json:"causes"`       // of the reigns: "gold:low", or "story" if no pillar set the death off
	Deaths      []Share `json:"deaths"`       // of the reigns, by the epitaph's key
	StoryDeaths []Share `json:"story_deaths"` // likewise, but only those that no pillar set off
	Endings     []Share `json:"endings"`      // of the runs
	Events      []Shown `json:"events"`       // of all that ran; it lists those that never did too
	Cards       []Shown `json:"cards"`        // likewise, by key

	Pillars    []Pillar    `json:"pillars"`
	Resources  []Resource  `json:"resources"`
	Repeats    *Repeats    `json:"repeats,omitempty"`
	OneSided   []OneSided  `json:"one_sided"`
	Objectives []Objective `json:"objectives"`
	Battles    *Battles    `json:"battles,omitempty"`

	Progression *Progression `json:"progression,omitempty"` // of a game with runs

	// Figures lists, in one table, all of the above that a target can name. It is what Compare looks at.
	Figures []Figure `json:"-"`
}

// Estimate is a figure with its 95% interval.
type Estimate = stats.Estimate

// Topic says what a figure measures.
type Topic struct {
	Kind      *target.Figure `json:"-"`
	Name      string         `json:"figure"` // as [targets] spells it
	Of        string         `json:"of,omitempty"`
	RowName   string         `json:"row_name,omitempty"`  // of the row whose id is Of
	Character string         `json:"character,omitempty"` // who fought the encounter
	Label     string         `json:"label"`
	Unit      target.Unit    `json:"unit"`
}

// Key tells a figure from the others, in any version of a game.
type Key struct {
	Kind          *target.Figure
	Of, Character string
}

// Key returns the figure's.
func (t Topic) Key() Key { return Key{t.Kind, t.Of, t.Character} }

// Figure is one measurement.
type Figure struct {
	Topic
	Estimate

	sample stats.Sample
	curve  *stats.Curve // if it is a median
	// standsOut says of a Noisy figure that it differs from 0, even allowing for how many there are.
	standsOut bool
}

// Smooth returns the value without the jumps of a median, which is whole. It lies within slack of the value.
func (f Figure) Smooth() (value, slack float64) {
	if f.curve == nil {
		return f.Value, 0
	}
	return f.Value + f.curve.MedianOffset(f.Value), 0.5
}

// Spread is how long some reigns or games lasted. Count, Shortest, Longest and Lengths are of those that ended.
// The rest allow for the reigns that were still going when their run stopped, which are mostly long ones.
type Spread struct {
	Count      int64   `json:"count"`
	Unfinished int64   `json:"unfinished"`
	Mean       float64 `json:"mean"`
	Shortest   int     `json:"shortest"`
	P10        int     `json:"p10"`
	Median     int     `json:"median"`
	P90        int     `json:"p90"`
	Longest    int     `json:"longest"`
	Intervals  struct {
		Mean   Estimate `json:"mean"`
		P10    Estimate `json:"p10"`
		Median Estimate `json:"median"`
		P90    Estimate `json:"p90"`
	} `json:"intervals"`
	Lengths []Length `json:"lengths"`
}

// Length is how many lasted so many turns. Past 10,000, lengths keep four digits.
type Length struct {
	Turns int   `json:"turns"`
	Count int64 `json:"count"`
}

// Percentile returns the least length that at least so many in a hundred of those that ended do not exceed.
func (r Spread) Percentile(percent int64) int {
	var counted int64
	for _, length := range r.Lengths {
		if counted += length.Count; counted*100 >= r.Count*percent {
			return length.Turns
		}
	}
	return 0
}

// Share is how often something happened, with its interval.
type Share struct {
	Name    string  `json:"name"`
	RowName string  `json:"row_name,omitempty"` // of the row whose id is Name
	Count   int64   `json:"count"`
	Share   float64 `json:"share"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
}

// Estimate returns the share with its interval.
func (s Share) Estimate() Estimate { return Estimate{Value: s.Share, Low: s.Low, High: s.High} }

// Shown is how often a card or an event came up.
type Shown struct {
	Share
	Seen    Estimate  `json:"seen"`              // the share of runs that had it at least once
	Gap     *Estimate `json:"gap,omitempty"`     // the mean turns until it came again, if it ever did
	Soon    *Estimate `json:"soon,omitempty"`    // the share of its showings within SoonTurns of the last
	Choices []Choice  `json:"choices,omitempty"` // if it ever offered a choice
}

// Choice is one answer to a card or an event. Its shares are of the times when there was more than one.
type Choice struct {
	Name   string   `json:"name"` // yes, no, or the text of an event's choice
	Chosen Estimate `json:"chosen"`
	Safest Estimate `json:"safest"` // it left the pillars safer than every other would have
}

// OneSided is a card or an event with an answer that was the safest all but always.
type OneSided struct {
	Kind    string   `json:"kind"` // card or event
	Name    string   `json:"name"`
	RowName string   `json:"row_name,omitempty"`
	Better  string   `json:"better"`
	Count   int64    `json:"count"` // of the times that it was a choice
	Safest  Estimate `json:"safest"`
	// OtherStakes says that the answers differ in more than pillars, which may be a reason to take another.
	OtherStakes bool `json:"other_stakes"`
}

// SoonTurns is the gap within which a card is felt to repeat.
const SoonTurns = 10

// Repeats is how soon cards come again within a run.
type Repeats struct {
	Soon Estimate `json:"soon"` // the share of all cards shown that had shown within SoonTurns
	Gaps []Share  `json:"gaps"` // of all cards shown, in order: "1", "2", "3-5", … "first time"
}

// Pillar is where a pillar stands.
type Pillar struct {
	Name   string   `json:"name"`
	Min    int      `json:"min"`
	Max    int      `json:"max"`
	Mean   Estimate `json:"mean"` // over all turns
	Course []Moment `json:"course"`
}

// Resource is a variable that the player sees, over all turns.
type Resource struct {
	Name   string    `json:"name"`
	Mean   *Estimate `json:"mean,omitempty"`   // of a number
	Values []Share   `json:"values,omitempty"` // of any other, the commonest first, as in "job:smith"
}

// Moment is a pillar at one age of a reign, over the reigns that got so far.
// P10 and P90 are to the nearest twentieth of its range.
type Moment struct {
	Age   int      `json:"age"`
	Count int64    `json:"count"`
	Mean  Estimate `json:"mean"`
	P10   Estimate `json:"p10"`
	P90   Estimate `json:"p90"`
}

// Objective is how often, and how soon, an objective is achieved.
type Objective struct {
	Share           // of the runs
	Turns *Estimate `json:"turns,omitempty"` // the mean, where it was achieved
}

// Battles is the fights: those of the story, and those of each character against each encounter.
type Battles struct {
	Fights    int64        `json:"fights"`             // outside the story
	Actions   int64        `json:"actions"`            // in those
	EnemyAI   string       `json:"enemy_ai,omitempty"` // left out if each enemy plays as written
	Matchups  []Fought     `json:"matchups"`
	InStory   []Fought     `json:"in_story"` // by encounter, those never met included
	FirstEdge *Estimate    `json:"first_player_edge,omitempty"`
	Cards     []BattleCard `json:"cards"`   // those that were in a deck, the greatest effect first
	Undealt   []string     `json:"undealt"` // the cards that were in none, and that nothing summons
}

// Fought is how an encounter went for the player.
type Fought struct {
	Character string    `json:"character,omitempty"` // not in the story, where it may change
	Encounter string    `json:"encounter"`
	Boss      bool      `json:"boss"`
	Fights    int64     `json:"fights"`
	Wins      int64     `json:"wins"`
	Losses    int64     `json:"losses"`
	Draws     int64     `json:"draws"`
	WinRate   Estimate  `json:"win_rate"`
	Length    Estimate  `json:"length"`                      // the mean, counting each side's turns
	FirstEdge *Estimate `json:"first_player_edge,omitempty"` // the win rate going first, less that going second
}

// BattleCard is what a card did for whoever had it in their deck.
type BattleCard struct {
	ID     string   `json:"id"`
	Cost   int32    `json:"cost"`
	Points float64  `json:"pt"`
	Usual  *float64 `json:"usual_pt,omitempty"` // what its cost usually buys
	Priced bool     `json:"wholly_priced"`
	Owners []string `json:"owners"` // the characters and enemies who had it

	Fights int64     `json:"fights"`           // that it was in a deck for
	Drawn  Estimate  `json:"drawn"`            // of those
	Played *Estimate `json:"played,omitempty"` // of those in which it was drawn
	// Effect is the win rate when the shuffle put it among the first cards, less the rate when it did not.
	Effect *Estimate `json:"effect,omitempty"`
	// Sure says that chance does not explain the effect, even allowing for how many cards there are.
	Sure bool `json:"sure"`

	chance float64 // of such an effect, if it has none
}

// Severity is how much a concern matters.
type Severity string

const (
	Fault   Severity = "fault"   // play breaks, or a target is missed
	Warning Severity = "warning" // most likely not what the author meant
	Note    Severity = "note"    // worth a look
)

// Concern is something that needs attention.
type Concern struct {
	Severity Severity `json:"severity"`
	Code     string   `json:"code"`             // stable; that of an oddity is its kind
	Message  string   `json:"message"`          // one sentence, which may hold an author's text
	Names    []string `json:"names,omitempty"`  // all that it is about, of which the message lists only a few
	Advice   string   `json:"advice,omitempty"` // what to try
}

// Oddity is a run worth watching: of its kind, the one that shows it best. Record plays it again.
type Oddity struct {
	Kind      string   `json:"kind"`  // stuck, endless, looped, unfinished or shortest_reign
	Count     int64    `json:"count"` // how often that happened
	Message   string   `json:"message"`
	Run       int      `json:"run"`                 // from 0
	Steps     int64    `json:"steps"`               // the actions up to it
	Fight     *Matchup `json:"fight,omitempty"`     // if it was a fight outside the story
	Recording string   `json:"recording,omitempty"` // the file, once a caller has written one
}
