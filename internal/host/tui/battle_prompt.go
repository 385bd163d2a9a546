package tui

import (
	"slices"
	"strconv"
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
		board := idsOf(b.player(id).Board)
		if b.player(id).Absent {
			p.print(b.view.Battle.Goal)
			p.showEntries(entriesOf("", lists.Map(board, b.summary)), 1)
			continue
		}
		if p.print(b.summary(id)); board != nil || !b.player(2).Deckless {
			b.showCards(p, board, "battle-plain-board", "battle-plain-no-board", id)
		}
		if slots := idsOf(b.player(id).Slots); slots != nil {
			b.showCards(p, slots, "battle-plain-slots", "battle-plain-slots", id)
		}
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
	b.showPlaces(p)
}

// showPlaces tells how to play a card elsewhere than on the far right, which is all that the list of actions has.
func (b battlePrompt) showPlaces(p *plain) {
	first := slices.IndexFunc(b.actions(), func(a engine.Action) bool { return a.Place > 1 })
	if first < 0 {
		return
	}
	p.print(b.say("battle-plain-places", "example", strconv.Itoa(first+1)+" 1"))
	for i, place := range b.view.Battle.Places {
		p.print("  " + b.say("battle-plain-place", "number", i+1, "place", place))
	}
}

// isAside is whether a card is played elsewhere than on the far right.
func (b battlePrompt) isAside(a engine.Action) bool {
	return 0 < a.Place && a.Place < len(b.view.Battle.Places)
}

func idsOf(cards []engine.BattleCard) []int {
	return lists.Map(cards, func(c engine.BattleCard) int { return c.ID })
}

// otherTargets are those on neither board and not in the player's hand, and the cards that options offer.
func (b battlePrompt) otherTargets() []int {
	return b.cardsWhere(func(p piece) bool { return p.zone == offerZone || !b.onTable(p.ID) && b.isTarget(p.ID) })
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
	if next := b.intent(id); next != nil { // its other moves are on the page of cards
		rules = b.say("battle-intends", "move", next.Label) + " · " + b.intentText(id)
	}
	// Rules text that is written from the data names the printed keywords, which need no saying twice.
	unsaid := slices.DeleteFunc(slices.Clone(keywords), func(keyword string) bool {
		return slices.Contains(b.printed(b.seen[id].Card).Keywords, keyword) &&
			strings.Contains(rules, termOf(b.about.Keywords, keyword).Name)
	})
	head := slices.Concat([]string{b.headline(id, b.twinName(id))}, b.keywordNames(unsaid), b.statusNames(statuses))
	return strings.Join(nonEmpty(strings.Join(head, ", "), oneLine(rules), b.standing(id)), " · ")
}

// twinName tells apart cards that are alike, since a line cannot point.
func (b battlePrompt) twinName(id int) string {
	if twin := b.seen[id].twin; twin > 0 {
		return b.say("battle-twin", "card", b.name(id), "number", twin)
	}
	return b.name(id)
}

// actions puts doing nothing last, wherever the engine lists it. A card is listed for one place only.
func (b battlePrompt) actions() []engine.Action {
	idle := func(a engine.Action) bool { return a == endTurn || a == pass || a == keep || a == noMore }
	listed := lists.Filter(b.legal, func(a engine.Action) bool { return !idle(a) && !b.isAside(a) })
	return append(listed, lists.Filter(b.legal, idle)...)
}

// actionText tells apart the cards that are alike, and says what a power does.
func (b battlePrompt) actionText(a engine.Action) string {
	source, target := "", ""
	if a.Type == engine.ActionChooseOption {
		source = b.options()[a.Option].Text
	} else if a.Source != 0 {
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
	if b.isAside(a) {
		return narrate.AtPlace(b.catalog(), said, b.view.Battle.Places[a.Place-1])
	}
	if a.Type == engine.ActionActivate || a.Type == engine.ActionRespond && a != pass {
		return b.say("battle-term", "name", said, "text", b.powerText(a))
	}
	return said
}

func (b battlePrompt) question() string {
	if len(b.actions()) == 1 {
		return b.say("battle-plain-ask-lone")
	}
	return b.say("battle-plain-ask", "last", len(b.actions()))
}

func (b battlePrompt) read(line string) (action engine.Action, complaint string) {
	if named := (map[string]engine.Action{"end": endTurn, "pass": pass})[line]; slices.Contains(b.legal, named) {
		return named, ""
	}
	if numbers := strings.Fields(line); len(numbers) == 1 || len(numbers) == 2 {
		if item := itemOfNumber(numbers[0], len(b.actions())); item != noItem {
			return b.placed(b.actions()[item], numbers[1:]), ""
		}
	}
	isMeant := func(a engine.Action) bool { return line != "" && sameWords(b.actionText(a), line) }
	return lists.Find(b.legal, isMeant), ""
}

// placed gives an action any place that was typed after its number. It is no action if it has no such place.
func (b battlePrompt) placed(a engine.Action, typed []string) engine.Action {
	if len(typed) == 0 {
		return a
	}
	if item := itemOfNumber(typed[0], a.Place); item != noItem {
		a.Place = item + 1
		return a
	}
	return engine.Action{}
}

func (battlePrompt) help() []words.Key {
	return []words.Key{"battle-plain-help", "battle-plain-help-pages"}
}

func (b battlePrompt) cardsPage() page {
	p := page{title: b.say("battle-plain-cards")}
	onTable := b.cardsWhere(func(card piece) bool { return b.onTable(card.ID) })
	players := lists.Filter([]int{1, 2}, func(id int) bool { return !b.player(id).Absent })
	for _, id := range slices.Concat(players, onTable, b.otherTargets()) {
		for i, said := range strings.Split(strings.Join(append(b.details(id), b.smallPrint(id)...), "\n"), "\n") {
			p.entries = append(p.entries, entry{depth: min(i, 1), text: said})
		}
	}
	return p
}
