package tui

import "github.com/cardloom/cardloom/engine"

// deed is an action as the player saw it, kept so that what follows can be told as its sequel.
type deed struct {
	kind   engine.ActionType // the type of the action, or "" if it is not known, as after a load
	who    string            // the name of the speaker or the hero
	answer string
	turn   string
}

// longestQuote keeps the words before a reply from crowding it out.
const longestQuote = 32

// deedOf describes an action that is about to be played.
func (t *table) deedOf(action engine.Action) deed {
	d := deed{kind: action.Type, turn: t.turn()}
	switch action.Type {
	case engine.ActionDecide:
		d.who, d.answer = t.view.Card.Speaker, t.side(action.Sign).Caption
	case engine.ActionChoose:
		d.who = t.characterName(t.view.Event.Hero)
		d.answer = find(t.view.Event.Choices, func(c engine.Choice) bool { return c.Choice == action.Choice }).Text
	case engine.ActionHero:
		d.who = t.characterName(action.Hero)
		d.answer = find(t.about.Actions, func(a engine.ActionInfo) bool { return a.Name == action.Action }).Label
	}
	d.who, d.answer = quoted(d.who), quoted(d.answer)
	return d
}

func quoted(s string) string { return styled(s, style{}).cut(longestQuote).String() }

// sequel is the reply, marked as that of the prompt before, since it is read under the next one.
// With no reply and no new event, it says so, or the key would seem to have done nothing.
func (t *table) sequel(d deed) string {
	replied, quiet := t.view.Reply != "", t.view.Mode == engine.ModeHero
	m := words.ReplyEarlier
	switch {
	case replied && d.kind == engine.ActionDecide && d.who == "":
		m = words.ReplyToLetter
	case replied && d.kind == engine.ActionDecide:
		m = words.ReplyToCard
	case replied && d.who != "":
		m = words.ReplyToEvent
	case replied:
	case quiet && d.kind == engine.ActionHero:
		m = words.QuietAction
	case quiet && d.kind == engine.ActionEndTurn:
		m = words.QuietTurn
	default:
		return ""
	}
	return t.say(m, "name", d.who, "answer", d.answer, "turn", d.turn, "reply", t.view.Reply)
}
