package wording

import (
	"cmp"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
)

// scene is what the words of one trigger, ability or response refer to.
type scene struct {
	moment
	subject  battle.Who  // Subject, or the word that it is known to equal
	subjects battle.Kind // what the subject can be; 0 if there is none

	ownTurn bool // it can only be its owner's turn
	usedUp  bool // it runs once, even if its effects are all skipped
	playing bool // a card is being played, and does not count as played yet

	became   battle.Kind // what an earlier effect may have turned a card into
	previous mention     // what the last effect drew, made or acted on

	target      *battle.Filter // nil until one can have been chosen
	description mention        // the target's first mention
	described   bool           // the target has had its first mention
	iterating   bool           // the target is each recipient of a ForEach
	last        battle.Who     // what "it" would mean now
}

// nobody is a word that means nothing where it stands.
const nobody = battle.Anything

// mention is a way to speak of cards or players.
type mention struct {
	text   string
	word   string // the piece that it is, if it is a single one
	side   battle.Allegiance
	kinds  battle.Kind // 0 if they are not known
	plural bool
}

// count selects the plural of a verb that follows it.
func (m mention) count() int32 {
	if m.plural {
		return several
	}
	return 1
}

func (w *writer) begin(m moment) {
	w.scene = scene{moment: m, subject: battle.Subject, subjects: m.kinds, last: nobody}
	w.previous = w.word("nothing")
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
	case who == battle.Target && w.target == nil, who == battle.Subject && w.subjects == 0,
		who == battle.Other && w.other == "":
		return nobody
	}
	return who
}

// sideName is a side as the reader sees it, for whom an enemy's allies are enemies.
func (w *writer) sideName(side battle.Allegiance) string {
	if w.voice == ofFoe && side != battle.AnySide {
		side = battle.Ally + battle.Enemy - side
	}
	return battle.SideNames[side]
}

func (w *writer) player(side battle.Allegiance) mention {
	m := w.word("opponent")
	if w.sideName(side) == battle.SideNames[battle.Ally] {
		m = w.word("you")
	}
	m.side, m.kinds = side, battle.Player
	return m
}

func (m mention) isPlayer(side battle.Allegiance) bool {
	return m.side == side && (m.word == "you" || m.word == "opponent")
}

// refer speaks of what a word means. It must be called in the order of reading, for "it" to mean the right one.
func (w *writer) refer(who battle.Who) mention {
	switch who = w.meant(who); {
	case who == nobody:
		return w.word("nothing")
	case who == battle.Owner && w.voice != ofFoe:
		return w.player(battle.Ally)
	case who == battle.Opponent:
		return w.player(battle.Enemy)
	}
	m, again := w.name(who), w.last == who
	if w.last = who; again && m.word != "player" && m.word != "attacker" {
		if who == battle.Target {
			m.text = w.description.text // "it" agrees with what the reader was told
		}
		if m.word = "it"; m.plural {
			m.word = "them"
		}
		m.text = text.Like(w.say("who-"+m.word, "agrees-with", m.text), m.text)
	}
	return m
}

// forgetPrevious keeps "it" from meaning "previous", once that has changed.
func (w *writer) forgetPrevious() {
	if w.last == battle.Previous {
		w.last = nobody
	}
}

// pointAt speaks of what has been spoken of already, by its kind.
func (w *writer) pointAt(kinds battle.Kind, plural bool) mention {
	if plural {
		return mention{text: w.say("those", "noun", w.kinds(kinds, several, "and")), kinds: kinds, plural: true}
	}
	return mention{text: w.say("that", "noun", w.kinds(kinds, 1, "or")), kinds: kinds}
}

func (w *writer) name(who battle.Who) (m mention) {
	switch {
	case who == battle.Owner:
		m = w.player(battle.Ally)
	case who == battle.Self:
		m = w.word("self")
		m.side, m.kinds = battle.Ally, w.holder
	case who == battle.Previous:
		m = w.previous
	case who == battle.Other:
		m = w.word(w.other)
	case who == battle.Subject && w.role != "":
		m = w.word(w.role)
	case who == battle.Subject && w.subjects == battle.Player:
		m = w.word("player")
	case who == battle.Subject:
		m = w.pointAt(w.subjects, false)
	case !w.described:
		w.described = true
		m = w.description
	case w.target.Kinds == battle.Player:
		m = w.word("player")
	case w.iterating:
		m = w.pointAt(cmp.Or(w.target.Kinds, battle.AnyKind), false)
		m.side = w.description.side
	default:
		m = w.word("target")
		m.side, m.kinds = w.target.Side, w.description.kinds
	}
	if who == battle.Target {
		m.plural = false // those of a ForEach come one at a time
	}
	return m
}

// whose speaks of a stat of something.
func (w *writer) whose(m mention, stat string) string {
	key := "whose"
	if has("whose-" + m.word) {
		key += "-" + m.word
	}
	return w.say(key, "who", m.text, "stat", stat)
}

func (w *writer) stat(stat battle.Stat) string { return w.say("stat-" + battle.StatNames[stat]) }

// addressed reports whether a mention is of the reader, who takes other verbs. A status has no one reader.
func (w *writer) addressed(m mention) bool { return m.word == "you" && w.voice != ofHolder }

// third is a mention as the subject of a verb that has no form for the reader.
func (w *writer) third(m mention) string {
	if w.addressed(m) {
		return w.say("who-your-player")
	}
	return m.text
}

// object is a mention as the object of a command.
func (w *writer) object(m mention) string {
	if w.addressed(m) {
		return w.say("who-yourself")
	}
	return m.text
}

// zoneOf speaks of a zone of whoever owns some cards.
func (w *writer) zoneOf(to mention, zone battle.Zone) string {
	whose := w.sideName(to.side)
	switch {
	case to.side == battle.AnySide && to.plural:
		whose = "owners"
	case to.side == battle.AnySide:
		whose = "owner"
	}
	return w.zone(zone, whose)
}

// playersZone speaks of a zone of some players.
func (w *writer) playersZone(to mention, zone battle.Zone) string {
	if to.isPlayer(battle.Ally) || to.isPlayer(battle.Enemy) {
		return w.zone(zone, w.sideName(to.side))
	}
	return w.say("zone-"+battle.ZoneNames[zone]+"-of", "who", to.text)
}

// introducer returns the effect that can describe the target in passing, or nil if it must be chosen beforehand.
func (w *writer) introducer(effects []battle.Effect) *battle.Effect {
	for i := range effects {
		e := &effects[i]
		named := e.Type.Row().Arg != battle.HandlerArg || namesRecipients(w.customText(e))
		copies := e.From != nil && e.From.Pool == nil && e.From.Copy == battle.Target
		if (e.To.Who == battle.Target && named || copies) && len(e.If) == 0 && !hasLists(e) {
			return e
		}
		if e.Mentions(battle.Target) || hasLists(e) || e.Else != 0 {
			break
		}
	}
	return nil
}
