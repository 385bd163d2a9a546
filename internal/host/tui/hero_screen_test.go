package tui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/internal/testkit"
)

func eventOn(action, attributes, body string) string {
	return fmt.Sprintf(`<event name="on_%s" %s><conditions><condition type="ActionCondition" action="%[1]s">
<failCondition multiplier="0"/><successCondition score="1"/></condition></conditions>%[3]s</event>`, action, attributes, body)
}

// trek is a game with no cards.
var trek = testkit.Files{
	"cardloom.toml": `title = "Trek"
[[pillars]]
name = "food"
start = 5
[actions]
scout = "Scout ahead"
rest = "Rest"
leave = "Go home"
[endings]
home = "Home at last."
`,
	"cast.csv": "id,name,title,hero\nrook,Rook,Thief,yes\nlinnet,Old Linnet,,yes\nox,Ox,,no\n",
	"events/all.xml": "<events>" +
		eventOn("scout", "", `<role name="pal" test="has_pal"/><text>{hero} finds a fork.</text><choice text="Up" reply="Steep."/><choice text="Down"/>`) +
		eventOn("rest", `do="food+1"`, "") + eventOn("leave", `do="end:home"`, "<text>Smoke ahead.</text>") + "</events>",
}

// These visit every screen of trek, and of inn.
const (
	trekKeys  = "? o e m esc enter enter ? esc down enter up down 2 enter t 2 3 enter ? esc n"
	trekLines = "help\nlook\n@\n1\nhelp\n1\nrook 2\n2\n1\nend\n3\n\n"
	innKeys   = "right right ? esc down enter left left enter"
	innLines  = "y\n1\nn\n\n"
)

var ofReigns = []string{"ruler", "Ruler", "reign", "year", "card", "dangerous", "near an end", "!"}

func TestATurnOfTheBand(t *testing.T) {
	p := playing(t, trek)
	p.sees("Trek", "Turn 1", "► ○ Rook", "Thief", "○ Old Linnet", "1 Scout ahead", "End turn", "To act: 2 of 2")
	p.press("enter enter")
	p.sees("Rook finds a fork.")
	p.press("1")
	p.sees("✓ Rook", "► ○ Old Linnet", "Last event (Rook, “Up”): Steep.")
	p.press("up 1 enter")
	p.sees("Rook has acted")
	p.press("down 2")
	p.sees("Old Linnet took the action “Rest”.", "Food 6▲", "There is nothing more to do", "► [ End turn ]")
	p.press("enter")
	p.sees("Turn 1 ended quietly.", "Turn 2", "► ○ Rook")
	p.press("3 enter")
	p.sees("The End", "Home at last.", "ended in turn 2")
	p.doesNotSee("Ending:")
}

func TestBandByMouse(t *testing.T) {
	p := playing(t, trek)
	p.click("Old Linnet")
	p.click("Rest")
	p.sees("✓ Old Linnet", "► ○ Rook")
	at := p.spot("End turn")
	p.send(tea.MouseClickMsg(at), tea.MouseReleaseMsg(at), tea.MouseClickMsg(at), tea.MouseReleaseMsg(at))
	p.sees("Turn 2")
}

func TestNoCardsMeansNoReigns(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {140, 40}} {
		p := playing(t, trek)
		p.resize(size[0], size[1])
		p.visit("r "+trekKeys, func() { p.doesNotSee(ofReigns...) })
	}
	mustLack(t, playLines(t, start(trek.Compile(t), ""), trekLines), ofReigns...)
}

func TestEventScreensAtEverySize(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {narrowest, shortest}, {40, 16}, {60, 50}, {80, 24}, {120, 12}, {120, 40}, {200, 60}} {
		for keys, files := range map[string]testkit.Files{trekKeys: trek, innKeys: inn} {
			p := playing(t, files)
			p.resize(size[0], size[1])
			p.visit(keys, func() { p.fillsExactly(size[0], size[1]) })
		}
	}
}

func bandOf(heroes, actions int) testkit.Files {
	cast, events := "id,name,hero,present\naway,Away,yes,no\n", eventOn("endofturn", "", "")
	for i := range heroes {
		cast += fmt.Sprintf("h%02d,Hero%02[1]d,yes,yes\n", i)
	}
	for i := range actions {
		events += eventOn(fmt.Sprintf("deed%02d", i), "", "")
	}
	return testkit.Files{"cardloom.toml": "[[pillars]]\nname = \"food\"\n", "cast.csv": cast, "events/all.xml": "<events>" + events + "</events>"}
}

func TestBandsOfAnySize(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {narrowest, shortest}} {
		for _, band := range [][2]int{{0, 0}, {0, 20}, {1, 0}, {30, 0}, {1, 1}, {30, 20}} {
			heroes, actions := band[0], band[1]
			p := playing(t, bandOf(heroes, actions))
			p.resize(size[0], size[1])
			if heroes > 0 && actions > 0 {
				p.press("end " + strings.Repeat("down ", heroes) + "up enter " + strings.Repeat("down ", actions) + "enter")
				p.resize(80, 24)
				mustHold(t, strings.ToLower(p.screen()), fmt.Sprintf("hero%02d took the action “deed%02d”", heroes-1, actions-1))
			}
			p.press("right left up down end home t")
			p.sees("Turn 2")
		}
	}
}

func TestHeldKeyDecidesAtMostOnceForTheBand(t *testing.T) {
	content := trek.Compile(t)
	for _, delay := range []time.Duration{0, 200, 660} {
		for _, gap := range []time.Duration{15, 33, 90} {
			for _, keys := range [][2]string{{"", "1"}, {"", "t"}, {"enter", "enter"}, {"enter down down", "enter"}} {
				p := newPlayer(t, start(content, ""))
				p.press(keys[0])
				p.holdsForOneAnswerAtMost(keys[1], delay*time.Millisecond, gap*time.Millisecond)
			}
		}
	}
}

func TestDeliberateKeysAllCountForTheBand(t *testing.T) {
	for _, gap := range []time.Duration{0, 130} {
		p := playing(t, trek)
		p.pressEvery(gap*time.Millisecond, "1 1 1 2 t t")
		p.wait(time.Second)
		p.hasAnswered(6)
	}
}

func TestEndlessSilentEventsAreExplained(t *testing.T) {
	p := playing(t, testkit.Files{"events/all.xml": eventOn("endofturn", `do="event:on_endofturn"`, "")})
	p.press("t")
	p.sees("The game is stuck: its events")
}

func TestPlainBand(t *testing.T) {
	content := trek.Compile(t)
	mustHold(t, playLines(t, start(content, ""), trekLines), `
Turn 1
Food 5

The band
  Rook (Thief)
  Old Linnet
Actions
  1: Scout ahead
`, "Rook (Thief) has acted.", "Rook has acted in this turn.", "There is nothing more to do", "Turn 1 ended quietly.", "Home at last.")
	for input, hero := range map[string]string{
		"1": "Rook", "scout": "Rook", "Rook SCOUT": "Rook", "linnet 1": "Old Linnet", "old linnet  scout ahead": "Old Linnet",
	} {
		mustHold(t, playLines(t, start(content, ""), input), hero+" finds a fork.")
	}
	mustLack(t, playLines(t, start(content, ""), "ox scout\n4\n0\nrook\n\n"), "fork", "took")
}
