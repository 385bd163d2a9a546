package tui

import (
	"slices"

	"github.com/cardloom/cardloom/engine"
)

const newGameKey, agreeKey = "n", "y"

// Trophies keeps which encounters a player has beaten, in a game where each fight is a game of its own.
type Trophies struct {
	Beaten []string // their ids
	// Keep, if set, is called when there is one more. Its error is shown.
	Keep func(beaten []string) error
}

// noteVictory marks the encounter of a game that was one fight, if the player has won it.
func (t *table) noteVictory() {
	b, trophies := t.view.Battle, &t.game.Trophies
	if b == nil || b.Winner == nil || *b.Winner != 1 || b.Encounter == "" ||
		slices.Contains(trophies.Beaten, b.Encounter) {
		return
	}
	if trophies.Beaten = append(trophies.Beaten, b.Encounter); trophies.Keep == nil {
		return
	}
	if err := trophies.Keep(trophies.Beaten); err != nil {
		t.warn(t.say("save-failed", "error", err))
	}
}

// sameFight returns the fight that the game is, if it is one that can be started again by name.
func (t *table) sameFight() (fight engine.Fight, is bool) {
	b := t.view.Battle
	if b == nil || t.view.Run != nil || t.game.StartFight == nil {
		return fight, false
	}
	if fight.Character, fight.Encounter = b.Players[0].Character, b.Encounter; b.Encounter == "" {
		fight.Versus = b.Players[1].Character
	}
	return fight, true
}

// begin replaces the game with the one that start begins.
func (t *table) begin(start func() error) {
	err := start()
	*t = table{game: t.game, inLines: t.inLines, about: t.game.Session.Describe(), opening: true}
	t.warnings = t.warning("not-restarted", err)
	t.look(nil)
}

// newGame asks first, unless the game is over or has had no action yet.
func (m *model) newGame(start func() error) {
	replace := func() {
		m.overlay, m.lastHero = nil, ""
		m.begin(start)
		m.showNextPrompt()
	}
	switch {
	case m.view.Mode == engine.ModeOver, m.opening:
		replace()
	case m.fighting():
		m.open(page{title: m.say("new-game"), entries: []entry{{text: m.say("ask-leave-fight")}}, agreed: replace})
	default:
		m.open(page{title: m.say("new-game"), entries: []entry{{text: m.say("ask-leave-game")}}, agreed: replace})
	}
}

// playAgain begins the story anew, or the same fight.
func (m *model) playAgain() {
	if fight, is := m.sameFight(); is {
		m.newGame(func() error { return m.game.StartFight(fight) })
	} else if m.game.Restart != nil {
		m.newGame(m.game.Restart)
	}
}
