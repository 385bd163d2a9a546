package sim

import (
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/world"
)

// counter is a place in a Group's Counts, or the first of a block of places.
type counter int32

// The counters that every game has.
const (
	runsPlayed counter = iota
	turnsPlayed
	actionsPlayed
	actionsBeside  // in the fights that are not runs
	firstGap       // then one for each of gapNames
	commonCounters = firstGap + counter(len(gapNames))
)

// The bands of gaps between a card's showings: the longest gap of each, and its name. The last is for no gap at all.
var (
	gapLimits = [...]int64{1, 2, 5, SoonTurns, 20, 50, longGap - 1, target.MaxTurns}
	gapNames  = [len(gapLimits) + 1]string{"1", "2", "3-5", "6-10", "11-20", "21-50", "51-100", "101+", "first time"}
)

// longGap starts the last band.
const longGap = 101

// The block of a card or an event.
const (
	timesShown counter = iota
	runsShown
	gapTurns
	timesSoon
	firstOption // then a block for each answer
)

// The block of an answer.
const (
	timesOffered counter = iota // counted only for events: a card that asks offers both
	timesChosen
	timesSafest
	optionCounters
)

// The block of an epitaph.
const (
	reignsEnded counter = iota
	endedByStory
	epitaphCounters
)

// The block of an objective.
const (
	runsAchieved counter = iota
	turnsToAchieve
	objectiveCounters
)

// The block of a series, or of an encounter in the story, counts each battle.Result at its own number.
const (
	fightTurns       = counter(battle.Undecided)
	fightsUnfinished = counter(battle.Drawn) + iota
	fightsLooped
	fightCounters
)

// The block of a battle card in one fighter's deck.
const (
	fightsHeld counter = iota
	winsHeld
	fightsEarly
	winsEarly
	fightsDrawn
	fightsPlayed
	holdingCounters
)

// The block of a pillar at one age.
const (
	levels        = 21 // a counter for each twentieth of its range, and for both ends
	levelSum      = counter(levels)
	levelCounters = levelSum + 1
)

// levelScale finds the nearest of a pillar's counters to a level, without dividing.
type levelScale struct{ min, perPoint int64 }

func newLevelScale(p world.PillarDef) levelScale {
	return levelScale{int64(p.Min), (levels - 1) << 48 / p.Span()}
}

func (s levelScale) nearest(level int32) int64 {
	return ((int64(level)-s.min)*s.perPoint + 1<<47) >> 48
}

// ages are the ages of a reign at which the pillars' course is taken.
var ages = []int32{0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90, 100, 150, 200, 300, 500}

// layout is all that follows from a content and a plan, and is the same for every worker: chiefly where each thing is counted.
type layout struct {
	content *game.Content
	plan    Plan
	series  []series
	size    counter

	danger        *danger
	prompts       []prompt     // the rows of the deck, then the events
	risks         []int32      // for each option of the prompts, that of chaining straight to an epitaph
	shifts        []int32      // for each option and pillar, the mean change
	levelScales   []levelScale // by pillar
	resources     []resource
	resourceTurns counter
	endings       []string
	epitaphAt     map[deck.Row]counter
	endingAt      counter
	causeAt       counter
	courseAt      counter   // for each of ages and then for all others, by pillar
	courseOf      []counter // by age, with the last for any beyond
	countedEvents uint64    // the kinds of world.Event that are counted, as bits
	achievedAt    []counter // by slot: the block of the objective that it remembers, or 0

	runLayout

	seriesAt    counter
	encounterAt counter
	holdingAt   [][]counter // by fighter, then by card; 0 if that fighter cannot hold it
}

// newLayout takes a plan that has passed Check.
func newLayout(content *game.Content, plan Plan) *layout {
	l := &layout{content: content, plan: plan, size: commonCounters}
	l.series, _ = plan.series(content)
	l.seriesAt = l.take(len(l.series), fightCounters)
	if plan.playsStory() {
		if l.layOutStory(); content.HasRuns() {
			l.layOutRuns()
		}
	}
	l.layOutHoldings()
	return l
}

func (l *layout) take(blocks int, each counter) (first counter) {
	first = l.size
	l.size += counter(blocks) * each
	return first
}

func (l *layout) layOutStory() {
	c, pillars := l.content, len(l.content.Schema.Pillars)
	l.listPrompts()
	l.danger, l.endings = newDanger(c, l.plan.Aims, l.shifts), target.Ending.In(c)
	l.levelScales = lists.Map(c.Schema.Pillars, newLevelScale)
	l.layOutResources()
	for i := range l.prompts {
		l.prompts[i].at = l.take(1, firstOption+counter(l.prompts[i].count)*optionCounters)
	}
	l.epitaphAt = map[deck.Row]counter{}
	for row := range c.Deck.Cards {
		if c.Deck.Cards[row].Epitaph {
			l.epitaphAt[deck.Row(row)] = l.take(1, epitaphCounters)
		}
	}
	l.endingAt, l.causeAt = l.take(len(l.endings), 1), l.take(2*pillars+1, 1)
	l.courseAt, l.achievedAt = l.take((len(ages)+1)*pillars, levelCounters), make([]counter, len(c.Schema.Slots))
	for i := range c.Deck.Objectives {
		l.achievedAt[c.Deck.Objectives[i].Done] = l.take(1, objectiveCounters)
		l.countedEvents |= 1 << world.Changed
	}
	l.countedEvents |= 1<<world.ReignEnded | 1<<world.EventRan | 1<<world.BattleStarted | 1<<world.BattleEnded
	l.encounterAt = l.take(len(c.Battle.Encounters), fightCounters)
	l.courseOf = slices.Repeat([]counter{l.course(len(ages), 0)}, int(ages[len(ages)-1])+2)
	for moment, age := range ages {
		l.courseOf[age] = l.course(moment, 0)
	}
}

func (l *layout) layOutHoldings() {
	b := &l.content.Battle
	l.holdingAt = make([][]counter, len(b.Defs))
	for fighter := range b.Defs {
		def := &b.Defs[fighter]
		if def.Kind != battle.Player || len(b.Encounters) == 0 {
			continue
		}
		// A story can give the player any card.
		gains := l.plan.playsStory() && (b.Characters[def.ID] == battle.DefID(fighter) || b.Character == battle.DefID(fighter))
		l.holdingAt[fighter] = make([]counter, len(b.Defs))
		for card := range b.Defs {
			if b.Defs[card].Kind != battle.Player && (gains || slices.Contains(def.Deck, battle.DefID(card))) {
				l.holdingAt[fighter][card] = l.take(1, holdingCounters)
			}
		}
	}
}

func (l *layout) course(moment, pillar int) counter {
	return l.courseAt + counter(moment*len(l.content.Schema.Pillars)+pillar)*levelCounters
}
