package sim

import (
	"math"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// The expert's nature.
const (
	imaginings     = 3  // how many ways it lets chance fall, for each answer
	foresight      = 6  // how many prompts deep it follows a chain
	promptsInMind  = 40 // and how many it thinks through in one imagining
	driftTurns     = 4  // how many turns of a lasting effect it allows for
	objectiveWorth = 150
)

// expert plays as a person who has read the spreadsheet. It tries each answer on a copy of the game, through the chains,
// events and fights that follow, up to the next fresh card. The copy has dice of its own, so it cannot see what will be rolled.
type expert struct {
	*layout
	records []fightRecord // by encounter
	costs   []int64
	copies  [foresight + 1]*game.Game
	legal   [foresight + 1][]game.Action
	budget  int
}

// fightRecord is how an encounter has gone so far in this run.
type fightRecord struct{ wins, fights int64 }

func newExpert(l *layout) *expert {
	return &expert{layout: l, records: make([]fightRecord, len(l.content.Battle.Encounters))}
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
	for range imaginings {
		luck := rng.Rand(random.Next())
		for i := range legal {
			if e.budget = promptsInMind; legal[i].Kind == game.EndTurn {
				e.costs[i] += e.standing(g) + whim // the turn ends sooner or later, so its cost is no reason to act
				continue
			}
			imagined := e.copy(g, 0)
			imagined.Rand = luck
			imagined.Act(legal[i])
			e.costs[i] += e.outlook(imagined, 1)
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

// outlook returns the danger of a game, once what has been set in motion has played out as well as it can.
func (e *expert) outlook(g *game.Game, depth int) int64 {
	onTable := g.Mode == game.ModeDeck
	switch e.budget--; {
	case g.Mode == game.ModeOver:
		if cost, known := e.danger.ofEnding(g.Ending); known {
			return int64(cost)
		}
		return e.standing(g)
	case onTable && g.Deck.Cards[g.Deck.Table.Row].Epitaph:
		return e.standing(g) + 2*death
	case depth > foresight || e.budget < 0 || g.Mode == game.ModeHero,
		onTable && g.Deck.Table.Source != deck.FromChain && g.Deck.Table.Source != deck.FromDeath:
		return e.standing(g)
	case g.Mode == game.ModeBattle:
		after := func(result battle.Result) int64 {
			imagined := e.copy(g, depth)
			imagined.Suppose(result)
			return e.outlook(imagined, depth+1)
		}
		record := e.records[g.Fight.Encounter]
		return (after(battle.FirstWins)*(record.wins+1) + after(battle.SecondWins)*(record.fights-record.wins+1)) / (record.fights + 2)
	}
	least := int64(math.MaxInt64)
	e.legal[depth] = g.Legal(e.legal[depth][:0])
	for _, a := range e.legal[depth] {
		imagined := e.copy(g, depth)
		imagined.Act(a)
		least = min(least, e.outlook(imagined, depth+1))
	}
	return least
}

// standing returns the danger of the pillars, as the lasting effects will soon leave them, less the worth of what has been achieved.
func (e *expert) standing(g *game.Game) (cost int64) {
	var drift [world.MaxPillars]int64
	for i := range g.Deck.Effects {
		if g.Deck.InForce(i) {
			for _, d := range g.Deck.Effects[i].Drifts {
				drift[d.Pillar-world.FirstPillar] += d.Amount * driftTurns / deck.Point
			}
		}
	}
	for pillar, level := range g.World.PillarValues() {
		if level > 0 && level < world.PillarMax {
			level = int32(min(max(int64(level)+drift[pillar], 1), world.PillarMax-1))
		}
		cost += int64(e.danger.at(pillar, level))
	}
	for i := range g.Deck.Objectives {
		cost -= objectiveWorth * int64(g.World.Values[g.Deck.Objectives[i].Done])
	}
	return cost
}
