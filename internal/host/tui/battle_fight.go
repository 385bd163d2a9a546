package tui

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/text"
)

// fight is what the player remembers of the present battle, or of the last.
type fight struct {
	names  [2]string
	seen   map[int]piece // by id, since a card may be out of sight by the time that it is told of
	health [2]int
	change [2]int // of health, by the last action

	log   []entry
	fresh int // where the last action's part of the log starts
	// outcome tells of a fight that the last action ended, when the view has already moved on.
	outcome *page

	lead    engine.Event // the play, attack, ability or response that the next events follow from
	resting int          // who has ended their turn, until the next is announced
	draws   int          // how many hidden cards the last line says were drawn
}

// follow brings the fight up to date with the view, and with the events that led to it.
func (t *table) follow(events []engine.Event) {
	f := &t.fight
	f.fresh, f.outcome, f.draws = len(f.log), nil, 0
	if t.fighting() && f.seen == nil && !slices.ContainsFunc(events, startsFight) {
		t.beginFight(t.view.Battle.Encounter)
	}
	for _, e := range events {
		switch {
		case startsFight(e):
			t.beginFight(e.Name)
		case e.Type == engine.EventBattleEnded:
			t.endFight(*e.Winner)
		case e.Type.InBattle() && f.seen != nil:
			f.notice(e.Subject, e.Card, e.Player)
			f.notice(e.Other, e.OtherCard, 0)
			t.narrate(e)
		}
	}
	t.reportDeck(events)
	if t.fighting() {
		t.survey()
	}
}

func startsFight(e engine.Event) bool { return e.Type == engine.EventBattleStarted }

func (t *table) beginFight(encounter string) {
	f := &t.fight
	*f = fight{seen: map[int]piece{}, outcome: f.outcome}
	enemy := t.encounter(encounter).Enemy
	f.names[1] = find(t.about.Enemies, func(e engine.FighterInfo) bool { return e.ID == enemy }).Name
	if t.fighting() {
		for i, p := range t.view.Battle.Players {
			f.names[i], f.health[i] = p.Name, p.Health
		}
		t.survey()
	}
	f.log = []entry{{mark: "◆", text: t.say(logWords.Begins, "name", t.fullName(1), "enemy", t.fullName(2))}}
}

// notice remembers a card that an event or a prompt names.
func (f *fight) notice(id int, card string, owner int) {
	if p := f.seen[id]; card != "" {
		p.Card, p.owner = card, cmp.Or(owner, p.owner)
		f.seen[id] = p
	}
}

func (t *table) survey() {
	f, b := &t.fight, t.view.Battle
	for id, p := range f.seen {
		p.zone, p.twin = noZone, 0
		f.seen[id] = p
	}
	for _, p := range t.pieces() {
		f.seen[p.ID] = p
	}
	if w := b.Window; w != nil {
		f.notice(w.Subject, w.Card, 0)
		f.notice(w.Other, w.OtherCard, 0)
	}
	if c := b.Choosing; c != nil {
		f.notice(c.Source, c.Card, 0)
	}
	for i, p := range b.Players {
		f.change[i], f.health[i] = p.Health-f.health[i], p.Health
	}
}

func (t *table) verdict(winner int) (title, sentence string) {
	said := [][2]text.Message{
		{battleWords.Draw, battleWords.Drawn}, {battleWords.Victory, battleWords.Won}, {battleWords.Defeat, battleWords.Lost},
	}[winner]
	return t.say(said[0]), t.say(said[1], "enemy", t.bareName(2))
}

func (t *table) endFight(winner int) {
	f := &t.fight
	title, sentence := t.verdict(winner)
	f.log = append(f.log, entry{mark: "◆", text: "<b>" + sentence + "</b>"})
	if !t.fighting() || t.view.Battle.Winner == nil {
		f.outcome = &page{title: title, entries: slices.Clone(f.log[f.fresh:]), endFirst: true}
	}
}

// reportDeck announces each card gained or lost once, however many copies it was.
func (t *table) reportDeck(events []engine.Event) {
	var cards []string
	change := map[string]int{}
	for _, e := range events {
		if e.Type == engine.EventNewReign {
			break
		}
		if e.Type == engine.EventDeckChanged {
			if !slices.Contains(cards, e.Name) {
				cards = append(cards, e.Name)
			}
			change[e.Name] += e.To - e.From
		}
	}
	for _, card := range cards {
		if n := change[card]; n != 0 {
			t.announce(triumphNews, t.count(bySign(n, battleWords.CardGained, battleWords.CardLost), max(n, -n), "card", t.printed(card).Name))
		}
	}
}

func bySign(n int, above, below text.Message) text.Message {
	if n < 0 {
		return below
	}
	return above
}

func (t *table) logPage() page {
	return page{title: t.say(logWords.Title), entries: t.fight.log, endFirst: true}
}
