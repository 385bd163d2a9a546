package tui

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// choose answers the event with the choice in that place among those offered, whose own numbers may have gaps.
func (t *table) choose(place int) engine.Action {
	return engine.Action{Type: engine.ActionChoose, Choice: t.view.Event.Choices[place].Choice}
}

func choiceText(c engine.Choice) string { return c.Text }

func (t *table) choiceTexts() []string { return lists.Map(t.view.Event.Choices, choiceText) }

// companyLine names those who take part beside the hero, and is empty if nobody does.
func (t *table) companyLine() string {
	roles := t.view.Event.Roles
	names := lists.Map(slices.Sorted(maps.Keys(roles)), func(role string) string { return t.nameAndTitle(roles[role]) })
	return t.sayList("event-with", "names", names)
}

// eventPrompt is an event in plain lines.
type eventPrompt struct{ *table }

func (e eventPrompt) show(p *plain) {
	event := e.view.Event
	p.print("")
	p.print(e.say("plain-event", "name", e.nameAndTitle(event.Hero)))
	p.printParagraphs(nonEmpty(e.companyLine(), event.Text)...)
	p.printNumbered(e.choiceTexts())
}

func (e eventPrompt) question() string {
	if count := len(e.view.Event.Choices); count > 1 {
		return e.say("plain-ask-choice", "last", count)
	}
	return e.say("plain-ask-lone")
}

func (e eventPrompt) read(line string) (action engine.Action, complaint string) {
	if choices := e.view.Event.Choices; line == "" && len(choices) == 1 {
		action = e.choose(0)
	} else if place := itemCalled(line, choices, choiceText); place != noItem {
		action = e.choose(place)
	}
	return action, ""
}

func (eventPrompt) help() []words.Key { return []words.Key{"plain-help-choose"} }
