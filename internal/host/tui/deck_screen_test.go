package tui

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
)

func TestLeanShowsCaptionAndDots(t *testing.T) {
	p := playing(t, tale)
	rest := p.screen()
	p.sees("Osric · Steward", "Shall we feast?", "Ada I · year 900 · 0 years in power", "drag to lean")
	p.doesNotSee("Eat!", "Fast", "•", "●")
	p.press("right")
	p.sees("Eat!", "→ again")
	if dots := strings.Fields(strings.Split(p.screen(), "\n")[1]); strings.Join(dots, " ") != "●● •" {
		t.Errorf("the dots are %q", dots)
	}
	p.press("esc")
	if p.screen() != rest {
		t.Errorf("the card did not come back:\n%s", p.screen())
	}
	if p.m.ticking {
		t.Error("the clock ticks while nothing moves")
	}
}

func TestKeys(t *testing.T) {
	for keys, want := range map[string]struct{ answers, army int }{
		"right right": {1, 90}, "right enter": {1, 90}, "left left": {1, 45}, "left enter": {1, 45},
		"enter enter": {0, 50}, "right esc enter": {0, 50}, "right down enter": {0, 50}, "right left enter": {0, 50},
		"right left left left": {1, 45}, "right o esc enter": {0, 50},
	} {
		t.Run(keys, func(t *testing.T) {
			p := playing(t, tale)
			p.press(keys)
			p.hasAnswered(want.answers)
			if army := p.m.view.Pillars["army"]; army != want.army {
				t.Errorf("the army is %d, want %d", army, want.army)
			}
		})
	}
}

func TestOneSidedCardGivesItsAnswerEitherWay(t *testing.T) {
	for _, arrow := range []string{"left", "right"} {
		p := playing(t, tale)
		p.press("right right " + arrow)
		p.sees("So be it", "●●")
		p.doesNotSee("Never shown")
		p.press(arrow)
		p.sees("A letter comes.")
	}
}

func TestHeldKeyAnswersAtMostOnce(t *testing.T) {
	for _, delay := range []time.Duration{0, 200, 660} {
		for _, gap := range []time.Duration{15, 33, 90} {
			for _, keys := range [][2]string{{"", "right"}, {"right", "right"}, {"right", "enter"}} {
				p := playingDeck(t, endless)
				p.press(keys[0])
				p.holdsForOneAnswerAtMost(keys[1], delay*time.Millisecond, gap*time.Millisecond)
				before := p.saves
				p.press("esc right right")
				p.hasAnswered(before + 1)
			}
		}
	}
}

func savingSlowly(t *testing.T, takes time.Duration) *player {
	p := playingDeck(t, endless)
	p.m.game.Played = func() error {
		p.saves++
		p.clock = p.clock.Add(takes)
		return nil
	}
	return p
}

func TestSlowSaveNeitherSplitsABurstNorJoinsPairs(t *testing.T) {
	p := savingSlowly(t, 30*time.Millisecond)
	p.pressEvery(0, strings.Repeat("right ", 30))
	p.wait(time.Second)
	p.hasAnswered(1)
	// With one odd press, each later save falls in the middle of a pair.
	p.press("left")
	for range 10 {
		p.wait(50 * time.Millisecond)
		p.pressEvery(0, "left left")
	}
	p.hasAnswered(11)
}

func TestHeldKeyOutlastsASlowSave(t *testing.T) {
	p := savingSlowly(t, 400*time.Millisecond)
	p.pressEvery(500*time.Millisecond, "right")
	p.pressEvery(0, strings.Repeat("right ", 6))
	p.pressEvery(33*time.Millisecond, strings.Repeat("right ", 30))
	p.wait(time.Second)
	p.hasAnswered(1)
}

func TestTerminalsOwnWordOnRepeatsIsTaken(t *testing.T) {
	p := playingDeck(t, endless)
	p.press("right")
	for range 5 {
		p.send(tea.KeyPressMsg{Code: tea.KeyRight, IsRepeat: true})
		p.wait(time.Second)
	}
	p.hasAnswered(0)
	for range 7 {
		p.send(tea.KeyReleaseMsg{Code: tea.KeyRight})
		p.pressEvery(40*time.Millisecond, "right")
	}
	p.hasAnswered(4)
}

func TestDeliberatePressesAllCount(t *testing.T) {
	for name, c := range map[string]struct {
		keys        string
		gap, pause  time.Duration
		eachAnswers int
	}{
		"pairs from a script":     {"right right", 0, 30, 1},
		"arrow and Enter at once": {"right enter", 0, 0, 1},
		"both ways at once":       {"right right left left", 0, 0, 2},
		"two pairs at once":       {"right right right right", 0, 200, 2},
		"double taps":             {"right right", 60, 200, 1},
		"a double tap each way":   {"right right left left", 60, 0, 2},
		"steady tapping":          {"left left", 120, 0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			p := playingDeck(t, endless)
			for range 10 {
				p.pressEvery(c.gap*time.Millisecond, c.keys)
				p.wait(c.pause * time.Millisecond)
			}
			p.wait(time.Second)
			p.hasAnswered(10 * c.eachAnswers)
		})
	}
}

func TestQuitKeepsAPressThatWasWaiting(t *testing.T) {
	p := playingDeck(t, endless)
	p.pressEvery(40*time.Millisecond, "right right")
	_, cmd := p.m.Update(keyNamed("q"))
	if _, quits := cmd().(tea.QuitMsg); !quits {
		t.Error("q did not quit")
	}
	p.hasAnswered(1)
}

// The card is 40 columns wide, so a drag previews from 3 and answers from 12.
func leftButton(dx int) tea.Mouse { return tea.Mouse{X: 40 + dx, Y: 12, Button: tea.MouseLeft} }

func TestDrag(t *testing.T) {
	for dx, want := range map[int]struct {
		hint string
		army int
	}{
		2: {"Drag further", 50}, 3: {"Eat!", 50}, 11: {"Drag further", 50}, 12: {"Let go", 90},
		-3: {"Fast", 50}, -12: {"Let go", 45}, -40: {"Fast", 45}, 500: {"Eat!", 90},
	} {
		p := playing(t, tale)
		rest := p.screen()
		p.send(tea.MouseClickMsg(leftButton(0)), tea.MouseMotionMsg(leftButton(dx)))
		p.sees(want.hint)
		if dx == 2 {
			p.doesNotSee("Eat!", "●")
		}
		p.hasAnswered(0)
		p.send(tea.MouseReleaseMsg(leftButton(dx)))
		p.wait(time.Second)
		if army := p.m.view.Pillars["army"]; army != want.army || army == 50 && p.screen() != rest {
			t.Errorf("a drag of %d left the army at %d, and the screen:\n%s", dx, army, p.screen())
		}
	}
}

func TestBrokenDragPutsTheCardBack(t *testing.T) {
	for name, interruption := range map[string]tea.Msg{
		"lost focus":    tea.BlurMsg{},
		"lost release":  tea.MouseMotionMsg{X: 70, Y: 3},
		"second button": tea.MouseClickMsg{X: 60, Y: 12, Button: tea.MouseRight},
		"click outside": tea.MouseClickMsg{X: 1, Y: 1, Button: tea.MouseLeft},
		"resize":        tea.WindowSizeMsg{Width: 80, Height: 24},
		"escape":        keyNamed("esc"),
	} {
		t.Run(name, func(t *testing.T) {
			p := playing(t, tale)
			rest := p.screen()
			p.send(tea.MouseClickMsg(leftButton(0)), tea.MouseMotionMsg(leftButton(20)), interruption)
			p.wait(time.Second)
			if p.screen() != rest {
				t.Errorf("the card is stuck:\n%s", p.screen())
			}
			p.send(tea.MouseReleaseMsg(leftButton(20)))
			p.hasAnswered(0)
		})
	}
}
