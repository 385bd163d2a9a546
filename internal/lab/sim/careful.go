package sim

import (
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// How the careful player decides and learns.
const (
	// maxNoise is the most that chance adds to an answer's danger. It decides only while no pillar is near an end.
	maxNoise = 250
	// An answer that was given n times is recalled n times in n+1, up to this n.
	bestRecall = 4
	// What it remembers of an answer is the mean of about so many of the last times.
	memorySpan = 4
	memoryUnit = 16 // parts of a point
	maxPending = 16
	// mostRemembered is the largest change that it can tell from a larger.
	mostRemembered = math.MaxInt32 / (2 * memoryUnit)
)

// dotSteps is what the player takes a dot to stand for.
var dotSteps = [...]int64{0, 8, 20}

// careful plays as a person who wants to last. It sees what a player sees: the gauges, the dots and which card this is.
// It learns what an answer does by giving it, and does not always remember.
type careful struct {
	*layout
	drafter *drafter // nil in a game with no runs
	pillars int
	lessons []lesson // for each option, then for each hero's action
	effects []int32  // for each lesson and pillar, in parts of a memoryUnit

	pending []pendingChoice // the choices whose consequences are still unfolding
	before  [world.MaxPillars]int32
}

type lesson struct{ tries, deaths int32 }

type pendingChoice struct {
	lesson int32
	ofCard bool
	moved  [world.MaxPillars]int32
}

func newCareful(l *layout, d *drafter) *careful {
	lessons, pillars := len(l.risks)+len(l.content.Events.Actions), len(l.content.Schema.Pillars)
	effects := make([]int32, lessons*pillars)
	return &careful{layout: l, drafter: d, pillars: pillars, lessons: make([]lesson, lessons), effects: effects}
}

func (c *careful) forget() {
	clear(c.lessons)
	clear(c.effects)
	c.pending = c.pending[:0]
}

func (c *careful) choose(g *game.Game, legal []game.Action, random *rng.Rand) (best int) {
	least := int32(math.MaxInt32)
	// A choice for each character is weighed once. Among thirty, one would always be misremembered.
	for i := 0; i < len(legal); i += offersOfChoice(legal[i:]) {
		cost := c.weigh(g, &legal[i], random) + int32(random.Index(maxNoise))
		if c.drafter != nil {
			cost += int32(c.drafter.cost(g, &legal[i], rng.Rand(random.Next())))
		}
		if cost < least {
			best, least = i, cost
		}
	}
	if offers := offersOfChoice(legal[best:]); offers > 1 {
		best += random.Index(offers)
	}
	if a := &legal[best]; a.Kind != game.EndTurn && len(c.pending) < maxPending {
		c.pending = append(c.pending, pendingChoice{lesson: c.lessonOf(g, a), ofCard: a.Kind == game.Decide})
	}
	copy(c.before[:], g.World.PillarValues())
	return best
}

func (c *careful) lessonOf(g *game.Game, a *game.Action) int32 {
	if a.Kind == game.HeroAction {
		return int32(len(c.risks)) + int32(a.Action)
	}
	return c.asked(g).first + answer(a)
}

func (c *careful) weigh(g *game.Game, a *game.Action, random *rng.Rand) (cost int32) {
	if a.Kind == game.EndTurn {
		return maxNoise // a hero is left idle only if all that they could do is known to be worse
	}
	at, levels := c.lessonOf(g, a), g.World.PillarValues()
	if known := c.lessons[at]; random.Index(int(min(known.tries, bestRecall))+1) > 0 {
		for pillar, effect := range c.effects[int(at)*c.pillars:][:c.pillars] {
			cost += c.danger.pillars[pillar].ofMove(levels[pillar], effect/memoryUnit)
		}
		return cost + int32(2*death*int64(known.deaths)/int64(known.tries))
	}
	if a.Kind == game.Decide {
		for _, change := range g.Deck.Cards[g.Deck.Table.Row].Side(a.Sign).Changes {
			danger, level := &c.danger.pillars[change.Pillar-world.FirstPillar], levels[change.Pillar-world.FirstPillar]
			steps := dotSteps[change.Dot(g.World, g.Deck.Table.Speaker)]
			size := int32((steps*danger.sight + stepsInSight - 1) / stepsInSight)
			cost += (danger.ofMove(level, size) + danger.ofMove(level, -size)) / 2
		}
	}
	return cost
}

// watch puts what the gauges did down to the choices that led here: through chains, events and fights, up to the next fresh start.
func (c *careful) watch(g *game.Game, played game.ActionKind) {
	if len(c.pending) == 0 {
		return
	}
	if played == game.Decide && eventAt(g, world.ReignEnded) >= 0 {
		c.learn(1)
		return
	}
	for pillar, level := range g.World.PillarValues() {
		most, moved := min(g.World.Pillars[pillar].Span(), mostRemembered), int64(level)-int64(c.before[pillar])
		for i := range c.pending {
			// Most events that follow a card are no doing of its own.
			if step := &c.pending[i]; !step.ofCard || played != game.Choose {
				step.moved[pillar] = int32(min(max(int64(step.moved[pillar])+moved, -most), most))
			}
		}
		c.before[pillar] = level
	}
	if g.Mode == game.ModeHero || g.Mode == game.ModeDeck && g.Deck.Table.Source != deck.FromChain {
		c.learn(0)
	}
}

func (c *careful) learn(deaths int32) {
	for i := range c.pending {
		step := &c.pending[i]
		known := &c.lessons[step.lesson]
		known.tries, known.deaths = min(known.tries+1, world.MaxValue), min(known.deaths+deaths, world.MaxValue)
		effects := c.effects[int(step.lesson)*c.pillars:][:c.pillars]
		for pillar := range effects {
			effects[pillar] += (step.moved[pillar]*memoryUnit - effects[pillar]) / min(known.tries, memorySpan)
		}
	}
	c.pending = c.pending[:0]
}

// eventAt returns the place of the first event of a kind among the last action's, or -1.
func eventAt(g *game.Game, kind world.EventKind) int {
	return slices.IndexFunc(g.World.Events, func(e world.Event) bool { return e.Kind == kind })
}
