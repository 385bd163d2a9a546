package tui

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/text"
)

const languageKey = "g"

func (t *table) hasLanguages() bool { return len(t.about.Languages) > 1 }

// languageInForce is its place in the list.
func (t *table) languageInForce() int {
	return slices.IndexFunc(t.about.Languages, func(l engine.Language) bool { return l.Code == t.about.Lang })
}

// languagesPage names each language in itself, for a player who cannot read the one in force.
func (t *table) languagesPage() page {
	p := page{title: t.say("language"), ofLanguages: true}
	for i, language := range t.about.Languages {
		e := entry{text: t.say("plain-numbered", "number", i+1, "text", language.Name)}
		if i == t.languageInForce() {
			e.mark, e.text = "►", "<b>"+e.text+"</b>"
		}
		p.entries = append(p.entries, e)
	}
	return p
}

// switchLanguage tells again, in another language, all that the player can still read.
func (t *table) switchLanguage(code string) {
	t.game.Session.SetLanguage(code)
	t.fight.log, t.about = nil, t.game.Session.Describe()
	t.look(nil)
	if t.game.Chose == nil {
		return
	}
	if err := t.game.Chose(code); err != nil {
		t.warn(t.say("language-not-kept", "error", err))
	}
}

// languageKey switches as soon as a language is pointed at.
func (m *model) languageKey(name string) {
	count := len(m.about.Languages)
	if way := verticalKeys[name]; way != 0 {
		m.pickLanguage((m.languageInForce() + way + count) % count)
		m.open(m.languagesPage())
		m.overlay.scroll.move(m.languageInForce() - m.overlay.scroll.height/2)
	} else if place := itemOfNumber(name, count); place != noItem || name == "enter" || name == "space" || name == "esc" {
		m.pickLanguage(place)
	}
}

// pickLanguage closes the list, and switches unless the place is noItem.
func (m *model) pickLanguage(place int) {
	if m.overlay = nil; place != noItem {
		m.switchLanguage(m.about.Languages[place].Code)
		m.screen = m.newScreen()
		m.arrange()
	}
}

// answerLanguage serves a folded line that starts with "language", and reports whether it was one.
func (p *plain) answerLanguage(line string, asking prompt) bool {
	command, typed, _ := strings.Cut(line, " ")
	if command != "language" && !sameWords(p.say("type-language"), command) || !p.hasLanguages() {
		return false
	}
	code := bridge.Session(p.game.Session).Content().FindLanguage(typed)
	if place := itemOfNumber(text.Trim(typed), len(p.about.Languages)); place != noItem {
		code = p.about.Languages[place].Code
	}
	if code == "" {
		p.showPage(p.languagesPage())
		return true
	}
	p.switchLanguage(code)
	p.showFrame()
	asking.show(p)
	return true
}

// commands are typed in plain lines. The English ones work in every language, so that a script can rely on them.
var commands = []words.Key{
	"type-help", "type-quit", "type-look", "type-objectives", "type-effects", "type-rulers", "type-end",
	"type-pass", "type-log", "type-cards", "type-hint", "type-language", "type-yes", "type-no",
	"type-deck", "type-fights",
}

// inEnglish turns a command in the player's language into its English, unless the line is itself an answer.
func (p *plain) inEnglish(line string, asking prompt) string {
	if action, _ := asking.read(line); action.Type != "" {
		return line
	}
	for _, command := range commands {
		if text.Fold(p.say(command)) == line {
			return command.Message().Source
		}
	}
	return line
}
