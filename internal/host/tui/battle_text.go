package tui

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/narrate"
)

const creatureType, fieldType = "Creature", "Field"

const weaponSlot = "weapon"

func (t *table) fightHeading() string {
	b := t.view.Battle
	encounter := lists.Find(t.about.Encounters, func(e engine.EncounterInfo) bool { return e.ID == b.Encounter })
	name, turn := cmp.Or(encounter.Name, t.name(2)), b.Turn
	if b.Encounter == "" && b.Players[1].Character != "" && t.fighter(b.Players[1].Character).ID != "" {
		name = t.say("fight-two")
	}
	if b.Players[1].Deckless { // the enemy's turns are no more than the end of the player's
		turn = b.Round
	}
	return t.say("battle-heading", "encounter", name, "turn", max(1, turn))
}

func (t *table) keywordNames(ids []string) []string {
	return lists.Map(ids, func(id string) string { return termOf(t.about.Keywords, id).Name })
}

func (t *table) statusNames(stacks map[string]int) (names []string) {
	for _, id := range slices.Sorted(maps.Keys(stacks)) {
		names = append(names, t.say("battle-stacks", "n", stacks[id], "name", termOf(t.about.Statuses, id).Name))
	}
	return names
}

// headline is a card's or a player's numbers, after the name given.
func (t *table) headline(id int, name string) string {
	if isPlayer(id) {
		p := t.player(id)
		said := t.say("battle-line-fighter", "name", name, "health", p.Health, "max", p.MaxHealth,
			"energy", p.Energy, "max_energy", p.MaxEnergy)
		if p.Deckless {
			said = t.say("battle-line-foe", "name", name, "health", p.Health, "max", p.MaxHealth)
		}
		if p.Attack > 0 {
			said += " · " + t.say("battle-attack", "n", p.Attack)
		}
		return said
	}
	return t.cardHeadline(t.seen[id], name)
}

func (t *table) cardHeadline(p piece, name string) string {
	m := words.Key("battle-line-spell")
	switch kind := t.printed(p.Card).Type; {
	case p.isUnknown():
		return "<b>" + name + "</b>"
	case p.Intent != nil && p.Attack == 0:
		m = "battle-line-foe"
	case t.isWeapon(p):
		m = "battle-line-weapon"
	case kind == creatureType && p.Health < p.MaxHealth:
		m = "battle-line-wounded"
	case kind == creatureType:
		m = "battle-line-creature"
	case kind == fieldType:
		m = "battle-line-field"
	}
	return t.say(m, "name", name, "cost", t.cost(p), "attack", p.Attack, "health", p.Health, "max", p.MaxHealth)
}

func (t *table) isWeapon(p piece) bool { return t.printed(p.Card).Slot == weaponSlot }

func (t *table) cost(p piece) string {
	if t.printed(p.Card).CostsAll {
		return t.say("battle-cost-all-sign")
	}
	return strconv.Itoa(p.Cost)
}

// standing is what holds of a card or a player just now.
func (t *table) standing(id int) string {
	var said []string
	add := func(holds bool, key words.Key, pairs ...any) {
		if holds {
			said = append(said, t.say(key, pairs...))
		}
	}
	if isPlayer(id) {
		p := t.player(id)
		add(!p.Deckless, "battle-piles", "hand", p.HandCount, "deck", p.DeckCount, "graveyard", len(p.Graveyard))
		add(p.Fatigue > 0, "battle-fatigue", "n", p.Fatigue)
		add(p.Counter != 0, "battle-counter", "n", p.Counter)
		exiled := lists.Map(idsOf(p.Exile), t.name)
		add(len(exiled) > 0, "battle-exiled", "list", strings.Join(exiled, ", "))
		return strings.Join(said, " · ")
	}
	p, printed := t.seen[id], t.printed(t.seen[id].Card)
	onBoard, inHand, mine, usable := p.zone == boardZone, p.zone == handZone, p.owner == t.me(), t.canUse(id)
	lost := lists.Filter(printed.Keywords, func(k string) bool { return !slices.Contains(p.Keywords, k) })
	add(p.Silenced, "battle-silenced")
	add(p.Hidden && !p.isUnknown(), "battle-concealed")
	add(p.Counter != 0, "battle-counter", "n", p.Counter)
	add(printed.CostsAll, "battle-cost-all")
	add(inHand && p.Cost != printed.Cost, "battle-printed-cost", "n", printed.Cost)
	add(len(lost) > 0, "battle-has-lost", "list", strings.Join(t.keywordNames(lost), ", "))
	add(onBoard && p.Countdown > 0, "battle-countdown", "n", p.Countdown)
	add(onBoard && p.Supply > 0, "battle-supply", "n", p.Supply)
	add(onBoard && usable, "battle-ready")
	add(!onBoard && p.zone != offerZone && usable && !t.inMulligan(), "battle-playable")
	add(p.zone == graveyardZone, "battle-in-graveyard", "owner", t.name(p.owner))
	add(p.zone == exileZone, "battle-in-exile")
	add(inHand && !mine, "battle-in-hand", "owner", t.name(p.owner))
	add(p.zone == hiddenZone, "battle-out-of-sight")
	mayAct := inHand || onBoard && printed.Type == creatureType && p.Intent == nil
	if mine && mayAct && !usable && len(t.legal) > 0 && !t.interrupted() {
		said = append(said, t.game.Session.WhyIdle(id).Text)
	}
	return strings.Join(said, " · ")
}

// traits are the keywords and statuses that a card or a player has now.
func (t *table) traits(id int) (keywords []string, statuses map[string]int) {
	if isPlayer(id) {
		return t.player(id).Keywords, t.player(id).Statuses
	}
	p := t.seen[id]
	return p.Keywords, p.Statuses
}

// details is what matters about a card or a player, the most needed first.
func (t *table) details(id int) []string {
	lines := []string{t.headline(id, t.fullName(id)), t.intentText(id), t.rules(id).Text}
	return nonEmpty(slices.Concat(lines, t.glossary(id), []string{t.standing(id)})...)
}

// smallPrint follows the details where there is room.
func (t *table) smallPrint(id int) []string {
	info := t.printed(t.seen[id].Card)
	tags := lists.Map(info.Tags, func(tag string) string { return t.about.TagNames[tag] })
	var lines []string
	if rules := t.rules(id); len(rules.Moves) > 1 && !strings.Contains(rules.Text, rules.Moves[1]) {
		lines = append(lines, strings.Join(rules.Moves, "\n"))
	}
	lines = append(lines, nonEmpty(t.sayList("battle-tags", "tags", tags))...)
	if info.Flavor != "" {
		lines = append(lines, "<i>"+info.Flavor+"</i>")
	}
	return lines
}

// powerText is what an ability or a response does.
func (t *table) powerText(a engine.Action) string {
	texts, at, unwritten := t.rules(a.Source).Abilities, a.Ability, words.Key("battle-ability")
	if a.Type == engine.ActionRespond {
		texts, at, unwritten = t.rules(a.Source).Responses, a.Response, "battle-response"
	}
	if at < len(texts) && texts[at] != "" {
		return texts[at]
	}
	return t.say(unwritten, "number", at+1)
}

func (t *table) instruction(a engine.Action, source, target string) string {
	kind := battle.ActionKind(slices.Index(battle.ActionNames, string(a.Type)))
	return narrate.Instruction(t.catalog(), kind, source, target)
}

// interrupted reports whether the fight waits for a response, a choice or a mulligan.
func (t *table) interrupted() bool {
	return t.view.Battle.Window != nil || t.view.Battle.Choosing != nil || t.inMulligan()
}

// asked is the engine's prompt.
func (t *table) asked() string {
	switch b := t.view.Battle; {
	case b.Choosing != nil:
		return strings.TrimSpace(b.Choosing.Text + " " + b.Choosing.Effect)
	case b.Mulligan != nil:
		return b.Mulligan.Text
	case b.Window != nil:
		return b.Window.Text
	default:
		return b.Text
	}
}
