package tui

import (
	"fmt"
	"strconv"

	"github.com/cardloom/cardloom/engine"
)

// advicePage says what the AI would do in the player's place, and why.
func (t *table) advicePage() (_ page, action engine.Action, given bool) {
	hint, err := t.game.Session.Hint("")
	if err != nil {
		return page{}, action, false
	}
	for id, card := range hint.Brought {
		t.fight.notice(id, card, t.me())
	}
	p := page{title: t.say(battleWords.Advice)}
	for i, a := range hint.Line {
		p.entries = append(p.entries, entry{text: t.say(words.PlainNumbered, "number", strconv.Itoa(i+1), "text", battlePrompt{t}.actionText(a))})
	}
	for id := range hint.Brought {
		delete(t.fight.seen, id) // another card may get that id
	}
	verdict := t.say(battleWords.AdviceGains, "score", signed(hint.Score))
	switch {
	case hint.Wins:
		verdict = t.say(battleWords.AdviceWins)
	case hint.Score == 0:
		verdict = t.say(battleWords.AdviceIdle)
	case hint.Open:
		p.entries = append(p.entries, entry{text: t.say(battleWords.AdviceOpen)})
	}
	p.entries = append(p.entries, entry{}, entry{text: verdict})
	for _, reason := range hint.Why {
		if gain := signed(reason.Gain); gain[1:] != "0.0" {
			p.entries = append(p.entries, entry{depth: 1, text: t.say(battleWords.AdviceReason, "gain", gain, "reason", reason.Label)})
		}
	}
	return p, hint.Action, true
}

func signed(points float64) string { return fmt.Sprintf("%+.1f", points) }

// advise leaves the cursor where the hint's first action starts, and returns its page.
func (s *battleScreen) advise() (page, bool) {
	advice, action, given := s.model.advicePage()
	switch {
	case !given, s.model.view.Battle.Window != nil:
	case action.Type == engine.ActionChooseTarget:
		s.cursor = action.Target
	case action == endTurn:
		s.reset()
		s.cursor = endTurnSpot
	default:
		s.reset()
		s.cursor = action.Source
	}
	s.refresh()
	return advice, given
}
