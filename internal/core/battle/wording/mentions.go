package wording

import "github.com/cardloom/cardloom/internal/core/battle"

// scene is what the words of one trigger, ability or response refer to.
type scene struct {
	moment
	subject  battle.Who  // Subject, or the word that it is known to equal
	subjects battle.Kind // what the subject can be; 0 if there is none

	became battle.Kind // what an earlier effect may have turned a card into

	target      *battle.Filter // nil until one can have been chosen
	description mention        // the target's first mention
	described   bool           // the target has had its first mention
	last        battle.Who     // what "it" would mean now
}

// nobody is a word that means nothing where it stands.
const nobody = battle.Anything

// mention is a way to speak of cards or players.
type mention struct {
	text   string
	word   string // the piece that it is, if it is a single one
	side   battle.Allegiance
	plural bool
}

func (w *writer) begin(m moment) {
	w.scene = scene{moment: m, subject: battle.Subject, subjects: m.kinds, last: nobody}
}

func (w *writer) word(word string) mention { return mention{text: w.say("who-" + word), word: word} }

// meant returns the plainest word for what a word means here.
func (w *writer) meant(who battle.Who) battle.Who {
	if who == battle.Subject {
		who = w.subject
	}
	switch {
	case who == battle.Self && w.holder == battle.Player:
		return battle.Owner
	case who == battle.Target && w.target == nil, who == battle.Subject && w.subjects == 0, who == battle.Other && w.other == "":
		return nobody
	}
	return who
}

// refer speaks of one card or player. It must be called in the order of reading, for "it" to mean the right one.
func (w *writer) refer(who battle.Who) mention {
	switch who = w.meant(who); who {
	case nobody:
		return w.word("nothing")
	case battle.Owner:
		return w.word("you")
	case battle.Opponent:
		return w.word("opponent")
	}
	m, again := w.name(who), w.last == who
	if w.last = who; again && m.word != "player" && m.word != "attacker" {
		if who == battle.Target {
			m.text = w.description.text // "it" agrees with what the reader was told
		}
		m.text, m.word = w.say("who-it", "agrees-with", m.text), "it"
	}
	return m
}

func (w *writer) name(who battle.Who) (m mention) {
	switch {
	case who == battle.Self:
		m = w.word("self")
		m.side = battle.Ally
	case who == battle.Previous:
		m = w.word("previous")
	case who == battle.Other:
		m = w.word(w.other)
	case who == battle.Subject && w.role != "":
		m = w.word(w.role)
	case who == battle.Subject && w.subjects == battle.Player:
		m = w.word("player")
	case who == battle.Subject:
		m.text = w.say("that", "noun", w.kinds(w.subjects, 1, "or"))
	case !w.described:
		w.described = true
		m = w.description
	case w.target.Kinds == battle.Player:
		m = w.word("player")
	default:
		m = w.word("target")
		m.side = w.target.Side
	}
	return m
}

// whose speaks of a stat of something.
func (w *writer) whose(m mention, stat battle.Stat) string {
	key := "whose"
	if has("whose-" + m.word) {
		key += "-" + m.word
	}
	return w.say(key, "who", m.text, "stat", w.stat(stat))
}

func (w *writer) stat(stat battle.Stat) string { return w.say("stat-" + battle.StatNames[stat]) }

// addressed reports whether a mention is of the reader, who takes other verbs. A status has no one reader.
func (w *writer) addressed(m mention) bool { return m.word == "you" && w.holder != 0 }

// introducer returns the effect that can describe the target in passing, or nil if it must be chosen beforehand.
func (w *writer) introducer(effects []battle.Effect) *battle.Effect {
	for i := range effects {
		e := &effects[i]
		named := e.Type.Row().Arg != battle.HandlerArg || namesRecipients(w.customText(e))
		if e.To.Who == battle.Target && len(e.If) == 0 && named {
			return e
		}
		if e.Mentions(battle.Target) {
			break
		}
	}
	return nil
}
