package sim

import (
	"cmp"
	"errors"

	"github.com/cardloom/cardloom/internal/lab/stats"
)

// groups is how many groups the rounds are dealt into, by their number.
const groups = stats.Groups

// Tally is what happened in some rounds. It holds only whole numbers, so the order in which tallies are added
// cannot matter, and its size is bounded by the game, whatever the number of rounds. The zero Tally is empty.
type Tally struct {
	Games  int           `json:"games"` // runs and fights
	Groups [groups]Group `json:"groups"`
	Odd    Witnesses     `json:"odd"`
}

// Group is the counts of one group of rounds.
type Group struct {
	Counts     []int64       `json:"counts,omitempty"` // as the layout of the content and the plan orders them
	Reigns     stats.Lengths `json:"reigns,omitempty"`
	Unfinished stats.Lengths `json:"unfinished,omitempty"` // reigns, by their age when the run stopped
	Ended      stats.Lengths `json:"ended,omitempty"`      // runs, by their turns
}

// Add adds the tally of other rounds of the same content and plan.
func (t *Tally) Add(other *Tally) error {
	size := 0
	for i := range groups {
		for _, counts := range [][]int64{t.Groups[i].Counts, other.Groups[i].Counts} {
			if size = cmp.Or(size, len(counts)); len(counts) != 0 && len(counts) != size {
				return errors.New("these tallies are of different games, or from different builds")
			}
		}
	}
	for i := range t.Groups {
		t.Groups[i].add(&other.Groups[i])
	}
	t.Games += other.Games
	t.Odd.add(&other.Odd)
	return nil
}

func (g *Group) add(other *Group) {
	if len(g.Counts) == 0 && len(other.Counts) > 0 {
		g.Counts = make([]int64, len(other.Counts))
	}
	for i, count := range other.Counts {
		g.Counts[i] += count
	}
	g.Reigns.Add(other.Reigns)
	g.Unfinished.Add(other.Unfinished)
	g.Ended.Add(other.Ended)
}

// Witnesses has one for each kind of oddity.
type Witnesses [oddKinds]Witness

// Witness is where something odd happened: of all such places, the least by its fields in order, so that any split finds the same.
type Witness struct {
	Length int32 `json:"length,omitempty"` // of a reign
	Steps  int64 `json:"steps,omitempty"`
	Round  int   `json:"round,omitempty"`
	Series int   `json:"series,omitempty"` // or inStory
	Count  int64 `json:"count,omitempty"`  // of the places with this Length
}

const inStory = -1

func (w *Witnesses) add(other *Witnesses) {
	for kind := range w {
		w[kind].add(other[kind])
	}
}

func (w *Witness) add(other Witness) {
	switch {
	case other.Count == 0:
	case w.Count == 0 || other.Length < w.Length:
		*w = other
	case other.Length == w.Length:
		count := w.Count + other.Count
		if cmp.Or(cmp.Compare(other.Steps, w.Steps), cmp.Compare(other.Round, w.Round), cmp.Compare(other.Series, w.Series)) < 0 {
			*w = other
		}
		w.Count = count
	}
}
