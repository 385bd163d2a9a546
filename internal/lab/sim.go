// Package lab plays a game many times and measures it.
package lab

import (
	"sync"
	"sync/atomic"

	"github.com/cardloom/cardloom/internal/deck"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/rng"
	"github.com/cardloom/cardloom/internal/world"
)

// Plan says what to play. Workers changes only how long it takes.
type Plan struct {
	Runs    int
	Turns   int // of each run, across reigns
	Seed    uint64
	Workers int
}

// Simulate plays every run with a player who answers at random.
func Simulate(content *game.Content, plan Plan) Report {
	tallies := make([]*tally, max(1, min(plan.Workers, plan.Runs)))
	var started atomic.Int64
	var workers sync.WaitGroup
	for i := range tallies {
		workers.Go(func() {
			t := newTally()
			for run := started.Add(1); run <= int64(plan.Runs); run = started.Add(1) {
				t.play(content, plan, uint64(run))
			}
			tallies[i] = t
		})
	}
	workers.Wait()
	for _, t := range tallies[1:] {
		tallies[0].add(t)
	}
	return tallies[0].report(content, plan)
}

// tally holds only counts, so the order in which runs are added to it cannot matter.
type tally struct {
	actions, turns int64
	reigns         map[int32]int64 // by length
	deaths         map[death]int64
	endings        map[string]int64
}

// death is an epitaph, and the end of a pillar that brought it, if any did.
type death struct {
	epitaph deck.Row
	pillar  int
	high    bool
}

func newTally() *tally {
	return &tally{reigns: map[int32]int64{}, deaths: map[death]int64{}, endings: map[string]int64{}}
}

// play makes one run, which depends on nothing but the seed and its number.
func (t *tally) play(content *game.Content, plan Plan, run uint64) {
	g := game.New(content, rng.Derive(plan.Seed, 2*run))
	player := rng.Rand(rng.Derive(plan.Seed, 2*run+1))
	var legal []game.Action
	for g.Deck.Turns() < int64(plan.Turns) && g.Mode != game.ModeOver {
		cause, dies := deathOnTable(g)
		legal = g.Legal(legal[:0])
		g.Act(legal[player.Index(len(legal))])
		t.actions++
		if dies {
			t.deaths[cause]++
			t.countReign(g.World.Events)
		}
	}
	t.turns += g.Deck.Turns()
	if g.Mode == game.ModeOver {
		t.endings[g.Ending]++
	}
}

func deathOnTable(g *game.Game) (death, bool) {
	row := g.Deck.Table.Row
	if g.Mode != game.ModeDeck || !g.Deck.Cards[row].Epitaph {
		return death{}, false
	}
	pillar := g.World.PillarAtEnd()
	return death{row, pillar, pillar >= 0 && g.World.PillarValues()[pillar] > 0}, true
}

func (t *tally) countReign(events []world.Event) {
	for _, e := range events {
		if e.Kind == world.ReignEnded {
			t.reigns[e.From]++
		}
	}
}

func (t *tally) add(other *tally) {
	t.actions += other.actions
	t.turns += other.turns
	addCounts(t.reigns, other.reigns)
	addCounts(t.deaths, other.deaths)
	addCounts(t.endings, other.endings)
}

func addCounts[K comparable](into, from map[K]int64) {
	for key, count := range from {
		into[key] += count
	}
}
