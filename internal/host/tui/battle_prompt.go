package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/text"
)

// battlePrompt is a fight in plain lines.
type battlePrompt struct{ *table }

func (p *plain) tellOutcome() {
	if p.fight.outcome != nil {
		p.showPage(*p.fight.outcome)
	}
}

// tellFight prints what the last action added to the log.
func (p *plain) tellFight() {
	if f := &p.fight; p.fighting() && f.fresh < len(f.log) {
		p.print("")
		p.showEntries(f.log[f.fresh:], 0)
	}
}

func (b battlePrompt) show(p *plain) {
	me := b.me()
	for _, id := range []int{opponentOf(me), me} {
		p.print(b.summary(id))
		b.showCards(p, idsOf(b.player(id).Board), battleWords.PlainBoard, battleWords.PlainNoBoard, id)
	}
	b.showCards(p, idsOf(b.player(me).Hand), battleWords.PlainHand, battleWords.PlainNoHand, me)
	if others := b.otherTargets(); others != nil {
		b.showCards(p, others, battleWords.PlainOffered, battleWords.PlainOffered, me)
	}
	p.print("")
	if asked := b.interruption(); asked != "" {
		p.print(asked)
	}
	p.printNumbered(b.actionTexts())
}

func idsOf(cards []engine.BattleCard) (ids []int) {
	for _, c := range cards {
		ids = append(ids, c.ID)
	}
	return ids
}

// otherTargets are those on neither board and not in the player's hand.
func (b battlePrompt) otherTargets() (ids []int) {
	for _, p := range b.pieces() {
		if !b.onTable(p.ID) && b.isTarget(p.ID) && !slices.Contains(ids, p.ID) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

func (t *table) onTable(id int) bool {
	p := t.fight.seen[id]
	return isPlayer(id) || p.zone == boardZone || p.zone == handZone && p.owner == t.me()
}

func (b battlePrompt) showCards(p *plain, ids []int, some, none text.Message, owner int) {
	if ids == nil {
		some = none
	}
	p.print(b.say(some, "name", b.bareName(owner)))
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
		return slices.Contains(b.printed(b.piece(id).Card).Keywords, keyword) && strings.Contains(rules, termOf(b.about.Keywords, keyword).Name)
	})
	head := slices.Concat([]string{b.headline(id, b.twinName(id))}, b.keywordNames(unsaid), b.statusNames(statuses))
	parts := []string{strings.Join(head, ", "), strings.ReplaceAll(rules, "\n", " "), b.standing(id)}
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " · ")
}

// twinName tells apart cards that are alike, since a line cannot point.
func (b battlePrompt) twinName(id int) string {
	if twin := b.fight.seen[id].twin; twin > 0 {
		return b.say(battleWords.Twin, "card", b.bareName(id), "number", strconv.Itoa(twin))
	}
	return b.bareName(id)
}

// actions puts doing nothing last, wherever the engine lists it.
func (b battlePrompt) actions() []engine.Action {
	idle := func(a engine.Action) bool { return a == endTurn || a == pass }
	actions := slices.DeleteFunc(slices.Clone(b.legal), idle)
	if at := slices.IndexFunc(b.legal, idle); at >= 0 {
		actions = append(actions, b.legal[at])
	}
	return actions
}

func (b battlePrompt) actionTexts() (texts []string) {
	for _, a := range b.actions() {
		texts = append(texts, b.actionText(a))
	}
	return texts
}

func (b battlePrompt) actionText(a engine.Action) string {
	forms := map[engine.ActionType][2]text.Message{
		engine.ActionPlayCard:     {battleWords.PlainPlay, battleWords.PlainPlayAt},
		engine.ActionAttack:       {1: battleWords.PlainAttack},
		engine.ActionActivate:     {battleWords.PlainUse, battleWords.PlainUseAt},
		engine.ActionRespond:      {battleWords.PlainRespond, battleWords.PlainRespondAt},
		engine.ActionChooseTarget: {1: battleWords.PlainChoose},
		engine.ActionEndTurn:      {battleWords.PlainEndTurn},
	}[a.Type]
	m := forms[min(a.Target, 1)]
	if a == pass {
		m = battleWords.PlainPass
	}
	return b.say(m, "name", b.twinName(a.Source), "target", b.withOwner(a.Target, b.twinName(a.Target)), "text", b.powerText(a))
}

func (b battlePrompt) question() string {
	if len(b.legal) == 1 {
		return b.say(battleWords.PlainAskLone)
	}
	return b.say(battleWords.PlainAsk, "last", strconv.Itoa(len(b.legal)))
}

func (b battlePrompt) read(line string) (action engine.Action, complaint string) {
	if named, ok := map[string]engine.Action{"end": endTurn, "pass": pass}[line]; ok && slices.Contains(b.legal, named) {
		return named, ""
	}
	place := itemOfNumber(line, len(b.legal))
	if place == noItem && line != "" {
		place = slices.IndexFunc(b.actionTexts(), func(shown string) bool { return sameWords(shown, line) })
	}
	if place == noItem {
		return action, ""
	}
	return b.actions()[place], ""
}

func (battlePrompt) help() []text.Message {
	return []text.Message{battleWords.PlainHelp, battleWords.PlainHelpPages}
}

// pageFor returns the page of a fight that a folded line asks for.
func (b battlePrompt) pageFor(line string) (page, bool) {
	switch line {
	case "help", "h", "?":
		return b.listHelp(battleWords.HelpAim, b.help()), true
	case "hint":
		advice, _, given := b.advicePage()
		return advice, given
	case "log":
		return b.logPage(), true
	case "cards":
		return b.cardsPage(), true
	}
	return page{}, false
}

func (b battlePrompt) cardsPage() page {
	p, ids := page{title: b.say(battleWords.PlainCards)}, []int{1, 2}
	for _, card := range b.pieces() {
		if b.onTable(card.ID) {
			ids = append(ids, card.ID)
		}
	}
	for _, id := range append(ids, b.otherTargets()...) {
		for i, said := range strings.Split(strings.Join(append(b.details(id), b.smallPrint(id)...), "\n"), "\n") {
			p.entries = append(p.entries, entry{depth: min(i, 1), text: said})
		}
	}
	return p
}
