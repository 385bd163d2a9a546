package tui

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
)

var endTurn = engine.Action{Type: engine.ActionEndTurn}

func (t *table) heroAction(hero string, place int) engine.Action {
	return engine.Action{Type: engine.ActionHero, Hero: hero, Action: t.about.Actions[place].Name}
}

func (t *table) canAct(hero string) bool {
	return slices.ContainsFunc(t.legal, func(a engine.Action) bool { return a.Type == engine.ActionHero && a.Hero == hero })
}

func (t *table) hasActed(hero string) bool { return len(t.about.Actions) > 0 && !t.canAct(hero) }

// nextToAct is the place in the band of the first who can still act, looking from that place on and round, or noItem.
func (t *table) nextToAct(from int) int {
	for i := range t.view.Heroes {
		if place := (from + i) % len(t.view.Heroes); t.canAct(t.view.Heroes[place]) {
			return place
		}
	}
	return noItem
}

func (t *table) actionLabels() []string {
	return lists.Map(t.about.Actions, func(a engine.ActionInfo) string { return a.Label })
}

// idleReason says why there is nothing to do but end the turn.
func (t *table) idleReason() string {
	switch {
	case len(t.view.Heroes) == 0:
		return t.say("no-heroes")
	case len(t.about.Actions) == 0:
		return t.say("no-actions")
	}
	return t.say("all-acted")
}

// heroPrompt is the band's turn in plain lines.
type heroPrompt struct{ *table }

func (h heroPrompt) show(p *plain) {
	p.print("")
	if len(h.view.Heroes) > 0 && h.hasCast() {
		h.showBand(p)
	}
	if h.nextToAct(0) == noItem {
		p.print(h.idleReason())
		return
	}
	p.print(h.say("actions"))
	p.printNumbered(h.actionLabels())
}

func (h heroPrompt) showBand(p *plain) {
	p.print(h.say("band"))
	for _, hero := range h.view.Heroes {
		name := h.nameAndTitle(hero)
		if h.hasActed(hero) {
			name = h.say("plain-acted", "name", name)
		}
		p.print("  " + name)
	}
}

func (h heroPrompt) question() string {
	next := h.nextToAct(0)
	if next == noItem {
		return h.say("plain-ask-end")
	}
	return h.say("plain-ask-action", "name", h.characterName(h.view.Heroes[next]))
}

func (h heroPrompt) read(line string) (action engine.Action, complaint string) {
	if line == "end" || sameWords(h.say("end-turn"), line) {
		return endTurn, ""
	}
	if place := h.actionCalled(line); place != noItem {
		if next := h.nextToAct(0); next != noItem {
			return h.heroAction(h.view.Heroes[next], place), ""
		}
		return action, h.idleReason()
	}
	// Names and labels may both hold spaces, so any space could be the one between them.
	var meant []engine.Action
	typed := strings.Fields(line)
	for split := 1; split < min(len(typed), mostWordsInName+1); split++ {
		name, place := strings.Join(typed[:split], " "), h.actionCalled(strings.Join(typed[split:], " "))
		for _, hero := range h.view.Heroes {
			if place != noItem && (hero == name || sameWords(h.characterName(hero), name)) {
				meant = append(meant, h.heroAction(hero, place))
			}
		}
	}
	return h.firstLegal(meant...)
}

// mostWordsInName keeps a very long line from being split at every word.
const mostWordsInName = 12

// actionCalled returns the place of the action with that number, name or label, or noItem.
func (h heroPrompt) actionCalled(typed string) int {
	if place := itemOfNumber(typed, len(h.about.Actions)); place != noItem || typed == "" {
		return place
	}
	return slices.IndexFunc(h.about.Actions, func(a engine.ActionInfo) bool { return a.Name == typed || sameWords(a.Label, typed) })
}

func (heroPrompt) help() []words.Key { return []words.Key{"plain-help-act"} }
