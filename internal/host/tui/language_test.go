package tui

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/text"
)

func bilingualTale(t *testing.T) Game {
	content := tale.Compile(t)
	translate(content, inCyrillic)
	return start(content, "")
}

func TestTheLanguageMenuSwitchesAllThatIsOnScreen(t *testing.T) {
	g, chosen := bilingualTale(t), []string{}
	g.Chose = func(lang string) error { chosen = append(chosen, lang); return nil }
	g.Notices = func() []string {
		return []string{bridge.Session(g.Session).Catalog().Lookup(words.Key("save-afresh").Message())}
	}
	g.Played = func() error { return errors.New("сбой") }
	p := newPlayer(t, g)
	p.resize(100, 40)
	p.sees("no good save", "g language")
	p.press("g 2")
	mustBeTranslated(t, p.screen())
	p.sees(inCyrillic(text.Message{}, "no good save"))
	p.press("g")
	p.sees("1: English", "► 2: Псевдо")
	p.press("up")
	p.sees("Language", "► 1: English")

	p.press("enter right right")
	hash := bridge.Session(g.Session).Save().Hash
	p.press("g down esc m")
	mustBeTranslated(t, p.screen())
	for _, news := range []string{"Delicious.", "Mab has arrived.", "could not be saved"} {
		p.sees(inCyrillic(text.Message{}, news))
	}
	if bridge.Session(g.Session).Save().Hash != hash || !slices.Equal(chosen, []string{pseudo, "en", pseudo}) {
		t.Errorf("the game changed, or the languages that were remembered are %q", chosen)
	}
}

func TestALanguageCanBeClicked(t *testing.T) {
	g := bilingualTale(t)
	g.Chose = func(string) error { return errors.New("сбой") }
	p := newPlayer(t, g)
	p.press("g")
	row := slices.IndexFunc(strings.Split(p.screen(), "\n"), func(l string) bool { return strings.Contains(l, "Псевдо") })
	p.send(tea.MouseClickMsg{X: 40, Y: row, Button: tea.MouseLeft})
	mustBeTranslated(t, p.screen())
	p.sees("сбой")
}

func TestAGameInOneLanguageOffersNoOther(t *testing.T) {
	p := playing(t, tale)
	p.resize(140, 40)
	p.press("g ?")
	p.doesNotSee("anguage")
}

func TestAFightReadsTheSameWheneverTheLanguageWasSwitched(t *testing.T) {
	content := arena.Compile(t)
	translate(content, inCyrillic)
	early, late := newTable(startAlone(t, content, 1, pseudo)), newTable(startAlone(t, content, 1, ""))
	for step := 0; step < 12 && len(early.legal) > 0; step++ {
		early.act(early.legal[0])
		late.act(late.legal[0])
	}
	late.switchLanguage(pseudo)
	if len(early.fight.log) < 12 || !slices.Equal(sinceStart(early), sinceStart(late)) ||
		!slices.Equal(early.fight.log[early.fight.fresh:], late.fight.log[late.fight.fresh:]) ||
		!maps.Equal(early.fight.change, late.fight.change) {
		t.Errorf("from the start the log is\n%v\nand switched at the end\n%v", early.fight.log, late.fight.log)
	}
}

func TestPlainLinesTakeCommandsInEitherLanguage(t *testing.T) {
	say := func(s string) string { return inCyrillic(text.Message{}, s) }
	out := playLines(t, bilingualTale(t), "language\nlanguage 2\n"+say("yes")+"\nno\n"+say("language")+" en\n")
	mustHold(t, out, "2: Псевдо", say("Shall we feast?"), say("You will not."), "A letter comes.")
	mustLack(t, out, "is not an answer", say("is not an answer"))
}
