package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/text"
)

const languageKey = "g"

// languageWords are for switching language.
var languageWords = struct{ Title, Key, KeyPoint, Help, PlainHelp, NotKept text.Message }{
	Title:     text.Own("languages", "Language"),
	Key:       text.Own("key-language", "<b>g</b> language"),
	KeyPoint:  text.Own("key-point-language", "<b>↑ ↓</b> or a number to switch"),
	Help:      text.Own("help-language", "<b>g</b> or <b>F2</b> changes the language."),
	PlainHelp: text.Own("plain-help-language", "Type language to list the languages, or language and a number to change it."),
	NotKept:   text.Own("language-not-kept", "The language could not be remembered: {error}"),
}

func (t *table) hasLanguages() bool { return len(t.about.Languages) > 1 }

func (t *table) languageHelp() text.Message {
	if t.inLines {
		return languageWords.PlainHelp
	}
	return languageWords.Help
}

func (t *table) tagNames(tags []string) (names []string) {
	for _, tag := range tags {
		names = append(names, t.about.TagNames[tag])
	}
	return names
}

// languageInForce is its place in the list.
func (t *table) languageInForce() int {
	return slices.IndexFunc(t.about.Languages, func(l engine.Language) bool { return l.Code == t.about.Lang })
}

// languagesPage names each language in itself, for a player who cannot read the one in force.
func (t *table) languagesPage() page {
	p := page{title: t.say(languageWords.Title), ofLanguages: true}
	for i, language := range t.about.Languages {
		e := entry{text: t.say(words.PlainNumbered, "number", strconv.Itoa(i+1), "text", language.Name)}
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
	moments := t.moments
	t.fight, t.moments, t.about = fight{}, nil, t.game.Session.Describe()
	for i, m := range moments {
		t.look(deed{})
		if i < len(moments)-1 {
			// Of a fight's view, only the fighters' names are words.
			for side, fighter := range t.view.Battle.Players {
				m.view.Battle.Players[side].Name = fighter.Name
			}
			t.view = m.view
		}
		t.tell(m)
	}
	if t.game.Chose == nil {
		return
	}
	if err := t.game.Chose(code); err != nil {
		t.announce(warningNews, t.say(languageWords.NotKept, "error", err.Error()))
	}
}

// languageKey switches as soon as a language is pointed at.
func (m *model) languageKey(name string) {
	count := len(m.about.Languages)
	if way := map[string]int{"up": -1, "k": -1, "down": 1, "j": 1}[name]; way != 0 {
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
	if command != commandWords.Language.Source && !sameWords(p.say(commandWords.Language), command) || !p.hasLanguages() {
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

// commandWords are typed in plain lines. The English ones work in every language, so that a script can rely on them.
var commandWords = struct{ Help, Quit, Look, Objectives, Effects, Rulers, End, Pass, Log, Cards, Hint, Language, Yes, No text.Message }{
	Help:       text.Own("type-help", "help"),
	Quit:       text.Own("type-quit", "quit"),
	Look:       text.Own("type-look", "look"),
	Objectives: text.Own("type-objectives", "objectives"),
	Effects:    text.Own("type-effects", "effects"),
	Rulers:     text.Own("type-rulers", "rulers"),
	End:        text.Own("type-end", "end"),
	Pass:       text.Own("type-pass", "pass"),
	Log:        text.Own("type-log", "log"),
	Cards:      text.Own("type-cards", "cards"),
	Hint:       text.Own("type-hint", "hint"),
	Language:   text.Own("type-language", "language"),
	Yes:        text.Own("type-yes", "yes"),
	No:         text.Own("type-no", "no"),
}

// inEnglish turns a command that was typed in the player's language into its English, unless the line is an answer as it stands.
func (p *plain) inEnglish(line string, asking prompt) string {
	if action, _ := asking.read(line); action.Type != "" {
		return line
	}
	for _, command := range text.Messages(commandWords) {
		if text.Fold(p.say(command)) == line {
			return command.Source
		}
	}
	return line
}
