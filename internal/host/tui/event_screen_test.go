package tui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cardloom/cardloom/internal/testkit"
)

// inn has an event after each card: one with a choice withheld for yes, and a lone Continue for no.
var inn = testkit.Files{
	"cast.csv":       "id,name,title,hero\nhost,Marta,Landlady,yes\nbard,Tully,Singer,no\n",
	"deck/cards.csv": "bearer,question,yes,answer_yes,yes_ale,yes_custom,no_custom\nhost,Open up?,Do,Gladly.,0,event:brawl,event:hush\n",
	"events/all.xml": `<events>
<event name="brawl"><role name="foe" test="has_foe"/><text>A stool flies.

{foe} ducks.</text>
  <choice text="Duck too" do="ale+1" reply="It misses."/><choice text="Withheld" if="never" do="never"/><choice text="Catch it" do="ale+3"/></event>
<event name="hush"><text>All is still.</text></event>
</events>`,
}

// innWith puts another event in the place of the brawl.
func innWith(body string) testkit.Files {
	return testkit.Files{
		"cast.csv": inn["cast.csv"], "deck/cards.csv": inn["deck/cards.csv"],
		"events/all.xml": `<events><event name="hush"/><event name="brawl">` + body + `</event></events>`,
	}
}

// spot is where some words are on the screen.
func (p *player) spot(shown string) tea.Mouse {
	p.t.Helper()
	for y, row := range strings.Split(p.screen(), "\n") {
		if before, _, found := strings.Cut(row, shown); found {
			return tea.Mouse{X: ansi.StringWidth(before), Y: y, Button: tea.MouseLeft}
		}
	}
	p.t.Fatalf("%q is missing from:\n%s", shown, p.screen())
	return tea.Mouse{}
}

func (p *player) click(shown string) {
	p.t.Helper()
	at := p.spot(shown)
	p.send(tea.MouseClickMsg(at), tea.MouseReleaseMsg(at))
	p.wait(time.Second)
}

func TestEventBetweenCards(t *testing.T) {
	p := playing(t, inn)
	p.press("right right")
	p.sees("Event", "Marta", "Landlady", "With Tully (Singer).", "A stool flies.", "Tully ducks.", "1 Duck too", "2 Catch it",
		"Last card (Marta, “Do”): Gladly.")
	p.doesNotSee("Withheld", "►", "The End")
	p.press("1 right")
	p.sees("Open up?", "Last event (Marta, “Duck too”): It misses.")
}

func TestEventKeys(t *testing.T) {
	for keys, ale := range map[string]int{
		"1": 51, "2": 53, "3": 50, "0": 50, "enter": 50, "enter enter": 51, "down enter": 51, "down down down enter": 53,
		"down down up enter": 51, "down esc enter": 50, "right right left left": 50, "right enter right enter": 50, "o 1": 50,
	} {
		p := playing(t, inn)
		p.press("right right " + keys)
		if got := p.m.view.Pillars["ale"]; got != ale {
			t.Errorf("%q leaves the ale at %d, want %d", keys, got, ale)
		}
	}
}

func TestKeysMeantForACardPickNothing(t *testing.T) {
	for _, gap := range []time.Duration{0, 150, 400} {
		for _, keys := range []string{"left enter enter", "left enter left enter right enter", "right right right enter enter"} {
			p := playing(t, inn)
			p.pressEvery(gap*time.Millisecond, keys)
			p.wait(time.Second)
			p.hasAnswered(1)
		}
	}
	p := playing(t, inn)
	p.press("left left")
	p.sees("► 1 Continue")
	p.press("enter")
	p.hasAnswered(2)
}

func TestEventTakesAClickButNoDrag(t *testing.T) {
	p := playing(t, inn)
	p.press("right right")
	from := p.spot("Catch it")
	to := from
	to.X += 15
	p.send(tea.MouseReleaseMsg(from))
	p.send(tea.MouseClickMsg(from), tea.MouseMotionMsg(to), tea.MouseReleaseMsg(to))
	p.send(tea.MouseClickMsg(from), tea.MouseMotionMsg(to), tea.MouseReleaseMsg(from))
	p.send(tea.MouseClickMsg(from), tea.BlurMsg{}, tea.MouseReleaseMsg(from))
	p.hasAnswered(1)
	p.click("Catch it")
	p.sees("Ale 53")
}

func TestLongEventIsReadToItsLastChoice(t *testing.T) {
	body := "<text>" + strings.Repeat("On and on. ", 150) + "Finis.</text>"
	for i := range 12 {
		body += fmt.Sprintf(`<choice text="%s Way%02d" do="ale+%d"/>`, strings.Repeat("far ", 20), i, i)
	}
	for _, size := range [][2]int{{80, 24}, {narrowest, shortest}, {140, 40}} {
		p := playing(t, innWith(body))
		p.resize(size[0], size[1])
		p.press("right right")
		read := ""
		for range 200 {
			read += p.screen()
			p.press("down")
		}
		mustHold(t, read, "Marta", "Finis.", "Way00", "Way11")
		p.press("enter")
		if ale := p.m.view.Pillars["ale"]; ale != 61 {
			t.Errorf("at %v the ale is %d", size, ale)
		}
	}
}

func TestEnterReadsOnBeforeItContinues(t *testing.T) {
	p := playing(t, innWith("<text>"+strings.Repeat("On and on. ", 150)+"Finis.</text>"))
	p.press("right right")
	p.sees("read on")
	p.press("enter")
	p.sees("Finis.", "► 1 Continue")
	p.press("enter")
	p.hasAnswered(2)
}

func TestEventWithNoTextAndOddChoices(t *testing.T) {
	p := playing(t, innWith(`<choice text="&lt;script&gt; {reply}"/><choice text="結局"/>`))
	p.press("right right")
	p.sees("1 <script> {reply}", "2 結局")
	p.fillsExactly(80, 24)
}

func TestPlainEvents(t *testing.T) {
	content := inn.Compile(t)
	mustHold(t, playLines(t, start(content, ""), "y\ny\n3\n\n1\nn\n\n"), `
An event for Marta (Landlady):
With Tully (Singer).
A stool flies.

Tully ducks.
  1: Duck too
  2: Catch it
Your choice (1 to 2)?
“y” is not an answer`, "“3” is not an answer", "It misses.", "1: Continue\nPress Enter, or type 1, to go on.\n\nRuler I")
	for _, input := range []string{"y\n2\n", "y\nCATCH it!\n"} {
		mustHold(t, playLines(t, start(content, ""), input), "Ale 53")
	}
}
