package tui

import (
	"github.com/cardloom/cardloom/internal/core/protocol"
)

// deed is an action as the player saw it, kept so that what follows can be told as its sequel.
type deed struct {
	kind   string // the type of the action, or "" if it is not known, as after a load
	who    string // the name of the speaker or the hero
	answer string
	turn   string
}

// longestQuote keeps the words before a reply from crowding it out.
const longestQuote = 32

// deedOf describes an action that is about to be played.
func (t *table) deedOf(action protocol.Action) deed {
	d := deed{kind: action.Type, turn: t.turn()}
	switch action.Type {
	case protocol.TypeDecide:
		d.who, d.answer = t.view.Card.Speaker, t.side(action.Sign).Caption
	case protocol.TypeChoose:
		d.who = t.characterName(t.view.Event.Hero)
		d.answer = find(t.view.Event.Choices, func(c protocol.Choice) bool { return c.Choice == action.Choice }).Text
	case protocol.TypeHeroAction:
		d.who = t.characterName(action.Hero)
		d.answer = find(t.about.Actions, func(a protocol.ActionInfo) bool { return a.Name == action.Action }).Label
	}
	d.who, d.answer = quoted(d.who), quoted(d.answer)
	return d
}

func quoted(s string) string { return styled(s, style{}).cut(longestQuote).String() }

// sequel is the reply, marked as that of the prompt before, since it is read under the next one.
// With no reply and no new event, it says so, or the key would seem to have done nothing.
func (t *table) sequel(d deed) string {
	replied, quiet := t.view.Reply != "", t.view.Mode == protocol.ModeHero
	m := words.ReplyEarlier
	switch {
	case replied && d.kind == protocol.TypeDecide && d.who == "":
		m = words.ReplyToLetter
	case replied && d.kind == protocol.TypeDecide:
		m = words.ReplyToCard
	case replied && d.who != "":
		m = words.ReplyToEvent
	case replied:
	case quiet && d.kind == protocol.TypeHeroAction:
		m = words.QuietAction
	case quiet && d.kind == protocol.TypeEndTurn:
		m = words.QuietTurn
	default:
		return ""
	}
	return t.say(m, "name", d.who, "answer", d.answer, "turn", d.turn, "reply", t.view.Reply)
}
