package tui

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/internal/core/bridge"
)

const (
	armed   = `"energy": 3, "hand": [{"id": 3, "card": "bolt"}, {"id": 4, "card": "odd"}], "board": [{"id": 5, "card": "pike"}]`
	guarded = `"board": [{"id": 6, "card": "monk"}, {"id": 7, "card": "wall"}, {"id": 8, "card": "keg"}]`
)

func TestTheTableShowsBothSides(t *testing.T) {
	p := fighting(t, armed, guarded)
	p.sees("Ada  ♥ 30/30", "◆ 3/3", "Deck 0  Hand 2", "Orc", "►●", "Zaps for two.", "Guard", "0/4", "◷2", "+1◆", "[End turn]", "[2J{name}")
	mustLack(t, p.m.View().Content, "\x1b[2J")
	p.press("right enter")
	p.sees("Needs 9 energy.")
	p.press("up enter enter right enter")
	p.sees("gains 1 Rust.", "Rust 1")
	p.send(tea.MouseMotionMsg(p.over(7, tea.MouseNone)))
	p.press("i")
	p.sees("Wall, creature, cost 2, 0/4", "Rust 1. It creaks.", "It stands.")
}

func TestAimingSendsNothingUntilItIsWhole(t *testing.T) {
	p := fighting(t, armed, guarded)
	before := bridge.Session(p.m.game.Session).Save()
	for _, cancel := range []func(){
		func() { p.press("esc") },
		func() { p.send(tea.MouseClickMsg(p.over(6, tea.MouseRight))) },
		func() { p.clickSpot(3) },
	} {
		p.press("enter right t")
		p.clickSpot(8)
		p.sees("Keg. Its target must be an enemy creature or player.")
		p.press("left")
		p.sees("Choose a target for Bolt.", "◎", "»")
		cancel()
		p.doesNotSee("◎")
	}
	p.clickSpot(5)
	p.clickSpot(6)
	p.sees("Monk. A Guard is in the way.")
	p.press("esc")
	p.dragSpot(5, 6) // past the Guard
	p.send(tea.MouseClickMsg(p.over(5, tea.MouseLeft)), tea.MouseMotionMsg(p.over(7, tea.MouseLeft)))
	p.sees("Choose what Pikeman attacks.")
	p.send(tea.BlurMsg{}, tea.MouseReleaseMsg(p.over(7, tea.MouseLeft)))
	p.doesNotSee("◎")
	if p.hasAnswered(0); !reflect.DeepEqual(before, bridge.Session(p.m.game.Session).Save()) {
		t.Error("the game has changed")
	}
	p.clickSpot(3)
	p.clickSpot(6)
	p.sees("Ada plays Bolt on Monk.", "destroyed.")
	p.dragSpot(5, 7)
	p.sees("Pikeman attacks Wall.", "0/2")
	p.hasAnswered(2)
}

func TestACreatureWithAnAbilityOffersBoth(t *testing.T) {
	p := fighting(t, `"health": 9, "energy": 1, "board": [{"id": 3, "card": "monk"}]`, `"health": 1`)
	p.press("enter")
	p.sees("What does Monk do?", "1 Attack")
	p.press("2")
	p.sees("♥ 11/30▲2", "Monk uses an ability.")
	p.press("enter enter")
	p.sees("Victory", "Ada has won the fight.", "n fight again")
	p.press("enter t p")
	p.hasAnswered(2)
	p.press("n")
	p.sees("♥ 9/30")
	p.doesNotSee("Victory", "uses an ability")
}

func TestTargetsOffTheTable(t *testing.T) {
	p := fighting(t, `"energy": 2, "hand": [{"id": 3, "card": "dig"}, {"id": 4, "card": "seek"}],
		"graveyard": [{"id": 5, "card": "monk"}], "deck": [{"id": 6, "card": "wall"}, {"id": 7, "card": "keg"}]`, `"energy": 0`)
	p.doesNotSee("Monk", "Wall")
	p.press("enter")
	p.sees("Choose a target for Dig.", "Monk")
	p.press("enter enter esc t")
	p.sees("Choose 1 card for Seek.", "Keg", "Wall")
	p.hasAnswered(2)
	p.clickSpot(6)
	p.press("l")
	p.sees("Monk goes to Ada’s hand.", "Wall goes to Ada’s hand.")
}

func TestResponses(t *testing.T) {
	p := fighting(t, armed, `"hand": [{"id": 6, "card": "parry"}, {"id": 7, "card": "spite"}]`)
	p.press("enter enter")
	p.sees("Bolt takes aim at Orc. Respond?", "1 Spite", "2 Pass", "Zaps for two.")
	p.press("t enter 1")
	p.sees("Choose a target for Spite.")
	p.press("esc")
	p.sees("Respond?")
	p.hasAnswered(1)
	p.press("p")
	p.dragSpot(5, 2)
	p.sees("Pikeman attacks Orc. Respond?")
	p.press("1 l")
	p.sees("Orc takes 2 damage.", "Orc responds with Parry.", "The attack of Pikeman is stopped.")
}

func TestAHeldKeyInAFight(t *testing.T) {
	for _, key := range []string{"enter", "t", "p", "1"} {
		for _, delay := range []time.Duration{0, 250 * time.Millisecond, 660 * time.Millisecond} {
			fighting(t, armed, guarded).holdsForOneAnswerAtMost(key, delay, 33*time.Millisecond)
		}
	}
	p := playing(t, toll)
	p.press("right enter enter")
	p.saves = 0
	p.holdsForOneAnswerAtMost("enter", 500*time.Millisecond, 33*time.Millisecond)
	p.sees("Victory")
}

func TestAFightInsideAStory(t *testing.T) {
	p := playing(t, toll)
	p.press("right enter")
	p.sees("The Toll · turn 1", "To arms.", "Ada faces Troll.")
	p.doesNotSee("Gold", "in power")
	p.press("enter enter")
	p.sees("Victory", "Troll takes 2 damage.", "You have won the fight against Troll.", "Added to your deck: Bolt ×2")
	p.press("enter")
	p.sees("Walk on?", "Gold")

	p = playing(t, toll)
	p.press("right enter t")
	p.sees("Defeat", "Troll’s turn.", "Troll draws a card.", "Troll plays Bolt on Ada.", "Taken from your deck: Bolt")
	p.doesNotSee("energy")
}

func TestMoreCardsThanFit(t *testing.T) {
	row := func(from, count int) string {
		var cards []string
		for id := from; id < from+count; id++ {
			cards = append(cards, fmt.Sprintf(`{"id": %d, "card": "pike", "attack": %d}`, id, id))
		}
		return "[" + strings.Join(cards, ",") + "]"
	}
	p := fighting(t, `"hand": `+row(10, 10)+`, "board": `+row(20, 10), `"board": `+row(30, 10))
	for id := 10; id < 40; id++ {
		p.sees(fmt.Sprintf("%d/3", id))
	}
	p.resize(40, 24)
	p.sees("6›")
	p.press("left")
	p.sees("‹6", "29/3")
	p.press("enter left left enter l")
	p.sees("attacks")
	p.hasAnswered(1)
}

func TestWholeFightsAtEverySize(t *testing.T) {
	content := arena.Compile(t)
	for seed, size := range [][2]int{{80, 24}, {narrowest, shortest}, {40, 16}, {60, 50}, {120, 12}, {200, 60}} {
		p := newPlayer(t, startAlone(t, content, uint64(seed), ""))
		p.resize(size[0], size[1])
		p.fightAtRandom(uint64(seed), func() { p.fillsExactly(size[0], size[1]) })
	}
}

func TestTheScreenAsksAtEachWindowAndShowsADraw(t *testing.T) {
	p := newPlayer(t, startAlone(t, ruin.Compile(t), 1, ""))
	p.press("enter")
	for _, prompt := range ruinPrompts {
		p.sees(prompt)
		p.press("p")
	}
	p.sees("A draw", "The fight against Orc ends in a draw.")
}
