package tui

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// offer is one of an event's choices as it is listed.
type offer struct {
	engine.Choice
	place  int    // among those that can be taken, or noItem if it is locked
	reason string // why it is locked
}

func (o offer) isOpen() bool { return o.place != noItem }

func (o offer) action() engine.Action {
	return engine.Action{Type: engine.ActionChoose, Choice: o.Choice.Choice}
}

// listOffers lists the event's choices with the locked ones among them.
func (t *table) listOffers() (all []offer) {
	for place, choice := range t.view.Event.Choices {
		all = append(all, offer{Choice: choice, place: place})
	}
	for before, l := range t.view.Event.Locked {
		choice := engine.Choice{Choice: l.Choice, Text: l.Text, Note: l.Note}
		all = slices.Insert(all, l.Place+before, offer{choice, noItem, l.Reason})
	}
	return all
}

// offerNumbered returns which of the offers a typed number stands for, or noItem. A locked one has no number.
func (t *table) offerNumbered(typed string, offers []offer) int {
	place := itemOfNumber(typed, len(t.view.Event.Choices))
	return slices.IndexFunc(offers, func(o offer) bool { return o.isOpen() && o.place == place })
}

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
	if e.hasCast() {
		p.print(e.say("plain-event", "name", e.nameAndTitle(event.Hero)))
	}
	p.printParagraphs(nonEmpty(event.Title, e.companyLine(), event.Text)...)
	for _, o := range e.listOffers() {
		said := e.say("plain-locked", "text", o.Text, "reason", o.reason)
		if o.isOpen() {
			said = e.say("plain-numbered", "number", o.place+1, "text", o.Text)
		}
		p.showEntries([]entry{{text: said, detail: o.Note}}, 1)
	}
}

func (e eventPrompt) question() string {
	if count := len(e.view.Event.Choices); count > 1 {
		return e.say("plain-ask-choice", "last", count)
	}
	return e.say("plain-ask-lone")
}

func (e eventPrompt) read(line string) (action engine.Action, complaint string) {
	offers := e.listOffers()
	if line == "" && len(e.view.Event.Choices) == 1 {
		line = "1"
	}
	if item := e.offerNumbered(line, offers); item != noItem {
		return offers[item].action(), ""
	}
	isMeant := func(o offer) bool { return line != "" && sameWords(o.Text, line) }
	return e.firstLegal(lists.Map(lists.Filter(offers, isMeant), offer.action)...)
}

func (eventPrompt) help() []words.Key { return []words.Key{"plain-help-choose"} }
