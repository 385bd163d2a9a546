package tui

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// The sign of an answer is also the way that the card leans for it.
const (
	yes = 1
	no  = -1
)

func (t *table) allows(sign int) bool { return slices.Contains(t.legal, engine.Decide(sign)) }

func (t *table) side(sign int) engine.Side {
	if sign == yes {
		return t.view.Card.Yes
	}
	return t.view.Card.No
}

// typedSigns mean the same in every language and on every card, so that a script can rely on them.
var typedSigns = map[string]int{
	"y": yes, "yes": yes, "r": yes, "right": yes, "1": yes, "+1": yes,
	"n": no, "no": no, "l": no, "left": no, "-1": no,
}

// deckPrompt is a card in plain lines.
type deckPrompt struct{ *table }

func (d deckPrompt) show(p *plain) {
	card := d.view.Card
	p.print("")
	switch {
	case card.End:
		p.print(d.say("epitaph-of", "monarch", d.view.Reign.Monarch))
	case card.Title != "":
		p.print(d.say("titled-speaker", "name", card.Speaker, "title", card.Title))
	case card.Speaker != "":
		p.print(d.say("speaker", "name", card.Speaker))
	}
	p.print(card.Question)
	if d.allows(yes) {
		p.print(d.preview("plain-yes", card.Yes))
	}
	if d.allows(no) {
		p.print(d.preview("plain-no", card.No))
	}
}

func (d deckPrompt) preview(m words.Key, side engine.Side) string {
	var dots []string
	for _, pillar := range d.about.Pillars {
		switch side.Dots[pillar.Name] {
		case smallDot:
			dots = append(dots, d.say("moves-a-little", "pillar", pillar.Label))
		case largeDot:
			dots = append(dots, d.say("moves-a-lot", "pillar", pillar.Label))
		}
	}
	line := "  " + d.say(m, "caption", side.Caption)
	if dots == nil {
		return line
	}
	return line + " (" + strings.Join(dots, " ") + ")"
}

func (d deckPrompt) question() string {
	switch {
	case !d.allows(no):
		return d.say("plain-ask-yes")
	case !d.allows(yes):
		return d.say("plain-ask-no")
	}
	return d.say("plain-ask")
}

func (d deckPrompt) read(line string) (action engine.Action, complaint string) {
	if sign, fixed := typedSigns[line]; fixed {
		return d.firstLegal(engine.Decide(sign))
	}
	// A line could be both answers, if they have the same caption.
	isMeant := func(sign int) bool { return line != "" && sameWords(d.side(sign).Caption, line) }
	return d.firstLegal(lists.Map(lists.Filter([]int{yes, no}, isMeant), engine.Decide)...)
}

func (deckPrompt) help() []words.Key { return []words.Key{"plain-help-answer"} }
