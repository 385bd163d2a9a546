package sim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/lab/stats"
)

func (m *measurer) measureStory() {
	m.measureDeaths()
	for i, name := range m.endings {
		count := m.counts(m.endingAt + counter(i))
		m.Endings = append(m.Endings, named(name, count.Total(), m.rate(target.Endings, name, count, m.runs)))
	}
	m.Endings = occurred(m.Endings)
	m.measurePillars()
	m.measureResources()
	m.measureRepeats()
	m.measureObjectives()
	if m.hasRuns() {
		m.measureRuns()
	}

	events := lists.Map(m.content.Events.Events, func(e scheduler.Event) string { return e.Name })
	m.Cards = m.measureShown(0, target.Card.In(m.content), target.CardShare, target.CardSeen)
	m.Events = m.measureShown(len(m.content.Deck.Cards), events, target.EventShare, target.EventSeen)
	slices.SortStableFunc(m.OneSided, func(a, b OneSided) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Name, b.Name)) })
}

func (m *measurer) measureDeaths() {
	causes := target.Cause.In(m.content)
	deaths := m.total(m.causeAt, len(causes), 1)
	for i, name := range causes {
		if !target.IsHarmless(m.content, name) {
			m.Causes = append(m.Causes, m.share(target.Causes, name, m.counts(m.causeAt+counter(i)), deaths))
		}
	}
	for row := range m.content.Deck.Cards {
		if at, is := m.epitaphAt[deck.Row(row)]; is {
			key, byStory := m.content.Deck.Cards[row].Key, m.counts(at+endedByStory)
			m.Deaths = append(m.Deaths, m.share(target.Deaths, key, m.counts(at+reignsEnded), deaths))
			death := named(key, byStory.Total(), shareOf(byStory, deaths))
			death.RowName = m.rowNames[key]
			m.StoryDeaths = append(m.StoryDeaths, death)
		}
	}
	m.Causes, m.Deaths, m.StoryDeaths = occurred(m.Causes), occurred(m.Deaths), occurred(m.StoryDeaths)
}

func (m *measurer) measurePillars() {
	for i, def := range m.content.Schema.Pillars {
		var sum, turns stats.Counts
		for moment := range len(ages) + 1 {
			at := m.course(moment, i)
			sum, turns = sum.Plus(m.counts(at+levelSum)), turns.Plus(m.total(at, levels, 1))
		}
		mean := stats.Ratio(sum, turns)
		if mean.GroupsUsed == 0 {
			return
		}
		inRange := func(s stats.Sample) Estimate { return s.AsMean(stats.Risk, float64(def.Min), float64(def.Max)) }
		pillar := Pillar{Name: def.Name, Min: int(def.Min), Max: int(def.Max), Course: []Moment{}}
		pillar.Mean = m.list(target.Pillars, def.Name, mean, inRange(mean))
		for moment, age := range ages {
			at := m.course(moment, i)
			if count := m.total(at, levels, 1).Total(); count > 0 {
				c := m.histogram(at, &def)
				low, high := c.Quantile(0.1, stats.Risk), c.Quantile(0.9, stats.Risk)
				pillar.Course = append(pillar.Course, Moment{int(age), count, inRange(c.Mean), low, high})
			}
		}
		m.Pillars = append(m.Pillars, pillar)
	}
}

func (m *measurer) histogram(at counter, pillar *world.PillarDef) *stats.Curve {
	var counts [levels]stats.Counts
	var values [levels]int32
	for i := range counts {
		counts[i] = m.counts(at + counter(i))
		values[i] = pillar.Min + int32((int64(i)*pillar.Span()+(levels-1)/2)/(levels-1))
	}
	return stats.Histogram(counts[:], values[:], m.counts(at+levelSum))
}

func (m *measurer) measureRepeats() {
	all, soon := m.total(firstGap, len(gapNames), 1), m.total(firstGap, int(gapBand(SoonTurns))+1, 1)
	if all.Total() == 0 {
		return
	}
	m.Repeats = &Repeats{Soon: m.share(target.Repeats, "", soon, all).Estimate()}
	for band, name := range gapNames {
		count := m.counts(firstGap + counter(band))
		m.Repeats.Gaps = append(m.Repeats.Gaps, named(name, count.Total(), shareOf(count, all)))
	}
}

func (m *measurer) measureObjectives() {
	for i := range m.content.Deck.Objectives {
		def := &m.content.Deck.Objectives[i]
		at := m.achievedAt[def.Done]
		count := m.counts(at + runsAchieved)
		objective := Objective{Share: named(def.Name, count.Total(), m.rate(target.Objectives, def.Name, count, m.runs))}
		if turns := stats.Ratio(m.counts(at+turnsToAchieve), count); turns.GroupsUsed > 0 {
			objective.Turns = new(m.list(target.ObjectiveTurns, def.Name, turns, m.turnsMean(turns)))
		}
		m.Objectives = append(m.Objectives, objective)
	}
}

// measureShown measures the cards or the events, which are the prompts from the first on.
func (m *measurer) measureShown(first int, names []string, share, seen *target.Figure) []Shown {
	var all stats.Counts
	for i := range names {
		all = all.Plus(m.counts(m.prompts[first+i].at + timesShown))
	}
	listed := make([]Shown, len(names))
	for i, name := range names {
		at := m.prompts[first+i].at
		times, runs := m.counts(at+timesShown), m.counts(at+runsShown)
		listed[i] = Shown{Share: m.share(share, name, times, all), Seen: m.rate(seen, name, runs, m.runs)}
		listed[i].Choices = m.measureChoices(&m.prompts[first+i], share.Subject, i, name)
		if gap := stats.Ratio(m.counts(at+gapTurns), times.Minus(runs)); gap.GroupsUsed > 0 {
			listed[i].Gap, listed[i].Soon = new(m.turnsMean(gap)), new(shareOf(m.counts(at+timesSoon), times))
		}
	}
	slices.SortFunc(listed, func(a, b Shown) int { return commonerFirst(a.Share, b.Share) })
	return listed
}

// An answer is always the safest if it was so this often, and chance leaves no doubt that it mostly is.
const (
	always       = 0.99
	surelyMostly = 0.9
)

// measureChoices measures the answers to the card or the event of some number.
func (m *measurer) measureChoices(p *prompt, kind target.Subject, number int, name string) (choices []Choice) {
	answered := m.total(p.at+firstOption+timesChosen, int(p.count), optionCounters)
	asked := answered.Total()
	for n := range counter(p.count) {
		at, offered, answer := p.at+firstOption+n*optionCounters, answered, []string{"yes", "no"}[min(n, 1)]
		if kind == target.Event {
			written := m.content.Events.Events[number].Choices[n].Text.Source
			offered, answer = m.counts(at+timesOffered), cmp.Or(written, fmt.Sprint("choice ", n+1))
		}
		if offered.Total() == 0 {
			continue
		}
		choice := Choice{answer, shareOf(m.counts(at+timesChosen), offered), shareOf(m.counts(at+timesSafest), offered)}
		// An answer that has to be earned is meant to be better.
		if choices = append(choices, choice); choice.Safest.Value >= always && choice.Safest.Low >= surelyMostly && offered.Total() == asked {
			m.OneSided = append(m.OneSided, OneSided{
				string(kind), name, m.rowName(kind, name), answer, asked, choice.Safest, p.otherStakes,
			})
		}
	}
	return choices
}
