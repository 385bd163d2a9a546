// Package lab plays a game many times and measures it.
package lab

import (
	"sync"

	"github.com/cardloom/cardloom/internal/ai"
	"github.com/cardloom/cardloom/internal/battle"
	"github.com/cardloom/cardloom/internal/deck"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/rng"
	"github.com/cardloom/cardloom/internal/scheduler"
	"github.com/cardloom/cardloom/internal/world"
)

// Plan says what to play. Workers changes only how long it takes.
type Plan struct {
	Runs    int
	Turns   int // of each run, across reigns
	Seed    uint64
	Workers int
	Fight   *Matchup // to play in place of the story; one that outlasts Turns is a draw
	// How each side fights. The player's usual level is beam, and the enemy's is that of its `ai`.
	AI, EnemyAI ai.Level
}

// Simulate plays every run with a player who answers a story at random.
func Simulate(content *game.Content, plan Plan) Report {
	var tallies []*tally
	var adding sync.Mutex
	share(plan.Runs, plan.Workers, func() func(int) {
		t, players := newTally(), &fighters{{Level: plan.AI}, {Level: plan.EnemyAI}}
		adding.Lock()
		defer adding.Unlock()
		if tallies = append(tallies, t); plan.Fight != nil {
			return t.fighter(content, plan, players)
		}
		return func(run int) { t.play(content, plan, players, uint64(run+1)) }
	})
	for _, t := range tallies[1:] {
		tallies[0].add(t)
	}
	return tallies[0].report(content, plan)
}

// tally holds only counts, so the order in which runs are added to it cannot matter.
type tally struct {
	actions, turns int64
	results        [battle.Drawn + 1]int64 // of battles
	reigns         map[int32]int64         // by length
	epitaphs       map[deck.Row]int64
	causes         map[cause]int64
	endings        map[string]int64
	games          map[int32]int64 // the runs that ended, by their turns
	events         map[scheduler.ID]int64
}

// cause is the end of a pillar that set off a death. A story's death has none.
type cause struct {
	pillar int
	high   bool
}

var noCause = cause{pillar: -1}

func newTally() *tally {
	return &tally{
		reigns: map[int32]int64{}, epitaphs: map[deck.Row]int64{}, causes: map[cause]int64{}, endings: map[string]int64{},
		games: map[int32]int64{}, events: map[scheduler.ID]int64{},
	}
}

// Endless is how a run is said to end when one turn takes maxActionsInTurn, as events that call each other can.
const (
	Endless          = "endless"
	maxActionsInTurn = 10_000
)

// play makes one run, which depends on nothing but the seed and its number.
func (t *tally) play(content *game.Content, plan Plan, players *fighters, run uint64) {
	g := game.New(content, rng.Derive(plan.Seed, 2*run))
	player := rng.Rand(rng.Derive(plan.Seed, 2*run+1))
	players.reseed(uint64(player))
	var legal []game.Action
	dying, inTurn := noCause, 0
	t.observe(g.World.Events, &dying)
	for g.Deck.Turns() < int64(plan.Turns) && g.Mode != game.ModeOver && inTurn < maxActionsInTurn {
		turn := g.Deck.Turns()
		if dying = dying.given(g); g.Mode == game.ModeBattle {
			g.Act(game.Action{Kind: game.InBattle, Battle: players.choose(g.Fight.State)})
		} else {
			legal = g.Legal(legal[:0])
			g.Act(legal[player.Index(len(legal))])
		}
		t.actions++
		t.observe(g.World.Events, &dying)
		if inTurn++; g.Deck.Turns() > turn {
			inTurn = 0
		}
	}
	t.turns += g.Deck.Turns()
	if g.Mode == game.ModeOver {
		t.endings[g.Ending]++
		t.games[int32(min(g.Deck.Turns(), world.MaxValue))]++
	} else if inTurn == maxActionsInTurn {
		t.endings[Endless]++
	}
}

func (t *tally) observe(events []world.Event, dying *cause) {
	for _, e := range events {
		switch e.Kind {
		case world.ReignEnded:
			t.reigns[e.From]++
			t.epitaphs[deck.Row(e.Subject)]++
			t.causes[*dying]++
			*dying = noCause
		case world.BattleEnded:
			t.results[e.From]++
		case world.EventRan:
			t.events[scheduler.ID(e.Subject)]++
		}
	}
}

// given returns the cause once the card on the table is taken into account. It
// carries on through chains, since the pillar may have moved again by the epitaph.
func (c cause) given(g *game.Game) cause {
	switch {
	case g.Mode != game.ModeDeck || g.Deck.Table.Source == deck.FromChain:
		return c
	case g.Deck.Table.Source != deck.FromDeath:
		return noCause
	}
	pillar := g.Deck.CausePillar()
	return cause{pillar, g.World.PillarValues()[pillar] > 0}
}

func (t *tally) add(other *tally) {
	t.actions += other.actions
	t.turns += other.turns
	for result, count := range other.results {
		t.results[result] += count
	}
	addCounts(t.reigns, other.reigns)
	addCounts(t.epitaphs, other.epitaphs)
	addCounts(t.causes, other.causes)
	addCounts(t.games, other.games)
	addCounts(t.events, other.events)
	addCounts(t.endings, other.endings)
}

func addCounts[K comparable](into, from map[K]int64) {
	for key, count := range from {
		into[key] += count
	}
}
