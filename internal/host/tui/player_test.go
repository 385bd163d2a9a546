package tui

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

// tale is one chain through everything that a deck can show. Yes all the way ends it in a second reign.
var tale = testkit.Files{
	"cardloom.toml": "title = \"Tale\"\nmonarchs = [\"Ada\", \"Bran\"]\n[variables]\nyear = 900\n",
	"cast.csv":      "id,name,title,present\nsteward,Osric,Steward,yes\nwitch,Mab,,no\nspy,Wren,,yes\nfool,Pip,,yes\n",
	"deck/cards.csv": `card,bearer,conditions,weight,only,question,yes,no,answer_yes,yes_army,yes_gold,no_army,yes_custom,no_custom
feast,steward,turn=0,max,,Shall we <i>feast</i>?,Eat!,Fast,Delicious.,40,-5,-5,add_witch and del_spy and kill_fool and blessed and >_order,>feast
_order,witch,,,no,You will not.,Never shown,So be it,,,,-80,,>_letter
_letter,,,,,A letter comes.,,,,,,,!blessed and >_grave,
_grave,end,,,,Eaten by geese.,Alas,Alas,,,,,>_last,
_last,steward,,,,Is that all?,,,,,,,end:結_局,
`,
	"deck/effects.csv":    "tag,title,description\nblessed,Charmed,The barley grows.\n",
	"deck/objectives.csv": "name,parent,title,description,conditions\nlate,first,Child,Far off.,age>90\nother,,Stranger,,age>90\nfirst,,Parent,Answer once.,age>0\n",
}

const endless = "question,yes,no,yes_gold\nAgain?,Onward,Back,0\n"

// player drives the model by messages, on a clock of its own.
type player struct {
	t     *testing.T
	m     *model
	clock time.Time
	saves int
}

func start(content *game.Content, lang string) Game {
	s := bridge.Open(content)
	restart := func() error { s.Start(engine.Options{Seed: 1, Lang: lang}); return nil }
	_ = restart()
	return Game{Session: s, Restart: restart}
}

func notices(all ...string) func() []string { return func() []string { return all } }

func newPlayer(t *testing.T, g Game) *player {
	p := &player{t: t, clock: time.Unix(1e9, 0)}
	if g.Played == nil {
		g.Played = func() error { p.saves++; return nil }
	}
	p.m = newModel(newTable(g), func() time.Time { return p.clock }, true)
	return p
}

func playing(t *testing.T, files testkit.Files) *player {
	return newPlayer(t, start(files.Compile(t), ""))
}

func playingDeck(t *testing.T, table string) *player {
	return newPlayer(t, start(testkit.Deck(t, table), ""))
}

func (p *player) send(messages ...tea.Msg) {
	for _, msg := range messages {
		p.m.Update(msg)
	}
}

// wait lets time pass, with the ticks that the model has asked for.
func (p *player) wait(d time.Duration) {
	for ; d > 0; d -= frameTime {
		if p.clock = p.clock.Add(min(d, frameTime)); p.m.ticking {
			p.send(tickMsg{})
		}
	}
}

func keyNamed(name string) tea.KeyPressMsg {
	special := map[string]rune{
		"left": tea.KeyLeft, "right": tea.KeyRight, "up": tea.KeyUp, "down": tea.KeyDown,
		"enter": tea.KeyEnter, "esc": tea.KeyEscape, "home": tea.KeyHome, "end": tea.KeyEnd, "tab": tea.KeyTab,
	}
	if code, ok := special[name]; ok {
		return tea.KeyPressMsg{Code: code}
	}
	return tea.KeyPressMsg{Code: rune(name[0]), Text: name}
}

// pressEvery presses the keys that are named, and waits for gap after each.
func (p *player) pressEvery(gap time.Duration, keys string) {
	for name := range strings.FieldsSeq(keys) {
		p.send(keyNamed(name))
		p.wait(gap)
	}
}

func (p *player) press(keys string) { p.pressEvery(time.Second, keys) }

// holdsForOneAnswerAtMost holds a key down, which repeats after delay and then every gap.
func (p *player) holdsForOneAnswerAtMost(key string, delay, gap time.Duration) {
	p.t.Helper()
	p.pressEvery(max(delay, gap), key)
	p.pressEvery(gap, strings.Repeat(key+" ", 40))
	p.wait(time.Second)
	if p.saves > 1 {
		p.t.Errorf("%s, held with a delay of %v and a repeat of %v, gave %d answers", key, delay, gap, p.saves)
	}
}

func (p *player) resize(width, height int) { p.send(tea.WindowSizeMsg{Width: width, Height: height}) }

func (p *player) screen() string { return ansi.Strip(p.m.View().Content) }

func (p *player) sees(wanted ...string) {
	p.t.Helper()
	mustHold(p.t, p.screen(), wanted...)
}

func (p *player) doesNotSee(unwanted ...string) {
	p.t.Helper()
	mustLack(p.t, p.screen(), unwanted...)
}

func (p *player) hasAnswered(count int) {
	p.t.Helper()
	if p.saves != count {
		p.t.Errorf("%d answers were given, want %d", p.saves, count)
	}
}

func mustHold(t *testing.T, shown string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(shown, want) {
			t.Errorf("%q is missing from:\n%s", want, shown)
		}
	}
}

func mustLack(t *testing.T, shown string, unwanted ...string) {
	t.Helper()
	for _, not := range unwanted {
		if strings.Contains(shown, not) {
			t.Errorf("%q should not be in:\n%s", not, shown)
		}
	}
}

// tourKeys visit every screen of tale.
const tourKeys = "o e r m ? esc left esc right enter e m o esc right enter right enter right enter esc right enter r esc n"

func (p *player) tour(look func()) { p.visit(tourKeys, look) }

// visit looks at the screen both during and after what each key sets moving.
func (p *player) visit(keys string, look func()) {
	look()
	for name := range strings.FieldsSeq(keys) {
		p.pressEvery(2*frameTime, name)
		look()
		p.wait(time.Second)
		look()
	}
}
