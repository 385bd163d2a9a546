package sim

import (
	"math"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// How far the expert looks.
const (
	rollouts       = 3  // how often it tries each answer, with other dice
	maxDepth       = 6  // how many prompts deep it follows a chain
	maxPrompts     = 40 // and how many it thinks through in one rollout
	driftTurns     = 4  // how many turns of a lasting effect it allows for
	objectiveBonus = 150
)

// expert plays as a person who has read the spreadsheet. It tries each answer on a copy of the game, through the chains,
// events and fights that follow, up to the next fresh card. The copy has dice of its own, so it cannot see what will be rolled.
type expert struct {
	*layout
	drafter *drafter      // who looks ahead in its place, in a game with runs
	records []fightRecord // by encounter
	costs   []int64
	copies  [maxDepth + 1]*game.Game
	legal   [maxDepth + 1][]game.Action
	budget  int
}

// fightRecord is how an encounter has gone so far in this run.
type fightRecord struct{ wins, fights int64 }

func newExpert(l *layout, d *drafter) *expert {
	return &expert{layout: l, drafter: d, records: make([]fightRecord, len(l.content.Battle.Encounters))}
}

func (e *expert) forget() { clear(e.records) }

func (e *expert) watch(g *game.Game, played game.ActionKind) {
	if played != game.InBattle {
		return
	}
	for _, event := range g.World.Events {
		if event.Kind == world.BattleEnded {
			if e.records[event.Subject].fights++; battle.Result(event.From) == battle.FirstWins {
				e.records[event.Subject].wins++
			}
		}
	}
}

func (e *expert) choose(g *game.Game, legal []game.Action, random *rng.Rand) (best int) {
	e.costs = append(e.costs[:0], make([]int64, len(legal))...)
	for range rollouts {
		luck := rng.Rand(random.Next())
		for i := range legal {
			if e.drafter != nil {
				e.costs[i] += e.drafter.cost(g, &legal[i], luck)
				continue
			}
			if e.budget = maxPrompts; legal[i].Kind == game.EndTurn {
				e.costs[i] += e.evaluate(g) + maxNoise // the turn ends sooner or later, so its cost is no reason to act
				continue
			}
			trial := e.copy(g, 0)
			trial.Rand = luck
			trial.Act(legal[i])
			e.costs[i] += e.lookAhead(trial, 1)
		}
	}
	ties := 1
	for i := 1; i < len(legal); i++ {
		if e.costs[i] < e.costs[best] {
			best, ties = i, 1
		} else if e.costs[i] == e.costs[best] {
			if ties++; random.Index(ties) == 0 {
				best = i
			}
		}
	}
	return best
}

func (e *expert) copy(g *game.Game, depth int) *game.Game {
	e.copies[depth] = g.Copy(e.copies[depth])
	return e.copies[depth]
}

// lookAhead returns the danger of a game, once what has been set in motion has played out as well as it can.
func (e *expert) lookAhead(g *game.Game, depth int) int64 {
	onTable := g.Mode == game.ModeDeck
	switch e.budget--; {
	case g.Mode == game.ModeOver:
		if cost, known := e.danger.ofEnding(g.Ending); known {
			return int64(cost)
		}
		return e.evaluate(g)
	case onTable && g.Deck.Cards[g.Deck.Table.Row].Epitaph:
		return e.evaluate(g) + 2*death
	case depth > maxDepth || e.budget < 0 || g.Mode == game.ModeHero,
		onTable && g.Deck.Table.Source != deck.FromChain && g.Deck.Table.Source != deck.FromDeath:
		return e.evaluate(g)
	case g.Mode == game.ModeBattle:
		after := func(result battle.Result) int64 {
			trial := e.copy(g, depth)
			trial.Suppose(result)
			return e.lookAhead(trial, depth+1)
		}
		record := e.records[g.Fight.Encounter]
		return (after(battle.FirstWins)*(record.wins+1) + after(battle.SecondWins)*(record.fights-record.wins+1)) / (record.fights + 2)
	}
	least := int64(math.MaxInt64)
	e.legal[depth] = g.Legal(e.legal[depth][:0])
	for _, a := range e.legal[depth] {
		trial := e.copy(g, depth)
		trial.Act(a)
		least = min(least, e.lookAhead(trial, depth+1))
	}
	return least
}

// evaluate returns the danger of the pillars, as lasting effects will soon leave them, less a bonus for objectives.
func (e *expert) evaluate(g *game.Game) (cost int64) {
	var drift [world.MaxPillars]int64
	for i := range g.Deck.Effects {
		if g.Deck.InForce(i) {
			for _, d := range g.Deck.Effects[i].Drifts {
				drift[d.Pillar-world.FirstPillar] += d.Amount / (deck.Point / driftTurns)
			}
		}
	}
	for pillar, now := range g.World.PillarValues() {
		danger, level := &e.danger.pillars[pillar], int64(now)
		if drift[pillar] != 0 && !danger.Kills(now) {
			low, high := danger.Safe()
			level = min(max(level+drift[pillar], int64(low)), int64(high))
		}
		cost += int64(danger.at(level))
	}
	for i := range g.Deck.Objectives {
		cost -= objectiveBonus * int64(g.World.Values[g.Deck.Objectives[i].Done])
	}
	return cost
}
