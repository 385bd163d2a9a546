package sim

import (
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// mostDepth is the most fights won that are told apart.
const mostDepth = 60

// The block of a character's runs.
const (
	runsOver counter = iota
	runsWon
	runFightsWon
	runDeckSize // at the last fight
	runRelics
	characterCounters
)

// The block of a depth, which is a number of fights won.
const (
	runsThatWonSoMany counter = iota // and no more
	fightsBegun                      // the next one
	healthBrought                    // to that, in hundredths of the maximum
	depthCounters
)

// The block of a card or a relic that can be picked.
const (
	pickOffered counter = iota
	pickTaken
	trialsTaken
	trialsPassed
	weightTaken // these four are sums of weights: see trial
	weightTakenWon
	weightPassed
	weightPassedWon
	itemCounters
)

// runLayout is the part of a layout that only a game with runs has.
type runLayout struct {
	market     *market
	goal       runGoal
	characters []battle.DefID
	items      []game.Item
	itemAt     map[game.Item]counter

	characterAt counter
	depthAt     counter
	runEndAt    counter // for each encounter, and then for runs that were lost outside a fight
	trialsAt    counter // the block of a character, for all trials
}

func (l *layout) hasRuns() bool { return l.market != nil }

func (l *layout) layOutRuns() {
	c := l.content
	l.characters, l.items, l.itemAt = c.Playable(), c.Offered(), map[game.Item]counter{}
	fights := carefulPractice
	if l.plan.Policy == expertPolicy {
		fights = expertPractice
	}
	l.market, l.goal = newMarket(c, l.items, fights), newRunGoal(c, l.plan.Aims)
	l.characterAt, l.trialsAt = l.take(len(l.characters), characterCounters), l.take(1, characterCounters)
	l.depthAt, l.runEndAt = l.take(mostDepth+1, depthCounters), l.take(len(c.Battle.Encounters)+1, 1)
	for _, item := range l.items {
		l.itemAt[item] = l.take(1, itemCounters)
	}
}

// runGoal says what winning a run is.
type runGoal struct {
	endings []string // if there are none, it is to end after winning a fight
	anyFoe  bool     // the game has no boss, so that any fight will do
}

var winningWords = []string{game.Won, "win", "victory"}

func newRunGoal(c *game.Content, aims []string) runGoal {
	among := func(names []string) []string {
		return lists.Filter(target.Ending.In(c), func(ending string) bool { return slices.Contains(names, ending) })
	}
	goal := runGoal{endings: among(aims)}
	if len(goal.endings) == 0 {
		goal.endings = among(winningWords)
	}
	goal.anyFoe = !slices.ContainsFunc(c.Battle.Encounters, func(e battle.Encounter) bool { return e.Boss })
	return goal
}

// isWon judges a run that is over. With hasFought its last fight is the game's own, which the watch has not seen.
func (r *runGoal) isWon(g *game.Game, run *runWatch, hasFought bool) bool {
	if len(r.endings) > 0 {
		return slices.Contains(r.endings, g.Ending)
	}
	last, wonLast := run.last, run.wonLast
	if hasFought {
		last, wonLast = g.Fight.Encounter, g.World.Values[g.Content.BattleWon] > 0
	}
	health, _ := g.Health()
	beatGoal := g.Content.Battle.Encounters[last].Boss || r.anyFoe && g.Mode == game.ModeOver
	return wonLast && beatGoal && health > 0 && g.Ending != game.Stuck
}

// runWatch follows one run: from the start of a game or a reign to the end of either.
type runWatch struct {
	fights, won int
	last        int32 // the encounter that was fought last
	wonLast     bool
	healthAfter int64 // it, in hundredths of the maximum

	// As the latest fight began.
	character    battle.DefID
	health       int64
	deck, relics int
	began        bool // that was in the last action
}

// observe sees the game after an action, and reports whether the run is over.
func (r *runWatch) observe(g *game.Game) (over bool) {
	r.began = false
	for _, e := range g.World.Events {
		switch e.Kind {
		case world.ReignEnded:
			return true
		case world.BattleEnded:
			r.fights, r.last, r.wonLast = r.fights+1, e.Subject, battle.Result(e.From) == battle.FirstWins
			r.won += int(rule.OneIf(r.wonLast))
			r.healthAfter = percentOf(g.Health()) * int64(rule.OneIf(r.wonLast))
		case world.BattleStarted:
			r.began = true
		}
	}
	if brought := g.Fight.Brought(); r.began {
		r.health, r.deck, r.relics = percentOf(brought.Health, brought.MaxHealth), len(brought.Deck),
			len(brought.Statuses)
	}
	if r.began || r.fights == 0 {
		r.character = g.Character()
	}
	return g.Mode == game.ModeOver
}

// percentOf takes a maximum of 0 for health that is not carried, and so is full.
func percentOf(health, most int32) int64 {
	if most == 0 {
		return 100
	}
	return 100 * int64(health) / int64(most)
}

// notePick counts what a reward or a shop offers as it opens, and what the action that is about to be played takes.
func (w *worker) notePick(g *game.Game, a *game.Action) {
	if g.Mode != game.ModeReward && g.Mode != game.ModeShop || !w.hasRuns() {
		return
	}
	for i := range w.driver.legal {
		if offer := &w.driver.legal[i]; offer.Kind == game.Take && g.Pick.Sold == 0 {
			w.Counts[w.itemAt[offer.Item()]+pickOffered]++
		}
	}
	if a.Kind == game.Take {
		w.Counts[w.itemAt[a.Item()]+pickTaken]++
	}
}

// noteRun counts what the last action did to the run. One that the limit of turns cuts short is not counted.
func (w *worker) noteRun(g *game.Game) {
	run := &w.run
	over := run.observe(g)
	depth := w.Counts[w.depthAt+counter(min(run.won, mostDepth))*depthCounters:]
	if run.began {
		depth[fightsBegun]++
		depth[healthBrought] += run.health
		w.noteResources(g) // a whole run may be one turn
	}
	if !over {
		return
	}
	won := w.goal.isWon(g, run, false)
	depth[runsThatWonSoMany]++
	as := max(0, slices.Index(w.characters, run.character))
	run.count(w.Counts[w.characterAt+counter(as)*characterCounters:], won)
	if !won && run.fights > 0 && !run.wonLast {
		w.Counts[w.runEndAt+counter(run.last)]++
	} else if !won {
		w.Counts[w.runEndAt+counter(len(w.content.Battle.Encounters))]++
	}
	*run = runWatch{character: g.Character()}
}

// count adds a run that is over to a character's block.
func (r *runWatch) count(block []int64, won bool) {
	block[runsOver]++
	block[runsWon] += int64(rule.OneIf(won))
	block[runFightsWon] += int64(r.won)
	block[runDeckSize] += int64(r.deck)
	block[runRelics] += int64(r.relics)
}
