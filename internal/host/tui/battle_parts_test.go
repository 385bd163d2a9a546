package tui

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/testkit"
)

func armoury(t *testing.T) *game.Content {
	return testkit.Load(t, testkit.Root(t, "clients/testdata/armoury"))
}

// inArmoury starts from lists of cards, whose ids count up from 3.
func inArmoury(t *testing.T, hand, board, theirBoard string) Game {
	t.Helper()
	id := 2
	deal := func(cards string) []map[string]any {
		return lists.Map(strings.Fields(cards), func(card string) map[string]any {
			id++
			return map[string]any{"id": id, "card": card}
		})
	}
	written, _ := json.Marshal(map[string]any{"position": map[string]any{"players": []map[string]any{
		{"character": "smith", "energy": 9, "hand": deal(hand), "board": deal(board)},
		{"character": "thief", "board": deal(theirBoard)},
	}}})
	var fight engine.Fight
	if err := json.Unmarshal(written, &fight); err != nil {
		t.Fatal(err)
	}
	return startFight(t, armoury(t), fight, engine.Options{})
}

func atArmoury(t *testing.T, hand, board, theirBoard string) *player {
	p := newPlayer(t, inArmoury(t, hand, board, theirBoard))
	p.wait(time.Second)
	return p
}

func (p *player) hasBoard(want string) {
	p.t.Helper()
	cards := lists.Map(p.m.view.Battle.Players[0].Board, func(c engine.BattleCard) string { return c.Card })
	if got := strings.Join(cards, " "); got != want {
		p.t.Fatalf("the board is %q, want %q:\n%s", got, want, p.screen())
	}
}

func TestAPlaceIsChosenBeforeTheTarget(t *testing.T) {
	p := atArmoury(t, "archer", "rat ox", "")
	p.press("enter")
	p.sees("Play Archer, right of Ox")
	p.press("left enter")
	p.sees("Choose a target for Archer.")
	p.press("esc")
	p.hasAnswered(0)
	p.press("enter left")
	p.sees("Play Archer, between Rat and Ox")
	p.press("enter enter")
	p.hasBoard("rat archer ox")
}

func TestAPlaceIsChosenByMouse(t *testing.T) {
	p := atArmoury(t, "shade scribe", "rat ox", "")
	p.clickSpot(3)
	p.send(tea.MouseMotionMsg(p.over(5, tea.MouseNone)))
	p.sees("left of Rat")
	p.clickSpot(3)
	p.hasBoard("shade rat ox")
	p.dragSpot(4, 5) // onto the right half of the rat
	p.hasBoard("shade rat scribe ox")
}

func TestAnOptionIsChosenAndAimed(t *testing.T) {
	p := atArmoury(t, "fork", "", "ox")
	p.press("enter")
	p.sees("Choose one for Fork.", "1 Strike for 3.", "2 Mend 4.")
	p.press("1")
	p.sees("Choose a target for Fork. Strike for 3.")
	p.press("esc")
	p.sees("2 Mend 4.")
	p.press("enter enter")
	p.sees("Ox takes 3 damage")
}

func TestOneOfThreeOfferedCardsIsTaken(t *testing.T) {
	for _, take := range []func(*player){
		func(p *player) { p.press("right enter") },
		func(p *player) { p.press("2") },
		func(p *player) { p.clickSpot(optionSpot(1)) },
	} {
		p := atArmoury(t, "seek", "", "")
		p.press("enter")
		options := p.m.options()
		p.sees(options[0].Text, options[1].Text, options[2].Text)
		take(p)
		if hand := p.m.player(1).Hand; len(hand) != 1 || hand[0].Card != options[1].Card {
			t.Errorf("the hand is %v, want %s", hand, options[1].Card)
		}
	}
}

func TestAPlayerAttacksIntoAHiddenField(t *testing.T) {
	p := atArmoury(t, "", "axe", "snare")
	p.sees("† 3", "Axe", "3/2", "A hidden card")
	p.doesNotSee("Snare")
	p.press("enter enter")
	p.sees("Snare is revealed", "3/1")
}

func TestPlainLinesHaveEveryPart(t *testing.T) {
	g := inArmoury(t, "archer fork hush hex surge gust", "rat scribe axe", "ox snare")
	out := playLines(t, g, "1 9\n1 2\nplay fork\n1\nplay hush on ox\nplay hex on archer\n")
	mustHold(t, out, "Axe, weapon, cost 1, attack 3, durability 2", "Attack 3, Drain", "Beside it:\n  A hidden card",
		"Taunt", "Surge, spell, cost X", "Hush, spell, cost 1", "Printed cost 2", "place 2, between Rat and Scribe",
		"“1 9” is not an answer", "Strike for 3.", "Silenced", "Counter 3", "In exile: Hex.")
	mustLack(t, out, "Snare", "Guard")
	if board := g.Session.View().Battle.Players[0].Board; board[1].ID != 3 {
		t.Errorf("the archer is not in place 2 of %v", board)
	}
}

func TestWholeFightsWithEveryPart(t *testing.T) {
	content := armoury(t)
	translate(content, inCyrillic)
	for seed, size := range [][2]int{{80, 24}, {narrowest, shortest}, {40, 17}, {140, 40}} {
		p := newPlayer(t, startAlone(t, content, uint64(seed), pseudo))
		p.resize(size[0], size[1])
		p.fightAtRandom(uint64(seed), func() {
			p.fillsExactly(size[0], size[1])
			mustBeTranslated(t, p.screen())
		})
	}
}
