package tui

import (
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
)

// choose answers the event with the choice in that place among those offered, whose own numbers may have gaps.
func (t *table) choose(place int) engine.Action {
	return engine.Action{Type: engine.ActionChoose, Choice: t.view.Event.Choices[place].Choice}
}

func (t *table) choiceTexts() (texts []string) {
	for _, choice := range t.view.Event.Choices {
		texts = append(texts, choice.Text)
	}
	return texts
}

// companyLine names those who take part beside the hero, and is empty if nobody does.
func (t *table) companyLine() string {
	var names []string
	roles := t.view.Event.Roles
	for _, role := range slices.Sorted(maps.Keys(roles)) {
		names = append(names, t.nameAndTitle(roles[role]))
	}
	if names == nil {
		return ""
	}
	return t.say("event-with", "names", strings.Join(names, ", "))
}

// eventPrompt is an event in plain lines.
type eventPrompt struct{ *table }

func (e eventPrompt) show(p *plain) {
	event := e.view.Event
	p.print("")
	p.print(e.say("plain-event", "name", e.nameAndTitle(event.Hero)))
	for _, part := range []string{e.companyLine(), event.Text} {
		if part != "" {
			p.printParagraphs(part)
		}
	}
	p.printNumbered(e.choiceTexts())
}

func (e eventPrompt) question() string {
	if count := len(e.view.Event.Choices); count > 1 {
		return e.say("plain-ask-choice", "last", count)
	}
	return e.say("plain-ask-lone")
}

func (e eventPrompt) read(line string) (action engine.Action, complaint string) {
	texts := e.choiceTexts()
	place := itemOfNumber(line, len(texts))
	switch {
	case line == "" && len(texts) == 1:
		place = 0
	case line != "" && place == noItem:
		place = slices.IndexFunc(texts, func(choice string) bool { return sameWords(choice, line) })
	}
	if place == noItem {
		return action, ""
	}
	return e.choose(place), ""
}

func (eventPrompt) help() []words.Key { return []words.Key{"plain-help-choose"} }
