package tui

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/text"
)

const creatureType, fieldType = "Creature", "Field"

func (t *table) fightHeading() string {
	b := t.view.Battle
	name := cmp.Or(t.encounter(b.Encounter).Name, t.bareName(2))
	return t.say(battleWords.Heading, "encounter", name, "turn", strconv.Itoa(b.Turn))
}

func (t *table) keywordNames(ids []string) (names []string) {
	for _, id := range ids {
		names = append(names, termOf(t.about.Keywords, id).Name)
	}
	return names
}

func (t *table) statusNames(stacks map[string]int) (names []string) {
	for _, id := range slices.Sorted(maps.Keys(stacks)) {
		names = append(names, t.count(battleWords.Stacks, stacks[id], "status", termOf(t.about.Statuses, id).Name))
	}
	return names
}

// headline is a card's or a player's numbers, after the name given.
func (t *table) headline(id int, name string) string {
	n := strconv.Itoa
	if isPlayer(id) {
		p := t.player(id)
		return t.say(battleWords.Fighter, "name", name, "health", n(p.Health), "max", n(p.MaxHealth), "energy", n(p.Energy), "max_energy", n(p.MaxEnergy))
	}
	p, m := t.piece(id), battleWords.Spell
	switch kind := t.printed(p.Card).Type; {
	case kind == creatureType && p.Health < p.MaxHealth:
		m = battleWords.Wounded
	case kind == creatureType:
		m = battleWords.Creature
	case kind == fieldType:
		m = battleWords.Field
	}
	return t.say(m, "name", name, "cost", n(p.Cost), "attack", n(p.Attack), "health", n(p.Health), "max", n(p.MaxHealth))
}

// standing is what holds of a card or a player just now, in sentences.
func (t *table) standing(id int) string {
	var said []string
	add := func(holds bool, m text.Message, count int, pairs ...string) {
		if holds {
			said = append(said, t.count(m, count, pairs...))
		}
	}
	if isPlayer(id) {
		p, n := t.player(id), strconv.Itoa
		add(true, battleWords.Piles, 1, "hand", n(p.HandCount), "deck", n(p.DeckCount), "graveyard", n(len(p.Graveyard)))
		add(p.Fatigue > 0, battleWords.Fatigue, p.Fatigue)
		return strings.Join(said, " ")
	}
	p, usable := t.piece(id), t.canUse(id)
	onBoard, mine := p.zone == boardZone, p.owner == t.me()
	waits := onBoard && mine && !usable && t.printed(p.Card).Type == creatureType
	lost := slices.DeleteFunc(slices.Clone(t.printed(p.Card).Keywords), func(k string) bool { return slices.Contains(p.Keywords, k) })
	add(len(lost) > 0, battleWords.HasLost, 1, "keywords", strings.Join(t.keywordNames(lost), ", "))
	add(onBoard && p.Countdown > 0, battleWords.Countdown, p.Countdown)
	add(onBoard && p.Supply > 0, battleWords.Supply, p.Supply)
	add(onBoard && usable, battleWords.Ready, 1)
	add(!onBoard && usable, battleWords.Playable, 1)
	add(waits && p.Attacked, battleWords.HasAttacked, 1)
	add(waits && !p.Attacked && p.Fresh, battleWords.Fresh, 1)
	add(p.zone == graveyardZone, battleWords.InGraveyard, 1, "owner", t.bareName(p.owner))
	add(p.zone == handZone && !mine, battleWords.InHand, 1, "owner", t.bareName(p.owner))
	add(p.zone == hiddenZone, battleWords.OutOfSight, 1)
	return strings.Join(said, " ")
}

// traits are the keywords and statuses that a card or a player has now.
func (t *table) traits(id int) (keywords []string, statuses map[string]int) {
	if isPlayer(id) {
		return nil, t.player(id).Statuses
	}
	p := t.piece(id)
	return p.Keywords, p.Statuses
}

// glossary explains the keywords and statuses that something has, and those that its text names.
func (t *table) glossary(id int) (lines []string) {
	keywords, statuses := t.traits(id)
	explain := func(name, meaning string) {
		if meaning == "" {
			lines = append(lines, "<b>"+name+"</b>")
		} else {
			lines = append(lines, t.say(battleWords.Term, "term", name, "text", meaning))
		}
	}
	for _, keyword := range keywords {
		info := termOf(t.about.Keywords, keyword)
		explain(info.Name, info.Text)
	}
	names := t.statusNames(statuses)
	for i, status := range slices.Sorted(maps.Keys(statuses)) {
		explain(names[i], termOf(t.about.Statuses, status).Text)
	}
	rules := t.rules(id).Text
	for _, info := range slices.Concat(t.about.Keywords, t.about.Statuses) {
		held := slices.Contains(keywords, info.ID) || statuses[info.ID] > 0
		if !held && info.Name != "" && info.Text != "" && strings.Contains(rules, info.Name) {
			explain(info.Name, info.Text)
		}
	}
	return lines
}

// details is what matters about a card or a player, the most needed first.
func (t *table) details(id int) []string {
	lines := slices.Concat([]string{t.headline(id, t.fullName(id)), t.rules(id).Text}, t.glossary(id), []string{t.standing(id)})
	return slices.DeleteFunc(lines, func(s string) bool { return s == "" })
}

// smallPrint follows the details where there is room.
func (t *table) smallPrint(id int) (lines []string) {
	info := t.printed(t.fight.seen[id].Card)
	if len(info.Tags) > 0 {
		lines = append(lines, t.say(battleWords.Tags, "tags", strings.Join(t.tagNames(info.Tags), ", ")))
	}
	if info.Flavor != "" {
		lines = append(lines, "<i>"+info.Flavor+"</i>")
	}
	return lines
}

// powerText is what an ability or a response does.
func (t *table) powerText(a engine.Action) string {
	texts, at, unwritten := t.rules(a.Source).Abilities, a.Ability, battleWords.Ability
	if a.Type == engine.ActionRespond {
		texts, at, unwritten = t.rules(a.Source).Responses, a.Response, battleWords.Response
	}
	if at < len(texts) && texts[at] != "" {
		return texts[at]
	}
	return t.say(unwritten, "number", strconv.Itoa(at+1))
}

// interruption asks for the response or the choice that the fight waits for, and is empty if there is none.
func (t *table) interruption() string {
	if c := t.view.Battle.Choosing; c != nil {
		return t.count(battleWords.Choose, c.Left, "name", t.name(c.Source))
	}
	w := t.view.Battle.Window
	if w == nil {
		return ""
	}
	m := map[string]text.Message{
		"OnAttack": battleWords.OnAttack, "BeforeDamage": battleWords.BeforeDamage, "OnTarget": battleWords.OnTarget,
		"OnEnter": battleWords.OnEnter, "AboutToDestroy": battleWords.AboutToDestroy,
	}[w.Timing]
	if m.Key == battleWords.BeforeDamage.Key && (w.Other == 0 || w.Other == w.Subject) {
		m = battleWords.BeforeHarm
	}
	return t.count(m, w.Amount, "name", t.name(w.Subject), "other", t.name(w.Other))
}
