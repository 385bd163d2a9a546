package sim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/deck"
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
	m.measureRepeats()
	m.measureObjectives()

	c := m.content
	cards, events := make([]subject, c.Deck.Authored), make([]subject, len(c.Events.Events))
	for row := range cards {
		cards[row] = subject{&m.prompts[row], c.Deck.Cards[row].Key, []string{"yes", "no"}}
	}
	for i := range events {
		events[i] = subject{&m.prompts[len(c.Deck.Cards)+i], c.Events.Events[i].Name, nil}
		for n, choice := range c.Events.Events[i].Choices {
			events[i].answers = append(events[i].answers, cmp.Or(choice.Text.Source, fmt.Sprint("choice ", n+1)))
		}
	}
	m.Cards, m.Events = m.measureShown(cards, target.CardShare, target.CardSeen), m.measureShown(events, target.EventShare, target.EventSeen)
	slices.SortStableFunc(m.OneSided, func(a, b OneSided) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Name, b.Name)) })
}

func (m *measurer) measureDeaths() {
	var deaths stats.Counts
	for at := m.causeAt; at <= m.byStory(); at++ {
		deaths = deaths.Plus(m.counts(at))
	}
	for i, name := range target.Cause.In(m.content) {
		m.Causes = append(m.Causes, m.share(target.Causes, name, m.counts(m.causeAt+counter(i)), deaths))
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
		var sums, turns []counter
		for moment := range len(ages) + 1 {
			at := m.course(moment, i)
			sums = append(sums, at+levelSum)
			for level := range counter(levels) {
				turns = append(turns, at+level)
			}
		}
		mean := stats.Ratio(m.counts(sums...), m.counts(turns...))
		if mean.GroupsUsed == 0 {
			return
		}
		pillar := Pillar{Name: def.Name, Mean: m.mean(target.Pillars, def.Name, mean), Course: []Moment{}}
		for moment, age := range ages {
			if at := m.moment(m.course(moment, i)); at.Count > 0 {
				at.Age = int(age)
				pillar.Course = append(pillar.Course, at)
			}
		}
		m.Pillars = append(m.Pillars, pillar)
	}
}

func (m *measurer) moment(at counter) Moment {
	var counts [levels]stats.Counts
	var all int64
	for level := range counts {
		counts[level] = m.counts(at + counter(level))
		all += counts[level].Total()
	}
	if all == 0 {
		return Moment{}
	}
	c := stats.Histogram(counts[:], levelStep, m.counts(at+levelSum))
	low, high := c.Quantile(0.1, stats.Risk), c.Quantile(0.9, stats.Risk)
	return Moment{Count: all, Mean: meanIn(target.Level, c.Mean), P10: low, P90: high}
}

func (m *measurer) measureRepeats() {
	var all, soon stats.Counts
	for band := range commonCounters - firstGap {
		if all = all.Plus(m.counts(firstGap + band)); band == gapBand(SoonTurns) {
			soon = all
		}
	}
	if all.Total() == 0 {
		return
	}
	m.Repeats = &Repeats{Soon: m.share(target.Repeats, "", soon, all).Estimate()}
	for band, from := 0, int64(1); band <= len(gapLimits); band++ {
		name := "first time"
		if band < len(gapLimits) {
			switch to := gapLimits[band]; to {
			case from:
				name = fmt.Sprint(from)
			case target.MaxTurns:
				name = fmt.Sprint(from, "+")
			default:
				name = fmt.Sprint(from, "-", to)
			}
			from = gapLimits[band] + 1
		}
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

// subject is a card or an event, with the names that a report gives it and its answers.
type subject struct {
	*prompt
	name    string
	answers []string
}

func (m *measurer) measureShown(subjects []subject, share, seen *target.Figure) []Shown {
	var all stats.Counts
	for _, s := range subjects {
		all = all.Plus(m.counts(s.at + timesShown))
	}
	listed := make([]Shown, len(subjects))
	for i, s := range subjects {
		times, runs := m.counts(s.at+timesShown), m.counts(s.at+runsShown)
		listed[i] = Shown{Share: m.share(share, s.name, times, all), Seen: m.rate(seen, s.name, runs, m.runs), Choices: m.measureChoices(s, share.Subject)}
		if gap := stats.Ratio(m.counts(s.at+gapTurns), times.Minus(runs)); gap.GroupsUsed > 0 {
			listed[i].Gap, listed[i].Soon = new(m.turnsMean(gap)), new(shareOf(m.counts(s.at+timesSoon), times))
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

func (m *measurer) measureChoices(s subject, kind target.Subject) (choices []Choice) {
	var answered stats.Counts
	for n := range counter(s.count) {
		answered = answered.Plus(m.counts(s.at + firstOption + n*optionCounters + timesChosen))
	}
	asked := answered.Total()
	for n, name := range s.answers {
		at := s.at + firstOption + counter(n)*optionCounters
		offered := answered
		if kind == target.Event {
			offered = m.counts(at + timesOffered)
		}
		if offered.Total() == 0 {
			continue
		}
		choice := Choice{name, shareOf(m.counts(at+timesChosen), offered), shareOf(m.counts(at+timesSafest), offered)}
		// An answer that has to be earned is meant to be better.
		if choices = append(choices, choice); choice.Safest.Value >= always && choice.Safest.Low >= surelyMostly && offered.Total() == asked {
			m.OneSided = append(m.OneSided, OneSided{
				string(kind), s.name, m.rowName(kind, s.name), name, asked, choice.Safest, s.otherStakes,
			})
		}
	}
	return choices
}
