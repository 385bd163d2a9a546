package tui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

// market has resources, pillars with ranges of their own, and an event with a title, notes and locked choices.
var market = testkit.Files{
	"cardloom.toml": `title = "Market"
[variables]
coins = { start = 3, min = 0, show = true, label = "Coins" }
favour = { start = 0.35, decimals = 2, show = true, label = "Favour" }
lover = { character = true, show = true, label = "Lover" }
[[pillars]]
name = "gold"
max = 500
start = 450
fatal = "low"
[[pillars]]
name = "mood"
min = -10
max = 10
`,
	"cast.csv":       "id,name\nann,Ann\n",
	"deck/cards.csv": "bearer,question,yes_gold,yes_mood,yes_custom\nann,Shop?,50,-8,coins+1 and event:pedlar\n",
	"events/all.xml": `<event name="pedlar" title="The pedlar"><text>He opens his coat.</text>
  <choice text="A lamp" if="coins>=5" locked="Needs five coins" do="coins-5"/>
  <choice text="A rope" note="It is frayed." do="coins-2"/>
  <choice text="A horse" if="coins>=50" locked="Needs fifty coins" do="coins-50"/>
  <choice text="Nothing"/></event>`,
}

const (
	marketKeys  = "v esc right enter down enter enter"
	marketLines = "y\nhelp\n1\n"
)

func TestResourcesAndPillarsOfAnyRange(t *testing.T) {
	p := playing(t, market)
	p.sees("Coins 3", "Favour 0.35", "Lover –", "Gold 450", "Mood 0")
	p.doesNotSee("!", "v for all")
	p.press("right right")
	p.sees("Coins 4▲", "Gold 500▲", "Mood -8▼", " "+strings.Repeat("█", 22)+" ", "!██░")
	p.doesNotSee("█!")
	p.resize(narrowest, shortest)
	p.sees("Coins 4▲", "v for all")
	p.fillsExactly(narrowest, shortest)
	p.resize(80, 24)
	p.press("v")
	p.sees("Resources", "Coins 4 (up 1)")
}

func TestALockedChoiceIsReadAndNeverTaken(t *testing.T) {
	for keys, coins := range map[string]string{
		"1": "Coins 2▼", "2": "Coins 4 ", "enter enter": "Coins 2▼", "down down down enter enter": "Coins 4 ",
	} {
		p := playing(t, market)
		p.press("right right")
		p.sees("━ The pedlar ━", "× A lamp", "Needs five coins", "1 A rope", "It is frayed.", "× A horse", "2 Nothing")
		p.click("A lamp")
		p.press("3 esc")
		p.hasAnswered(1)
		p.press(keys)
		p.hasAnswered(2)
		p.sees("Shop?", coins)
	}
}

func TestTheSameInPlainLines(t *testing.T) {
	out := playLines(t, start(market.Compile(t), ""), "y\na lamp\n3\na rope\n")
	mustHold(t, out, `Gold 500 (up 50), Mood -8 (down 8)
Mood is dangerously low.
Coins 4 (up 1), Favour 0.35, Lover –
`, `The pedlar
He opens his coat.
  Not now: A lamp (Needs five coins)
  1: A rope
    It is frayed.
  Not now: A horse (Needs fifty coins)
  2: Nothing
Your choice (1 to 2)?
Needs five coins
`, "“3” is not an answer", "Coins 2 (down 2)")
	mustLack(t, out, "Gold is dangerously")
}

func TestAChoiceForEachOfThirtyAtEverySize(t *testing.T) {
	files := innWith(`<text>Who pays?</text><choice each="who" text="Bill {who}" reply="{who} pays."/>`)
	for i := range 28 {
		files["cast.csv"] += fmt.Sprintf("guest%d,Guest %d,,no\n", i, i)
	}
	for _, size := range [][2]int{{80, 24}, {narrowest, shortest}, {140, 46}} {
		p := playing(t, files)
		p.resize(size[0], size[1])
		p.press("right right" + strings.Repeat(" down", 40))
		p.sees("► · Bill Guest 27")
		p.fillsExactly(size[0], size[1])
		p.press("enter m")
		p.sees("27 pays.")
	}
}

func TestAGameWithNoCastNamesNoHeroInItsEvents(t *testing.T) {
	storylet := testkit.Files{
		"cardloom.toml": "opening = 'event:dawn'",
		"events/a.csv": "event,text,choice,do,reply\ndawn,It is light.,Rise,event:noon,You rise.\n" +
			"noon,It is hot.,Rest,,",
	}
	p := playing(t, storylet)
	p.sees("It is light.")
	p.press("1")
	p.sees("It is hot.", "You rise.")
	for _, shown := range []string{p.screen(), playLines(t, start(storylet.Compile(t), ""), "1\n")} {
		if strings.Contains(shown, "hero") {
			t.Errorf("it names the hero:\n%s", shown)
		}
	}
}
