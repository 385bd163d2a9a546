package lab

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/ai"
	"github.com/cardloom/cardloom/internal/battle"
	"github.com/cardloom/cardloom/internal/pt"
	"github.com/cardloom/cardloom/internal/target"
)

// results is how some fights went.
type results struct{ wins, losses, draws, turns byGroup }

func (r *results) fights() byGroup { return r.wins.plus(r.losses).plus(r.draws) }

func (m *measurer) addResults(r *results, at counter) {
	r.wins, r.losses = r.wins.plus(m.counts(at+counter(battle.FirstWins))), r.losses.plus(m.counts(at+counter(battle.SecondWins)))
	r.draws, r.turns = r.draws.plus(m.counts(at+counter(battle.Drawn))), r.turns.plus(m.counts(at+fightTurns))
}

func (m *measurer) fought(r *results, encounter int32) Fought {
	def := &m.content.Battle.Encounters[encounter]
	return Fought{
		Encounter: def.ID, Boss: def.Boss, Fights: r.fights().total(), Wins: r.wins.total(), Losses: r.losses.total(), Draws: r.draws.total(),
		Length: m.turnsMean(ratio(r.turns, r.fights())),
	}
}

func (m *measurer) measureBattles() {
	if len(m.content.Battle.Encounters) == 0 {
		return
	}
	m.Battles = &Battles{Actions: m.counts(actionsBeside).total(), Matchups: []Fought{}, InStory: []Fought{}}
	m.AI, m.EnemyAI = cmp.Or(m.plan.AI, ai.Usual.Level).String(), m.plan.EnemyAI.String()
	var ofRuns results
	if m.plan.Fight != nil {
		m.addResults(&ofRuns, m.seriesAt)
		m.describeFight()
	} else if m.plan.playsStory() {
		m.measureStoryFights(&ofRuns)
	}
	m.Wins, m.Losses, m.Draws = ofRuns.wins.total(), ofRuns.losses.total(), ofRuns.draws.total()
	if fights := ofRuns.fights(); fights.total() > 0 && m.plan.Fight != nil {
		m.WinRate = new(rateOf(m.Wins, fights.total()))
	} else if fights.total() > 0 {
		m.WinRate = new(shareOf(ofRuns.wins, fights))
	}
	m.measureMatchups()
	m.measureBattleCards()
}

// describeFight says which fight each run was, and how those that were not decided ended.
func (m *measurer) describeFight() {
	b, s := &m.content.Battle, m.series[0]
	m.Character, m.Encounter = s.Character, s.Encounter
	m.EnemyAI = cmp.Or(m.plan.EnemyAI, ai.SettingsOf(b.Defs[b.Encounters[s.encounter].Enemy].AI).Level).String()
	for name, at := range map[string]counter{Unfinished: fightsUnfinished, Looped: fightsLooped} {
		count := m.counts(m.seriesAt + at).total()
		m.Endings = append(m.Endings, named(name, count, rateOf(count, int64(m.Runs))))
	}
	m.Endings = occurred(m.Endings)
}

func (m *measurer) measureStoryFights(all *results) {
	for encounter := range int32(len(m.content.Battle.Encounters)) {
		var r results
		at := m.encounterAt + counter(encounter)*fightCounters
		m.addResults(&r, at)
		m.addResults(all, at)
		fought := m.fought(&r, encounter)
		fought.WinRate = m.share(target.StoryWinRate, fought.Encounter, r.wins, r.fights()).estimate()
		m.Battles.InStory = append(m.Battles.InStory, fought)
	}
}

func (m *measurer) measureMatchups() {
	type seats struct{ asWritten, swapped results }
	var order []series
	all := map[Matchup]*seats{}
	for i, s := range m.series {
		if all[s.Matchup] == nil {
			order, all[s.Matchup] = append(order, s), &seats{}
		}
		r := &all[s.Matchup].asWritten
		if s.swapped {
			r = &all[s.Matchup].swapped
		}
		m.addResults(r, m.seriesAt+counter(i)*fightCounters)
	}
	slices.SortFunc(order, func(a, b series) int {
		return cmp.Or(cmp.Compare(a.character, b.character), cmp.Compare(a.encounter, b.encounter))
	})
	var edges pool
	for _, s := range order {
		r, swapped := &all[s.Matchup].asWritten, &all[s.Matchup].swapped
		fought := m.fought(r, s.encounter)
		if fought.Fights == 0 {
			continue
		}
		fought.Character, fought.WinRate = s.Character, m.rate(target.WinRate, s.Encounter, r.wins, r.fights())
		m.list(target.FightLength, s.Encounter, ratio(r.turns, r.fights()), fought.Length)
		for i := len(m.Figures) - 2; i < len(m.Figures) && s.Character != ""; i++ {
			m.Figures[i].Character, m.Figures[i].Label = s.Character, m.Figures[i].Label+" as "+s.Character
		}
		m.Battles.Fights += fought.Fights + swapped.fights().total()
		if first, second := ratio(r.wins, r.fights()), ratio(swapped.wins, swapped.fights()); second.informed > 0 {
			if m.content.Battle.Encounters[s.encounter].EnemyFirst {
				first, second = second, first
			}
			edge := first.minus(second)
			fought.FirstEdge = new(edge.asMean(risk, -1, 1))
			edges.add(edge, 1)
		}
		m.Battles.Matchups = append(m.Battles.Matchups, fought)
	}
	if edges.weight > 0 {
		edge := edges.mean()
		m.Battles.FirstEdge = new(m.list(target.FirstEdge, "", edge, edge.asMean(risk, -1, 1)))
	}
}

func (m *measurer) measureBattleCards() {
	b := &m.content.Battle
	m.Battles.Cards = []BattleCard{}
	for _, priced := range pt.Appraise(b).Cards {
		card := BattleCard{ID: priced.ID, Cost: priced.Cost, Points: priced.Points.Float(), Priced: len(priced.Unpriced) == 0}
		if priced.Usual != nil {
			card.Usual = new(priced.Usual.Float())
		}
		if m.measureBattleCard(&card, b.Cards[card.ID]); card.Fights > 0 {
			m.Battles.Cards = append(m.Battles.Cards, card)
		}
	}
	effect := func(c BattleCard) float64 { return cmp.Or(c.Effect, &Estimate{Value: -2}).Value }
	slices.SortFunc(m.Battles.Cards, func(a, b BattleCard) int { return cmp.Or(cmp.Compare(effect(b), effect(a)), cmp.Compare(a.ID, b.ID)) })
}

// measureBattleCard takes the effect within each deck, and pools those by Mantel and Haenszel's weights.
// Otherwise a card would get the credit for a strong deck that holds more copies of it.
func (m *measurer) measureBattleCard(card *BattleCard, def battle.DefID) {
	var held, drawn, played byGroup
	var effects pool
	for fighter, counters := range m.holdingAt {
		if counters == nil || counters[def] == 0 {
			continue
		}
		at := counters[def]
		fights, early, earlyWins := m.counts(at+fightsHeld), m.counts(at+fightsEarly), m.counts(at+winsEarly)
		if fights.total() == 0 {
			continue
		}
		card.Owners = append(card.Owners, m.content.Battle.Defs[fighter].ID)
		held, drawn, played = held.plus(fights), drawn.plus(m.counts(at+fightsDrawn)), played.plus(m.counts(at+fightsPlayed))
		with, without := ratio(earlyWins, early), ratio(m.counts(at+winsHeld).minus(earlyWins), fights.minus(early))
		if min(with.informed, without.informed) > 1 && m.content.Battle.Defs[fighter].Shuffle {
			effects.add(with.minus(without), with.trials*without.trials/(with.trials+without.trials))
		}
	}
	if card.Fights, card.Drawn = held.total(), shareOf(drawn, held); drawn.total() > 0 {
		card.Played = new(m.share(target.CardPlayed, card.ID, played, drawn).estimate())
	}
	if effects.weight > 0 {
		effect := effects.mean()
		card.Effect = new(m.list(target.CardEffect, card.ID, effect, effect.asMean(risk, -1, 1)))
	}
}
