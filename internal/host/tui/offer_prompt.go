package tui

import (
	"slices"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
)

var leave = engine.Action{Type: engine.ActionLeave}

// offerActions has one for each card of the offer, legal or not, and then any way to leave.
func (t *table) offerActions() []engine.Action {
	actions := lists.Map(t.view.Offer.Cards, func(c engine.OfferedCard) engine.Action {
		return engine.Action{Type: engine.ActionPick, Card: c.Card}
	})
	if t.view.Offer.Leave != "" {
		actions = append(actions, leave)
	}
	return actions
}

func (t *table) offeredFace(c engine.OfferedCard) printedCard {
	if c.Relic != "" {
		return t.printedRelic(c.Relic)
	}
	return t.printedCard(c.Card)
}

// offeredTerms are those of some cards of the offer, and of their upgrades.
func (t *table) offeredTerms(cards ...engine.OfferedCard) (terms []engine.Term) {
	for _, c := range cards {
		terms = slices.Concat(terms, termOf(t.about.Statuses, c.Relic).Terms,
			t.printed(c.Card).Terms, t.printed(c.Upgrade).Terms)
	}
	return terms
}

// offeredNotes say why a card cannot be had, and how many the player owns.
func (t *table) offeredNotes(c engine.OfferedCard) (notes []string) {
	if c.Refusal != nil {
		notes = append(notes, c.Refusal.Text)
	}
	if c.Owned > 0 {
		notes = append(notes, t.say("card-owned", "n", c.Owned))
	}
	return notes
}

// offerHeading is the offer's title, with what there is to spend.
func (t *table) offerHeading() string {
	heading := "<b>" + t.view.Offer.Title + "</b>"
	if purse := t.view.Offer.Purse; purse != nil {
		heading += " · " + t.say("plain-pillar", "pillar", purse.Label, "value", purse.Text)
	}
	return heading
}

// offerPrompt is a reward, a shop or their like in plain lines.
type offerPrompt struct{ *table }

func (o offerPrompt) show(p *plain) {
	offer := o.view.Offer
	p.printParagraphs("", o.offerHeading(), offer.Text)
	for i, c := range offer.Cards {
		said := o.cardLine(c.Card)
		if face := o.offeredFace(c); c.Relic != "" {
			said = o.meaning(face.name, face.text)
		}
		p.print("  " + o.say("plain-numbered", "number", i+1, "text", c.Caption+" · "+said))
		if c.Upgrade != "" {
			p.print("    " + o.say("card-becomes") + " " + o.cardLine(c.Upgrade))
		}
		p.showEntries(entriesOf("", o.offeredNotes(c)), 2)
	}
	if offer.Leave != "" {
		p.print("  " + o.say("plain-numbered", "number", len(offer.Cards)+1, "text", offer.Leave))
	}
	p.printParagraphs(o.explain(o.offeredTerms(offer.Cards...))...)
}

func (o offerPrompt) question() string {
	if count := len(o.offerActions()); count > 1 {
		return o.say("plain-ask-choice", "last", count)
	}
	return o.say("plain-ask-lone")
}

func (o offerPrompt) read(line string) (action engine.Action, complaint string) {
	actions, offer := o.offerActions(), o.view.Offer
	if item := itemOfNumber(line, len(actions)); item != noItem {
		return o.firstLegal(actions[item])
	} else if line == "" && len(actions) == 1 {
		return o.firstLegal(actions[0])
	}
	var meant []engine.Action
	names := lists.Map(offer.Cards, func(c engine.OfferedCard) string { return o.offeredFace(c).name })
	for i, name := range append(names, offer.Leave) {
		if line != "" && name != "" && sameWords(name, line) {
			meant = append(meant, actions[i])
		}
	}
	return o.firstLegal(meant...)
}

func (offerPrompt) help() []words.Key { return []words.Key{"plain-help-offer"} }
