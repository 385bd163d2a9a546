package sim

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/battle/price"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/lab/stats"
)

// results is how some fights went.
type results struct{ wins, losses, draws, turns stats.Counts }

func (r *results) fights() stats.Counts { return r.wins.Plus(r.losses).Plus(r.draws) }

func (m *measurer) addResults(r *results, at counter) {
	r.wins, r.losses = r.wins.Plus(m.counts(at+counter(battle.FirstWins))), r.losses.Plus(m.counts(at+counter(battle.SecondWins)))
	r.draws, r.turns = r.draws.Plus(m.counts(at+counter(battle.Drawn))), r.turns.Plus(m.counts(at+fightTurns))
}

func (m *measurer) fought(r *results, encounter int32) Fought {
	def := &m.content.Battle.Encounters[encounter]
	return Fought{
		Encounter: def.ID, Boss: def.Boss, Fights: r.fights().Total(), Wins: r.wins.Total(), Losses: r.losses.Total(), Draws: r.draws.Total(),
		Length: m.turnsMean(stats.Ratio(r.turns, r.fights())),
	}
}

func (m *measurer) measureBattles() {
	if len(m.content.Battle.Encounters) == 0 {
		return
	}
	m.Battles = &Battles{Actions: m.counts(actionsBeside).Total(), EnemyAI: m.plan.EnemyAI.String(), Matchups: []Fought{}, InStory: []Fought{}}
	m.AI, m.EnemyAI = cmp.Or(m.plan.AI, ai.Usual.Level).String(), m.plan.EnemyAI.String()
	var ofRuns results
	if m.plan.Fight != nil {
		m.addResults(&ofRuns, m.seriesAt)
		m.describeFight()
	} else if m.plan.playsStory() {
		m.measureStoryFights(&ofRuns)
	}
	m.Wins, m.Losses, m.Draws = ofRuns.wins.Total(), ofRuns.losses.Total(), ofRuns.draws.Total()
	if fights := ofRuns.fights(); fights.Total() > 0 && m.plan.Fight != nil {
		m.WinRate = new(stats.Rate(m.Wins, fights.Total()))
	} else if fights.Total() > 0 {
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
		count := m.counts(m.seriesAt + at).Total()
		m.Endings = append(m.Endings, named(name, count, stats.Rate(count, int64(m.Runs))))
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
		fought.WinRate = m.share(target.StoryWinRate, fought.Encounter, r.wins, r.fights()).Estimate()
		m.Battles.InStory = append(m.Battles.InStory, fought)
	}
}

func (m *measurer) measureMatchups() {
	var order []series
	all := map[Matchup]*[2]results{} // as written, and swapped
	for i, s := range m.series {
		if all[s.Matchup] == nil {
			order, all[s.Matchup] = append(order, s), new([2]results)
		}
		m.addResults(&all[s.Matchup][rule.OneIf(s.swapped)], m.seriesAt+counter(i)*fightCounters)
	}
	slices.SortFunc(order, func(a, b series) int {
		return cmp.Or(cmp.Compare(a.character, b.character), cmp.Compare(a.encounter, b.encounter))
	})
	var edges stats.Pool
	for _, s := range order {
		r, swapped := &all[s.Matchup][0], &all[s.Matchup][1]
		fought := m.fought(r, s.encounter)
		if fought.Fights == 0 {
			continue
		}
		fought.Character, fought.WinRate = s.Character, m.rate(target.WinRate, s.Encounter, r.wins, r.fights())
		m.list(target.FightLength, s.Encounter, stats.Ratio(r.turns, r.fights()), fought.Length)
		for i := len(m.Figures) - 2; i < len(m.Figures) && s.Character != ""; i++ {
			m.Figures[i].Character, m.Figures[i].Label = s.Character, m.Figures[i].Label+" as "+s.Character
		}
		m.Battles.Fights += fought.Fights + swapped.fights().Total()
		first, second := stats.Ratio(r.wins, r.fights()), stats.Ratio(swapped.wins, swapped.fights())
		if second.GroupsUsed > 0 {
			if m.content.Battle.Encounters[s.encounter].EnemyFirst {
				first, second = second, first
			}
			edge := first.Minus(second)
			fought.FirstEdge = new(meanIn(target.Points, edge))
			edges.Add(edge, 1)
		}
		m.Battles.Matchups = append(m.Battles.Matchups, fought)
	}
	if edge, known := edges.Mean(); known {
		m.Battles.FirstEdge = new(m.mean(target.FirstEdge, "", edge))
	}
}

func (m *measurer) measureBattleCards() {
	b := &m.content.Battle
	m.Battles.Cards, m.Battles.Undealt = []BattleCard{}, []string{}
	made := map[battle.DefID]bool{}
	for _, list := range b.Lists {
		for _, effect := range list.Effects {
			made[effect.Impact().Makes] = true
		}
	}
	for _, priced := range price.Appraise(b).Cards {
		card := BattleCard{ID: priced.ID, Cost: priced.Cost, Points: priced.Points.Float(), Priced: len(priced.Unpriced) == 0}
		if priced.Usual != nil {
			card.Usual = new(priced.Usual.Float())
		}
		if m.measureBattleCard(&card, b.Cards[card.ID]); card.Fights > 0 {
			m.Battles.Cards = append(m.Battles.Cards, card)
		} else if !made[b.Cards[card.ID]] {
			m.Battles.Undealt = append(m.Battles.Undealt, card.ID)
		}
	}
	for i := range m.Battles.Cards {
		card := &m.Battles.Cards[i]
		card.Sure = card.Effect != nil && card.chance*float64(len(m.Battles.Cards)) < stats.Risk
	}
	effect := func(c BattleCard) float64 { return cmp.Or(c.Effect, &Estimate{Value: -2}).Value }
	slices.SortFunc(m.Battles.Cards, func(a, b BattleCard) int { return cmp.Or(cmp.Compare(effect(b), effect(a)), cmp.Compare(a.ID, b.ID)) })
}

// measureBattleCard takes the effect within each deck, and pools those by Mantel and Haenszel's weights.
// Otherwise a card would get the credit for a strong deck that holds more copies of it.
func (m *measurer) measureBattleCard(card *BattleCard, def battle.DefID) {
	var held, drawn, played stats.Counts
	var effects stats.Pool
	for fighter, counters := range m.holdingAt {
		if counters == nil || counters[def] == 0 {
			continue
		}
		at := counters[def]
		fights, early, earlyWins := m.counts(at+fightsHeld), m.counts(at+fightsEarly), m.counts(at+winsEarly)
		if fights.Total() == 0 {
			continue
		}
		card.Owners = append(card.Owners, m.content.Battle.Defs[fighter].ID)
		held, drawn, played = held.Plus(fights), drawn.Plus(m.counts(at+fightsDrawn)), played.Plus(m.counts(at+fightsPlayed))
		with, without := stats.Ratio(earlyWins, early), stats.Ratio(m.counts(at+winsHeld).Minus(earlyWins), fights.Minus(early))
		if min(with.GroupsUsed, without.GroupsUsed) > 1 && m.content.Battle.Defs[fighter].Shuffle {
			share := float64(early.Total()) / float64(fights.Total())
			effects.Add(with.Minus(without), float64(early.Total())*(1-share))
		}
	}
	if card.Fights, card.Drawn = held.Total(), shareOf(drawn, held); drawn.Total() > 0 {
		card.Played = new(m.share(target.CardPlayed, card.ID, played, drawn).Estimate())
	}
	// In a run the first fights have both the smallest decks and the most wins, which would flatter every card.
	if effect, known := effects.Mean(); known && !m.hasRuns() {
		card.Effect, card.chance = new(m.mean(target.CardEffect, card.ID, effect)), effect.P()
	}
}
