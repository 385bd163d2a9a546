package tui

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/narrate"
)

// battlePrompt is a fight in plain lines.
type battlePrompt struct{ *table }

func (b battlePrompt) show(p *plain) {
	me := b.me()
	for _, id := range []int{opponentOf(me), me} {
		p.print(b.summary(id))
		b.showCards(p, idsOf(b.player(id).Board), "battle-plain-board", "battle-plain-no-board", id)
	}
	b.showCards(p, idsOf(b.player(me).Hand), "battle-plain-hand", "battle-plain-no-hand", me)
	if others := b.otherTargets(); others != nil {
		b.showCards(p, others, "battle-plain-offered", "battle-plain-offered", me)
	}
	p.print("")
	if b.interrupted() {
		p.print(b.asked())
	}
	p.printNumbered(lists.Map(b.actions(), b.actionText))
}

func idsOf(cards []engine.BattleCard) []int {
	return lists.Map(cards, func(c engine.BattleCard) int { return c.ID })
}

// otherTargets are those on neither board and not in the player's hand.
func (b battlePrompt) otherTargets() []int {
	return b.cardsWhere(func(p piece) bool { return !b.onTable(p.ID) && b.isTarget(p.ID) })
}

func (t *table) onTable(id int) bool {
	p := t.seen[id]
	return isPlayer(id) || p.zone == boardZone || p.zone == handZone && p.owner == t.me()
}

func (b battlePrompt) showCards(p *plain, ids []int, some, none words.Key, owner int) {
	if ids == nil {
		some = none
	}
	p.print(b.say(some, "name", b.name(owner)))
	for _, id := range ids {
		p.print("  " + b.summary(id))
	}
}

// summary is a card or a player on one line.
func (b battlePrompt) summary(id int) string {
	keywords, statuses := b.traits(id)
	rules := b.rules(id).Text
	// Rules text that is written from the data names the printed keywords, which need no saying twice.
	unsaid := slices.DeleteFunc(slices.Clone(keywords), func(keyword string) bool {
		return slices.Contains(b.printed(b.seen[id].Card).Keywords, keyword) &&
			strings.Contains(rules, termOf(b.about.Keywords, keyword).Name)
	})
	head := slices.Concat([]string{b.headline(id, b.twinName(id))}, b.keywordNames(unsaid), b.statusNames(statuses))
	return strings.Join(nonEmpty(strings.Join(head, ", "), strings.ReplaceAll(rules, "\n", " "), b.standing(id)), " · ")
}

// twinName tells apart cards that are alike, since a line cannot point.
func (b battlePrompt) twinName(id int) string {
	if twin := b.seen[id].twin; twin > 0 {
		return b.say("battle-twin", "card", b.name(id), "number", twin)
	}
	return b.name(id)
}

// actions puts doing nothing last, wherever the engine lists it.
func (b battlePrompt) actions() []engine.Action {
	idle := func(a engine.Action) bool { return a == endTurn || a == pass }
	return append(slices.DeleteFunc(slices.Clone(b.legal), idle), lists.Filter(b.legal, idle)...)
}

// actionText tells apart the cards that are alike, and says what a power does.
func (b battlePrompt) actionText(a engine.Action) string {
	source, target := "", ""
	if a.Source != 0 {
		source = b.twinName(a.Source)
	}
	if a.Target != 0 {
		target = b.twinName(a.Target)
	}
	if p := b.seen[a.Target]; isPlayer(p.owner) && slices.ContainsFunc(b.pieces(), func(other piece) bool {
		return other.Card == p.Card && other.owner == opponentOf(p.owner)
	}) {
		target = narrate.WithOwner(b.catalog(), b.name(p.owner), target)
	}
	said := b.instruction(a, source, target)
	if a.Type == engine.ActionActivate || a.Type == engine.ActionRespond && a != pass {
		return b.say("battle-term", "name", said, "text", b.powerText(a))
	}
	return said
}

func (b battlePrompt) question() string {
	if len(b.legal) == 1 {
		return b.say("battle-plain-ask-lone")
	}
	return b.say("battle-plain-ask", "last", len(b.legal))
}

func (b battlePrompt) read(line string) (action engine.Action, complaint string) {
	if named := (map[string]engine.Action{"end": endTurn, "pass": pass})[line]; slices.Contains(b.legal, named) {
		return named, ""
	}
	if place := itemOfNumber(line, len(b.legal)); place != noItem {
		return b.actions()[place], ""
	}
	isMeant := func(a engine.Action) bool { return line != "" && sameWords(b.actionText(a), line) }
	return lists.Find(b.actions(), isMeant), ""
}

func (battlePrompt) help() []words.Key {
	return []words.Key{"battle-plain-help", "battle-plain-help-pages"}
}

func (b battlePrompt) cardsPage() page {
	p := page{title: b.say("battle-plain-cards")}
	onTable := b.cardsWhere(func(card piece) bool { return b.onTable(card.ID) })
	for _, id := range slices.Concat([]int{1, 2}, onTable, b.otherTargets()) {
		for i, said := range strings.Split(strings.Join(append(b.details(id), b.smallPrint(id)...), "\n"), "\n") {
			p.entries = append(p.entries, entry{depth: min(i, 1), text: said})
		}
	}
	return p
}
