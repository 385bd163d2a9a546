package sim

import (
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// maxActionsInTurn is how many actions in one turn make a run endless.
const maxActionsInTurn = 10_000

// playStory makes one run. If the batch is stopped, the run counts as far as it got.
func (w *worker) playStory(round int) {
	g := w.driver.begin(round)
	w.round, w.steps, w.deathCause = round, 0, w.byStory()
	clear(w.lastShown)
	w.run = runWatch{}
	w.observe(g)
	inTurn := 0
	for turn := g.Deck.Turns(); turn < int64(w.plan.Turns) && g.Mode != game.ModeOver && inTurn < maxActionsInTurn && !w.stop.Load(); {
		if inTurn == 0 {
			if len(w.levelScales) > 0 {
				w.notePillars(g)
			}
			w.noteResources(g)
		}
		a := w.driver.choose(g)
		switch w.steps++; g.Mode {
		case game.ModeBattle:
			w.stepInFight(g, a)
		case game.ModeDeck:
			w.noteCard(g, a)
			w.driver.act(g, a)
		default:
			w.noteChoice(g, a)
			w.notePick(g, a)
			w.driver.act(g, a)
		}
		w.observe(g)
		if inTurn++; g.Deck.Turns() > turn {
			inTurn, turn = 0, g.Deck.Turns()
		}
	}
	w.closeRun(g, inTurn == maxActionsInTurn)
}

func (l *layout) byStory() counter { return l.causeAt + 2*counter(len(l.content.Schema.Pillars)) }

func (w *worker) witnessInStory(kind oddKind, length int32) {
	w.odd[kind].add(Witness{Length: length, Steps: w.steps, Round: w.round, Series: inStory, Count: 1})
}

func (w *worker) closeRun(g *game.Game, endless bool) {
	w.games++
	w.Counts[runsPlayed]++
	w.Counts[turnsPlayed] += g.Deck.Turns()
	w.Counts[actionsPlayed] += w.steps
	if age := g.World.Values[world.Age]; age > 0 && w.content.HasCards() {
		w.Unfinished.Note(age)
	}
	ending := target.Endless
	switch {
	case g.Mode == game.ModeOver:
		w.Ended.Note(int32(min(g.Deck.Turns(), world.MaxValue)))
		if ending = g.Ending; ending == game.Stuck {
			w.witnessInStory(stuckStory, 0)
		}
	case endless:
		w.witnessInStory(endlessTurn, 0)
	default:
		return
	}
	at, _ := slices.BinarySearch(w.endings, ending)
	w.Counts[w.endingAt+counter(at)]++
}

func (w *worker) notePillars(g *game.Game) {
	age := min(uint32(g.World.Values[world.Age]), uint32(len(w.courseOf)-1))
	counts, values, at := w.Counts, g.World.Values[world.FirstPillar:][:len(w.levelScales)], int(w.courseOf[age])
	for pillar, scale := range w.levelScales {
		counts[at+int(scale.nearest(values[pillar]))]++
		counts[at+int(levelSum)] += int64(values[pillar])
		at += int(levelCounters)
	}
}

// noteCard does what noteChoice does too, for yes and no, with no branch to guess at.
func (w *worker) noteCard(g *game.Game, a *game.Action) {
	w.noteCause(g)
	row := int(g.Deck.Table.Row)
	if row < g.Deck.Authored {
		w.Counts[firstGap+gapBand(w.noteShown(row, g.Deck.Turns()))]++
	}
	if len(w.driver.legal) < 2 {
		return
	}
	lead := w.dangerOfYesOverNo(row, g.World.PillarValues())
	counts := (*[2 * optionCounters]int64)(w.Counts[w.prompts[row].at+firstOption:])
	counts[counter(answer(a))*optionCounters+timesChosen]++
	counts[timesSafest] += int64(rule.OneIf(lead < 0))
	counts[optionCounters+timesSafest] += int64(rule.OneIf(lead > 0))
}

// noteChoice counts the answer to an event, if that is what an action is about to give.
func (w *worker) noteChoice(g *game.Game, a *game.Action) {
	p, legal := w.asked(g), w.driver.legal
	if p == nil || offersOfChoice(legal) == len(legal) {
		return
	}
	levels, options := g.World.PillarValues(), w.Counts[p.at+firstOption:]
	options[counter(answer(a))*optionCounters+timesChosen]++
	least, safest := int32(math.MaxInt32), int32(-1)
	for i := 0; i < len(legal); i += offersOfChoice(legal[i:]) {
		n := answer(&legal[i])
		options[counter(n)*optionCounters+timesOffered]++
		cost := w.dangerAfter(int(p.first+n), levels)
		if cost < least {
			least, safest = cost, n
		} else if cost == least {
			safest = -1
		}
	}
	if safest >= 0 {
		options[counter(safest)*optionCounters+timesSafest]++
	}
}

// noteShown returns the turns since a prompt was last shown in this run, or -1.
func (w *worker) noteShown(prompt int, turn int64) (gap int64) {
	counts, last := w.Counts[w.prompts[prompt].at:][:firstOption], w.lastShown[prompt]
	w.lastShown[prompt] = turn + 1
	counts[timesShown]++
	// Whether it has shown before is a toss-up, on which a branch would cost more than all the counting.
	first := int64(rule.OneIf(last == 0))
	gap = (turn + 1 - last) | -first
	counts[runsShown] += first
	counts[gapTurns] += gap + first
	counts[timesSoon] += int64(rule.OneIf(uint64(gap) <= SoonTurns))
	return gap
}

// gapBands has the band of a first showing, then that of each gap up to a long one.
var gapBands = func() (bands [1 + longGap + 1]uint8) {
	bands[0] = uint8(len(gapLimits))
	for gap := range int64(longGap + 1) {
		band, _ := slices.BinarySearch(gapLimits[:], gap)
		bands[1+gap] = uint8(band)
	}
	return bands
}()

func gapBand(gap int64) counter { return counter(gapBands[1+min(gap, longGap)]) }

// noteCause takes the card on the table into account. A cause carries on through chains, since the pillar may have moved again by the epitaph.
func (w *worker) noteCause(g *game.Game) {
	switch g.Deck.Table.Source {
	case deck.FromChain:
	case deck.FromDeath:
		w.deathCause = w.byStory()
		if pillar, end := g.Deck.Cause(); pillar >= 0 {
			w.deathCause = w.causeAt + 2*counter(pillar) + counter(rule.OneIf(end == world.HighEnd))
		}
	default:
		w.deathCause = w.byStory()
	}
}

// observe counts what the last action did.
func (w *worker) observe(g *game.Game) {
	if w.hasRuns() {
		w.noteRun(g)
	}
	if g.World.MayHave(w.countedEvents) {
		w.countEvents(g)
	}
}

func (w *worker) countEvents(g *game.Game) {
	for i := range g.World.Events {
		e := &g.World.Events[i]
		if w.countedEvents&e.Kind.Bit() == 0 {
			continue
		}
		switch e.Kind {
		case world.ReignEnded:
			w.Reigns.Note(e.From)
			epitaph := w.Counts[w.epitaphAt[deck.Row(e.Subject)]:]
			epitaph[reignsEnded]++
			epitaph[endedByStory] += int64(rule.OneIf(w.deathCause == w.byStory()))
			w.Counts[w.deathCause]++
			w.deathCause = w.byStory()
			w.witnessInStory(shortestReign, e.From)
		case world.EventRan:
			w.noteShown(len(g.Deck.Cards)+int(e.Subject), g.Deck.Turns())
		case world.BattleStarted:
			w.hands.begin(w.layout, g.Fight.State)
		case world.BattleEnded:
			at := w.encounterAt + counter(e.Subject)*fightCounters
			w.Counts[at+counter(e.From)]++
			w.Counts[at+fightTurns] += int64(e.To)
		case world.Changed:
			if at := w.achievedAt[e.Subject]; at != 0 {
				w.Counts[at+runsAchieved]++
				w.Counts[at+turnsToAchieve] += g.Deck.Turns()
			}
		}
	}
}

// stepInFight plays an action of a story's battle.
func (w *worker) stepInFight(g *game.Game, a *game.Action) {
	s := g.Fight.State
	w.hands.before(s, a.Battle)
	w.driver.act(g, a)
	ended := eventAt(g, world.BattleEnded)
	// If the next fight has begun in the same state, the last action of this one can no longer be read.
	if ended < 0 || s.Result != battle.Undecided {
		w.hands.after(s)
	}
	if ended < 0 {
		return
	}
	w.hands.end(w.Counts, battle.Result(g.World.Events[ended].From))
	if len(s.Looping) > 0 {
		w.witnessInStory(loopedFight, 0)
	}
}
